### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] a casa vazia da { $cell }
   *[other] o { $number } da { $cell }
}
    .shown = { $cell }
risk-estimated = cerca de { $percent }%

## Where to look

hint-warning = Com uma dica, este jogo não vale mais recorde. Aperte { KEY("H") } de novo para recebê-la.
hint-warning-by-touch = Com uma dica, este jogo não vale mais recorde. Peça de novo para recebê-la.
no-layout-fits = Nenhuma disposição das minas combina com estes números.
no-number-yet = Nenhuma casa foi aberta ainda, então não há número para olhar.
good-start = A primeira casa é sempre segura, e { $cell } é um bom começo.
look-at = Veja { $clue }.
look-at-pair = Veja { $one } e { $other }.
look-around = Veja os números que cercam { $clue }.
look-at-mine-count = Veja o número de minas: este tabuleiro tem { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
}.
look-for-guess = Procure um chute na área que cerca { $clue }.
look-for-guess-inland = Procure um chute longe dos números.

## Reasons

complete = { $mines ->
    [0] { $clue } não toca nenhuma mina.
    [one] { $clue } já toca { $mines } mina.
   *[other] { $clue } já toca { $mines } minas.
}
no-room = { $clue } só tem { $mines ->
    [one] { $mines } vizinha oculta
   *[other] { $mines } vizinhas ocultas
}.
no-room-left = { $clue } só tem { $mines ->
    [one] { $mines } vizinha que pode ser mina
   *[other] { $mines } vizinhas que podem ser minas
}.
shares = { $heavy } divide suas casas { $directions } com { $light }.
shares-other-room = O primeiro só tem outro lugar { $directions }.
    .shown = { $heavy } só tem outro lugar em { $mark }.
shares-at-least = O primeiro tem ali ao menos { $mines } de suas minas, e isso completa o segundo.
    .shown = { $heavy } tem ao menos { $mines } de suas minas nas casas { $mark }, e isso completa { $light }.
shares-at-most = O segundo permite ali no máximo { $mines }, e o primeiro precisa das outras casas.
    .shown = { $light } permite no máximo { $mines } nas casas { $mark }, e { $heavy } precisa das outras.
shares-none = O segundo tem todas as minas fora dali, e o primeiro precisa das outras casas.
    .shown = { $light } tem todas as minas fora das casas { $mark }, e { $heavy } precisa das outras.
proved-mines = { $mines ->
    [one] Os números provam { $mines } mina indicada.
   *[other] Os números provam as { $mines } minas indicadas.
}
    .shown = { $mines ->
        [one] { $mark } é uma mina provada.
       *[other] Cada { $mark } é uma mina provada.
    }
all-mines-found = { $mines ->
    [one] Há { $mines } mina, e ela já foi localizada.
   *[other] Todas as { $mines } minas já foram localizadas.
}
counted = Todas as disposições que combinam com os números e o total de minas concordam.
    .shown = Todas as disposições que combinam com os números e o total de minas concordam.
supposed-mine = Uma mina em { $cell } leva a uma contradição.
supposed-safe = Sem mina em { $cell }, há uma contradição.
suppose-mine = Suponha que { $cell } seja uma mina.
suppose-safe = Suponha que { $cell } não tenha mina.
case-mine = Primeiro caso: { $cell } é uma mina.
case-safe = Segundo caso: { $cell } não tem mina.
then-mines = Então { $clue } precisa de minas { $directions }.
    .shown = Então { $clue } precisa de uma mina em cada casa restante: { $mark }.
then-safe = Então { $clue } se completa, sem minas { $directions }.
    .shown = Então { $clue } se completa, e suas outras casas são seguras: { $mark }.
breaks-too-many = Agora { $clue } toca minas demais.
breaks-too-few = Agora { $clue } não tem lugar para suas minas.
count-left = Minas além das indicadas: { $left }.
count-one = { $clue } ainda precisa de { $need }.
count-take = Conte { $clue }.
count-sum = Eles não dividem casas em dúvida, e precisam de { $need } ao todo.
    .shown = { $clues } não dividem casas em dúvida, e precisam de { $need } ao todo.
count-too-many = O tabuleiro não tem tantas minas.
count-no-room = O resto não cabe nas outras casas.
count-none-elsewhere = Não sobra nenhuma para as outras casas.
could-be-mine = Pode ser uma mina: os números permitem minas em { $places }.
    .shown = Pode ser uma mina: os números permitem uma em cada { $mark }.

## Conclusions

so-mine = Então { $cell } é uma mina.
so-mines = Então ele tem minas { $directions }.
    .shown = Então cada { $mark } é uma mina.
so-safe = Então { $cell } é segura.
so-neighbour-safe = Então a vizinha { $direction }, na { $cell }, é segura.
    .shown = Então { $cell } é segura.
so-wrong-flag = Então a bandeira da { $cell } está errada.
    .shown = Então a bandeira { $cell } está errada.
no-safe-cell = Nenhuma casa é segura com certeza.
no-safe-cell-found = Há disposições demais para contar, e nenhuma casa segura foi encontrada.
best-guess = O melhor chute é { $cell }, com risco de { $risk }.
guess-has-flag = Ela tem bandeira.
safer-cells-help-less = Casas mais seguras ajudariam menos.

## What can follow

hint-way-to-move = Peça de novo para ver a jogada.
hint-way-to-mines = { KEY("E") } explica as minas.
hint-way-to-steps = { KEY("E") } dá o motivo passo a passo.
reason-step = Passo { $step } de { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Deslize { $slips }: nada foi aberto.
hint-way-to-next-mine = { KEY("E") } explica a próxima.
hint-way-to-odds = { KEY("O") } mostra a probabilidade de cada casa.
odds-exact = Cada casa oculta mostra sua chance exata de ser mina.
odds-estimated = Há disposições demais para contar, então cada casa oculta mostra uma estimativa da chance de ser mina.
odds-hidden = Probabilidades ocultas.
odds-dot = Um ponto cinza é uma mina certa.

## Judging a press

opened-proved-mine = Um erro: dava para provar que { $cell } era uma mina.
    .shown = Um erro: dava para provar que era uma mina.
trusted-wrong-flag = Um erro: dava para provar que a bandeira da { $cell } estava errada.
    .shown = Um erro: dava para provar que a bandeira { $cell } estava errada.
guessed = Um chute: { $cell } tinha risco de { $risk }.
    .shown = Um chute, com risco de { $risk }.
forced-guess = Um chute forçado: nenhuma casa era segura, e { $cell } tinha risco de { $risk }.
    .shown = Um chute forçado, com risco de { $risk }.
was-safe = Mas { $cell } era segura.
was-safest = Nenhuma casa tinha risco menor.
was-right-try = Era a tentativa certa, e foi azar.
lowest-risk = O menor risco era de { $risk }, em { $cell }.
may-have-been-forced = Havia disposições demais para saber se foi forçado.
hesitated = Esta jogada levou { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.

pattern-named = Padrão: { $pattern }. { KEY("L") } abre a lição dele.
