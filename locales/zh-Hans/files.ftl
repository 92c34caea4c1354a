### Model-translated, and not checked by native speakers.

open-file = 打开文件
open-file-does = 录像或局面
save-board = 保存局面
save-board-does = 存为 MBF 文件
board-saved = 已开始下载 { $file }。

## A replay from a file

file-won = { $player } 赢下了{ $board }，用时 { $time }。
file-won-unnamed = 一位匿名玩家赢下了{ $board }，用时 { $time }。
file-lost = { $player } 输掉了{ $board }，用时 { $time }。
file-lost-unnamed = 一位匿名玩家输掉了{ $board }，用时 { $time }。
file-rate = { $rate } 3BV/s
review-file = 录像共 { $steps } 步。
race-it = 挑战它
race-it-warning = 如果先观看，比赛成绩会注明你已知雷位。
gives-file-ghost = 链接给出的正是此局面，录像会成为可挑战的幽灵。

## Our own export

import-title = 导入此文件吗？
import-warning = 它包含本游戏的存档数据。导入后，其中的对局会加入你的历史。

## A file that gives nothing

file-not-opened = 浏览器无法读取该文件。它可能是文件夹，或已被移动。
file-reader-not-loaded = 文件读取器加载失败。请检查网络连接，再重新打开文件。
file-reader-stopped = 无法读取该录像：它已损坏，或含有读取器不认识的事件类型。
file-empty = 该文件是空的。
file-too-large = 该文件太大，超过 { $megabytes } MB。
file-foreign = 该文件中没有局面、录像或本游戏导出的数据。
file-not-text = 该文件不是录像（AVF、MVF、RMV 或 EVF）或局面（MBF），也不是导出文件或聊天记录所需的 UTF-8 文本。
file-unknown-version = 该文件所用的 { $format } 版本在这里无法打开。
file-cut-short = 该 { $format } 文件已损坏：被截断了。
file-damaged = 该 { $format } 文件已损坏：其中有不可能的数值。
file-size = 该文件的局面是 { $width }×{ $height }，而这里的边长只能是 5 至 50。
file-mines = 该文件的局面有 { $mines } 颗雷，而这个大小在这里只能有 1 至 { $most } 颗。
file-too-many-presses = 该录像的点击次数太多，超过 20,000 次。
file-first-cell = 该录像不符合这里的规则：第一格是雷。
file-ends-early = 该录像不符合这里的规则：对局结束后仍有步骤。
file-other-ending = 该录像不符合这里的规则：其步骤得不出它所记的结果。
file-unfinished = 该录像的对局没有下完：按这里的规则，其步骤既没有赢也没有输。
