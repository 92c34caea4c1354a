### Model-translated, and not checked by native speakers.

learn-pauses-game = Uma lição pausa seu jogo, que então não vale recorde.
learn-done = feita
lesson = Lição
lesson-basics = O básico
lesson-basics-about = Todas as regras, em um minuto
lesson-mistakes = Meus erros
lesson-mistakes-about = Tente de novo onde perdeu
lesson-replay-step = Sua posição
lesson-patterns = Padrões
lesson-started = Lição: { $title }.
lesson-left-for-review = De volta ao replay.
lesson-example = Exemplo
mark-safe = a casa segura
mark-mine = a mina indicada
mark-guess = o chute indicado
mark-wrong-flag = riscada
mark-shared = em comum
mark-if-mine = mina suposta
mark-if-safe = casa suposta segura
offer-first-step = Ver por quê
offer-next-step = Próximo passo
offer-previous-step = Passo anterior
pattern-corner = Cantos
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Reduzir um número
pattern-mine-count = Contar as minas
pattern-suppose = Supor
pattern-guess = Escolher um chute
pattern-lesson = Lição: { $pattern }
text-to-copy = Texto para copiar
lesson-solved = { $solved } de { $of }
lesson-solved-more = Resolvidas: { $solved }
lesson-next = Próxima
lesson-try-again = Tentar de novo
lesson-more = Praticar mais
lesson-next-lesson = Próxima lição
lesson-first-game = Jogar com um guia
leave-lesson = Sair da lição
try-position = Tentar a posição
try-position-before = Antes desta jogada
try-position-shown = Como está na tela

## The patterns, by the names that players use


idea-corner = Um 1 em um canto toca uma só casa oculta, que tem de ser a mina dele.
idea-one-one = Se um 1 toca todas as casas ocultas de outro, eles dividem uma mina, e suas outras casas são seguras.
idea-one-two = Um 2 ao lado de um 1 só pode dividir uma mina com ele, então a última casa do 2 é uma mina.
idea-one-two-one = Em um 1-2-1 junto a uma parede, as minas ficam diante de cada 1, e a casa diante do 2 é segura.
idea-one-two-two-one = Em um 1-2-2-1 junto a uma parede, as minas ficam diante de cada 2, e a casa diante de cada 1 é segura.
idea-reduction = Desconte de um número as bandeiras dele: um 3 com duas bandeiras age como um 1. Depois procure 1-1 ou 1-2.
idea-mine-count = Perto do fim, o contador ajuda. Se os números esgotam as minas que restam, as outras casas são seguras.
idea-suppose = Se os pares não dizem nada, suponha uma mina em uma casa e siga os números. Se um falhar, a casa é segura.
idea-guess = Quando nada é certo, compare os riscos. Uma mina entre muitas casas é melhor do que uma entre duas.

## The first lesson. $way is how the player presses.

basics-aim = Algumas casas escondem uma mina. Abra todas as outras para vencer.
basics-open = { $way ->
    [touch] Toque em { $cell } para abrir.
    [tap-to-flag] Toque e segure { $cell } para abrir.
    [keys] Aperte { KEY("Enter") } para abrir { $cell }.
    [asking] Aperte { $cell } e escolha Abrir.
   *[mouse] Clique em { $cell } para abrir.
}
basics-number = Um número conta as minas nas oito casas ao redor. { $clue } só toca uma casa oculta, então { $cell } é uma mina.
basics-flag = { $way ->
    [touch] Toque nela e segure para pôr uma bandeira.
    [tap-to-flag] Toque nela para pôr uma bandeira.
    [keys] Vá até ela com as setas e aperte { KEY("F") } para pôr uma bandeira.
    [asking] Aperte-a e escolha Pôr bandeira.
   *[mouse] Clique nela com o botão direito para pôr uma bandeira.
}
basics-complete = { $clue } já tem sua única mina marcada, então { $cell } é segura.
basics-chord = { $way ->
    [touch] Toque nesse número para abrir o resto ao redor. Isso é um acorde.
    [tap-to-flag] Toque e segure esse número para abrir o resto ao redor. Isso é um acorde.
    [keys] Vá até esse número e aperte { KEY("Enter") } para abrir o resto ao redor. Isso é um acorde.
    [asking] Aperte esse número e escolha Acorde para abrir o resto ao redor.
    [both-buttons] Clique nesse número com os dois botões para abrir o resto ao redor. Isso é um acorde.
   *[mouse] Clique nesse número para abrir o resto ao redor. Isso é um acorde.
}
basics-finish = Resta uma casa segura. Ache outro 1 que toque sua bandeira e abra a casa oculta ao lado dele. { KEY("M") } leva até esse 1.
    .shown = Resta uma casa segura. Ache outro 1 que toque sua bandeira e abra a casa oculta ao lado dele.
