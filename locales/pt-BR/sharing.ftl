### Model-translated, and not checked by native speakers.

## The copied text

share-won = Campo Minado, { $board }: vitória em { $time }.
share-lost = Campo Minado, { $board }: derrota em { $progress } após { $time }.
share-under-way = Campo Minado, { $board }: em andamento, em { $progress }.
share-group = Campo Minado, { $board }: { $racers ->
    [one] { $racers } participante
   *[other] { $racers } participantes
} até agora.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (eu): { $score }
share-invitation-won = Consegue me vencer? Aqui está o mesmo tabuleiro:
share-invitation-lost = Consegue limpar? Aqui está o mesmo tabuleiro:
share-invitation = Sua vez:
marked = { $text } ({ $marks })
mark-paused = com pausa
mark-hinted = com dicas
mark-strict = Rigoroso
mark-by-logic = só com lógica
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
gives-part-of-standings = O link dá exatamente este tabuleiro, com parte da tabela. O resto ficou de fora: não cabe em uma mensagem.
link-is-local = Ele só funciona neste computador.

## A link that gives its board, but not all of its race

table-cut-short = A classificação se perdeu, pois o link está danificado: está cortado.
table-changed = A classificação se perdeu, pois o link está danificado: um caractere foi alterado.
table-impossible = A classificação se perdeu, pois o link está danificado: um resultado é impossível.
chat-links-cut = { $links ->
    [one] { $links } link do texto está danificado: está cortado, e podem faltar resultados.
   *[other] { $links } links do texto estão danificados: estão cortados, e podem faltar resultados.
}
chat-links-changed = { $links ->
    [one] { $links } link do texto está danificado: um caractere mudou, e podem faltar resultados.
   *[other] { $links } links do texto estão danificados: caracteres mudaram, e podem faltar resultados.
}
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
racer-is-player = { $name } (você)
your-name = Seu nome
your-name-placeholder = Opcional
standings = Classificação
standings-heading = Classificação.
standings-place = Lugar
standings-racer = Nome
standings-result = Tempo
standings-row = { $place }, { $name }, { $score }.
standings-repeat = segundo resultado
score-lost = derrota em { $progress }
series-wins = { $name } { $rounds }
series-note = Rodadas vencidas na série anterior: { $tally }.
this-board = Este tabuleiro
match = Disputa
this-week = Esta semana
totals-round = Rodada { $round }
totals-sum = Total
totals-partial = Um link era longo demais para uma mensagem, e podem faltar resultados.
table-full = A tabela está cheia e guarda os 20 melhores.
table-left-out = Fora da tabela: { $names }.
week-rule = Cada dia dá um ponto por limpar o tabuleiro e um por pessoa que ficou atrás.
match-rule = Uma rodada conta quando duas pessoas a jogam, e vence quem está na frente.
match-round = Rodada { $round } de { $rounds }.
match-leader = Na frente da disputa: { $names }, com { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
match-leader-so-far = Na liderança até agora: { $names }, com { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
match-waits = { $count ->
    [1] A rodada { $rounds } espera por { $names }.
   *[other] As rodadas { $rounds } esperam por { $names }.
    }
week-leader = Na frente da semana: { $names }, com { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }.
match-note = A última disputa ficou com { $names }.
week-note = A semana passada ficou com { $names }.
also-played = Também jogaram: { $names }.
more-names = mais { $count }
race-earlier-counts = Vale o seu resultado anterior.
race-known-last = Um resultado com minas conhecidas fica por último.
name-taken = { $name } já tem um resultado aqui. Se era você, vale aquele e não este. Se não, use outro nome.
name-claim = Era eu
name-title = Qual é o seu nome?
name-otherwise = Senão, seu resultado vai como { $name }.
names-in-group = Nomes do grupo
results-joined = A classificação mudou.
add-table = Adicionar { $names }
played-choose = Toque no seu nome para ver como você foi.
played-paste = Não está aí? Cole a mensagem que você enviou.
own-message = Sua mensagem
sends-others = Também envia os resultados de { $names }.
link-sends-others = O link também leva os resultados de { $names }.
send-only-mine = Enviar só o meu
sends-only-own = Só os seus resultados são enviados.
send-everyone = Incluir os outros
no-own-result = Esse texto não tem resultado desta corrida. Cole a mensagem inteira que você enviou, com o link.
challenge-first = Jogue este tabuleiro e envie seu resultado.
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
challenge-time = Supere { $time }, a marca de { $name } em { $board }.
challenge-progress = Passe dos { $progress } de { $name } em { $board }.
lead-player = Você está na frente de { $name }.
lead-neither = Lado a lado com { $name }.
lead-ghost = { $name } está na frente.
race-progress = Você { $player }, { $name } { $ghost }.
ghost-finished = { $name } terminou, com { $result }.
race-win = uma vitória em { $time }
race-loss = uma derrota em { $progress }
duel-won = Você venceu { $rival } por { $margin }: { $better } contra { $worse }.
duel-lost = { $rival } venceu você por { $margin }: { $better } contra { $worse }.
duel-tied = Você empatou com { $rival }: { $better } contra { $worse }.
race-chart = Casas seguras abertas
race-chart-description = Progresso dos dois jogadores.
race-chart-moment = Aos { $time }: você { $player }, { $name } { $ghost }.

## The daily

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
