### Model-translated, and not checked by native speakers.

## The copied text

share-won = 扫雷，{ $board }：获胜，用时 { $time }。
share-lost = 扫雷，{ $board }：在 { $progress } 处失败，用时 { $time }。
share-under-way = 扫雷，{ $board }：进行中，已完成 { $progress }。
share-group = 扫雷，{ $board }：目前有 { $racers } 人参赛。
share-row = { $place } { $name }：{ $score }
share-own-row = { $place } { $name }（我）：{ $score }
share-invitation-won = 能赢过我吗？同一个棋盘在这里：
share-invitation-lost = 你能通关吗？同一个棋盘在这里：
share-invitation = 轮到你了：
marked = { $text }（{ $marks }）
mark-paused = 暂停过
mark-hinted = 用过提示
mark-strict = 严格模式
mark-by-logic = 全凭逻辑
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
gives-part-of-standings = 链接包含完全相同的棋盘和部分表格。其余内容太长，消息放不下，已省略。
link-is-local = 它只能在这台电脑上使用。

## A link that gives its board, but not all of its race

table-cut-short = 排行榜已丢失，因为链接已损坏：被截断了。
table-changed = 排行榜已丢失，因为链接已损坏：有字符被改动。
table-impossible = 排行榜已丢失，因为链接已损坏：其中有不可能的成绩。
chat-links-cut = 文本中有 { $links } 个链接已损坏：被截断了，可能缺少成绩。
chat-links-changed = 文本中有 { $links } 个链接已损坏：字符被改动了，可能缺少成绩。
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
racer-is-player = { $name }（你）
your-name = 你的名字
your-name-placeholder = 选填
standings = 排行榜
standings-heading = 排行榜。
standings-place = 名次
standings-racer = 选手
standings-result = 比赛用时
standings-row = 第{ $place }名，{ $name }，{ $score }。
standings-repeat = 第二次成绩
score-lost = 在 { $progress } 处失败
series-wins = { $name } { $rounds }
series-note = 此前系列赛的胜场：{ $tally }。
this-board = 本局
match = 比赛
this-week = 本周
totals-round = 第 { $round } 轮
totals-sum = 总计
totals-partial = 链接过长，放不进一条消息，可能缺少部分成绩。
table-full = 排名表已满，只保留前 20 名。
table-left-out = 未列入：{ $names }。
week-rule = 每天通关得 1 分，每领先一名选手再得 1 分。
match-rule = 两人玩过后该轮才算数，领先者获胜。
match-round = 第 { $round } 轮，共 { $rounds } 轮。
match-leader = 比赛领先：{ $names }，胜 { $rounds } 轮。
match-leader-so-far = 目前领先：{ $names }，赢了 { $rounds } 轮。
match-waits = { $count ->
    [1] 第 { $rounds } 轮还在等{ $names }。
   *[other] 第 { $rounds } 轮还在等{ $names }。
    }
week-leader = 本周领先：{ $names }，{ $points } 分。
match-note = 上一场比赛的胜者：{ $names }。
week-note = 上周的胜者：{ $names }。
also-played = 其他选手：{ $names }。
more-names = 另外 { $count } 人
race-earlier-counts = 以你先前的成绩为准。
race-known-last = 已知雷位的成绩排在最后。
name-taken = { $name }在此已有成绩。如果那是你，则以那次为准，本次不计。否则请换一个名字。
name-claim = 那是我
name-title = 哪个是你的名字？
name-otherwise = 否则将以{ $name }的名字发送成绩。
names-in-group = 小组里的名字
results-joined = 排行榜已更新。
add-table = 加入{ $names }
played-choose = 点你的名字，看看你的成绩。
played-paste = 没有你？请粘贴你发出的消息。
own-message = 你的消息
sends-others = 也会发送{ $names }的成绩。
link-sends-others = 链接也包含{ $names }的成绩。
send-only-mine = 只发我的
sends-only-own = 只会发送你的成绩。
send-everyone = 包括其他人
no-own-result = 这段文字里没有本场比赛的成绩。请粘贴你发出的完整消息，包括链接。
challenge-first = 玩完此局面，再发送你的成绩。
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
challenge-time = 在{ $board }中快过{ $name }的 { $time }。
challenge-progress = 在{ $board }中超过{ $name }的 { $progress }。
lead-player = 你领先{ $name }。
lead-neither = 与{ $name }不相上下。
lead-ghost = { $name }领先。
race-progress = 你 { $player }，{ $name } { $ghost }。
ghost-finished = { $name }已结束：{ $result }。
race-win = { $time }获胜
race-loss = 在 { $progress } 处失败
duel-won = 你以 { $margin }的优势战胜了{ $rival }：{ $better }，对比 { $worse }。
duel-lost = { $rival }以 { $margin }的优势战胜了你：{ $better }，对比 { $worse }。
duel-tied = 你与{ $rival }打平：{ $better }，对比 { $worse }。
race-chart = 已翻开的安全格
race-chart-description = 双方的进度。
race-chart-moment = { $time }时：你 { $player }，{ $name } { $ghost }。

## The daily

daily-week = 最近七天
daily-streak = { $days ->
    [0] 还没有连续记录
   *[other] 已连续 { $days } 天
}
daily-next = 下一局将在 { $hours } 小时 { $minutes } 分钟后到来。
daily-unplayed = { $board }，未玩
daily-won = { $board }，获胜
daily-lost = { $board }，失败
