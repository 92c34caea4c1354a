keys-key = 按键
keys-action = 在棋盘上
keys-arrows-name = 方向键
keys-arrows = 移动一格
keys-row-ends-name = Home、End
keys-row-ends = 到行的两端；加 Ctrl 到角落
keys-column-ends = 到列的两端
keys-open = 翻开，或在数字上连开
keys-flag = 插旗或撤旗；在数字上，若相邻格必定全是雷则全部插旗
keys-next-move = 最近的有步可走的数字
keys-next-number = 下一个或上一个未完成的数字
keys-around = 读出周围，或 5×5 范围的格子
keys-row = 读出整行
keys-status = 读出状态
keys-hint = 提示，再按一次给出走法
keys-explain = 解释提示所依据的雷
keys-odds = 概率，在建议猜雷的提示之后和复盘中
keys-lesson = 当前定式的课程，或课程列表；Escape 退出
keys-step-name = 逗号、句号
keys-step = 复盘时后退或前进一步；Escape 退出
keys-pause = 暂停或继续，录像也适用
keys-list = 列出按键，页面任何位置均可
keys-new-game = 新游戏，页面任何位置均可
key-name = { $key ->
    [Enter] Enter
    [Space] 空格键
    [ArrowUp] 上方向键
    [ArrowDown] 下方向键
    [ArrowLeft] 左方向键
    [ArrowRight] 右方向键
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = 向上移动
keys-down = 向下移动
keys-left = 向左移动
keys-right = 向右移动
keys-row-start = 到行首
keys-row-end = 到行尾
keys-column-top = 到列顶
keys-column-foot = 到列底
keys-open-too = 第二个翻开键
keys-number-after = 下一个未完成的数字
keys-number-before = 上一个未完成的数字
keys-neighbours = 读出周围
keys-area = 读出 5×5 范围的格子
keys-step-back = 复盘时后退一步
keys-step-forward = 复盘时前进一步
