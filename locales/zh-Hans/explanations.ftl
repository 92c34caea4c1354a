### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] { $cell }的空白格
   *[other] { $cell }的{ $number }
}
    .shown = { $cell }处的{ $number }
clue-again = { $which ->
    [first] 第一个{ $number }
    [second] 第二个{ $number }
   *[only] 这个{ $number }
}
    .shown = { $cell }
risk-estimated = 约 { $percent }%

## Where to look

hint-warning = 使用提示后本局不计纪录。再按一次 { KEY("H") } 获取提示。
hint-warning-by-touch = 使用提示后本局不计纪录。再请求一次即可获取。
no-layout-fits = 雷怎么摆都不符合这些数字。
no-number-yet = 还没有翻开格子，所以没有数字可看。
good-start = 第一格一定安全，{ $cell }是个好起点。
look-at = 请看{ $clue }。
look-at-pair = 请看{ $one }和{ $other }。
look-around = 请看{ $clue }周围的数字。
look-at-mine-count = 请看雷数：此局面共有 { $mines } 颗雷。
look-for-guess = 请在{ $clue }周围找一格来猜。
look-for-guess-inland = 请在远离数字的地方找一格来猜。

## Reasons

complete = { $mines ->
    [0] { $clue }周围没有雷。
   *[other] { $clue }周围已有 { $mines } 颗雷。
}
still-needs = { $clue }周围已有 { $found } 颗雷，还差 { $need } 颗。
no-room = { $clue }周围只有 { $mines } 格未翻开。
no-room-left = { $clue }周围只有 { $mines } 格尚未证明安全。
no-other-room = { $clue }只剩另外 { $count } 格。
shares = { $heavy }与{ $light }共用它{ $directions }的格子。
shares-all = { $heavy }必有 { $mines } 颗雷在共用的格子里。
    .shown = { $heavy }必有 { $mines } 颗雷在{ $mark }格里。
shares-at-least = { $heavy }另外只有 { $count } 格（{ $directions }），所以共用的格子里至少有 { $mines } 颗雷。
    .shown = { $heavy }另外只有 { $count } 格（{ $other }），所以{ $mark }格里至少有 { $mines } 颗雷。
shares-enough = { $light }有这些就够了。
shares-at-most = { $light }只允许共用的格子里有 { $mines } 颗雷。
    .shown = { $light }只允许{ $mark }格里有 { $mines } 颗雷。
shares-none = { $light }不允许共用的格子里再有雷。
    .shown = { $light }不允许{ $mark }格里再有雷。
shares-needs-rest = { $heavy }需要 { $need } 颗，而另外只有 { $count } 格。
along-wall = 2 和旁边的 1 只能共用一颗雷，所以另一颗在它的第三格。
proved-mines = 标出的 { $mines } 颗雷可由数字确定。
    .shown = { $mark }是已确定的雷。
proved-safe = 标为安全的格子不可能有雷。
    .shown = { $mark }不可能有雷。
all-mines-found = 全部 { $mines } 颗雷都已有着落。
counted = 只要符合数字，雷怎么摆都一样。
supposed-mine = { $cell }若是雷，就会矛盾。
supposed-safe = { $cell }若是安全格，就会矛盾。
suppose-mine = 假设{ $cell }是雷。
suppose-safe = 假设{ $cell }是安全的。
case-mine = 情况一：{ $cell }是雷。
case-safe = 情况二：{ $cell }是安全的。
then-mines = 那么{ $clue }需要{ $directions }有雷。
    .shown = 除去{ $other }，{ $clue }剩下的每一格都得是雷：{ $mark }。
then-safe = 那么{ $clue }的雷已齐，{ $directions }没有雷。
    .shown = 那么{ $clue }的雷已齐，周围其余都安全：{ $mark }。
breaks-too-many = 这样{ $clue }周围的雷就太多了。
breaks-too-few = 这样{ $clue }周围就放不下它的雷了。
count-left = 除标出的以外，还有 { $left } 颗雷。
count-one = { $clue }还需要 { $need } 颗
count-sum = 这些数字挨着不同的格子，一共还需要 { $need } 颗雷。
count-too-many = 棋盘上没有那么多雷。
count-no-room = 其余的雷在别的格子里放不下。
count-none-elsewhere = 别的格子就没有雷了。
could-be-mine = 它可能是雷：{ $places }都是雷也符合数字。
    .shown = 它可能是雷：每个{ $mark }都是雷也符合数字。

## Conclusions

so-mine = 所以{ $cell }是雷。
so-mines = 所以它的雷在{ $directions }。
    .shown = 所以每个{ $mark }都是雷。
so-safe = 所以{ $cell }是安全的。
so-all-safe = 所以每个{ $mark }都安全。
so-neighbour-safe = 所以它{ $direction }方的{ $cell }是安全的。
    .shown = 所以{ $cell }是安全的。
so-wrong-flag = 所以{ $cell }的旗插错了。
    .shown = 所以{ $cell }的旗插错了。
no-safe-cell = 没有哪一格必定安全。
no-safe-cell-found = 可能的情况太多，无法数清，也没有找到安全格。
best-guess = 最佳猜测是{ $cell }，风险为 { $risk }。
guess-has-flag = 那里插着旗。
safer-cells-help-less = 更安全的格子帮助较小。

## What can follow

hint-way-to-move = 再问一次可得到走法。
hint-way-to-mines = 按 { KEY("E") } 解释这些雷。
hint-way-to-steps = 按 { KEY("E") } 逐步讲解理由。
reason-step = 第 { $step } 步，共 { $steps } 步。
    .shown = { $step }/{ $steps }。
slipped = 没有翻开（第 { $slips } 次）。
held-back = 那里可能是雷，所以没有翻开。
held-back-flag = 没有数字表明那里是雷，所以不插旗。
your-turn = 该你了。
your-turn-to-flag = 在一定是雷的格子上插旗。
your-turn-to-open = 翻开它旁边一定安全的格子。
hint-way-to-next-mine = 按 { KEY("E") } 解释下一颗。
hint-way-to-odds = 按 { KEY("O") } 显示每格的概率。
odds-exact = 每个未翻开的格子都显示其是雷的精确概率。
odds-estimated = 可能的情况太多，无法数清，所以每个未翻开的格子显示的是估计概率。
odds-hidden = 概率已隐藏。
odds-dot = 灰点表示必定是雷。

## Judging a press

opened-proved-mine = 失误：从数字能看出{ $cell }是雷。
    .shown = 失误：从数字能看出那是雷。
trusted-wrong-flag = 失误：从数字能看出{ $cell }的旗插错了。
    .shown = 失误：从数字能看出{ $cell }的旗插错了。
guessed = 猜雷：{ $cell }的风险为 { $risk }。
    .shown = 猜雷，风险为 { $risk }。
forced-guess = 不得不猜：没有安全格，{ $cell }的风险为 { $risk }。
    .shown = 不得不猜，风险为 { $risk }。
was-safe = 但{ $cell }是安全的。
was-safest = 没有风险更低的格子。
was-right-try = 这是正确的尝试，只是运气不好。
lowest-risk = 最低风险为 { $risk }，在{ $cell }。
may-have-been-forced = 可能的情况太多，无法判断是否不得不猜。
hesitated = 这一步用了 { $seconds } 秒。
verdict-mistake = 这一步本可以推出来。
verdict-needless-guess = 这是猜的，但本可以推出一个安全格。
verdict-forced-guess = 运气不好：只能靠猜。
verdict-guess = 这是猜的，也许只是运气不好。

pattern-named = 定式：{ $pattern }。按 { KEY("L") } 打开它的课程。
