### Model-translated, and not checked by native speakers.

language-name = 简体中文
title = 扫雷
stopped = 游戏因自身故障而停止。请刷新页面后继续。
level = 难度
custom = 自定义
no-guessing = 无猜
daily = 每日
settings = 设置
menu = 菜单
new-game = 新游戏
mines-left = 剩余雷数
clock = 秒数
clock-hidden = –
minefield = 雷区
key-help = 方向键移动，Enter 翻开，F 插旗，N 跳到下一个数字，? 列出所有按键。
touch-reader = 在用触屏读屏软件？翻开前询问
touch-reader-on = 现在每个格子都会询问操作并报出位置。可在设置中关闭。
tap-to-flag = 点按插旗
switch-on = 开
switch-off = 关
hint = 提示
pause = 暂停
paused-title = 已暂停
resume = 继续
fit = 适应
messages = 消息

## Offers beside a message

offer-move = 显示走法
offer-explain-mines = 解释这些雷
offer-next-mine = 下一颗雷
offer-odds = 显示概率
offer-hide-odds = 隐藏概率
offer-ordinary = 玩普通局面
offer-awaited-board = 前往该局面
offer-retry = 重试
offer-remember = 保存在此设备
offer-reload = 加载新版本
new-release = 已有新版本，重新加载后才能获取缺少的部分。你可以先玩完这一局。

## The quiet controls

more-controls = 更多操作
copy-link = 复制链接
copy-link-does = 分享此局面
copy-result = 复制成绩
copy-result-does = 分享你的进度
clear = 重来
clear-does = 雷的位置不变
last-game = 上一局
last-game-does = 换回棋盘
sample = 示例
sample-does = 试玩进行中的一局
code-field = 代码或链接
code-field-placeholder = 粘贴代码或链接
load = 载入
text-to-copy = 要复制的文本
best-time = 纪录：
no-best-time = 无
code = 代码：

## Dialogs

close = 关闭
cancel = 取消
keys = 按键
ask-title = { $face }，{ $place }
ask-open = 翻开
ask-flag = 插旗
ask-remove-flag = 撤旗
ask-chord = 双击
ask-flag-around = 标出周围的雷
ask-next-move = 下一步
ask-around = 周围
ask-next-number = 下一个数字
ask-status = 状态
custom-title = 自定义局面
custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-range = { $least } 至 { $most }
custom-bad-width = 宽度必须是 { $least } 至 { $most } 的整数。
custom-bad-height = 高度必须是 { $least } 至 { $most } 的整数。
custom-bad-mines = 雷数必须是 { $least } 至 { $most } 的整数。
custom-density = 密度：{ $density }%
custom-no-density = 密度：–
custom-guesses-likely = 这个密度下很可能需要猜雷。

## Settings

settings-look = 外观
settings-clock = 计时器
settings-touch = 触屏与读屏
settings-quick = 快速操作
settings-data = 你的数据
language = 语言
language-of-browser = 跟随浏览器
language-about = 除英语外的语言均由模型翻译，未经母语者校对。
language-failed = { $language }加载失败，游戏将以英语继续。请检查网络连接。
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
cell-size = 格子大小
cell-size-auto = 自动调整格子大小
pixels = { $pixels } 像素
hold-time = 长按时间
milliseconds = { $millis } 毫秒
precise-clock = 精确计时
hide-clock = 隐藏计时器
ask-before-opening = 翻开前询问
coordinates = 格子名称包含坐标
brief-speech = 简短播报
sound = 音效
flag-from-number = 从数字插旗
dim-finished = 淡化已完成的数字
question-marks = 问号标记
chord-with-both-buttons = 仅左右键同按时双击
keys-at-pointer = 按键作用于指针处
actions-on-left = 手机上操作按钮靠左
theme-about = “系统”会跟随设备的浅色或深色模式。
cell-size-about = 自动模式会选择适合屏幕的大小。
precise-clock-about = 显示到百分之一秒。
hide-clock-about = 游戏结束后才显示用时。
hold-time-about = 手指按住多久才算长按。
ask-before-opening-about = 点按格子时，先询问要做什么。
coordinates-about = 屏幕阅读器会读出每个格子的行和列。
brief-speech-about = 屏幕阅读器对每一步的播报更简短。
sound-about = 用短音提示操作、数字和游戏结束。
flag-from-number-about = 若数字周围必定全是雷，按下它即可全部插旗。
dim-finished-about = 周围已无未开格子的数字会变淡。
question-marks-about = 再次标记旗子会把它变成问号。
chord-with-both-buttons-about = 左键单击数字不会打开它周围的格子。
keys-at-pointer-about = 空格键打开鼠标下的格子，F 键插旗。
actions-on-left-about = 把按钮放到左手拇指一侧。
