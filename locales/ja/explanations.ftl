### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] { $cell }の空白
   *[other] { $cell }の{ $number }
}
    .shown = { $cell }の{ $number }
clue-again = { $which ->
    [first] 1つ目の{ $number }
    [second] 2つ目の{ $number }
   *[only] その{ $number }
}
    .shown = { $cell }
risk-estimated = 推定{ $percent }%

## Where to look

hint-warning = ヒントを使うとベストタイムの対象外になります。使うにはもう一度{ KEY("H") }を押してください。
hint-warning-by-touch = ヒントを使うとベストタイムの対象外になります。使うにはもう一度求めてください。
no-layout-fits = この数字に合う地雷の置き方はありません。
no-number-yet = まだマスが開いていないため、手がかりの数字がありません。
good-start = 最初のマスは必ず安全です。{ $cell }から始めるのがおすすめです。
look-at = { $clue }に注目してください。
look-at-pair = { $one }と{ $other }に注目してください。
look-around = { $clue }の周りの数字に注目してください。
look-at-mine-count = 地雷の数に注目してください。この盤面には{ $mines }個あります。
look-for-guess = { $clue }の周りで推測するマスを探してください。
look-for-guess-inland = 数字から離れた所で推測するマスを探してください。

## Reasons

complete = { $mines ->
    [0] { $clue }は地雷に接していません。
   *[other] { $clue }はすでに地雷{ $mines }個に接しています。
}
still-needs = { $clue }はすでに地雷{ $found }個に接していて、あと{ $need }個必要です。
no-room = { $clue }の周りの未開のマスは{ $mines }個だけです。
no-room-left = { $clue }の周りで安全と確定していないマスは{ $mines }個だけです。
no-other-room = { $clue }に残るマスはほかに{ $count }個だけです。
shares = { $heavy }は、{ $directions }のマスを{ $light }と共有しています。
shares-all = { $heavy }の地雷{ $mines }個は共有のマスにあります。
    .shown = { $heavy }の地雷{ $mines }個は{ $mark }のマスにあります。
shares-at-least = { $heavy }のほかのマスは{ $directions }の{ $count }個だけなので、共有のマスに地雷が少なくとも{ $mines }個あります。
    .shown = { $heavy }のほかのマスは{ $other }の{ $count }個だけなので、{ $mark }のマスに地雷が少なくとも{ $mines }個あります。
shares-enough = { $light }にはそれで足ります。
shares-at-most = { $light }により、共有のマスの地雷は{ $mines }個までです。
    .shown = { $light }により、{ $mark }のマスの地雷は{ $mines }個までです。
shares-none = { $light }により、共有のマスにもう地雷はありません。
    .shown = { $light }により、{ $mark }のマスにもう地雷はありません。
shares-needs-rest = { $heavy }には{ $need }個必要で、ほかのマスは{ $count }個だけです。
along-wall = 2が隣の1と共有できる地雷は1個だけなので、もう1個は3つ目のマスにあります。
proved-mines = 印の付いた地雷{ $mines }個は数字から確定しています。
    .shown = { $mark }は確定した地雷です。
proved-safe = 安全の印のマスに地雷はありえません。
    .shown = { $mark }に地雷はありえません。
all-mines-found = 地雷{ $mines }個はすべて場所が絞れています。
counted = 数字に合うどの地雷の置き方でも同じです。
supposed-mine = { $cell }が地雷だと矛盾します。
supposed-safe = { $cell }が安全だと矛盾します。
suppose-mine = { $cell }が地雷だと仮定します。
suppose-safe = { $cell }が安全だと仮定します。
case-mine = 場合1：{ $cell }が地雷のとき。
case-safe = 場合2：{ $cell }が安全のとき。
then-mines = すると{ $clue }には{ $directions }に地雷が必要です。
    .shown = { $other }を除くと、{ $clue }の残りのマスはすべて地雷です：{ $mark }。
then-safe = すると{ $clue }の地雷はそろい、{ $directions }に地雷はありません。
    .shown = すると{ $clue }の地雷はそろい、周りの残りは安全です：{ $mark }。
