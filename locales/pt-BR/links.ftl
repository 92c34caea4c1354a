link-too-long = Esse link é longo demais, mais de 64 kB.
chat-too-long = Esse texto é longo demais, mais de 1 MB. Cole só o final da conversa.
link-not-a-board = Isso não contém nenhum tabuleiro: não há código nem link de um.
link-cut-short = Esse link está danificado: está cortado.
link-wrong-character = Esse link está danificado: um caractere está errado ou faltando.
link-check = Esse link está danificado: os caracteres de verificação não conferem, então algum foi alterado.
link-extra-characters = Esse link está danificado: há caracteres a mais grudados no final.
link-first-cell = Esse link está danificado: a primeira casa fica fora do tabuleiro.
link-mines = Esse link está danificado: as minas não combinam com o número de minas ou com a primeira casa.
link-mine-count = Esse link está danificado: o número de minas é impossível, pois este tamanho aceita de 1 a { $most }.
link-size = Esse link está danificado: o tamanho é impossível, pois os lados vão de 5 a 50.
link-newer = Esse link é de uma versão mais nova (formato { $version }) ou está danificado. Recarregue entre dois jogos para atualizar.
took-last-board = Esse texto também tem links para outros tabuleiros, que ficaram de fora.
daily-done = O de hoje está feito
daily-ready = O tabuleiro de hoje está pronto.
todays-board = Tabuleiro de hoje
daily-not-yet = O tabuleiro desse dia ainda não saiu.
file-reading = Lendo o arquivo…

## Another program's link

unplayable-size = Esse tabuleiro não pode ser jogado aqui, pois os lados vão de 5 a 50.
unplayable-mines = Esse tabuleiro não pode ser jogado aqui, pois o tamanho dele aceita de 1 a { $most } minas.
foreign-seed = Isso é uma semente do Mines de Tatham, que só aquele programa transforma em tabuleiro. Abra uma casa lá e envie o ID do jogo.
foreign-position = Isso é uma posição, que não pode ser jogada aqui. Envie o tabuleiro como link, arquivo MBF ou replay.
foreign-raw-replay = Isso é um replay RAWVF, que não abre aqui. Envie o arquivo AVF, RMV, MVF ou EVF.
