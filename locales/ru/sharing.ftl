### Model-translated, and not checked by native speakers.

## The copied text

share-won = Сапёр, { $board }: победа за { $time }.
share-lost = Сапёр, { $board }: поражение на { $progress } через { $time }.
share-under-way = Сапёр, { $board }: игра идёт, пройдено { $progress }.
share-group = Сапёр, { $board }: пока { $racers ->
    [one] { $racers } участник
    [few] { $racers } участника
   *[many] { $racers } участников
}.
share-place = { $place }.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (я): { $score }
share-race-my-ghost = Обгоните моего призрака:
marked = { $text } ({ $marks })
mark-paused = была пауза
mark-hinted = были советы
mark-brought-back = игра возвращена
mark-mines-known = мины известны
mark-played-on = доиграно
mark-next-move-key = клавиша хода

## Copying

link-copied = Ссылка скопирована.
result-copied = Итог скопирован.
clipboard-refused = Буфер обмена недоступен: скопируйте выделенный текст.
gives-other-mines = Пока нет открытой клетки, ссылка даёт другие мины.
gives-board = Ссылка даёт в точности это поле.
gives-standings = Ссылка даёт в точности это поле с таблицей.
gives-board-and-ghost = Друзья получат именно это поле, таблицу и запись вашей игры для гонки.
gives-board-without-ghost = Ссылка даёт в точности это поле с таблицей. Призрака в ней нет: он слишком длинный для ссылки.
link-is-local = Она работает только на этом компьютере.

## A link that gives no board

link-too-long = Ссылка повреждена: она слишком длинная, больше 64 кБ.
chat-too-long = Текст слишком длинный, больше 1 МБ. Вставьте только конец чата.
link-not-a-board = Ссылка повреждена: она не начинается с кода поля.
link-cut-short = Ссылка повреждена: она обрезана.
link-wrong-character = Ссылка повреждена: один из символов неверен или пропущен.
link-check = Ссылка повреждена: контрольные символы не совпадают, значит, какой-то символ изменён.
link-extra-characters = Ссылка повреждена: к её концу прилипли лишние символы.
link-first-cell = Ссылка повреждена: её первая клетка вне поля.
link-mines = Ссылка повреждена: её мины не сходятся с их числом или с первой клеткой.
link-mine-count = Ссылка повреждена: такое число мин невозможно, этот размер допускает от 1 до { $most }.
link-size = Ссылка повреждена: такой размер невозможен, стороны бывают от 5 до 50.
link-newer = Ссылка из более новой версии (формат { $version }) или повреждена. Перезагрузите страницу между играми, чтобы обновиться.

## A link that gives its board, but not all of its race

table-cut-short = Таблица потеряна, так как ссылка повреждена: она обрезана.
table-changed = Таблица потеряна, так как ссылка повреждена: в ней изменён символ.
table-impossible = Таблица потеряна, так как ссылка повреждена: в ней невозможный результат.
ghost-lost = Призрак потерян, так как повтор в ссылке повреждён.
ghost-cut-short = Он обрезан.
ghost-changed = В нём изменён символ.
ghost-too-many-presses = В нём слишком много кликов, больше 20 000.
ghost-off-board = В нём невозможный ход вне поля.
ghost-time = В нём невозможное время.
ghost-first-cell = В нём невозможный ход с другой первой клетки.
ghost-after-the-end = В нём невозможный ход после конца игры.
ghost-no-result = Его ходы не ведут ни к победе, ни к поражению.
ghost-answered = Результат, на который он отвечает, невозможен.

## A race

race = Гонка
racer-player = Вы
racer-ghost = Призрак
racer-unnamed = Игрок { $number }
racer-is-player = { $name } (вы)
rival-unnamed = призрак
your-name = Ваше имя
your-name-placeholder = По желанию
share = Отправить
standings = Таблица
standings-heading = Таблица.
standings-place = Место
standings-racer = Игрок
standings-result = Время
standings-row = { $place }, { $name }, { $score }.
score-lost = поражение на { $progress }
series-round = Раунд { $round }.
series-score = Раунд { $round }. Выиграно раундов: { $tally }.
series-wins = { $name } { $rounds }
took-last-board = В тексте есть ссылки на несколько полей, и это последнее.
results-joined = Результаты добавлены в таблицу.
already-played = Уже играли? Введите имя и вставьте чат в меню «Ещё», чтобы увидеть своё место.
challenge-first = Сыграйте это поле и отправьте итог. Все, кто нажмёт «Реванш», получат то же самое.
race-only-result = Пока есть только ваш результат. Отправьте его остальным.
race-unplaced = Ваш результат не вошёл в 20 лучших.
race-ahead = Отрыв { $margin }, следом { $rival }
race-behind = Отставание { $margin }, впереди { $rival }
race-level = Вровень: { $rival }
race-rank = { $place }-е место из { $racers }
race-time-differs = Время для соперников — { $time }: гонка идёт со второго хода.
race-place = { $place ->
    [1] Вы на первом месте из { $racers }.
    [2] Вы на втором месте из { $racers }.
    [3] Вы на третьем месте из { $racers }.
   *[other] Вы на { $place }-м месте из { $racers }.
}
rematch = Реванш
watch-ghost = Игра призрака
ghost-shows-mines = Повтор призрака показывает мины.
spoiler-title = Сначала посмотреть призрака?
spoiler-warning = Его повтор показывает мины. Вы всё равно сможете сыграть, но в итоге будет сказано, что вы их знали.
spoiler-answer = Всё равно смотреть
challenge-time = { $board }: пройдите быстрее, чем за { $time }.
challenge-progress = { $board }: пройдите больше { $progress }.
lead-player = Вы впереди.
lead-neither = Идёте вровень.
lead-ghost = Призрак впереди.
race-progress = Вы { $player }, призрак { $ghost }.
ghost-finished = Призрак закончил: { $result }.
race-win = победа за { $time }
race-loss = поражение на { $progress }
duel-won = Вы впереди, { $rival } отстаёт на { $margin }: { $better } и { $worse }.
duel-lost = { $rival } опережает вас на { $margin }: { $better } и { $worse }.
duel-lost-to-ghost = Призрак опередил вас на { $margin }: { $better } и { $worse }.
duel-tied = Вы и { $rival } сыграли вничью: { $better } и { $worse }.
race-chart = Открыто безопасных клеток
race-chart-description = Ход игры обоих участников.
race-chart-moment = Через { $time }: вы { $player }, призрак { $ghost }.

## The daily

daily-done = Сегодня сыграно
daily-week = Последние семь дней
daily-streak = { $days ->
    [0] Серии пока нет
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}
daily-next = Следующее поле через { $hours } ч { $minutes } мин.
daily-unplayed = { $board }, не сыграно
daily-won = { $board }, победа
daily-lost = { $board }, поражение
