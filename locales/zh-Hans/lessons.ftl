### Model-translated, and not checked by native speakers.

learn-pauses-game = 上课会暂停你的对局，该局将不计纪录。
learn-done = 已完成
lesson = 课程
lesson-basics = 基础
lesson-basics-about = 一分钟学会全部规则
lesson-mistakes = 我的失误
lesson-mistakes-about = 在输掉的地方再试一次
lesson-replay-step = 你的局面
lesson-patterns = 定式
lesson-started = 课程：{ $title }。
lesson-left-for-review = 已回到录像。
lesson-example = 例题
mark-safe = 安全格
mark-mine = 标出的雷
mark-guess = 标出的猜测格
mark-wrong-flag = 打叉处
mark-shared = 共用
mark-if-mine = 假设的雷
mark-if-safe = 假设的安全格
offer-first-step = 看看为什么
offer-next-step = 下一步
offer-previous-step = 上一步
pattern-corner = 拐角
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = 数字化简
pattern-mine-count = 数雷
pattern-suppose = 假设法
pattern-guess = 如何猜雷
pattern-lesson = 课程：{ $pattern }
text-to-copy = 要复制的文本
lesson-solved = { $solved } / { $of }
lesson-solved-more = 已解 { $solved } 题
lesson-next = 下一题
lesson-try-again = 再试一次
lesson-more = 继续练习
lesson-next-lesson = 下一课
lesson-first-game = 玩一局引导对局
leave-lesson = 退出课程
try-position = 试解此局面
try-position-before = 这一步之前
try-position-shown = 当前显示的局面

## The patterns, by the names that players use


idea-corner = 拐角处的 1 只挨着一个未翻开的格子，那一格必定是它的雷。
idea-one-one = 一个 1 挨着另一个 1 的全部未翻开格子时，两者共用一颗雷，它的其余格子都安全。
idea-one-two = 1 旁边的 2 只能与它共用一颗雷，所以 2 剩下的那一格是雷。
idea-one-two-one = 沿墙的 1-2-1 中，雷正对着两个 1，正对着 2 的格子安全。
idea-one-two-two-one = 沿墙的 1-2-2-1 中，雷正对着两个 2，正对着 1 的格子安全。
idea-reduction = 从数字中减去它的旗：有两面旗的 3 相当于 1。然后再找 1-1 或 1-2。
idea-mine-count = 临近结束时，剩余雷数也是线索。若数字已用尽剩下的雷，其他格子就都安全。
idea-suppose = 两个数字看不出时，假设某格是雷，再顺着数字推。若出现矛盾，该格就是安全的。
idea-guess = 无法确定时，就比较风险。许多格中有一颗雷，比两格中有一颗更安全。

## The first lesson. $way is how the player presses.

basics-aim = 有些格子下藏着雷。翻开其余所有格子就赢了。
basics-open = { $way ->
    [touch] 点按{ $cell }来翻开它。
    [tap-to-flag] 长按{ $cell }来翻开它。
    [keys] 按 { KEY("Enter") } 翻开{ $cell }。
    [asking] 按下{ $cell }，再选“翻开”。
   *[mouse] 单击{ $cell }来翻开它。
}
basics-number = 数字表示周围八格中的雷数。{ $clue }只挨着一个未翻开的格子，所以{ $cell }是雷。
basics-flag = { $way ->
    [touch] 长按它来插旗。
    [tap-to-flag] 点按它来插旗。
    [keys] 用方向键移过去，按 { KEY("F") } 插旗。
    [asking] 按下它，再选“插旗”。
   *[mouse] 右键单击它来插旗。
}
basics-complete = { $clue }唯一的雷已插旗，所以{ $cell }是安全的。
basics-chord = { $way ->
    [touch] 点按那个数字，翻开它周围其余的格子。这叫作连开。
    [tap-to-flag] 长按那个数字，翻开它周围其余的格子。这叫作连开。
    [keys] 移到那个数字，按 { KEY("Enter") } 翻开它周围其余的格子。这叫作连开。
    [asking] 按下那个数字，再选“连开”，翻开它周围其余的格子。
    [both-buttons] 左右键同时按那个数字，翻开它周围其余的格子。这叫作连开。
   *[mouse] 单击那个数字，翻开它周围其余的格子。玩家把这叫作连开。
}
basics-finish = 还剩一个安全格。另找一个挨着旗子的 1，翻开它旁边未翻开的格子。按 { KEY("M") } 可以跳到那个 1。
    .shown = 还剩一个安全格。另找一个挨着旗子的 1，翻开它旁边未翻开的格子。
basics-done = 你赢了：所有安全格都已翻开。规则就这些。棋盘后的按钮可开始一局无猜游戏。
    .shown = 你赢了：所有安全格都已翻开。规则就这些。
basics-not-that = 不太对。

## Practice

lesson-now-flag = { $way ->
    [touch] 现在长按一颗标出的雷来插旗。
    [tap-to-flag] 现在点按一颗标出的雷来插旗。
    [keys] 现在在一颗标出的雷上按 { KEY("F") } 插旗。
    [asking] 现在按下一颗标出的雷，再选“插旗”。
   *[mouse] 现在右键单击一颗标出的雷来插旗。
}
lesson-now-open = 现在翻开一个标出的安全格。
lesson-find-a-move = 翻开必定安全的格子，或给必定是雷的格子插旗。按 { KEY("N") } 浏览数字，按 { KEY("H") } 显示答案。
    .shown = 翻开必定安全的格子，或给必定是雷的格子插旗。
lesson-find-a-guess = 没有哪一格必定安全。请翻开风险最低的一格。
lesson-right = 正确。
lesson-not-counted = 已显示过答案，所以不计入。
lesson-progress = 共 { $of } 题，已解 { $solved } 题。
lesson-complete = 本课已完成。
lesson-disproved = 数字证明的恰好相反。
lesson-unproved = 数字无法证明这一点。
lesson-may-be-a-mine = 雷可能像棋盘现在这样摆，{ $place }就有一颗。
    .shown = 雷可能这样摆，那里就有一颗。
lesson-may-be-safe = 雷可能像棋盘现在这样摆，{ $place }没有雷。
    .shown = 雷可能这样摆，那里没有雷。
lesson-no-layout = 可能的情况太多，无法找出反例。
lesson-mines-near = 附近的雷在{ $places }。
lesson-riskier = 那一格的风险为 { $risk }，而最低的是 { $lowest }。
lesson-enter-goes-on = 按 { KEY("Enter") } 继续。
lesson-enter-tries-again = 按 { KEY("Enter") } 再试一次。
mistakes-found = 你最近的失败中，有 { $games } 局本有更好的走法。下面是翻转或旋转后的局面。
mistakes-costliest = 让你输得最多的定式是{ $pattern }，共 { $games } 局。

declined-no-mistakes = 没有可重试的局面：你最近的失败中都没有更好的走法。
declined-no-losses = 你还没有可供学习的败局。
declined-losses-not-kept = 你的败局没有保留步骤，所以没有可练习的内容。
lesson-flag-is-beside = 那确实是雷，但你错过的一步在别处。
declined-no-position = 翻开第一格之前，没有局面可试。
declined-flag-is-proved = 那面旗是对的，是题目的一部分。
declined-answered = 此局面已作答。可用棋盘后的按钮继续。
declined-lesson-over = 这是最后一个局面。
