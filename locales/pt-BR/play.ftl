### Model-translated, and not checked by native speakers.

## Names

face-hidden = oculta
face-flag = bandeira
face-clear = vazia
face-mine = mina
face-exploded = mina detonada
face-wrong-flag = bandeira errada
badge-clue = dica: olhe aqui
badge-safe = dica: segura
badge-mine = dica: mina
badge-guess = dica: melhor chute
badge-shared = dica: em comum
badge-if-mine = suposta mina
badge-if-safe = suposta segura
badge-wrong-flag = dica: bandeira errada
cell-question = interrogação
cell-chance = { $percent }% de mina
cell-chance-estimated = { $percent }% de mina, estimado
cell-estimate = ~{ $percent }
place = linha { $row }, coluna { $column }
up-left = acima à esquerda
up = acima
up-right = acima à direita
left = à esquerda
right = à direita
down-left = abaixo à esquerda
down = abaixo
down-right = abaixo à direita
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } e { $item }
list-of-places = { $list } e { $item }
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent }%
cells = { $cells ->
    [one] { $cells } casa
   *[other] { $cells } casas
}
beginner = Iniciante
intermediate = Médio
expert = Avançado
custom-board = Personalizado { $width }×{ $height } com { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
}
no-guess-board = { $level } sem chute
graded-board = { $level } ({ $grade })
grade-any = Qualquer
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
grade-fiendish = Diabólico
daily-board = Diário, { $day } de { $month } de { $year }
daily-in-short = Diário, { $day } { $month }
months = jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.

## Answers to a press

opened-one = { $mines ->
    [0] Nenhuma mina ao redor
    [one] { $mines } mina ao redor
   *[other] { $mines } minas ao redor
}
opened-around = Abertas: { $cells }
neighbour-is = { $direction }, { $face }
opened-many = { $count ->
    [one] { $count } casa aberta
   *[other] { $count } casas abertas
}, { $left } por abrir
flagged = Bandeira posta, { $mines ->
    [0] restam { $mines } minas
    [one] resta { $mines } mina
   *[other] restam { $mines } minas
}
flagged-too-many = Bandeira posta, { $flags ->
    [one] { $flags } bandeira
   *[other] { $flags } bandeiras
} a mais
unflagged = Bandeira tirada, { $mines ->
    [0] restam { $mines } minas
    [one] resta { $mines } mina
   *[other] restam { $mines } minas
}
unflagged-too-many = Bandeira tirada, { $flags ->
    [one] { $flags } bandeira
   *[other] { $flags } bandeiras
} a mais
flagged-around = Bandeira posta { $directions }
mines-to-go = { $mines ->
    [0] restam { $mines } minas
    [one] resta { $mines } mina
   *[other] restam { $mines } minas
}
flags-too-many = { $flags ->
    [one] { $flags } bandeira a mais
   *[other] { $flags } bandeiras a mais
}
questioned = Interrogação
unquestioned = Interrogação tirada
no-flags-complete = Ele já tem suas bandeiras, então um acorde abre o resto
no-flags-nothing-hidden = Não há nada oculto ao redor
no-flags-too-many = Ele tem bandeiras demais
no-flags-undecided = Sem certeza: mais { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
} entre { $hidden } casas ocultas
refused-flagged = Tem bandeira; tire-a primeiro
refused-open = Já está aberta
refused-flag-count = Precisa de { $needs ->
    [one] { $needs } bandeira
   *[other] { $needs } bandeiras
} e tem { $has }
refused-nothing-to-open = Não há mais nada para abrir aqui
refused-over = O jogo acabou. { KEY("F2") } começa outro
    .shown = O jogo acabou.
declined-dealing = O tabuleiro ainda está sendo criado
declined-waiting = O tabuleiro ainda não carregou.
back-would-leave = Volte mais uma vez para sair do jogo.
declined-paused = Pausado.
declined-hold-to-chord = Segure para um acorde
declined-tap-to-chord = Toque para um acorde
declined-pause = Nada para pausar: o relógio não está correndo.
declined-no-hidden-cell = Não resta nenhuma casa oculta.
declined-no-code = Digite ou cole primeiro um código ou link.
declined-already-on-board = Esse jogo já está no tabuleiro.
paused = Pausado. Um jogo pausado não vale recorde.
resumed = Jogo retomado.
best-time-forfeited = Este jogo não vale mais recorde.
    .shown = Não vale mais recorde.

## The end of a game

won = Você venceu em { $time }!
won-best = É o seu recorde em { $board }.
    .shown = Seu recorde!
uncounted-cleared = Não vale como recorde: o tabuleiro foi recomeçado.
    .shown = Sem recorde: tabuleiro recomeçado.
uncounted-sample = Não vale como recorde: este é o exemplo.
    .shown = Sem recorde: este é o exemplo.
uncounted-daily = Não vale como recorde: este é o tabuleiro diário.
    .shown = Sem recorde: tabuleiro diário.
uncounted-shared = Não vale como recorde: este é um tabuleiro compartilhado.
    .shown = Sem recorde: tabuleiro compartilhado.
uncounted-paused = Não vale como recorde: o jogo foi pausado.
    .shown = Sem recorde: o jogo foi pausado.
uncounted-hinted = Não vale como recorde: houve uma dica.
    .shown = Sem recorde: houve uma dica.
uncounted-strict = Não vale como recorde: Rigoroso estava ligado.
    .shown = Sem recorde: Rigoroso estava ligado.