breaks-too-many = これでは{ $clue }の地雷が多すぎます。
breaks-too-few = これでは{ $clue }の地雷を置く場所が足りません。
count-left = 印の付いたもの以外の地雷は{ $left }個です。
count-one = { $clue }にはあと{ $need }個必要です
count-sum = これらの数字は別々のマスに接していて、合わせてあと{ $need }個必要です。
count-too-many = 盤面にそれだけの地雷はありません。
count-no-room = 残りはほかのマスに入りきりません。
count-none-elsewhere = ほかのマスには残りません。
could-be-mine = 地雷かもしれません。{ $places }が地雷でも数字に合います。
    .shown = 地雷かもしれません。{ $mark }がすべて地雷でも数字に合います。

## Conclusions

so-mine = よって{ $cell }は地雷です。
so-mines = よって{ $directions }は地雷です。
    .shown = よって{ $mark }はすべて地雷です。
so-safe = よって{ $cell }は安全です。
so-all-safe = よって{ $mark }はすべて安全です。
so-neighbour-safe = よって{ $direction }の{ $cell }は安全です。
    .shown = よって{ $cell }は安全です。
so-wrong-flag = よって{ $cell }の旗は誤りです。
    .shown = よって{ $cell }の旗は誤りです。
no-safe-cell = 確実に安全なマスはありません。
no-safe-cell-found = 可能性が多すぎて数えきれず、安全なマスは見つかりませんでした。
best-guess = 最善の推測は{ $cell }で、危険度は{ $risk }です。
guess-has-flag = そこには旗があります。
safer-cells-help-less = より安全なマスは、手がかりが少なくなります。

## What can follow

hint-way-to-move = もう一度求めると手を示します。
hint-way-to-mines = { KEY("E") }で地雷の理由を説明します。
hint-way-to-steps = { KEY("E") }で理由を順に説明します。
reason-step = 手順{ $steps }のうち{ $step }。
    .shown = { $step }/{ $steps }。
slipped = 開きませんでした（{ $slips }回目）。
held-back = そこは地雷かもしれないので、開きませんでした。
held-back-flag = そこが地雷だと示す数字はないので、旗は立てません。
your-turn = あなたの番です。
your-turn-to-flag = 必ず地雷があるマスに旗を立てましょう。
your-turn-to-open = その隣の、必ず安全なマスを開きましょう。
hint-way-to-next-mine = { KEY("E") }で次を説明します。
hint-way-to-odds = { KEY("O") }で全マスの確率を表示します。
odds-exact = 未開の各マスに、地雷の正確な確率を表示しています。
odds-estimated = 可能性が多すぎて数えきれないため、未開の各マスに地雷の推定確率を表示しています。
odds-hidden = 確率を隠しました。
odds-dot = 灰色の点は確実な地雷です。

## Judging a press

opened-proved-mine = ミスです。{ $cell }が地雷だと数字から分かりました。
    .shown = ミスです。そこが地雷だと数字から分かりました。
trusted-wrong-flag = ミスです。{ $cell }の旗が誤りだと数字から分かりました。
    .shown = ミスです。{ $cell }の旗が誤りだと数字から分かりました。
guessed = 推測です。{ $cell }の危険度は{ $risk }でした。
    .shown = 危険度{ $risk }の推測です。
forced-guess = 避けられない推測です。安全なマスはなく、{ $cell }の危険度は{ $risk }でした。
    .shown = 危険度{ $risk }の、避けられない推測です。
was-safe = ただし{ $cell }は安全でした。
was-safest = これより危険度の低いマスはありませんでした。
was-right-try = 正しい選択でしたが、運が悪かっただけです。
lowest-risk = 最も低い危険度は{ $cell }の{ $risk }でした。
may-have-been-forced = 可能性が多すぎて、避けられたかどうかは判定できません。
hesitated = この手に{ $seconds }秒かかりました。
verdict-mistake = これは考えれば分かりました。
verdict-needless-guess = 勘で開きましたが、考えれば安全なマスが分かりました。
verdict-forced-guess = 運が悪かっただけで、勘に頼るしかありませんでした。
verdict-guess = 勘で開いたので、運が悪かっただけかもしれません。

pattern-named = 定石：{ $pattern }。{ KEY("L") }でレッスンを開きます。
