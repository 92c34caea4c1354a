### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = { $presses ->
    [one] clique
   *[other] cliques
}
result-efficiency = eficiência
more-statistics = Mais estatísticas
see-board = Ver tabuleiro
remember-gives = Guarda nome, sequência e histórico, e funciona offline.
remember-decline = Agora não
install = Instalar
install-on-ios = Para instalar, toque em Compartilhar no navegador e em “Adicionar à Tela de Início”.
statistic-bbbv = { $solved } de { $bbbv }
statistic-bbbv-meaning = O que foi resolvido, do mínimo de cliques que limpa este tabuleiro. 3BV/s é quanto você resolveu por segundo.
statistic-presses-name = Cliques
statistic-presses = { $presses }: { $left } esquerdo, { $right } direito, { $chords } acorde, { $wasted } em vão
statistic-presses-meaning = O esquerdo abre e o direito marca. Um clique em vão é qualquer um que não mudou nada.
statistic-efficiency-name = Eficiência
statistic-efficiency-meaning = 3BV resolvido por clique. Uma primeira casa aberta para você conta como um. Também chamada de IOE.
statistic-estimate-name = Tempo estimado
statistic-estimate-meaning = Quanto o tabuleiro inteiro teria levado neste ritmo.

## Controls

replay = Replay
step = Passo
step-of = { $step } de { $steps }
step-back = Passo anterior
step-forward = Próximo passo
play = Reproduzir
pause-replay = Pausar o replay
leave-review = Sair da análise
area-reading = A partir da coluna { $column }.
neighbours = { $hidden ->
    [0] { $flags } com bandeira, 0 ocultas.
    [8] 0 com bandeira, 8 ocultas: todas.
   *[other] { $flags } com bandeira, { $hidden } por abrir: { $directions }.
}
neighbours-others = { $cells }.
row-reading = Linha { $row }: { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] { $start } a { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } é { $face }
   *[other] { $start } a { $end } são { $face }
}
status-won = Vitória.
status-lost = Derrota.
status-place = Linha { $row }, coluna { $column }.
status-counts = { $mines ->
    [0] Restam { $mines } minas
    [one] Resta { $mines } mina
   *[other] Restam { $mines } minas
}, { cells } por abrir.
status-too-many-flags = { $flags ->
    [one] { $flags } bandeira
   *[other] { $flags } bandeiras
} a mais, { cells } por abrir.
status-time = { $seconds ->
    [one] { $seconds } segundo.
   *[other] { $seconds } segundos.
}
declined-reviewing = Isto é um replay. Saia da análise para jogar.
declined-hint = Uma dica precisa de um jogo em andamento.
declined-explain = Não há dica com minas para explicar.
declined-odds = As probabilidades vêm com uma dica que indica um chute, e na análise.
next-guess = Próximo chute
next-hesitation = Próxima hesitação
probabilities = Probabilidades
save-replay = Salvar replay
speed = Velocidade
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = De ouvido

## What is said

review-own = Replay do seu jogo, com { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}.
    .shown = Seu jogo.
review-ghost = Replay do jogo do fantasma, com { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}.
    .shown = O jogo do fantasma.
review-past = Replay do seu jogo de { $time }, com { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}.
    .shown = Seu jogo de { $time }.
review-start = O início, antes do primeiro passo.
review-step = Passo { $step } de { $steps }: { $place }.
    .shown = Passo { $step } de { $steps }.
review-chord = Passo { $step } de { $steps }: acorde na { $place }.
    .shown = Passo { $step } de { $steps }, um acorde.
review-step-won = Isso venceu o jogo.
review-step-lost = Isso abriu uma mina e perdeu o jogo.
review-playing = Reproduzindo.
review-paused = Replay pausado.
review-judging = Procurando as jogadas arriscadas…
review-guesses = { $count ->
    [0] Nenhuma jogada foi chute.
    [one] { $count } jogada arriscada, marcada na linha do tempo.
   *[other] { $count } jogadas arriscadas, marcadas na linha do tempo.
}
review-hesitations = { $count ->
    [one] { $count } hesitação longa está marcada.
   *[other] { $count } hesitações longas estão marcadas.
}
review-saved = O download de { $file } foi iniciado.
review-left = De volta ao seu jogo.
