### Model-translated, and not checked by native speakers.

open-file = Открыть файл
open-file-does = Повтор или поле
save-board = Сохранить поле
save-board-does = В файл MBF
board-saved = Начато скачивание { $file }.

## A replay from a file

file-won = { $player }, { $board }: победа за { $time }.
file-won-unnamed = Игрок без имени, { $board }: победа за { $time }.
file-lost = { $player }, { $board }: поражение через { $time }.
file-lost-unnamed = Игрок без имени, { $board }: поражение через { $time }.
file-rate = { $rate } 3BV/с
review-file = В повторе { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
race-it = Обогнать
race-it-warning = Если сначала посмотреть, в гонке будет сказано, что вы знали мины.
gives-file-ghost = Ссылка даёт в точности это поле и повтор как призрака для гонки.

## Our own export

import-title = Импортировать этот файл?
import-warning = В нём сохранённые данные этой игры. Импорт добавит его игры в вашу историю.

## A file that gives nothing

file-not-opened = Браузер не смог прочитать файл. Возможно, это папка или его переместили.
file-reader-not-loaded = Модуль чтения файлов не загрузился. Проверьте соединение и откройте файл снова.
file-reader-stopped = Повтор не удалось прочитать: он повреждён или содержит событие неизвестного вида.
file-empty = Этот файл пуст.
file-too-large = Файл слишком большой, больше { $megabytes } МБ.
file-foreign = В этом файле нет ни поля, ни повтора, ни экспорта из этой игры.
file-not-text = Этот файл — не повтор (AVF, MVF, RMV или EVF), не поле (MBF) и не текст в UTF-8, каким должен быть экспорт или чат.
file-unknown-version = Этот файл в версии { $format }, которая здесь не открывается.
file-cut-short = Файл { $format } повреждён: он обрезан.
file-damaged = Файл { $format } повреждён: в нём невозможное значение.
file-size = Поле в файле имеет размер { $width }×{ $height }, а здесь стороны бывают от 5 до 50.
file-mines = Число мин в файле — { $mines }, а такой размер здесь допускает от 1 до { $most }.
file-too-many-presses = В повторе слишком много кликов, больше 20 000.
file-first-cell = Повтор не следует здешним правилам: его первая клетка — мина.
file-ends-early = Повтор не следует здешним правилам: его ходы продолжаются после конца игры.
file-other-ending = Повтор не следует здешним правилам: его ходы не дают указанного результата.
file-unfinished = Это повтор неоконченной игры: по здешним правилам его ходы не ведут ни к победе, ни к поражению.
