link-too-long = 链接太长，超过 64 kB。
chat-too-long = 文本太长，超过 1 MB。请只粘贴聊天的末尾部分。
link-not-a-board = 其中没有局面：找不到局面代码或链接。
link-cut-short = 链接已损坏：被截断了。
link-wrong-character = 链接已损坏：有字符错误或缺失。
link-check = 链接已损坏：校验字符不符，说明有字符被改动。
link-extra-characters = 链接已损坏：末尾粘有多余字符。
link-first-cell = 链接已损坏：第一格在棋盘之外。
link-mines = 链接已损坏：雷位与雷数或第一格不符。
link-mine-count = 链接已损坏：雷数不合理，这个大小只能有 1 至 { $most } 颗。
link-size = 链接已损坏：大小不合理，边长只能是 5 至 50。
link-newer = 链接来自更新的版本（格式 { $version }），或者已损坏。请在两局之间刷新页面以更新。
took-last-board = 文本中还有其他局面的链接，已略过。
daily-done = 今日已完成
daily-ready = 今天的棋盘已就绪。
todays-board = 今日局面
daily-not-yet = 那一天的棋盘还没有发布。
file-reading = 正在读取文件…

## Another program's link

unplayable-size = 该局面在这里无法游玩，边长只能是 5 至 50。
unplayable-mines = 该局面在这里无法游玩，这个大小只能有 1 至 { $most } 颗雷。
foreign-seed = 这是 Tatham 的 Mines 的种子，只有该程序能据此生成局面。请先在那里翻开一格，再发送游戏 ID。
foreign-position = 这是一个中途盘面，无法在此游玩。请改用链接、MBF 文件或录像发送其局面。
foreign-raw-replay = 这是 RAWVF 录像，无法在此打开。请改发 AVF、RMV、MVF 或 EVF 文件。
