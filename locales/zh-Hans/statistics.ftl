### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = 用贪心算法借助插旗和连开完成此局面所需的点击数。
figure-throughput = 吞吐量
figure-throughput-meaning = 每次有效点击（翻开安全格或标出雷）完成的 3BV。
figure-correctness = 正确率
figure-correctness-meaning = 有效点击占全部点击的比例。
figure-rqp = RQP
figure-rqp-meaning = 用时除以 3BV/s，越低越好。
figure-stnb = STNB
figure-stnb-meaning = 按局面 3BV 折算的速度，三个难度使用同一标尺，越高越好。
figure-clicks = 每秒点击
figure-clicks-meaning = 无论是否有效，每次点击都计入。
figure-path = 路径长度
figure-path-meaning = 鼠标在局面上移动的距离，按每格 16 像素计。
figure-openings = 空区
figure-openings-meaning = 点一下就能整片翻开的空白格区域。
figure-islands = 岛
figure-islands-meaning = 任何空区都不会带出的成片数字。
figures-awaited = 正在计算其余数据…
figures-failed = 部分数据加载失败。请检查网络后重新展开。

## History's figures and list

history-mean = 最近 { $wins } 胜平均
history-untimed = 用时不包括不计入纪录的胜局，例如分享的局面。
history-best-by-bbbv = 各 3BV 的纪录
history-bbbv = 3BV { $bbbv }
history-efficiency = 效率 { $percent }
list-title = 对局
list-order = 排序
list-date = 日期
list-time = 用时
list-reversed = 倒序
list-outcome = 结果
list-any = 全部
list-won = 获胜
list-lost = 失败
list-unfinished = 未完成
list-without-flags = 盲扫
list-count = 列表中的对局：{ $games }。
list-save = 存为 CSV
list-saved = 已开始下载 { $file }。

## The list as a file

list-date-in-utc = 日期（UTC）
list-seconds = 用时（秒）
list-efficiency-in-percent = 效率（%）
list-clicks = 点击数
list-board = 局面
list-note = 备注
list-yes = 是
list-no = 否

## Where the time goes

waits-title = 时间花在哪里
waits-too-few = 对局还太少：需要在此难度不用提示获胜 { $needed } 局，你目前有 { $wins } 局。
waits-awaited = 正在分析你最近的胜局…
waits-failed = 求解器加载失败。请检查网络后重新打开历史。
waits-about = 最近 { $wins } 场胜局中，每一步之前的等待时间。
waits-need = 这一步需要
waits-median = 等待中位数
waits-moves = 步数
waits-costliest = 与平时的速度相比最耗时：{ $need }。
waits-practise = 练习：{ $lesson }
need-one-number = 单个数字
need-other-pair = 其他两个数字
need-deep-step = 深层推理
need-guess = 猜雷
