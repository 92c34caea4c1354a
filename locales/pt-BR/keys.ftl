keys-key = Tecla
keys-action = No tabuleiro
keys-arrows-name = Setas
keys-arrows = Andar uma casa
keys-row-ends-name = Home, End
keys-row-ends = Pontas da linha; com Ctrl, os cantos
keys-column-ends = Pontas da coluna
keys-open = Abrir, ou acorde em um número
keys-flag = Pôr ou tirar bandeira; em um número, marcar as vizinhas se todas tiverem de ser minas
keys-next-move = Número mais próximo que tem jogada
keys-next-number = Número não resolvido seguinte ou anterior
keys-around = Ler o que há ao redor, ou as 5×5 casas
keys-row = Ler a linha
keys-status = Ler a situação
keys-hint = Dica, e de novo para a jogada
keys-explain = Explicar as minas em que uma dica se apoia
keys-odds = Probabilidades, após uma dica que indica um chute e na Análise
keys-lesson = A lição do padrão mostrado, ou a lista de lições; Esc sai
keys-step-name = Vírgula, ponto
keys-step = Na Análise, passo anterior ou próximo; Esc sai
keys-pause = Pausar ou retomar, também um replay
keys-list = Listar as teclas, de qualquer ponto da página
keys-new-game = Novo jogo, de qualquer ponto da página
key-name = { $key ->
    [Enter] Enter
    [Space] Espaço
    [ArrowUp] Seta acima
    [ArrowDown] Seta abaixo
    [ArrowLeft] Seta esquerda
    [ArrowRight] Seta direita
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = Ir para cima
keys-down = Ir para baixo
keys-left = Ir para a esquerda
keys-right = Ir para a direita
keys-row-start = Início da linha
keys-row-end = Fim da linha
keys-column-top = Topo da coluna
keys-column-foot = Fim da coluna
keys-open-too = Segunda tecla para abrir
keys-number-after = Próximo número não resolvido
keys-number-before = Número não resolvido anterior
keys-neighbours = Ler o que há ao redor
keys-area = Ler as 5×5 casas
keys-step-back = Na Análise, passo anterior
keys-step-forward = Na Análise, próximo passo
