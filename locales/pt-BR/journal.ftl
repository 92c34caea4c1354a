### Model-translated, and not checked by native speakers.

## History

history-level = Nível
history-wins = Vitórias
history-losses = Derrotas
history-abandoned = Largados
history-streak = Sequência
history-win-rate = Taxa de vitórias
history-best-streak = Melhor sequência
history-best-time = Recorde
history-average-time = Tempo médio
history-best-rate = Melhor 3BV/s
history-best-without-flags = Recorde sem bandeiras
history-mistakes = Derrotas por erro
history-guesses = Derrotas por chute
history-no-figure = –
history-chart = Tempos das vitórias
history-chart-win = Vitória { $number }
history-chart-description = Tempos das últimas vitórias, da mais antiga em diante: { $times }.
history-best-games = Melhores tempos
history-latest-games = Últimos jogos
history-more = Ver mais jogos
history-repeat = Repetido: só conta o seu primeiro jogo neste tabuleiro.
history-no-games = Ainda não há jogos neste nível.
history-details = Detalhes
history-won = Vitória em { $time }
history-played-on = Continuado até { $progress }
history-lost = Derrota em { $progress }
history-left = Largado em { $progress }
history-under-way = Em andamento, em { $progress }
history-replay-game = Replay { $time }
history-resume-game = Retomar o jogo em { $progress }
history-lifetime = Isto dura até a página ser fechada. Lembrar neste aparelho, em Opções, guarda tudo.
history-reset = Zerar este nível
history-reset-title = Zerar { $level }?
history-reset-warning = As partidas, os melhores tempos e os replays deste nível saem deste aparelho. As diárias continuam na lista, com a sua sequência. Importar uma exportação anterior traz as partidas de volta.
history-reset-answer = Zerar
history-is-reset = O histórico de { $level } foi zerado.

## Remember on this device

remember = Lembrar neste aparelho
remember-about = Guarda suas opções, seu histórico e seu jogo neste navegador.
remember-works-offline = A página funciona offline.
remember-on = Este aparelho agora lembra seus jogos.
forget-title = Parar de lembrar?
forget-warning = Isso remove deste aparelho seus recordes, histórico, jogos salvos e a cópia offline. Para mantê-los, cancele e use Exportar antes.
forget-answer = Remover e desligar
forgotten = Tudo o que este jogo guardava no aparelho foi removido.
forgotten-elsewhere = Lembrar neste aparelho está desligado: os dados foram removidos em outro lugar.
storage-refused = Nada pode ser lembrado: o armazenamento deste navegador está bloqueado ou cheio.
storage-not-saved = Não foi salvo: o armazenamento deste navegador está bloqueado ou cheio. Você pode continuar, e Exportar, em Opções, guarda seus jogos.
storage-newer = Não foi salvo: o histórico deste aparelho é de uma versão mais nova. Você pode continuar, e Exportar, em Opções, guarda estes jogos.
storage-damaged-records = { $records ->
    [one] { $records } registro salvo está danificado e foi separado.
   *[other] { $records } registros salvos estão danificados e foram separados.
} O resto do seu histórico está inteiro.
storage-no-offline-copy = A página ainda não funcionará offline: a cópia precisa de https, conexão e espaço livre.
stored-settings-unreadable = Não é possível ler as opções salvas.
stored-history-unreadable = O histórico salvo da primeira versão não pode ser lido, e fica como está.
stored-game-unreadable = O jogo salvo da primeira versão não pode ser lido, e fica como está.

## Export and import

export = Exportar
import = Importar
exported = O download de { $file } foi iniciado.
exported-in-part = O download de { $file } foi iniciado. Falta no arquivo o que não foi lido deste aparelho.
imported = Importado.
import-added = { $games ->
    [one] { $games } jogo foi acrescentado.
   *[other] { $games } jogos foram acrescentados.
}
import-updated = { $games ->
    [one] { $games } jogo foi atualizado.
   *[other] { $games } jogos foram atualizados.
}
import-old-counts = A contagem de { $games ->
    [one] { $games } jogo
   *[other] { $games } jogos
} da primeira versão foi aproveitada.
import-old-counts-left = As contagens da primeira versão não podem ser somadas, então ficam as que já estavam aqui. Os melhores tempos de ambas são mantidos.
import-progress = Importando: { $percent }%…
import-storing = Salvando as partidas…
import-not-stored = O armazenamento deste navegador está bloqueado ou sem espaço.
storage-warning = Não salvo neste aparelho
import-settings = As opções dele foram aplicadas, menos as que você mudou aqui.
import-damaged = { $records ->
    [one] { $records } registro danificado ficou de fora.
   *[other] { $records } registros danificados ficaram de fora.
}
import-nothing-new = Não havia nada que já não estivesse aqui.
import-refused = Nada foi importado.
not-remembered = Isso dura até a página ser fechada, a menos que você ligue Lembrar neste aparelho.
data-not-opened = Não foi possível abrir o arquivo.
data-too-large = O arquivo é grande demais, mais de { $megabytes } MB.
data-foreign = Os dados não são deste jogo, ou o início deles está danificado.
data-not-text = O arquivo não é texto UTF-8. Se um editor o salvou, salve-o de novo como UTF-8.
data-newer = Os dados são de uma versão mais nova (formato { $version }).
data-cut-short = Os dados estão danificados: estão cortados.
data-changed = Os dados estão danificados: foram cortados ou alterados.
data-line = Os dados estão danificados: a linha { $line } é impossível.
