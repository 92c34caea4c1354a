### Model-translated, and not checked by native speakers.

language-name = Português (Brasil)
title = Campo Minado
stopped = O jogo parou por uma falha interna. Recarregue a página para continuar.
level = Nível
custom = Outro
no-guessing = Sem chute
daily = Diário
race-a-friend = Desafiar amigo
settings = Opções
menu = Menu
more = Mais
may-need-guess = Este tabuleiro pode exigir um chute.
last-game-kept = “Último jogo” traz de volta o que você deixou.
new-game = Novo jogo
mines-left = Minas restantes
clock = Segundos
clock-hidden = –
minefield = Campo minado
key-help = { KEY("Enter") } abre, { KEY("F") } põe uma bandeira, { KEY("M") } vai à próxima jogada, { KEY("N") } ao próximo número e { KEY("?") } lista todas as teclas.
key-help-arrows = As setas movem.
key-help-moved = { $keys } movem para cima, esquerda, baixo e direita.
skip-to-board = Ir ao tabuleiro
touch-reader = Usa leitor de tela por toque? Perguntar antes de abrir
touch-reader-on = Agora cada casa pergunta o que fazer e diz onde fica. Isso pode ser desligado em Opções.
tap-to-flag = Bandeira
switch-on = Sim
switch-off = Não
hint = Dica
pause = Pausar
paused-title = Pausado
resume = Retomar
fit = Ajustar
strict = Rigoroso
messages = Mensagens

## Offers beside a message

offer-move = Ver a jogada
offer-explain-mines = Explicar as minas
offer-next-mine = Próxima mina
offer-odds = Ver probabilidades
offer-hide-odds = Ocultar probabilidades
offer-ordinary = Jogar um tabuleiro comum
offer-any-grade = Jogar qualquer grau
offer-awaited-board = Ir para esse tabuleiro
offer-retry = Tentar de novo
offer-basics = Primeira vez?
offer-reload = Carregar a nova versão
new-release = Há uma nova versão, e esta página só busca as partes que faltam depois de recarregada. Você pode terminar a partida antes.
later-awaited = Um momento: essa parte da página ainda está carregando.
waiting = Carregando seu jogo…
working = Um momento…
waiting-for-later-part = Seu jogo espera o resto da página ser baixado. Verifique a conexão ou comece um novo jogo.
waiting-for-database = O armazenamento do navegador não respondeu, então seu jogo ainda não voltou. Você pode esperar ou começar um novo.
later-failed = Os menus e o salvamento não carregaram. Continue jogando enquanto a página tenta de novo.

## The quiet controls

copy-link = Copiar link
played-already = Já jogou?
share = Enviar
copy-result = Copiar resultado
clear = Recomeçar
clear-does = Com as mesmas minas
last-game = Último jogo
last-game-does = Traga de volta
sample = Exemplo
sample-does = Um jogo já começado
code-field = Código ou link
code-field-placeholder = Cole um código ou link
load = Carregar
best-time = Recorde:
code = Código:
language-failed = Não foi possível carregar { $language }. Verifique a conexão: a página continua tentando.
history = Histórico
