### Model-translated, and not checked by native speakers.

## Names

face-hidden = закрыта
face-flag = флаг
face-clear = пусто
face-mine = мина
face-exploded = взорванная мина
face-wrong-flag = неверный флаг
badge-clue = совет: смотрите сюда
badge-safe = совет: безопасно
badge-mine = совет: мина
badge-guess = совет: лучшая догадка
badge-shared = совет: общая
badge-if-mine = допустим, мина
badge-if-safe = допустим, безопасно
badge-wrong-flag = совет: неверный флаг
cell-question = знак вопроса
cell-chance = мина: { $percent } %
cell-chance-estimated = мина: примерно { $percent } %
cell-estimate = ~{ $percent }
place = строка { $row }, столбец { $column }
up-left = сверху слева
up = сверху
up-right = сверху справа
left = слева
right = справа
down-left = снизу слева
down = снизу
down-right = снизу справа
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } и { $item }
list-of-places = { $list } и { $item }
decimal = { $whole },{ $fraction }
seconds = { $seconds } с
percent = { $percent } %
cells = { $cells ->
    [one] { $cells } клетка
    [few] { $cells } клетки
   *[many] { $cells } клеток
}
beginner = Новичок
intermediate = Любитель
expert = Профи
custom-board = Своё поле { $width }×{ $height }, { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
}
no-guess-board = { $level } без угадывания
graded-board = { $level } ({ $grade })
grade-any = Любая
grade-easy = Лёгкая
grade-medium = Средняя
grade-hard = Трудная
grade-fiendish = Адская
daily-board = Поле дня, { $day } { $month } { $year }
daily-in-short = Поле дня, { $day } { $month }
months = янв. февр. мар. апр. мая июн. июл. авг. сент. окт. нояб. дек.

## Answers to a press

opened-one = { $mines ->
    [0] Вокруг нет мин
    [one] Вокруг { $mines } мина
    [few] Вокруг { $mines } мины
   *[many] Вокруг { $mines } мин
}
opened-around = Открыто: { $cells }
neighbour-is = { $direction } { $face }
opened-many = { $count ->
    [one] Открыта { $count } клетка
    [few] Открыты { $count } клетки
   *[many] Открыто { $count } клеток
}, осталось { $left }
flagged = Флаг поставлен, { $mines ->
    [one] осталась { $mines } мина
    [few] остались { $mines } мины
   *[many] осталось { $mines } мин
}
flagged-too-many = Флаг поставлен, { $flags ->
    [one] { $flags } лишний флаг
    [few] { $flags } лишних флага
   *[many] { $flags } лишних флагов
}
unflagged = Флаг снят, { $mines ->
    [one] осталась { $mines } мина
    [few] остались { $mines } мины
   *[many] осталось { $mines } мин
}
unflagged-too-many = Флаг снят, { $flags ->
    [one] { $flags } лишний флаг
    [few] { $flags } лишних флага
   *[many] { $flags } лишних флагов
}
flagged-around = Флаг поставлен { $directions }
mines-to-go = { $mines ->
    [one] осталась { $mines } мина
    [few] остались { $mines } мины
   *[many] осталось { $mines } мин
}
flags-too-many = { $flags ->
    [one] { $flags } лишний флаг
    [few] { $flags } лишних флага
   *[many] { $flags } лишних флагов
}
questioned = Знак вопроса
unquestioned = Знак вопроса снят
no-flags-complete = Все его флаги стоят, так что аккорд откроет остальное
no-flags-nothing-hidden = Вокруг нет закрытых клеток
no-flags-too-many = Вокруг слишком много флагов
no-flags-undecided = Неясно: ещё { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
} среди { $hidden } закрытых клеток
refused-flagged = Здесь флаг; сначала снимите его
refused-open = Уже открыта
refused-flag-count = { $needs ->
    [one] Нужен { $needs } флаг
    [few] Нужны { $needs } флага
   *[many] Нужно { $needs } флагов
}, а стоит { $has }
refused-nothing-to-open = Здесь больше нечего открывать
refused-over = Игра окончена. { KEY("F2") } начинает новую
    .shown = Игра окончена.
declined-dealing = Поле ещё создаётся
declined-waiting = Поле ещё не загрузилось.
back-would-leave = Ещё раз «Назад» — и вы покинете игру.
declined-paused = Пауза.
declined-hold-to-chord = Для аккорда удерживайте
declined-tap-to-chord = Для аккорда коснитесь
declined-pause = Пауза не нужна: таймер не идёт.
declined-no-hidden-cell = Закрытых клеток не осталось.
declined-no-code = Сначала введите или вставьте код или ссылку.
declined-already-on-board = Эта игра уже на поле.
paused = Пауза. Игра с паузой не ставит рекорд.
resumed = Игра продолжается.
best-time-forfeited = Эта игра уже не поставит рекорд.
    .shown = Рекорда уже не будет.

## The end of a game

won = Вы победили за { $time }!
won-best = Это ваш рекорд на уровне «{ $board }».
    .shown = Ваш рекорд!
uncounted-cleared = Это не идёт в рекорды: поле начато сначала.
    .shown = Без рекорда: поле начато сначала.
uncounted-sample = Это не идёт в рекорды: это пример.
    .shown = Без рекорда: это пример.
uncounted-daily = Это не идёт в рекорды: это поле дня.
    .shown = Без рекорда: это поле дня.
uncounted-shared = Это не идёт в рекорды: это поле по ссылке.
    .shown = Без рекорда: поле по ссылке.
uncounted-paused = Это не идёт в рекорды: была пауза.
    .shown = Без рекорда: была пауза.
uncounted-hinted = Это не идёт в рекорды: был совет.
    .shown = Без рекорда: был совет.
