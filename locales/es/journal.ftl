### Model-translated, and not checked by native speakers.

## History

history-level = Nivel
history-wins = Victorias
history-losses = Derrotas
history-abandoned = Dejadas
history-streak = Racha
history-win-rate = Tasa de victorias
history-best-streak = Mejor racha
history-best-time = Récord
history-average-time = Tiempo medio
history-best-rate = Mejor 3BV/s
history-best-without-flags = Récord sin banderas
history-mistakes = Perdidas por error
history-guesses = Perdidas por azar
history-no-figure = –
history-chart = Tiempos de victoria
history-chart-win = Victoria { $number }
history-chart-description = Tiempos de las últimas victorias, de la más antigua en adelante: { $times }.
history-best-games = Mejores tiempos
history-latest-games = Últimas partidas
history-more = Ver más partidas
history-repeat = Repetida: solo cuenta tu primera partida en este tablero.
history-no-games = Aún no hay partidas en este nivel.
history-details = Detalles
history-won = Ganada en { $time }
history-played-on = Seguida hasta el { $progress }
history-lost = Perdida al { $progress }
history-left = Dejada al { $progress }
history-under-way = En curso, al { $progress }
history-replay-game = Repetición { $time }
history-resume-game = Retomar la partida al { $progress }
history-lifetime = Esto dura hasta que cierres la página. Recordar en este dispositivo, en Ajustes, lo conserva.
history-reset = Borrar este nivel
history-reset-title = ¿Borrar { $level }?
history-reset-warning = Sus partidas, mejores tiempos y repeticiones se borran de este dispositivo. Las diarias siguen en la lista, con tu racha. Importar una exportación anterior recupera las partidas.
history-reset-answer = Borrar
history-is-reset = Se ha borrado el historial de { $level }.

## Remember on this device

remember = Recordar en este dispositivo
remember-about = Guarda tus ajustes, historial y partida en este navegador.
remember-works-offline = La página funciona sin conexión.
remember-on = Este dispositivo ya recuerda tus partidas.
forget-title = ¿Dejar de recordar?
forget-warning = Se eliminarán de este dispositivo tus récords, historial, partidas guardadas y la copia sin conexión. Para conservarlos, cancela y usa antes Exportar.
forget-answer = Eliminar y desactivar
forgotten = Se ha eliminado todo lo que este juego guardaba en el dispositivo.
forgotten-elsewhere = Recordar en este dispositivo está desactivado: sus datos se eliminaron en otro lugar.
storage-refused = No se puede recordar nada: el almacenamiento de este navegador está bloqueado o lleno.
storage-not-saved = Sin guardar: el almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, y Exportar, en Ajustes, conserva tus partidas.
storage-newer = Sin guardar: el historial de este dispositivo es de una versión más nueva. Puedes seguir jugando, y Exportar, en Ajustes, conserva estas partidas.
storage-damaged-records = { $records ->
    [one] 1 registro guardado está dañado y se ha apartado.
   *[other] { $records } registros guardados están dañados y se han apartado.
} El resto de tu historial está completo.
storage-no-offline-copy = La página aún no funcionará sin conexión: su copia necesita https, conexión y espacio libre.
stored-settings-unreadable = No se pueden leer los ajustes guardados.
stored-history-unreadable = El historial guardado de la primera versión no se puede leer, y se deja como está.
stored-game-unreadable = La partida guardada de la primera versión no se puede leer, y se deja como está.

## Export and import

export = Exportar
import = Importar
exported = Se inició la descarga de { $file }.
exported-in-part = Se inició la descarga de { $file }. Al archivo le falta lo que no se ha leído de este dispositivo.
imported = Importado.
import-added = { $games ->
    [one] Se añadió 1 partida.
   *[other] Se añadieron { $games } partidas.
}
import-updated = { $games ->
    [one] Se actualizó 1 partida.
   *[other] Se actualizaron { $games } partidas.
}
import-old-counts = { $games ->
    [one] Se tomó el recuento de 1 partida de la primera versión.
   *[other] Se tomó el recuento de { $games } partidas de la primera versión.
}
import-old-counts-left = Los recuentos de la primera versión no se pueden sumar, así que se quedan los que ya había. Se guardan los mejores tiempos de ambos.
import-progress = Importando: { $percent } %…
import-storing = Guardando las partidas…
import-not-stored = El almacenamiento de este navegador está bloqueado o no tiene sitio.
storage-warning = No se guarda en este dispositivo
import-settings = Se tomaron sus ajustes, salvo los que habías cambiado aquí.
import-damaged = { $records ->
    [one] Se omitió 1 registro dañado.
   *[other] Se omitieron { $records } registros dañados.
}
import-nothing-new = No contenía nada que no estuviera ya aquí.
import-refused = No se importó nada.
not-remembered = Dura hasta que cierres la página, salvo que actives Recordar en este dispositivo.
data-not-opened = No se pudo abrir el archivo.
data-too-large = El archivo es demasiado grande, más de { $megabytes } MB.
data-foreign = Los datos no son de este juego, o su inicio está dañado.
data-not-text = El archivo no es texto UTF-8. Si lo guardó un editor, vuelve a guardarlo como UTF-8.
data-newer = Los datos son de una versión más nueva (formato { $version }).
data-cut-short = Los datos están dañados: están cortados.
data-changed = Los datos están dañados: se cortaron o se cambiaron.
data-line = Los datos están dañados: la línea { $line } es imposible.
