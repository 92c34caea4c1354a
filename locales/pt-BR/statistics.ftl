### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = Os cliques de que uma busca gulosa precisa para este tabuleiro, com bandeiras e acordes.
figure-throughput = Rendimento
figure-throughput-meaning = 3BV resolvido por clique útil: o que abriu uma casa segura ou marcou uma mina.
figure-correctness = Correção
figure-correctness-meaning = A parcela dos cliques que foram úteis.
figure-rqp = RQP
figure-rqp-meaning = O tempo dividido por 3BV/s. Quanto menor, melhor.
figure-stnb = STNB
figure-stnb-meaning = A velocidade para o 3BV do tabuleiro, na mesma escala para os três níveis. Quanto maior, melhor.
figure-clicks = Cliques por segundo
figure-clicks-meaning = Todo clique conta, útil ou não.
figure-path = Percurso
figure-path-meaning = Quanto o mouse andou sobre o tabuleiro, em pixels, com 16 por casa.
figure-openings = Aberturas
figure-openings-meaning = Áreas de casas vazias, que um clique abre cada uma.
figure-islands = Ilhas
figure-islands-meaning = Grupos de números que nenhuma abertura revela.
figures-awaited = Calculando o resto…
figures-failed = Alguns números não carregaram. Verifique a conexão e abra isto de novo.

## History's figures and list

history-mean = Média das últimas { $wins }
history-untimed = Os tempos deixam de fora as vitórias que não contam para recorde, como as de tabuleiros compartilhados.
history-best-by-bbbv = Recorde para cada 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = { $percent } de eficiência
list-title = Jogos
list-order = Ordenar por
list-date = Data
list-time = Tempo
list-reversed = Inverter
list-outcome = Desfecho
list-any = Todos
list-won = Vitória
list-lost = Derrota
list-unfinished = Inacabado
list-without-flags = Sem bandeiras
list-count = Jogos na lista: { $games }.
list-save = Salvar como CSV
list-saved = O download de { $file } foi iniciado.

## The list as a file

list-date-in-utc = Data (UTC)
list-seconds = Tempo (s)
list-efficiency-in-percent = Eficiência (%)
list-clicks = Cliques
list-board = Tabuleiro
list-note = Observação
list-yes = Sim
list-no = Não

## Where the time goes

waits-title = Para onde vai o tempo
waits-too-few = Ainda há poucos jogos: são precisas { $needed } vitórias sem dica neste nível, e você tem { $wins }.
waits-awaited = Revendo suas últimas vitórias…
waits-failed = O solucionador não carregou. Verifique a conexão e abra o Histórico de novo.
waits-about = A espera antes de uma jogada, nas suas últimas { $wins } vitórias.
waits-need = A jogada pedia
waits-median = Espera mediana
waits-moves = Jogadas
waits-costliest = Onde você mais perde tempo ante seu ritmo habitual: { $need }.
waits-practise = Treinar: { $lesson }
need-one-number = Um número
need-other-pair = Outro par
need-deep-step = Um passo profundo
need-guess = Um chute
