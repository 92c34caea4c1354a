### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] a casa vazia da { $cell }
   *[other] o { $number } da { $cell }
}
    .shown = o { $number } { $cell }
clue-again = { $which ->
    [first] o primeiro { $number }
    [second] o segundo { $number }
   *[only] o { $number }
}
    .shown = { $cell }
risk-estimated = cerca de { $percent }%

## Where to look

hint-warning = Com uma dica, este jogo não vale mais recorde. Aperte { KEY("H") } de novo para recebê-la.
hint-warning-by-touch = Com uma dica, este jogo não vale mais recorde. Peça de novo para recebê-la.
no-layout-fits = Nenhum jeito de pôr as minas combina com estes números.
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
still-needs = { $clue } já toca { $found ->
    [one] { $found } mina
   *[other] { $found } minas
}, e precisa de mais { $need }.
no-room = { $clue } só tem { $mines ->
    [one] { $mines } vizinha oculta
   *[other] { $mines } vizinhas ocultas
}.
no-room-left = { $clue } só tem { $mines ->
    [one] { $mines } vizinha que pode ser mina
   *[other] { $mines } vizinhas que podem ser minas
}.
no-other-room = { $clue } só tem mais { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}.
shares = { $heavy } divide suas casas { $directions } com { $light }.
shares-all = { $heavy } precisa ter { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
} nas casas em comum.
    .shown = { $heavy } precisa ter { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    } nas casas { $mark }.
shares-at-least = { $heavy } só tem mais { $count ->
    [one] { $count } casa
   *[other] { $count } casas
} ({ $directions }), então há pelo menos { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
} nas casas em comum.
    .shown = { $heavy } só tem mais { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } ({ $other }), então há pelo menos { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    } nas casas { $mark }.
shares-enough = É tudo de que { $light } precisa.
shares-at-most = { $light } só admite { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
} nas casas em comum.
    .shown = { $light } só admite { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    } nas casas { $mark }.
shares-none = { $light } não admite mais nenhuma nas casas em comum.
    .shown = { $light } não admite mais nenhuma nas casas { $mark }.
shares-needs-rest = { $heavy } precisa de { $need }, e só tem mais { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}.
along-wall = Um 2 só pode dividir uma mina com o 1 ao lado, então a outra está na sua terceira casa.
proved-mines = { $mines ->
    [one] Os números provam { $mines } mina indicada.
   *[other] Os números provam as { $mines } minas indicadas.
}
    .shown = { $mines ->
        [one] { $mark } é uma mina provada.
       *[other] Cada { $mark } é uma mina provada.
    }
proved-safe = As casas indicadas como seguras não podem ter mina.
    .shown = Não pode haver mina em { $mark }.
all-mines-found = { $mines ->
    [one] Há { $mines } mina, e ela já foi localizada.
   *[other] Todas as { $mines } minas já foram localizadas.
}
counted = Todos os jeitos de pôr as minas que combinam com os números concordam.
supposed-mine = Uma mina em { $cell } leva a uma contradição.
supposed-safe = Sem mina em { $cell }, há uma contradição.
suppose-mine = Suponha que { $cell } seja uma mina.
suppose-safe = Suponha que { $cell } não tenha mina.
case-mine = Primeiro caso: { $cell } é uma mina.
case-safe = Segundo caso: { $cell } não tem mina.
then-mines = Então { $clue } precisa de minas { $directions }.
    .shown = Sem { $other }, { $clue } precisa de uma mina em cada casa que lhe resta: { $mark }.
then-safe = Então { $clue } tem todas as suas minas, e nenhuma { $directions }.
    .shown = Então { $clue } tem todas as suas minas, e o resto ao redor é seguro: { $mark }.
breaks-too-many = Agora { $clue } toca minas demais.
breaks-too-few = Agora { $clue } não tem lugar para suas minas.
count-left = Minas além das indicadas: { $left }.
count-one = { $clue } ainda precisa de { $need }
count-sum = Estes números tocam casas diferentes, e ainda precisam de { $need ->
    [one] { $need } mina
   *[other] { $need } minas
} ao todo.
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
so-all-safe = Então cada { $mark } é segura.
so-neighbour-safe = Então a vizinha { $direction }, na { $cell }, é segura.
    .shown = Então { $cell } é segura.
so-wrong-flag = Então a bandeira da { $cell } está errada.
    .shown = Então a bandeira { $cell } está errada.
no-safe-cell = Nenhuma casa é segura com certeza.
no-safe-cell-found = Há possibilidades demais para contar, e nenhuma casa segura foi encontrada.
best-guess = O melhor chute é { $cell }, com risco de { $risk }.
guess-has-flag = Ela tem bandeira.
safer-cells-help-less = Casas mais seguras ajudariam menos.

## What can follow

hint-way-to-move = Peça de novo para ver a jogada.
hint-way-to-mines = { KEY("E") } explica as minas.
hint-way-to-steps = { KEY("E") } dá o motivo passo a passo.
reason-step = Passo { $step } de { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Não foi aberta ({ $slips } até agora).
held-back = Essa pode ser uma mina, por isso fica fechada.
held-back-flag = Nenhum número mostra que ali há uma mina, então ela fica sem bandeira.
your-turn = Sua vez.
your-turn-to-flag = Ponha uma bandeira onde tem de haver uma mina.
your-turn-to-open = Abra ao lado dele uma casa que tem de ser segura.
hint-way-to-next-mine = { KEY("E") } explica a próxima.
hint-way-to-odds = { KEY("O") } mostra a probabilidade de cada casa.
odds-exact = Cada casa oculta mostra sua chance exata de ser mina.
odds-estimated = Há possibilidades demais para contar, então cada casa oculta mostra uma estimativa da chance de ser mina.
odds-hidden = Probabilidades ocultas.
odds-dot = Um ponto cinza é uma mina certa.

## Judging a press

opened-proved-mine = Um erro: os números mostravam que { $cell } era uma mina.
    .shown = Um erro: os números mostravam que era uma mina.
trusted-wrong-flag = Um erro: os números mostravam que a bandeira da { $cell } estava errada.
    .shown = Um erro: os números mostravam que a bandeira { $cell } estava errada.
guessed = Um chute: { $cell } tinha risco de { $risk }.
    .shown = Um chute, com risco de { $risk }.
forced-guess = Um chute forçado: nenhuma casa era segura, e { $cell } tinha risco de { $risk }.
    .shown = Um chute forçado, com risco de { $risk }.
was-safe = Mas { $cell } era segura.
was-safest = Nenhuma casa tinha risco menor.
was-right-try = Era a tentativa certa, e foi azar.
lowest-risk = O menor risco era de { $risk }, em { $cell }.
may-have-been-forced = Havia possibilidades demais para saber se foi forçado.
hesitated = Esta jogada levou { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.
verdict-mistake = Dava para ter deduzido.
verdict-needless-guess = Foi um chute, mas dava para deduzir uma casa segura.
verdict-forced-guess = Azar: era preciso chutar.
verdict-guess = Foi um chute, e talvez só azar.

pattern-named = Padrão: { $pattern }. { KEY("L") } abre a lição dele.
