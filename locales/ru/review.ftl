### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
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
review-saved = Повтор сохранён в загрузках как { $file }.
review-left = Вы вернулись в свою игру.