uncounted-strict = Это не идёт в рекорды: был строгий режим.
    .shown = Без рекорда: был строгий режим.
by-logic = Победа одной логикой.
guided = Здесь нельзя проиграть. Буква отмечает нужное число, а клетки по диагонали тоже считаются соседними.
guided-kept = Другая игра ждёт в пункте «Прошлая игра».
uncounted-brought-back = Это не идёт в рекорды: игра была возвращена.
    .shown = Без рекорда: игра была возвращена.
uncounted-mines-known = Это не идёт в рекорды: мины были известны.
    .shown = Без рекорда: мины были известны.
uncounted-played-on = Это не идёт в рекорды: вы продолжили после поражения.
    .shown = Вы продолжили, но поражение остаётся.
uncounted-custom = Это не идёт в рекорды: время на своём поле записано в истории.
    .shown = Время на своём поле записано в истории.
uncounted-first-cell = Это не идёт в рекорды: для победы хватило первой клетки.
    .shown = Без рекорда: хватило первой клетки.
lost = { $count ->
    [one] Поражение. Мина: { $places }.
    [few] Поражение. Мины: { $places }.
   *[many] Поражение. Мины: { $places }.
}
lost-wrong-flags = { $count ->
    [one] Неверный флаг: { $places }.
    [few] Неверные флаги: { $places }.
   *[many] Неверные флаги: { $places }.
}

## Moving about and reading the board

edge-top = Верхний край
edge-bottom = Нижний край
edge-left = Левый край
edge-right = Правый край
edge-first-cell = Верхний левый угол
edge-last-cell = Нижний правый угол
edge-only-number = Осталось только это.
move-chord = Аккорд откроет { $count }
move-flag = Отметьте { $count ->
    [one] { $count } мину
    [few] { $count } мины
   *[many] { $count } мин
}
no-move = Ни одно число само не даёт хода. { KEY("N") } обходит числа, а { KEY("H") } даёт совет.
    .shown = Ни одно число само не даёт хода.

## Brief speech

brief-opened = Открыто { $count }
brief-flagged = Поставлен
brief-unflagged = Снят
brief-move-chord = Аккорд
brief-move-flag = Отметьте
brief-no-move = Хода нет. { KEY("N") } или { KEY("H") }
    .shown = Хода нет.

## A new board

welcome = Откройте клетку: первая безопасна. Число — это мины вокруг.
new-game-dealt = Новая игра: { $board }.
board-cleared = Сначала: снова { $board }, с теми же минами.
sample-dealt = Пример игры: { $board }.
daily-dealt = { $board }: Любитель без угадывания.
shared-board-dealt = Поле по ссылке: { $board }.
race-dealt = Гонка, { $board }: сыграйте и отправьте свой результат.
board-size = { $width } на { $height }, мин: { $mines }.
opening = { $opened ->
    [one] Открыта { $opened } клетка
    [few] Открыты { $opened } клетки
   *[many] Открыто { $opened } клеток
}, начало: { $place }; осталось { $left }.
last-game-back = Прошлая игра: { $board }.
game-back = Ваша игра вернулась: { $board }.
game-imported = Импортированная игра: { $board }.
played-on = Последний ход отменён, до победы { cells }. Поражение остаётся, и рекорда не будет.
    .shown = Последний ход отменён. Поражение остаётся, и рекорда не будет.
back-unopened = Открытых клеток пока нет.
back-under-way = До победы { cells }. Таймер пойдёт с вашего следующего хода.
back-won = Победа за { $time }.
back-lost = Поражение через { $time }.
last-game-dropped = В «Прошлой игре» теперь та, которую вы только что оставили; предыдущей там больше нет.
    .shown = Прежняя прошлая игра заменена.
game-taken-over = Ваша игра продолжилась в другой вкладке или на другом устройстве, поэтому здесь остановлена. Она есть в истории.
no-board = Поле без угадывания не найдено: слишком много мин для такого размера. Кнопка после поля предлагает обычное.
    .shown = Поле без угадывания не найдено: слишком много мин для такого размера.
no-graded-board = Поле такого размера со сложностью «{ $grade }» не найдено.
board-ready = Готово: { $board }. Кнопка после поля ведёт туда.
    .shown = Готово: { $board }.

## The solver

busy-dealing = Создаётся поле без угадывания…
busy-hint = Идёт поиск совета…
busy-ruling = Проверяем этот ход…
busy-odds = Идёт подсчёт вероятностей…
solver-failed = Решатель не загрузился, ваша игра не изменилась. Проверьте соединение. Кнопка после поля повторит попытку.
    .shown = Решатель не загрузился, ваша игра не изменилась. Проверьте соединение.
solver-failed-to-judge = Решатель не загрузился и не может сказать, какие ходы были наугад.

result-won = Победа
result = Итог
result-best-is = Ваш рекорд: { $time }.
praise-first-win = Первая победа: { $level }!
praise-first-win-of-visit = Первая победа за этот визит: { $level }!
praise-new-best = Новый рекорд, лучше на { $margin }!
praise-in-a-row = Побед подряд: { $wins }!
praise-cleared = Все мины найдены!
result-lost = Вы задели мину
result-unit = с
review = Разбор
undo = Отменить
play-again = Ещё раз
replay-damaged = Эта сохранённая игра повреждена: её ходы не подходят к её полю.

## Lessons and Strict

solver-failed-to-rule = Решатель не загрузился, и строгий режим ничего не открыл. Проверьте соединение или выключите режим.
learn = Уроки
busy-lesson = Урок готовится…
solver-failed-to-teach = Решатель не загрузился, а он нужен уроку. Проверьте соединение и повторите.