basics-done = Você venceu: todas as casas seguras estão abertas. As regras são só essas. Um botão depois do tabuleiro começa um jogo sem chute.
    .shown = Você venceu: todas as casas seguras estão abertas. As regras são só essas.
basics-not-that = Não é bem isso.

## Practice

lesson-now-flag = { $way ->
    [touch] Agora toque e segure uma mina indicada para pôr a bandeira.
    [tap-to-flag] Agora toque em uma mina indicada para pôr a bandeira.
    [keys] Agora aperte { KEY("F") } em uma mina indicada para pôr a bandeira.
    [asking] Agora aperte uma mina indicada e escolha Pôr bandeira.
   *[mouse] Agora clique com o botão direito em uma mina indicada para pôr a bandeira.
}
lesson-now-open = Agora abra uma casa segura indicada.
lesson-find-a-move = Abra uma casa que tem de ser segura ou marque uma que tem de ser mina. { KEY("N") } percorre os números, e { KEY("H") } mostra a resposta.
    .shown = Abra uma casa que tem de ser segura ou marque uma que tem de ser mina.
lesson-find-a-guess = Nenhuma casa é segura com certeza. Abra a de menor risco.
lesson-right = Certo.
lesson-not-counted = Não conta, pois a resposta foi mostrada.
lesson-progress = Você resolveu { $solved } de { $of }.
lesson-complete = Isso conclui a lição.
lesson-disproved = Os números provam o contrário.
lesson-unproved = Os números não provam isso.
lesson-may-be-a-mine = As minas poderiam estar como o tabuleiro mostra, com uma na { $place }.
    .shown = As minas poderiam estar assim, com uma ali.
lesson-may-be-safe = As minas poderiam estar como o tabuleiro mostra, sem nenhuma na { $place }.
    .shown = As minas poderiam estar assim, sem nenhuma ali.
lesson-no-layout = Há possibilidades demais para achar uma que mostre isso.
lesson-mines-near = { $count ->
    [one] A mina por perto fica na { $places }.
   *[other] As minas por perto ficam na { $places }.
}
lesson-riskier = Essa casa tem risco de { $risk }, e o menor é de { $lowest }.
lesson-enter-goes-on = { KEY("Enter") } continua.
lesson-enter-tries-again = { KEY("Enter") } tenta de novo.
mistakes-found = { $games ->
    [one] { $games } das suas últimas derrotas tinha uma jogada melhor. Aqui está ela, espelhada ou girada.
   *[other] { $games } das suas últimas derrotas tinham uma jogada melhor. Aqui estão elas, espelhadas ou giradas.
}
mistakes-costliest = O padrão que mais custou a você é { $pattern }, com { $games ->
    [one] { $games } jogo
   *[other] { $games } jogos
}.

declined-no-mistakes = Não há o que tentar de novo: nenhuma das suas últimas derrotas tinha jogada melhor.
declined-no-losses = Você ainda não tem jogos perdidos para estudar.
declined-losses-not-kept = As jogadas das suas derrotas não foram guardadas, então não há o que treinar.
lesson-flag-is-beside = É uma mina, mas a jogada que faltou está em outro lugar.
declined-no-position = Não há posição para tentar antes de a primeira casa ser aberta.
declined-flag-is-proved = Essa bandeira está certa e faz parte do exercício.
declined-answered = Esta posição já foi respondida. Os botões depois do tabuleiro continuam.
declined-lesson-over = Essa foi a última posição.
