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
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (я): { $score }
share-invitation-won = Сможешь быстрее? Вот то же поле:
share-invitation-lost = А ты пройдёшь? Вот то же поле:
share-invitation = Твоя очередь:
marked = { $text } ({ $marks })
mark-paused = была пауза
mark-hinted = были советы
mark-strict = строгий режим
mark-by-logic = одной логикой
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
gives-part-of-standings = Ссылка даёт именно это поле и часть таблицы. Остальное не поместилось в сообщение.
link-is-local = Она работает только на этом компьютере.

## A link that gives its board, but not all of its race

table-cut-short = Таблица потеряна, так как ссылка повреждена: она обрезана.
table-changed = Таблица потеряна, так как ссылка повреждена: в ней изменён символ.
table-impossible = Таблица потеряна, так как ссылка повреждена: в ней невозможный результат.
chat-links-cut = { $links ->
    [one] В тексте повреждена { $links } ссылка: она обрезана, и результатов может не хватать.
    [few] В тексте повреждены { $links } ссылки: они обрезаны, и результатов может не хватать.
   *[many] В тексте повреждено { $links } ссылок: они обрезаны, и результатов может не хватать.
}
chat-links-changed = { $links ->
    [one] В тексте повреждена { $links } ссылка: в ней изменён символ, и результатов может не хватать.
    [few] В тексте повреждены { $links } ссылки: в них изменены символы, и результатов может не хватать.
   *[many] В тексте повреждено { $links } ссылок: в них изменены символы, и результатов может не хватать.
}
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
racer-is-player = { $name } (вы)
your-name = Ваше имя
your-name-placeholder = По желанию
standings = Таблица
standings-heading = Таблица.
standings-place = Место
standings-racer = Игрок
standings-result = Время
standings-row = { $place }, { $name }, { $score }.
standings-repeat = повторный результат
score-lost = поражение на { $progress }
series-wins = { $name } { $rounds }
series-note = Победы в прежней серии: { $tally }.
this-board = Это поле
match = Матч
this-week = Эта неделя
totals-round = Раунд { $round }
totals-sum = Итого
totals-partial = Ссылка не поместилась в сообщение, и части итогов может не быть.
table-full = Таблица заполнена: в ней остаются 20 лучших.
table-left-out = Не вошли: { $names }.
week-rule = За день даётся очко за пройденное поле и по очку за каждого, кто ниже.
match-rule = Раунд засчитывается, когда его сыграли двое, и достаётся лидеру.
match-round = Раунд { $round } из { $rounds }.
match-leader = В матче впереди: { $names }, { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }.
match-leader-so-far = Пока впереди: { $names }, { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }.
match-waits = { $count ->
    [1] В раунде { $rounds } нет результата: { $names }.
   *[other] В раундах { $rounds } нет результата: { $names }.
    }
week-leader = На этой неделе впереди: { $names }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
match-note = Победа в прошлом матче: { $names }.
week-note = Победа на прошлой неделе: { $names }.
also-played = Также сыграли: { $names }.
more-names = ещё { $count }
race-earlier-counts = Засчитан ваш первый итог.
race-known-last = Итог с известными минами ставится в конец.
name-taken = Под именем { $name } здесь уже есть итог. Если это вы, засчитан он, а не этот. Если нет, возьмите другое имя.
name-claim = Это я
name-title = Какое имя ваше?
name-otherwise = Иначе итог уйдёт под именем { $name }.
names-in-group = Имена в группе
results-joined = Таблица обновлена.
add-table = Добавить: { $names }
played-choose = Нажмите на своё имя, чтобы увидеть итог.
played-paste = Вас нет в списке? Вставьте своё сообщение.
own-message = Ваше сообщение
sends-others = Отправятся и результаты: { $names }.
link-sends-others = В ссылке будут и результаты: { $names }.
send-only-mine = Отправить только мой
sends-only-own = Отправятся только ваши результаты.
send-everyone = Добавить остальных
no-own-result = В этом тексте нет результата этой гонки. Вставьте своё сообщение целиком, вместе со ссылкой.
challenge-first = Сыграйте это поле и отправьте итог.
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
challenge-time = { $board }: пройдите быстрее, чем за { $time } ({ $name }).
challenge-progress = { $board }: пройдите больше { $progress } ({ $name }).
lead-player = Вы впереди, { $name } позади.
lead-neither = Вы и { $name } идёте вровень.
lead-ghost = { $name } впереди.
race-progress = Вы { $player }, { $name } { $ghost }.
ghost-finished = { $name } на финише: { $result }.
race-win = победа за { $time }
race-loss = поражение на { $progress }
duel-won = Вы впереди, { $rival } отстаёт на { $margin }: { $better } и { $worse }.
duel-lost = { $rival } опережает вас на { $margin }: { $better } и { $worse }.
duel-tied = Вы и { $rival } сыграли вничью: { $better } и { $worse }.
race-chart = Открыто безопасных клеток
race-chart-description = Ход игры обоих участников.
race-chart-moment = Через { $time }: вы { $player }, { $name } { $ghost }.

## The daily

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
