### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = 次点击
result-efficiency = 效率
more-statistics = 更多统计
see-board = 看棋盘
remember-gives = 保留名字、连续天数和历史，并可离线使用。
remember-decline = 不用了
install = 安装
install-on-ios = 要安装，请点按浏览器的“共享”，再选“添加到主屏幕”。
statistic-bbbv = { $solved } / { $bbbv }
statistic-bbbv-meaning = 扫完此局面所需的最少点击数中，已完成的部分。3BV/s 是每秒完成的数量。
statistic-presses-name = 点击
statistic-presses = { $presses } 次：左键 { $left }，右键 { $right }，连开 { $chords }，无效 { $wasted }
statistic-presses-meaning = 左键翻开，右键插旗。没有带来任何变化的点击算作无效。
statistic-efficiency-name = 效率
statistic-efficiency-meaning = 每次点击完成的 3BV。替你翻开的第一格算一次。也称 IOE。
statistic-estimate-name = 预计用时
statistic-estimate-meaning = 按这个速度扫完整个局面所需的时间。

## Controls

replay = 录像
step = 步
step-of = { $step } / { $steps }
step-back = 上一步
step-forward = 下一步
play = 播放
pause-replay = 暂停录像
leave-review = 退出复盘
area-reading = 从第{ $column }列起。
neighbours = { $hidden ->
    [0] { $flags } 格已插旗，0 格未翻开。
    [8] 0 格已插旗，8 格未翻开：四周全部。
   *[other] { $flags } 格已插旗，{ $hidden } 格未翻开：{ $directions }。
}
neighbours-others = { $cells }。
row-reading = 第{ $row }行：{ $runs }。
run = { $length ->
    [1] { $start }列{ $face }
   *[other] { $start }至{ $end }列{ $face }
}
run-of-numbers = { $length ->
    [1] { $start }列是{ $face }
   *[other] { $start }至{ $end }列是{ $face }
}
status-won = 已获胜。
status-lost = 已失败。
status-place = 第{ $row }行第{ $column }列。
status-counts = 还剩 { $mines } 颗雷，还需翻开 { cells }。
status-too-many-flags = 多了 { $flags } 面旗，还需翻开 { cells }。
status-time = { $seconds } 秒。
declined-reviewing = 这是录像。退出复盘后才能玩。
declined-hint = 游戏进行中才能使用提示。
declined-explain = 当前没有需要解释雷的提示。
declined-odds = 提示建议猜雷时和复盘时可以查看概率。
next-guess = 下一处猜雷
next-hesitation = 下一处犹豫
probabilities = 概率
save-replay = 保存录像
speed = 速度
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = 听读

## What is said

review-own = 你的对局录像，共 { $steps } 步。
    .shown = 你的对局。
review-ghost = 幽灵的对局录像，共 { $steps } 步。
    .shown = 幽灵的对局。
review-past = 你用时 { $time }的对局录像，共 { $steps } 步。
    .shown = 你用时 { $time }的对局。
review-start = 开局，第一步之前。
review-step = 第 { $step } 步，共 { $steps } 步：{ $place }。
    .shown = 第 { $step } 步，共 { $steps } 步。
review-chord = 第 { $step } 步，共 { $steps } 步：连开{ $place }。
    .shown = 第 { $step } 步，共 { $steps } 步，连开。
review-step-won = 这一步赢下了本局。
review-step-lost = 这一步踩雷，输掉了本局。
review-playing = 正在播放。
review-paused = 录像已暂停。
review-judging = 正在查找冒险的步骤…
review-guesses = { $count ->
    [0] 没有一步是猜的。
   *[other] 有 { $count } 步冒险，已标在时间轴上。
}
review-hesitations = 已标出 { $count } 处长时间犹豫。
review-saved = 已开始下载 { $file }。
review-left = 已回到你的对局。
