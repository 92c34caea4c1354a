### Model-translated, and not checked by native speakers.

## Names

face-hidden = 未翻开
face-flag = 已插旗
face-clear = 空白
face-mine = 雷
face-exploded = 踩中的雷
face-wrong-flag = 插错的旗
badge-clue = 提示：看这里
badge-safe = 提示：安全
badge-mine = 提示：雷
badge-guess = 提示：最佳猜测
badge-shared = 提示：共用
badge-if-mine = 假设是雷
badge-if-safe = 假设安全
badge-wrong-flag = 提示：插错的旗
cell-question = 问号
cell-chance = { $percent }% 是雷
cell-chance-estimated = 估计 { $percent }% 是雷
cell-estimate = ~{ $percent }
place = 第{ $row }行第{ $column }列
up-left = 左上
up = 上
up-right = 右上
left = 左
right = 右
down-left = 左下
down = 下
down-right = 右下
between-sentences = { "" }
stop-between-sentences = 。
list = { $list }、{ $item }
list-and = { $list }和{ $item }
list-of-places = { $list }和{ $item }
decimal = { $whole }.{ $fraction }
seconds = { $seconds } 秒
percent = { $percent }%
cells = { $cells } 格
beginner = 初级
intermediate = 中级
expert = 高级
custom-board = 自定义 { $width }×{ $height }，{ $mines } 颗雷
no-guess-board = 无猜{ $level }
graded-board = { $level }（{ $grade }）
grade-any = 任意
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-fiendish = 极难
daily-board = 每日挑战 { $year }年{ $month }{ $day }日
daily-in-short = 每日 { $month }{ $day }日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月

## Answers to a press

opened-one = { $mines ->
    [0] 周围没有雷
   *[other] 周围有 { $mines } 颗雷
}
opened-around = 已翻开：{ $cells }
neighbour-is = { $direction }是{ $face }
opened-many = 翻开了 { $count } 格，还剩 { $left } 格
flagged = 已插旗，还剩 { $mines } 颗雷
flagged-too-many = 已插旗，多了 { $flags } 面旗
unflagged = 已撤旗，还剩 { $mines } 颗雷
unflagged-too-many = 已撤旗，多了 { $flags } 面旗
flagged-around = 已插旗：{ $directions }
mines-to-go = 还剩 { $mines } 颗雷
flags-too-many = 多了 { $flags } 面旗
questioned = 问号
unquestioned = 已去掉问号
no-flags-complete = 旗已插齐，连开即可翻开其余格子
no-flags-nothing-hidden = 周围没有未翻开的格子
no-flags-too-many = 周围的旗太多了
no-flags-undecided = 无法确定：{ $hidden } 个未翻开的格子中还有 { $mines } 颗雷
refused-flagged = 已插旗，请先撤旗
refused-open = 已经翻开
refused-flag-count = 需要 { $needs } 面旗，现有 { $has } 面
refused-nothing-to-open = 这里没有可翻开的格子了
refused-over = 本局已结束。按 { KEY("F2") } 开始新游戏
    .shown = 本局已结束。
declined-dealing = 仍在生成局面
declined-waiting = 棋盘尚未加载。
back-would-leave = 再返回一次将离开游戏。
declined-paused = 已暂停。
declined-hold-to-chord = 长按即为连开
declined-tap-to-chord = 点按即为连开
declined-pause = 计时器没有在走，无需暂停。
declined-no-hidden-cell = 没有未翻开的格子了。
declined-no-code = 请先输入或粘贴代码或链接。
declined-already-on-board = 那一局已经在棋盘上了。
paused = 已暂停。暂停过的一局不计纪录。
resumed = 已继续。
best-time-forfeited = 本局不再计入纪录。
    .shown = 不再计入纪录。

## The end of a game

won = 你赢了，用时 { $time }！
won-best = 这是你在{ $board }的最好成绩。
    .shown = 新纪录！
uncounted-cleared = 不计入纪录：本局是重来的。
    .shown = 不计纪录：本局是重来的。
uncounted-sample = 不计入纪录：这是示例。
    .shown = 不计纪录：这是示例。
uncounted-daily = 不计入纪录：这是每日局面。
    .shown = 不计纪录：这是每日局面。
uncounted-shared = 不计入纪录：这是分享的局面。
    .shown = 不计纪录：这是分享的局面。
uncounted-paused = 不计入纪录：本局暂停过。
    .shown = 不计纪录：本局暂停过。
uncounted-hinted = 不计入纪录：本局用过提示。
    .shown = 不计纪录：本局用过提示。
uncounted-strict = 不计入纪录：本局是严格模式。
    .shown = 不计纪录：本局是严格模式。
