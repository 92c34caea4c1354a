### Model-translated, and not checked by native speakers.

open-file = Abrir arquivo
open-file-does = Replay ou tabuleiro
save-board = Salvar tabuleiro
save-board-does = Como arquivo MBF
board-saved = O download de { $file } foi iniciado.

## A replay from a file

file-won = { $player } venceu { $board } em { $time }.
file-won-unnamed = Alguém sem nome venceu { $board } em { $time }.
file-lost = { $player } perdeu { $board } após { $time }.
file-lost-unnamed = Alguém sem nome perdeu { $board } após { $time }.
file-rate = { $rate } 3BV/s
review-file = O replay tem { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}.
race-it = Desafiar
race-it-warning = Se você assistir antes, a corrida dirá que você conhecia as minas.
gives-file-ghost = O link dá exatamente este tabuleiro, e o replay como fantasma rival.

## Our own export

import-title = Importar este arquivo?
import-warning = Ele contém dados salvos deste jogo. Importar acrescenta os jogos dele ao seu histórico.

## A file that gives nothing

file-not-opened = O navegador não conseguiu ler esse arquivo. Pode ser uma pasta, ou ele foi movido.
file-reader-not-loaded = O leitor de arquivos não carregou. Verifique a conexão e abra o arquivo de novo.
file-reader-stopped = Não foi possível ler esse replay: está danificado ou tem um tipo de evento que o leitor não conhece.
file-empty = Esse arquivo está vazio.
file-too-large = Esse arquivo é grande demais, mais de { $megabytes } MB.
file-foreign = Esse arquivo não contém tabuleiro, replay nem exportação deste jogo.
file-not-text = Esse arquivo não é um replay (AVF, MVF, RMV ou EVF) nem um tabuleiro (MBF), e não é texto UTF-8, como uma exportação ou uma conversa precisa ser.
file-unknown-version = Esse arquivo está em uma versão de { $format } que não abre aqui.
file-cut-short = Esse arquivo { $format } está danificado: está cortado.
file-damaged = Esse arquivo { $format } está danificado: tem um valor impossível.
file-size = O tabuleiro desse arquivo mede { $width }×{ $height }, e aqui os lados vão de 5 a 50.
file-mines = O tabuleiro desse arquivo tem { $mines } minas, e aqui o tamanho dele aceita de 1 a { $most }.
file-too-many-presses = Esse replay tem cliques demais, mais de 20.000.
file-first-cell = Esse replay não segue as regras daqui: a primeira casa é uma mina.
file-ends-early = Esse replay não segue as regras daqui: as jogadas continuam depois do fim do jogo.
file-other-ending = Esse replay não segue as regras daqui: as jogadas não dão o resultado que ele informa.
file-unfinished = Esse replay é de um jogo inacabado: pelas regras daqui, as jogadas não vencem nem perdem.
