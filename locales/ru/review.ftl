### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/с
result-presses = { $presses ->
    [one] клик
    [few] клика
   *[many] кликов
}
result-efficiency = КПД
more-statistics = Ещё статистика
see-board = К полю
remember-gives = Хранит имя, серию и историю, работает без сети.
remember-decline = Не надо
install = Установить
install-on-ios = Для установки нажмите в браузере «Поделиться», затем «На экран „Домой“».
statistic-bbbv = { $solved } из { $bbbv }
statistic-bbbv-meaning = Решено из наименьшего числа кликов, которое очищает это поле. 3BV/с — сколько вы решали в секунду.
statistic-presses-name = Клики
statistic-presses = { $presses }: левых { $left }, правых { $right }, аккордов { $chords }, впустую { $wasted }
statistic-presses-meaning = Левый открывает, правый ставит флаг. Клик впустую — любой, который ничего не изменил.
statistic-efficiency-name = КПД
statistic-efficiency-meaning = Решённые 3BV на один клик. Первая клетка, открытая за вас, считается за один. Его также называют IOE.
statistic-estimate-name = Расчётное время
statistic-estimate-meaning = Сколько заняло бы всё поле в таком темпе.

## Controls

replay = Повтор
step = Шаг
step-of = { $step } из { $steps }
step-back = Шаг назад
step-forward = Шаг вперёд
play = Запустить
pause-replay = Остановить повтор
leave-review = Закрыть разбор
area-reading = Со столбца { $column }.
neighbours = { $hidden ->
    [0] Флагов { $flags }, закрытых 0.
    [8] Флагов 0, закрытых 8: все вокруг.
   *[other] Флагов { $flags }, закрытых { $hidden }: { $directions }.
}
neighbours-others = { $cells }.
row-reading = Строка { $row }: { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] с { $start } по { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } — число { $face }
   *[other] с { $start } по { $end } — числа { $face }
}
status-won = Победа.
status-lost = Поражение.
status-place = Строка { $row }, столбец { $column }.
status-counts = { $mines ->
    [one] Осталась { $mines } мина
    [few] Остались { $mines } мины
   *[many] Осталось { $mines } мин
}, до победы { cells }.
status-too-many-flags = { $flags ->
    [one] { $flags } лишний флаг
    [few] { $flags } лишних флага
   *[many] { $flags } лишних флагов
}, до победы { cells }.
status-time = { $seconds ->
    [one] { $seconds } секунда.
    [few] { $seconds } секунды.
   *[many] { $seconds } секунд.
}
declined-reviewing = Это повтор. Выйдите из разбора, чтобы играть.
declined-hint = Совет можно получить только во время игры.
declined-explain = Нет совета, мины которого нужно объяснить.
declined-odds = Риски доступны после совета угадать и в разборе.
next-guess = К догадке
next-hesitation = К заминке
probabilities = Риски
save-replay = Сохранить повтор
speed = Скорость
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = На слух

## What is said

review-own = Повтор вашей игры, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
    .shown = Ваша игра.
review-ghost = Повтор игры призрака, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
    .shown = Игра призрака.
review-past = Повтор вашей игры за { $time }, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
    .shown = Ваша игра за { $time }.
review-start = Начало, до первого шага.
review-step = Шаг { $step } из { $steps }: { $place }.
    .shown = Шаг { $step } из { $steps }.
review-chord = Шаг { $step } из { $steps }: аккорд, { $place }.
    .shown = Шаг { $step } из { $steps }, аккорд.
review-step-won = Этот ход принёс победу.
review-step-lost = Этот ход открыл мину и проиграл игру.
review-playing = Повтор идёт.
review-paused = Повтор остановлен.
review-judging = Ищем рискованные ходы…
review-guesses = { $count ->
    [0] Ходов наугад не было.
    [one] На шкале отмечен { $count } рискованный ход.
    [few] На шкале отмечены { $count } рискованных хода.
   *[many] На шкале отмечено { $count } рискованных ходов.
}
review-hesitations = { $count ->
    [one] Отмечена { $count } долгая заминка.
    [few] Отмечены { $count } долгие заминки.
   *[many] Отмечено { $count } долгих заминок.
}
review-saved = Начато скачивание { $file }.
review-left = Вы вернулись в свою игру.
