### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] a casa vazia da { $cell }
   *[other] o { $number } da { $cell }
}
    .shown = { $cell }
mark-safe = a casa segura
mark-mine = a mina indicada
mark-guess = o chute indicado
mark-wrong-flag = riscada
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
shares-all = { $mines ->
    [one] { $heavy } tem de dividir { $mines } mina, a única que { $light } tem.
   *[other] { $heavy } tem de dividir as { $mines } minas que { $light } tem.
}
shares-last = { $mines ->
    [one] { $heavy } tem de dividir { $mines } mina, a última que { $light } tem.
   *[other] { $heavy } tem de dividir as { $mines } últimas minas que { $light } tem.
}
shares-too-few = { $mines ->
    [0] { $heavy } não pode dividir minas com { $light }.
    [one] { $heavy } só pode dividir { $mines } mina com { $light }.
   *[other] { $heavy } só pode dividir { $mines } minas com { $light }.
}
shares-too-few-more = { $mines ->
    [0] { $heavy } não pode dividir mais minas com { $light }, que já tem todas as suas.
    [one] { $heavy } só pode dividir mais { $mines } mina com { $light }.
   *[other] { $heavy } só pode dividir mais { $mines } minas com { $light }.
}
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
mines-unflagged = { $mines ->
    [0] Restam { $mines } minas.
    [one] Resta { $mines } mina.
   *[other] Restam { $mines } minas.
}
counted = Todas as disposições que combinam com os números e o total de minas concordam.
    .shown = Todas as disposições que combinam com os números e o total de minas concordam.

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
hint-way-to-next-mine = { KEY("E") } explica a próxima.
hint-way-to-odds = { KEY("O") } mostra a probabilidade de cada casa.
odds-exact = Cada casa oculta mostra sua chance exata de ser mina.
odds-estimated = Há disposições demais para contar, então cada casa oculta mostra uma estimativa da chance de ser mina.
odds-hidden = Probabilidades ocultas.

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
lowest-risk = O menor risco era de { $risk }, em { $cell }.
may-have-been-forced = Havia disposições demais para saber se foi forçado.
hesitated = Esta jogada levou { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.

learn = Aprender
pattern-corner = Cantos
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Reduzir um número
pattern-mine-count = Contar as minas
pattern-guess = Escolher um chute
pattern-named = Padrão: { $pattern }. { KEY("L") } abre a lição dele.
pattern-lesson = Lição: { $pattern }
busy-lesson = Preparando a lição…
solver-failed-to-teach = O solucionador não carregou, e a lição precisa dele. Verifique a conexão e tente de novo.
