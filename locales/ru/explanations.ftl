### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] пустое место ({ $cell })
   *[other] число { $number } ({ $cell })
}
    .shown = число { $number } { $cell }
clue-again = { $which ->
    [first] первое число { $number }
    [second] второе число { $number }
   *[only] число { $number }
}
    .shown = { $cell }
risk-estimated = примерно { $percent } %

## Where to look

hint-warning = С советом эта игра не поставит рекорд. Нажмите { KEY("H") } ещё раз, чтобы получить его.
hint-warning-by-touch = С советом эта игра не поставит рекорд. Спросите ещё раз, чтобы получить его.
no-layout-fits = Мины не могут лежать так, чтобы эти числа сошлись.
no-number-yet = Открытых клеток пока нет, так что нет и чисел.
good-start = Первая клетка всегда безопасна, и { $cell } — хорошее начало.
look-at = Посмотрите на { $clue }.
look-at-pair = Посмотрите на { $one } и { $other }.
look-around = Посмотрите на числа, которые окружают { $clue }.
look-at-mine-count = Посмотрите на счётчик: на этом поле { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
}.
look-for-guess = Угадывать лучше там, где { $clue }.
look-for-guess-inland = Угадывать лучше вдали от чисел.

## Reasons

complete = { $mines ->
    [0] { $clue } не касается мин.
    [one] { $clue } уже касается { $mines } мины.
    [few] { $clue } уже касается { $mines } мин.
   *[many] { $clue } уже касается { $mines } мин.
}
still-needs = { $clue } уже касается { $found ->
    [one] { $found } мины
    [few] { $found } мин
   *[many] { $found } мин
}, и нужно ещё { $need }.
no-room = { $clue } касается лишь { $mines ->
    [one] { $mines } закрытой клетки
    [few] { $mines } закрытых клеток
   *[many] { $mines } закрытых клеток
}.
no-room-left = { $clue } касается лишь { $mines ->
    [one] { $mines } клетки
    [few] { $mines } клеток
   *[many] { $mines } клеток
}, где может быть мина.
no-other-room = { $clue } касается ещё лишь { $count ->
    [one] { $count } клетки
    [few] { $count } клеток
   *[many] { $count } клеток
}.
shares = { $heavy } и { $light } имеют общие клетки: { $directions } от первого.
shares-all = { $heavy } требует { $mines ->
    [one] { $mines } мину
    [few] { $mines } мины
   *[many] { $mines } мин
} в общих клетках.
    .shown = { $heavy } требует { $mines ->
        [one] { $mines } мину
        [few] { $mines } мины
       *[many] { $mines } мин
    } в клетках { $mark }.
shares-at-least = { $heavy } касается ещё лишь { $count ->
    [one] { $count } клетки
    [few] { $count } клеток
   *[many] { $count } клеток
} ({ $directions }), значит, в общих клетках не меньше { $mines ->
    [one] { $mines } мины
    [few] { $mines } мин
   *[many] { $mines } мин
}.
    .shown = { $heavy } касается ещё лишь { $count ->
        [one] { $count } клетки
        [few] { $count } клеток
       *[many] { $count } клеток
    } ({ $other }), значит, в клетках { $mark } не меньше { $mines ->
        [one] { $mines } мины
        [few] { $mines } мин
       *[many] { $mines } мин
    }.
shares-enough = Больше { $light } и не требует.
shares-at-most = { $light } допускает лишь { $mines ->
    [one] { $mines } мину
    [few] { $mines } мины
   *[many] { $mines } мин
} в общих клетках.
    .shown = { $light } допускает лишь { $mines ->
        [one] { $mines } мину
        [few] { $mines } мины
       *[many] { $mines } мин
    } в клетках { $mark }.
shares-none = { $light } больше не допускает мин в общих клетках.
    .shown = { $light } больше не допускает мин в клетках { $mark }.
shares-needs-rest = { $heavy } требует { $need }, а касается ещё лишь { $count ->
    [one] { $count } клетки
    [few] { $count } клеток
   *[many] { $count } клеток
}.
along-wall = У двойки с соседней единицей лишь одна общая мина, значит, вторая — в её третьей клетке.
proved-mines = Числа доказывают { $mines ->
    [one] { $mines } отмеченную мину
    [few] { $mines } отмеченные мины
   *[many] { $mines } отмеченных мин
}.
    .shown = { $mines ->
        [one] { $mark } — доказанная мина.
        [few] Все { $mark } — доказанные мины.
       *[many] Все { $mark } — доказанные мины.
    }
proved-safe = В клетках, отмеченных как безопасные, мин быть не может.
    .shown = В { $mark } мин быть не может.
