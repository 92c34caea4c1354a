### Model-translated, and not checked by native speakers.

## History

history-level = 难度
history-wins = 获胜
history-losses = 失败
history-abandoned = 放弃
history-streak = 连胜
history-win-rate = 胜率
history-best-streak = 最长连胜
history-best-time = 纪录
history-average-time = 平均用时
history-best-rate = 最高 3BV/s
history-best-without-flags = 盲扫纪录
history-mistakes = 因失误而输
history-guesses = 因猜雷而输
history-no-figure = –
history-chart = 获胜用时
history-chart-win = 第 { $number } 胜
history-chart-description = 最近获胜的用时，由早到晚：{ $times }。
history-best-games = 最好成绩
history-latest-games = 最近对局
history-more = 显示更多对局
history-repeat = 重复对局：此局面只计你的第一局。
history-no-games = 该难度还没有对局。
history-details = 详情
history-won = 获胜，用时 { $time }
history-played-on = 接着玩到 { $progress }
history-lost = 在 { $progress } 处失败
history-left = 在 { $progress } 处放弃
history-under-way = 进行中，已完成 { $progress }
history-replay-game = 回放 { $time }
history-resume-game = 从 { $progress } 处继续
history-lifetime = 这些只保留到页面关闭。在设置中打开“在此设备上记住”即可保存。
history-reset = 重置此难度
history-reset-title = 重置{ $level }吗？
history-reset-warning = 该难度的对局、最佳时间和回放将从此设备移除。每日对局和连续天数仍会保留。导入之前导出的文件即可找回对局。
history-reset-answer = 重置
history-is-reset = { $level }的历史已重置。

## Remember on this device

remember = 在此设备上记住
remember-about = 把你的设置、历史和对局保存在此浏览器中。
remember-works-offline = 页面可离线使用。
remember-on = 此设备现在会记住你的对局。
forget-title = 不再记住吗？
forget-warning = 这会从此设备删除你的纪录、历史、存档和离线副本。如需保留，请取消并先使用“导出”。
forget-answer = 删除并关闭
forgotten = 本游戏在此设备上保存的内容已全部删除。
forgotten-elsewhere = “在此设备上记住”已关闭：其数据已在别处被删除。
storage-refused = 无法记住任何内容：此浏览器的存储被禁用或已满。
storage-not-saved = 未保存：此浏览器的存储被禁用或已满。你可以继续玩，设置中的“导出”可保留你的对局。
storage-newer = 未保存：此设备上的历史来自更新的版本。你可以继续玩，设置中的“导出”可保留这些对局。
storage-damaged-records = 有 { $records } 条记录已损坏，已另行搁置。其余历史完好。
storage-no-offline-copy = 页面暂时还不能离线使用：保存副本需要 https、网络连接和可用空间。
stored-settings-unreadable = 无法读取已保存的设置。
stored-history-unreadable = 无法读取首个版本保存的历史，已原样保留。
stored-game-unreadable = 无法读取首个版本保存的对局，已原样保留。

## Export and import

export = 导出
import = 导入
exported = 已开始下载 { $file }。
exported-in-part = 已开始下载 { $file }。文件不含尚未从此设备读出的内容。
imported = 已导入。
import-added = 新增了 { $games } 局。
import-updated = 更新了 { $games } 局。
import-old-counts = 采用了首个版本中 { $games } 局的统计。
import-old-counts-left = 第一版的统计无法相加，因此保留本机已有的。两边的最佳时间都会保留。
import-progress = 正在导入：{ $percent }%…
import-storing = 正在保存对局…
import-not-stored = 此浏览器的存储被禁用，或空间不足。
storage-warning = 未保存到此设备
import-settings = 已采用其中的设置，你在此处改过的除外。
import-damaged = 略去了 { $records } 条损坏的记录。
import-nothing-new = 其中没有新内容。
import-refused = 没有导入任何内容。
not-remembered = 除非打开“在此设备上记住”，否则只保留到页面关闭。
data-not-opened = 无法打开该文件。
data-too-large = 文件太大，超过 { $megabytes } MB。
data-foreign = 数据不是来自本游戏，或其开头已损坏。
data-not-text = 该文件不是 UTF-8 文本。如果用编辑器保存过，请重新保存为 UTF-8。
data-newer = 数据来自更新的版本（格式 { $version }）。
data-cut-short = 数据已损坏：被截断了。
data-changed = 数据已损坏：被截断或改动过。
data-line = 数据已损坏：第 { $line } 行不合理。
