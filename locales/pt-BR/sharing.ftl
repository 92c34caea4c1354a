### Model-translated, and not checked by native speakers.

## The copied text

share-won = Campo Minado, { $board }: vitória em { $time }.
share-lost = Campo Minado, { $board }: derrota em { $progress } após { $time }.
share-under-way = Campo Minado, { $board }: em andamento, em { $progress }.
share-group = Campo Minado, { $board }: { $racers ->
    [one] { $racers } participante
   *[other] { $racers } participantes
} até agora.
share-place = { $place }.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (eu): { $score }
share-race-my-ghost = Corra contra o meu fantasma:
marked = { $text } ({ $marks })
mark-paused = com pausa
mark-hinted = com dicas
mark-brought-back = trazido de volta
mark-mines-known = minas conhecidas
mark-played-on = continuou
mark-next-move-key = tecla de jogada

## Copying

link-copied = Link copiado.
result-copied = Resultado copiado.
clipboard-refused = A área de transferência não está disponível: copie o texto selecionado.
gives-other-mines = Enquanto não houver uma casa aberta, o link dá outras minas.
gives-board = O link dá exatamente este tabuleiro.
gives-standings = O link dá exatamente este tabuleiro, com a classificação.
gives-board-and-ghost = Seus amigos recebem exatamente este tabuleiro, a classificação e seu jogo para enfrentar.
gives-board-without-ghost = O link dá exatamente este tabuleiro, com a classificação. O fantasma ficou de fora: é longo demais para um link.
link-is-local = Ele só funciona neste computador.

## A link that gives no board

link-too-long = Esse link está danificado: é longo demais, mais de 64 kB.
chat-too-long = Esse texto é longo demais, mais de 1 MB. Cole só o final da conversa.
link-not-a-board = Esse link está danificado: não começa com o código de um tabuleiro.
link-cut-short = Esse link está danificado: está cortado.
link-wrong-character = Esse link está danificado: um caractere está errado ou faltando.
link-check = Esse link está danificado: os caracteres de verificação não conferem, então algum foi alterado.
link-extra-characters = Esse link está danificado: há caracteres a mais grudados no final.
link-first-cell = Esse link está danificado: a primeira casa fica fora do tabuleiro.
link-mines = Esse link está danificado: as minas não combinam com o número de minas ou com a primeira casa.
link-mine-count = Esse link está danificado: o número de minas é impossível, pois este tamanho aceita de 1 a { $most }.
link-size = Esse link está danificado: o tamanho é impossível, pois os lados vão de 5 a 50.
link-newer = Esse link é de uma versão mais nova (formato { $version }) ou está danificado. Recarregue entre dois jogos para atualizar.

## A link that gives its board, but not all of its race

table-cut-short = A classificação se perdeu, pois o link está danificado: está cortado.
table-changed = A classificação se perdeu, pois o link está danificado: um caractere foi alterado.
table-impossible = A classificação se perdeu, pois o link está danificado: um resultado é impossível.
ghost-lost = O fantasma se perdeu, pois o replay do link está danificado.
ghost-cut-short = Ele está cortado.
ghost-changed = Um caractere dele foi alterado.
ghost-too-many-presses = Ele tem cliques demais, mais de 20.000.
ghost-off-board = Ele tem uma jogada impossível, fora do tabuleiro.
ghost-time = Ele tem um tempo impossível.
ghost-first-cell = Ele tem uma jogada impossível, em outra primeira casa.
ghost-after-the-end = Ele tem uma jogada impossível, depois do fim do jogo.
ghost-no-result = As jogadas dele não vencem nem perdem.
ghost-answered = O resultado a que ele responde é impossível.

## A race

race = Corrida
racer-player = Você
racer-ghost = Fantasma
racer-unnamed = Rival { $number }
racer-is-player = { $name } (você)
rival-unnamed = o fantasma
your-name = Seu nome
your-name-placeholder = Opcional
share = Enviar
standings = Classificação
standings-heading = Classificação.
standings-place = Lugar
standings-racer = Nome
standings-result = Tempo
standings-row = { $place }, { $name }, { $score }.
score-lost = derrota em { $progress }
series-round = Rodada { $round }.
series-score = Rodada { $round }. Rodadas já vencidas: { $tally }.
series-wins = { $name } { $rounds }
took-last-board = Esse texto tem links para vários tabuleiros, e este é o último.
results-joined = Os resultados entraram na classificação.
already-played = Já jogou? Dê seu nome e cole a conversa em “Mais” para ver sua posição.
challenge-first = Jogue este tabuleiro e envie seu resultado. Todos que apertarem Revanche recebem o mesmo.
race-only-result = Por enquanto só há o seu resultado. Envie-o aos outros.
race-unplaced = Seu resultado não está entre os 20 melhores.
race-ahead = { $margin } à frente de { $rival }
race-behind = { $margin } atrás de { $rival }
race-level = Empate com { $rival }
race-rank = { $place }º de { $racers }
race-time-differs = O tempo a bater é { $time }: a corrida começa na segunda jogada.
race-place = { $place ->
    [1] Você está em primeiro lugar de { $racers }.
    [2] Você está em segundo lugar de { $racers }.
    [3] Você está em terceiro lugar de { $racers }.
   *[other] Você está em { $place }º lugar de { $racers }.
}
rematch = Revanche
watch-ghost = Ver fantasma
ghost-shows-mines = O replay do fantasma mostra as minas.
spoiler-title = Ver o fantasma primeiro?
spoiler-warning = O replay dele mostra as minas. Você ainda pode correr, e seu resultado dirá que você as conhecia.
spoiler-answer = Ver mesmo assim
challenge-time = Supere { $time } em { $board }.
challenge-progress = Passe de { $progress } em { $board }.
lead-player = Você está na frente.
lead-neither = Lado a lado.
lead-ghost = O fantasma está na frente.
race-progress = Você { $player }, fantasma { $ghost }.
ghost-finished = O fantasma terminou, com { $result }.
race-win = uma vitória em { $time }
race-loss = uma derrota em { $progress }
duel-won = Você venceu { $rival } por { $margin }: { $better } contra { $worse }.
duel-lost = { $rival } venceu você por { $margin }: { $better } contra { $worse }.
duel-lost-to-ghost = O fantasma venceu você por { $margin }: { $better } contra { $worse }.
duel-tied = Você empatou com { $rival }: { $better } contra { $worse }.
race-chart = Casas seguras abertas
race-chart-description = Progresso dos dois jogadores.
race-chart-moment = Aos { $time }: você { $player }, fantasma { $ghost }.

## The daily

daily-done = O de hoje está feito
daily-week = Os últimos sete dias
daily-streak = { $days ->
    [0] Ainda sem sequência
    [one] Sequência de { $days } dia
   *[other] { $days } dias seguidos
}
daily-next = O próximo chega em { $hours } h { $minutes } min.
daily-unplayed = { $board }, não jogado
daily-won = { $board }, vitória
daily-lost = { $board }, derrota