by-logic = 全凭逻辑获胜。
guided = 这一局不会输。字母标出要看的数字，斜角的格子也算相邻。
guided-kept = 之前的对局保留在“上一局”中。
uncounted-brought-back = 不计入纪录：本局是恢复的。
    .shown = 不计纪录：本局是恢复的。
uncounted-mines-known = 不计入纪录：雷的位置已知。
    .shown = 不计纪录：雷的位置已知。
uncounted-played-on = 不计入纪录：你在失败后接着玩了。
    .shown = 你在失败后接着玩了，失败仍然有效。
uncounted-custom = 不计入纪录：这是自定义局面，用时见历史。
    .shown = 自定义局面的用时见历史。
uncounted-first-cell = 不计入纪录：仅第一格就赢了。
    .shown = 不计纪录：仅第一格就赢了。
lost = 你输了：{ $places }是雷。
lost-wrong-flags = { $places }的旗插错了。

## Moving about and reading the board

edge-top = 上边缘
edge-bottom = 下边缘
edge-left = 左边缘
edge-right = 右边缘
edge-first-cell = 左上角
edge-last-cell = 右下角
edge-only-number = 只剩这一个了。
move-chord = 连开可翻开 { $count } 格
move-flag = 可插旗 { $count } 面
no-move = 没有哪个数字能单独确定下一步。按 { KEY("N") } 浏览数字，按 { KEY("H") } 获取提示。
    .shown = 没有哪个数字能单独确定下一步。

## Brief speech

brief-opened = 翻开 { $count }
brief-flagged = 已插
brief-unflagged = 已撤
brief-move-chord = 连开
brief-move-flag = 插旗
brief-no-move = 无步可走。{ KEY("N") } 或 { KEY("H") }
    .shown = 无步可走。

## A new board

welcome = 随便翻开一格：第一格一定安全。数字表示周围的雷数。
new-game-dealt = 新游戏：{ $board }。
board-cleared = 重来：仍是{ $board }，雷的位置不变。
sample-dealt = 示例对局：{ $board }。
daily-dealt = { $board }：无猜中级。
shared-board-dealt = 分享的局面：{ $board }。
race-dealt = { $board }比赛：先玩一局，再把成绩发出去。
board-size = 宽 { $width }，高 { $height }，{ $mines } 颗雷。
opening = 已从{ $place }翻开 { $opened } 格，还剩 { $left } 格。
last-game-back = 上一局：{ $board }。
game-back = 你的对局已恢复：{ $board }。
game-imported = 导入的对局：{ $board }。
played-on = 已撤回最后一步，还需翻开 { cells }。失败仍然有效，且不计纪录。
    .shown = 已撤回最后一步。失败仍然有效，且不计纪录。
back-unopened = 还没有翻开任何格子。
back-under-way = 还需翻开 { cells }。计时从你的下一步继续。
back-won = 获胜，用时 { $time }。
back-lost = 失败，用时 { $time }。
last-game-dropped = “上一局”现在是你刚离开的那局，更早的一局已不在其中。
    .shown = 较早的上一局已被替换。
game-taken-over = 你的对局已在另一个标签页或设备上继续，因此在这里停止。可在历史中找到。
no-board = 没有找到无猜局面：相对这个大小，雷太多了。棋盘后的按钮可提供普通局面。
    .shown = 没有找到无猜局面：相对这个大小，雷太多了。
no-graded-board = 没有找到这个大小、难度为“{ $grade }”的局面。
board-ready = { $board }已就绪。可用棋盘后的按钮前往。
    .shown = { $board }已就绪。

## The solver

busy-dealing = 正在生成无猜局面…
busy-hint = 正在寻找提示…
busy-ruling = 正在检查这一步…
busy-odds = 正在计算概率…
solver-failed = 求解器加载失败，你的对局不受影响。请检查网络连接。可用棋盘后的按钮重试。
    .shown = 求解器加载失败，你的对局不受影响。请检查网络连接。
solver-failed-to-judge = 求解器加载失败，无法判断哪些步是猜的。

result-won = 你赢了
result = 结果
result-best-is = 你的最佳成绩是 { $time }。
praise-first-win = { $level }首胜！
praise-first-win-of-visit = 本次{ $level }首胜！
praise-new-best = 新纪录，快了 { $margin }！
praise-in-a-row = { $wins } 连胜！
praise-cleared = 所有地雷都找到了！
result-lost = 踩到地雷了
result-unit = 秒
review = 复盘
undo = 撤销
play-again = 再玩一局
replay-damaged = 这局存档已损坏：其步骤与局面不符。

## Lessons and Strict

solver-failed-to-rule = 求解器加载失败，严格模式没有翻开任何格子。请检查网络连接，或关闭严格模式。
learn = 学习
busy-lesson = 正在准备课程…
solver-failed-to-teach = 课程需要的求解器加载失败。请检查网络连接后重试。
