### Model-translated, and not checked by native speakers.

## The copied text

share-won = 扫雷，{ $board }：获胜，用时 { $time }。
share-lost = 扫雷，{ $board }：在 { $progress } 处失败，用时 { $time }。
share-under-way = 扫雷，{ $board }：进行中，已完成 { $progress }。
share-group = 扫雷，{ $board }：目前有 { $racers } 人参赛。
share-place = { $place }.
share-row = { $place } { $name }：{ $score }
share-own-row = { $place } { $name }（我）：{ $score }
share-race-my-ghost = 来挑战我的幽灵：
marked = { $text }（{ $marks }）
mark-paused = 暂停过
mark-hinted = 用过提示
mark-brought-back = 恢复的对局
mark-mines-known = 已知雷位
mark-played-on = 失败后接着玩
mark-next-move-key = 用过下一步键

## Copying

link-copied = 链接已复制。
result-copied = 成绩已复制。
clipboard-refused = 剪贴板不可用：请复制选中的文本。
gives-other-mines = 翻开格子之前，链接给出的雷位会不同。
gives-board = 链接给出的正是此局面。
gives-standings = 链接给出的正是此局面，并带有排行榜。
gives-board-and-ghost = 朋友会得到这个棋盘、排名，以及可以与之比赛的你的回放。
gives-board-without-ghost = 链接给出的正是此局面，并带有排行榜。幽灵太长，未放入链接。
link-is-local = 它只能在这台电脑上使用。

## A link that gives no board

link-too-long = 链接已损坏：太长，超过 64 kB。
chat-too-long = 文本太长，超过 1 MB。请只粘贴聊天的末尾部分。
link-not-a-board = 链接已损坏：开头不是局面代码。
link-cut-short = 链接已损坏：被截断了。
link-wrong-character = 链接已损坏：有字符错误或缺失。
link-check = 链接已损坏：校验字符不符，说明有字符被改动。
link-extra-characters = 链接已损坏：末尾粘有多余字符。
link-first-cell = 链接已损坏：第一格在棋盘之外。
link-mines = 链接已损坏：雷位与雷数或第一格不符。
link-mine-count = 链接已损坏：雷数不合理，这个大小只能有 1 至 { $most } 颗。
link-size = 链接已损坏：大小不合理，边长只能是 5 至 50。
link-newer = 链接来自更新的版本（格式 { $version }），或者已损坏。请在两局之间刷新页面以更新。

## A link that gives its board, but not all of its race

table-cut-short = 排行榜已丢失，因为链接已损坏：被截断了。
table-changed = 排行榜已丢失，因为链接已损坏：有字符被改动。
table-impossible = 排行榜已丢失，因为链接已损坏：其中有不可能的成绩。
ghost-lost = 幽灵已丢失，因为链接中的录像已损坏。
ghost-cut-short = 它被截断了。
ghost-changed = 其中有字符被改动。
ghost-too-many-presses = 点击次数太多，超过 20,000 次。
ghost-off-board = 其中有不可能的一步，落在棋盘之外。
ghost-time = 其中有不可能的时间。
ghost-first-cell = 其中有不可能的一步，第一格不同。
ghost-after-the-end = 其中有不可能的一步，发生在对局结束之后。
ghost-no-result = 它的步骤既没有赢也没有输。
ghost-answered = 它所回应的成绩是不可能的。

## A race

race = 比赛
racer-player = 你
racer-ghost = 幽灵
racer-unnamed = 选手 { $number }
racer-is-player = { $name }（你）
rival-unnamed = 幽灵
your-name = 你的名字
your-name-placeholder = 选填
share = 分享
standings = 排行榜
standings-heading = 排行榜。
standings-place = 名次
standings-racer = 选手
standings-result = 比赛用时
standings-row = 第{ $place }名，{ $name }，{ $score }。
score-lost = 在 { $progress } 处失败
series-round = 第 { $round } 轮。
series-score = 第 { $round } 轮。此前获胜轮数：{ $tally }。
series-wins = { $name } { $rounds }
took-last-board = 文本中有多个局面的链接，这是最后一个。
results-joined = 成绩已并入排行榜。
already-played = 已经玩过？填上名字，再把聊天内容粘贴到“更多”里，就能看到名次。
challenge-first = 玩完此局面，再发送你的成绩。按“再战”的人都会得到同一局面。
race-only-result = 目前只有你的成绩。把它发给其他人吧。
race-unplaced = 你的成绩未进入前 20 名。
race-ahead = 领先{ $rival } { $margin }
race-behind = 落后{ $rival } { $margin }
race-level = 与{ $rival }并列
race-rank = 第 { $place } 名，共 { $racers } 人
race-time-differs = 比赛从第二步开始计时，要超越的成绩是 { $time }。
race-place = { $place ->
    [1] 你在 { $racers } 人中排第一。
    [2] 你在 { $racers } 人中排第二。
    [3] 你在 { $racers } 人中排第三。
   *[other] 你在 { $racers } 人中排第 { $place } 名。
}
rematch = 再战
watch-ghost = 观看幽灵
ghost-shows-mines = 幽灵的录像会显示雷位。
spoiler-title = 先观看幽灵吗？
spoiler-warning = 录像会显示雷位。你仍可参赛，但成绩会注明你已知雷位。
spoiler-answer = 仍然观看
challenge-time = 在{ $board }中快过 { $time }。
challenge-progress = 在{ $board }中超过 { $progress }。
lead-player = 你领先。
lead-neither = 不相上下。
lead-ghost = 幽灵领先。
race-progress = 你 { $player }，幽灵 { $ghost }。
ghost-finished = 幽灵已结束：{ $result }。
race-win = { $time }获胜
race-loss = 在 { $progress } 处失败
duel-won = 你以 { $margin }的优势战胜了{ $rival }：{ $better }，对比 { $worse }。
duel-lost = { $rival }以 { $margin }的优势战胜了你：{ $better }，对比 { $worse }。
duel-lost-to-ghost = 幽灵以 { $margin }的优势战胜了你：{ $better }，对比 { $worse }。
duel-tied = 你与{ $rival }打平：{ $better }，对比 { $worse }。
race-chart = 已翻开的安全格
race-chart-description = 双方的进度。
race-chart-moment = { $time }时：你 { $player }，幽灵 { $ghost }。

## The daily

daily-done = 今日已完成
daily-week = 最近七天
daily-streak = { $days ->
    [0] 还没有连续记录
   *[other] 已连续 { $days } 天
}
daily-next = 下一局将在 { $hours } 小时 { $minutes } 分钟后到来。
daily-unplayed = { $board }，未玩
daily-won = { $board }，获胜
daily-lost = { $board }，失败
