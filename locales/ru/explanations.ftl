### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] пустое место ({ $cell })
   *[other] число { $number } ({ $cell })
}
    .shown = { $cell }
risk-estimated = примерно { $percent } %

## Where to look

hint-warning = С советом эта игра не поставит рекорд. Нажмите { KEY("H") } ещё раз, чтобы получить его.
hint-warning-by-touch = С советом эта игра не поставит рекорд. Спросите ещё раз, чтобы получить его.
no-layout-fits = Ни одна расстановка мин не подходит к этим числам.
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
shares = { $heavy } и { $light } имеют общие клетки: { $directions } от первого.
shares-other-room = Ещё место у первого есть только { $directions }.
    .shown = Ещё место у { $heavy } есть только в { $mark }.
shares-at-least = У первого там мин не меньше { $mines }, и второму этого хватает.
    .shown = У { $heavy } в клетках { $mark } мин не меньше { $mines }, и для { $light } этого хватает.
shares-at-most = Из-за второго там мин не больше { $mines }, и первому нужны остальные клетки.
    .shown = Из-за { $light } в клетках { $mark } мин не больше { $mines }, и для { $heavy } нужны остальные клетки.
shares-none = Все мины второго не там, и первому нужны остальные клетки.
    .shown = Все мины { $light } вне клеток { $mark }, и для { $heavy } нужны остальные клетки.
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
all-mines-found = { $mines ->
    [one] Найдена { $mines } мина, и других нет.
    [few] Найдены все { $mines } мины.
   *[many] Найдены все { $mines } мин.
}
counted = Все расстановки, подходящие к числам и количеству мин, в этом сходятся.
    .shown = Все расстановки, подходящие к числам и количеству мин, в этом сходятся.
supposed-mine = Мина здесь ведёт в тупик: { $cell }.
supposed-safe = Без мины здесь выходит тупик: { $cell }.
suppose-mine = Пусть { $cell } — мина.
suppose-safe = Пусть { $cell } — не мина.
case-mine = Первый случай: { $cell } — мина.
case-safe = Второй случай: { $cell } — не мина.
then-mines = Тогда { $clue } требует мин { $directions }.
    .shown = Тогда { $clue } требует мин во всех остальных клетках: { $mark }.
then-safe = Тогда { $clue } имеет все мины, и их нет { $directions }.
    .shown = Тогда у { $clue } есть все мины, и остальные клетки безопасны: { $mark }.
breaks-too-many = Теперь { $clue } касается лишних мин.
breaks-too-few = Теперь { $clue } не вмещает свои мины.
count-left = Мин, кроме отмеченных: { $left }.
count-one = { $clue } требует ещё { $need }.
count-take = В счёт идёт { $clue }.
count-sum = У них нет общих неясных клеток, и вместе им нужно { $need }.
    .shown = У { $clues } нет общих неясных клеток, и вместе им нужно { $need }.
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
so-neighbour-safe = Значит, клетка { $direction } ({ $cell }) безопасна.
    .shown = Значит, { $cell } — без мины.
so-wrong-flag = Значит, флаг ({ $cell }) неверен.
    .shown = Значит, флаг { $cell } неверен.
no-safe-cell = Заведомо безопасных клеток нет.
no-safe-cell-found = Расстановок слишком много для подсчёта, и безопасная клетка не найдена.
best-guess = Лучшая догадка — { $cell }, риск { $risk }.
guess-has-flag = На ней стоит флаг.
safer-cells-help-less = Более безопасные клетки помогут меньше.

## What can follow

hint-way-to-move = Спросите ещё раз, чтобы узнать ход.
hint-way-to-mines = { KEY("E") } объясняет мины.
hint-way-to-steps = { KEY("E") } объяснит по шагам.
reason-step = Шаг { $step } из { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Промах { $slips }: ничего не открыто.
hint-way-to-next-mine = { KEY("E") } объясняет следующую.
hint-way-to-odds = { KEY("O") } показывает риск каждой клетки.
odds-exact = Каждая закрытая клетка показывает точную вероятность мины.
odds-estimated = Расстановок слишком много для подсчёта, поэтому каждая закрытая клетка показывает примерную вероятность мины.
odds-hidden = Риски скрыты.
odds-dot = Серая точка — верная мина.

## Judging a press

opened-proved-mine = Ошибка: можно было доказать, что { $cell } — мина.
    .shown = Ошибка: можно было доказать, что это мина.
trusted-wrong-flag = Ошибка: можно было доказать, что флаг ({ $cell }) неверен.
    .shown = Ошибка: можно было доказать, что флаг { $cell } неверен.
guessed = Ход наугад: { $cell }, риск { $risk }.
    .shown = Ход наугад, риск { $risk }.
forced-guess = Пришлось угадывать: безопасных клеток не было. Ход: { $cell }, риск { $risk }.
    .shown = Пришлось угадывать, риск { $risk }.
was-safe = Но был безопасный ход: { $cell }.
was-safest = Меньшего риска не было нигде.
was-right-try = Это была верная попытка, просто не повезло.
lowest-risk = Наименьший риск был { $risk }: { $cell }.
may-have-been-forced = Расстановок было слишком много, чтобы понять, нужно ли было угадывать.
hesitated = Этот ход занял { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.

pattern-named = Шаблон: { $pattern }. { KEY("L") } открывает его урок.