all-mines-found = { $mines ->
    [one] Найдена { $mines } мина, и других нет.
    [few] Найдены все { $mines } мины.
   *[many] Найдены все { $mines } мин.
}
counted = Так выходит, как бы ни лежали мины при этих числах.
supposed-mine = Мина здесь ведёт в тупик: { $cell }.
supposed-safe = Без мины здесь выходит тупик: { $cell }.
suppose-mine = Пусть { $cell } — мина.
suppose-safe = Пусть { $cell } — не мина.
case-mine = Первый случай: { $cell } — мина.
case-safe = Второй случай: { $cell } — не мина.
then-mines = Тогда { $clue } требует мин { $directions }.
    .shown = Без { $other } { $clue } требует мину в каждой оставшейся клетке: { $mark }.
then-safe = Тогда { $clue } уже касается всех своих мин, и { $directions } мин нет.
    .shown = Тогда { $clue } уже касается всех своих мин, и остальное вокруг безопасно: { $mark }.
breaks-too-many = Теперь { $clue } касается лишних мин.
breaks-too-few = Теперь { $clue } не вмещает свои мины.
count-left = Мин, кроме отмеченных: { $left }.
count-one = { $clue } требует ещё { $need }
count-sum = Эти числа касаются разных клеток и вместе требуют ещё { $need ->
    [one] { $need } мину
    [few] { $need } мины
   *[many] { $need } мин
}.
count-too-many = Столько мин на поле нет.
count-no-room = Остальные не помещаются в другие клетки.
count-none-elsewhere = На другие клетки мин не остаётся.
could-be-mine = Там может быть мина. Числа допускают мины здесь: { $places }.
    .shown = Там может быть мина: числа допускают мины во всех { $mark }.

## Conclusions

so-mine = Значит, { $cell } — мина.
so-mines = Значит, его мины { $directions }.
    .shown = Значит, все { $mark } — мины.
so-safe = Значит, { $cell } — без мины.
so-all-safe = Значит, все { $mark } безопасны.
so-neighbour-safe = Значит, клетка { $direction } ({ $cell }) безопасна.
    .shown = Значит, { $cell } — без мины.
so-wrong-flag = Значит, флаг ({ $cell }) неверен.
    .shown = Значит, флаг { $cell } неверен.
no-safe-cell = Заведомо безопасных клеток нет.
no-safe-cell-found = Вариантов слишком много для подсчёта, и безопасная клетка не найдена.
best-guess = Лучшая догадка — { $cell }, риск { $risk }.
guess-has-flag = На ней стоит флаг.
safer-cells-help-less = Более безопасные клетки помогут меньше.

## What can follow

hint-way-to-move = Спросите ещё раз, чтобы узнать ход.
hint-way-to-mines = { KEY("E") } объясняет мины.
hint-way-to-steps = { KEY("E") } объяснит по шагам.
reason-step = Шаг { $step } из { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Не открыто (уже { $slips }).
held-back = Там может быть мина, поэтому клетка не открылась.
held-back-flag = Ни одно число не показывает, что там мина, поэтому флаг не ставится.
your-turn = Ваш ход.
your-turn-to-flag = Поставьте флаг туда, где точно мина.
your-turn-to-open = Откройте рядом клетку, где мины точно нет.
hint-way-to-next-mine = { KEY("E") } объясняет следующую.
hint-way-to-odds = { KEY("O") } показывает риск каждой клетки.
odds-exact = Каждая закрытая клетка показывает точную вероятность мины.
odds-estimated = Вариантов слишком много для подсчёта, поэтому каждая закрытая клетка показывает примерную вероятность мины.
odds-hidden = Риски скрыты.
odds-dot = Серая точка — верная мина.

## Judging a press

opened-proved-mine = Ошибка: по числам было видно, что { $cell } — мина.
    .shown = Ошибка: по числам было видно, что это мина.
trusted-wrong-flag = Ошибка: по числам было видно, что флаг ({ $cell }) неверен.
    .shown = Ошибка: по числам было видно, что флаг { $cell } неверен.
guessed = Ход наугад: { $cell }, риск { $risk }.
    .shown = Ход наугад, риск { $risk }.
forced-guess = Пришлось угадывать: безопасных клеток не было. Ход: { $cell }, риск { $risk }.
    .shown = Пришлось угадывать, риск { $risk }.
was-safe = Но был безопасный ход: { $cell }.
was-safest = Меньшего риска не было нигде.
was-right-try = Это была верная попытка, просто не повезло.
lowest-risk = Наименьший риск был { $risk }: { $cell }.
may-have-been-forced = Вариантов было слишком много, чтобы понять, нужно ли было угадывать.
hesitated = Этот ход занял { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.
verdict-mistake = Это можно было вычислить.
verdict-needless-guess = Это был ход наугад, хотя безопасную клетку можно было вычислить.
verdict-forced-guess = Не повезло: пришлось угадывать.
verdict-guess = Это был ход наугад, и, возможно, просто не повезло.

pattern-named = Шаблон: { $pattern }. { KEY("L") } открывает его урок.
