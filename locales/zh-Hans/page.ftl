### Model-translated, and not checked by native speakers.

language-name = 简体中文
title = 扫雷
stopped = 游戏因自身故障而停止。请刷新页面后继续。
level = 难度
custom = 自定义
no-guessing = 无猜
daily = 每日
race-a-friend = 挑战朋友
settings = 设置
menu = 菜单
more = 更多
may-need-guess = 这个棋盘可能需要猜。
last-game-kept = “上一局”可以回到刚才的对局。
new-game = 新游戏
mines-left = 剩余雷数
clock = 秒数
clock-hidden = –
minefield = 雷区
key-help = { KEY("Enter") } 翻开，{ KEY("F") } 插旗，{ KEY("M") } 跳到下一步，{ KEY("N") } 跳到下一个数字，{ KEY("?") } 列出所有按键。
key-help-arrows = 方向键移动。
key-help-moved = { $keys } 分别向上、左、下、右移动。
skip-to-board = 跳到棋盘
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
strict = 严格模式
messages = 消息

## Offers beside a message

offer-move = 显示走法
offer-explain-mines = 解释这些雷
offer-next-mine = 下一颗雷
offer-odds = 显示概率
offer-hide-odds = 隐藏概率
offer-ordinary = 玩普通局面
offer-any-grade = 玩任意难度
offer-awaited-board = 前往该局面
offer-retry = 重试
offer-basics = 第一次玩？
offer-reload = 加载新版本
new-release = 已有新版本，重新加载后才能获取缺少的部分。你可以先玩完这一局。
later-awaited = 请稍候：页面的这一部分仍在加载。
waiting = 正在加载你的游戏…
working = 请稍候…
waiting-for-later-part = 正在等待页面的其余部分下载。请检查网络，或开始新游戏。
waiting-for-database = 浏览器的存储没有响应，你的游戏尚未恢复。你可以等待，或开始新游戏。
later-failed = 菜单和保存功能未能加载。页面会重试，你可以继续玩。

## The quiet controls

copy-link = 复制链接
played-already = 已经玩过？
share = 分享
copy-result = 复制成绩
clear = 重来
clear-does = 雷的位置不变
last-game = 上一局
last-game-does = 换回棋盘
sample = 示例
sample-does = 试玩进行中的一局
code-field = 代码或链接
code-field-placeholder = 粘贴代码或链接
load = 载入
best-time = 纪录：
code = 代码：
language-failed = { $language }加载失败。请检查网络，页面会继续尝试。
history = 历史