by-logic = Vencido só com lógica.
guided = Aqui você não perde. Uma letra marca o número a observar, e os cantos também contam como vizinhos.
guided-kept = Seu outro jogo espera em “Último jogo”.
uncounted-brought-back = Não vale como recorde: o jogo foi trazido de volta.
    .shown = Sem recorde: jogo trazido de volta.
uncounted-mines-known = Não vale como recorde: as minas eram conhecidas.
    .shown = Sem recorde: minas conhecidas.
uncounted-played-on = Não vale como recorde: você continuou depois de perder.
    .shown = Você continuou, mas a derrota vale.
uncounted-custom = Não vale como recorde: os tempos de um tabuleiro personalizado ficam no Histórico.
    .shown = Tempos de tabuleiro personalizado ficam no Histórico.
uncounted-first-cell = Não vale como recorde: a primeira casa bastou para vencer.
    .shown = Sem recorde: a primeira casa bastou.
lost = { $count ->
    [one] Você perdeu: mina na { $places }.
   *[other] Você perdeu: minas na { $places }.
}
lost-wrong-flags = { $count ->
    [one] Bandeira errada na { $places }.
   *[other] Bandeiras erradas na { $places }.
}

## Moving about and reading the board

edge-top = Borda de cima
edge-bottom = Borda de baixo
edge-left = Borda esquerda
edge-right = Borda direita
edge-first-cell = Canto superior esquerdo
edge-last-cell = Canto inferior direito
edge-only-number = É o único que resta.
move-chord = Acorde para abrir { $count }
move-flag = Marque { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}
no-move = Nenhum número dá uma jogada sozinho. { KEY("N") } percorre os números, e { KEY("H") } dá uma dica.
    .shown = Nenhum número dá uma jogada sozinho.

## Brief speech

brief-opened = Abriu { $count }
brief-flagged = Posta
brief-unflagged = Tirada
brief-move-chord = Acorde
brief-move-flag = Marque
brief-no-move = Sem jogada. { KEY("N") } ou { KEY("H") }
    .shown = Sem jogada.

## A new board

welcome = Abra uma casa: a primeira é segura. Um número conta as minas ao redor.
new-game-dealt = Novo jogo: { $board }.
board-cleared = Recomeçado: { $board } de novo, com as mesmas minas.
sample-dealt = Jogo de exemplo: { $board }.
daily-dealt = { $board }: Médio sem chute.
shared-board-dealt = Tabuleiro compartilhado: { $board }.
race-dealt = Uma corrida em { $board }: jogue e depois envie seu resultado.
board-size = { $width } por { $height }, minas: { $mines }.
opening = { $opened ->
    [one] { $opened } casa aberta
   *[other] { $opened } casas abertas
} a partir da { $place }; { $left } por abrir.
last-game-back = Último jogo: { $board }.
game-back = Seu jogo voltou: { $board }.
game-imported = Jogo importado: { $board }.
played-on = A última jogada foi desfeita, com { cells } por abrir. A derrota vale, e não há recorde.
    .shown = A última jogada foi desfeita. A derrota vale, e não há recorde.
back-unopened = Nenhuma casa foi aberta ainda.
back-under-way = { cells } por abrir. O relógio continua na sua próxima jogada.
back-won = Vitória em { $time }.
back-lost = Derrota após { $time }.
last-game-dropped = Último jogo agora guarda o que você acabou de deixar; o anterior não está mais lá.
    .shown = O último jogo anterior foi substituído.
game-taken-over = Seu jogo continuou em outra aba ou em outro aparelho, por isso parou aqui. Ele está no Histórico.
no-board = Nenhum tabuleiro sem chute foi encontrado: há minas demais para o tamanho. Um botão depois do tabuleiro oferece um comum.
    .shown = Nenhum tabuleiro sem chute foi encontrado: há minas demais para o tamanho.
no-graded-board = Não foi achado um tabuleiro desse tamanho com o grau { $grade }.
board-ready = { $board } está pronto. Um botão depois do tabuleiro leva até ele.
    .shown = { $board } está pronto.

## The solver

busy-dealing = Criando um tabuleiro sem chute…
busy-hint = Procurando uma dica…
busy-ruling = Verificando essa jogada…
busy-odds = Calculando as chances…
solver-failed = O solucionador não carregou, e seu jogo está como estava. Verifique a conexão. Um botão depois do tabuleiro tenta de novo.
    .shown = O solucionador não carregou, e seu jogo está como estava. Verifique a conexão.
solver-failed-to-judge = O solucionador não carregou, então não dá para dizer quais jogadas foram chutes.

result-won = Você venceu
result = Resultado
result-best-is = Seu recorde: { $time }.
praise-first-win = Sua primeira vitória em { $level }!
praise-first-win-of-visit = Sua primeira vitória em { $level } nesta visita!
praise-new-best = Novo recorde, por { $margin }!
praise-in-a-row = { $wins } vitórias seguidas!
praise-cleared = Todas as minas encontradas!
result-lost = Você achou uma mina
result-unit = s
review = Análise
undo = Desfazer
play-again = Jogar de novo
replay-damaged = Esse jogo salvo está danificado: as jogadas não combinam com o tabuleiro.

## Lessons and Strict

solver-failed-to-rule = O solucionador não carregou, e Rigoroso não abriu nada. Verifique a conexão ou desligue Rigoroso.
learn = Aprender
busy-lesson = Preparando a lição…
solver-failed-to-teach = O solucionador não carregou, e a lição precisa dele. Verifique a conexão e tente de novo.
