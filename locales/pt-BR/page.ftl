### Model-translated, and not checked by native speakers.

language-name = Português (Brasil)
title = Campo Minado
stopped = O jogo parou por uma falha interna. Recarregue a página para continuar.
level = Nível
custom = Outro
no-guessing = Sem chute
daily = Diário
settings = Opções
menu = Menu
new-game = Novo jogo
mines-left = Minas restantes
clock = Segundos
clock-hidden = –
minefield = Campo minado
key-help = As setas movem, Enter abre, F põe uma bandeira, N vai ao próximo número e ? lista todas as teclas.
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
messages = Mensagens

## Offers beside a message

offer-move = Ver a jogada
offer-explain-mines = Explicar as minas
offer-next-mine = Próxima mina
offer-odds = Ver probabilidades
offer-hide-odds = Ocultar probabilidades
offer-ordinary = Jogar um tabuleiro comum
offer-awaited-board = Ir para esse tabuleiro
offer-retry = Tentar de novo
offer-remember = Guardar neste aparelho
offer-reload = Carregar a nova versão
new-release = Há uma nova versão, e esta página só busca as partes que faltam depois de recarregada. Você pode terminar a partida antes.

## The quiet controls

more-controls = Mais controles
copy-link = Copiar link
copy-link-does = Envie este tabuleiro
copy-result = Copiar resultado
copy-result-does = Envie seu progresso
clear = Recomeçar
clear-does = Com as mesmas minas
last-game = Último jogo
last-game-does = Traga de volta
sample = Exemplo
sample-does = Um jogo já começado
code-field = Código ou link
code-field-placeholder = Cole um código ou link
load = Carregar
text-to-copy = Texto para copiar
best-time = Recorde:
no-best-time = nenhum
code = Código:

## Dialogs

close = Fechar
cancel = Cancelar
keys = Teclas
ask-title = { $face }, { $place }
ask-open = Abrir
ask-flag = Pôr bandeira
ask-remove-flag = Tirar bandeira
ask-chord = Acorde
ask-flag-around = Marcar as minas dele
ask-next-move = Próxima jogada
ask-around = Ao redor
ask-next-number = Próximo número
ask-status = Situação
custom-title = Tabuleiro personalizado
custom-width = Largura
custom-height = Altura
custom-mines = Minas
custom-range = De { $least } a { $most }
custom-bad-width = A largura deve ser um número inteiro de { $least } a { $most }.
custom-bad-height = A altura deve ser um número inteiro de { $least } a { $most }.
custom-bad-mines = O número de minas deve ser um inteiro de { $least } a { $most }.
custom-density = Densidade: { $density }%
custom-no-density = Densidade: –
custom-guesses-likely = Com essa densidade, é provável que você tenha de chutar.

## Settings

settings-look = Aparência
settings-clock = Relógio
settings-touch = Toque e leitores de tela
settings-quick = Jogo rápido
settings-data = Seus dados
language = Idioma
language-of-browser = O do navegador
language-about = Exceto o inglês, os idiomas foram traduzidos por um modelo e não foram revisados por falantes nativos.
language-failed = O idioma { $language } não carregou, então o jogo continua em inglês. Verifique a conexão.
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
theme-classic = Clássico
cell-size = Tamanho da casa
cell-size-auto = Tamanho automático
pixels = { $pixels } px
hold-time = Toque longo
milliseconds = { $millis } ms
precise-clock = Relógio preciso
hide-clock = Ocultar o relógio
ask-before-opening = Perguntar antes de abrir
coordinates = Coordenadas no nome das casas
brief-speech = Fala breve
sound = Som
flag-from-number = Marcar a partir de um número
dim-finished = Esmaecer números resolvidos
question-marks = Interrogações
chord-with-both-buttons = Acorde só com os dois botões
keys-at-pointer = Teclas onde está o ponteiro
actions-on-left = Ações à esquerda, no celular
theme-about = “Sistema” segue o modo claro ou escuro do seu aparelho.
cell-size-about = O modo automático escolhe o tamanho ideal para a tela.
precise-clock-about = Mostra os centésimos de segundo.
hide-clock-about = Mostra o tempo só no fim da partida.
hold-time-about = Quanto deve durar um toque longo.
ask-before-opening-about = Ao tocar em uma casa, pergunta o que fazer com ela.
coordinates-about = O leitor de tela diz a linha e a coluna de cada casa.
brief-speech-about = O leitor de tela dá respostas mais curtas a cada jogada.
sound-about = Sons curtos para jogadas, números e o fim da partida.
flag-from-number-about = Apertar um número marca as vizinhas se todas tiverem de ser minas.
dim-finished-about = Esmaece os números que não têm mais vizinhas ocultas.
question-marks-about = Marcar de novo uma bandeira a transforma em interrogação.
chord-with-both-buttons-about = Um clique esquerdo em um número não abre nada em volta.
keys-at-pointer-about = Espaço abre a casa sob o mouse, e F a marca.
actions-on-left-about = Põe os botões sob o polegar esquerdo.
