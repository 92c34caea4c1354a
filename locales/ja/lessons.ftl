### Model-translated, and not checked by native speakers.

learn-pauses-game = レッスン中はゲームが一時停止し、ベストタイムの対象外になります。
learn-done = 完了
lesson = レッスン
lesson-basics = 基本
lesson-basics-about = 1分ですべてのルール
lesson-mistakes = 自分のミス
lesson-mistakes-about = 失敗した局面に再挑戦
lesson-replay-step = あなたの局面
lesson-patterns = 定石
lesson-started = レッスン：{ $title }。
lesson-left-for-review = リプレイに戻りました。
lesson-example = 例
mark-safe = 安全なマス
mark-mine = 印の付いた地雷
mark-guess = 印の付いた推測のマス
mark-wrong-flag = バツ印
mark-shared = 共有
mark-if-mine = 仮の地雷
mark-if-safe = 仮の安全なマス
offer-first-step = 理由を見る
offer-next-step = 次の手順
offer-previous-step = 前の手順
pattern-corner = 角
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = 数字の引き算
pattern-mine-count = 地雷を数える
pattern-suppose = 仮定する
pattern-guess = 推測の選び方
pattern-lesson = レッスン：{ $pattern }
text-to-copy = コピーするテキスト
lesson-solved = { $solved } / { $of }
lesson-solved-more = { $solved }問正解
lesson-next = 次へ
lesson-try-again = もう一度
lesson-more = もっと練習
lesson-next-lesson = 次のレッスン
lesson-first-game = ガイド付きで遊ぶ
leave-lesson = レッスンを終了
try-position = この局面を解く
try-position-before = この手の前
try-position-shown = 表示中の局面

## The patterns, by the names that players use


idea-corner = 角の1が接する未開のマスは1つだけなので、そこが地雷です。
idea-one-one = ある1が別の1の未開マスすべてに接していれば、地雷は共通で、残りのマスは安全です。
idea-one-two = 1の隣の2は、1と地雷を1個しか共有できません。2の残りのマスは地雷です。
idea-one-two-one = 壁沿いの1-2-1では、1の前が地雷で、2の前は安全です。
idea-one-two-two-one = 壁沿いの1-2-2-1では、2の前が地雷で、1の前は安全です。
idea-reduction = 数字から旗の数を引きます。旗が2本ある3は1と同じです。そこから1-1や1-2を探します。
idea-mine-count = 終盤は残りの地雷数も手がかりです。数字で残りを使い切るなら、他のマスは安全です。
idea-suppose = 2つの数字で分からないときは、あるマスを地雷と仮定して数字をたどります。矛盾すれば、そのマスは安全です。
idea-guess = 確実な手がなければ危険度を比べます。多くのマスに地雷1個の方が、2マスに1個より安全です。

## The first lesson. $way is how the player presses.

basics-aim = いくつかのマスに地雷が隠れています。それ以外をすべて開けば勝ちです。
basics-open = { $way ->
    [touch] { $cell }をタップして開きます。
    [tap-to-flag] { $cell }を長押しして開きます。
    [keys] { KEY("Enter") }を押して{ $cell }を開きます。
    [asking] { $cell }を押して「開く」を選びます。
   *[mouse] { $cell }をクリックして開きます。
}
basics-number = 数字は周りの8マスの地雷の数です。{ $clue }が接する未開のマスは1つだけなので、{ $cell }は地雷です。
basics-flag = { $way ->
    [touch] 長押しして旗を立てます。
    [tap-to-flag] タップして旗を立てます。
    [keys] 矢印キーで移動し、{ KEY("F") }を押して旗を立てます。
    [asking] そこを押して「旗を立てる」を選びます。
   *[mouse] 右クリックして旗を立てます。
}
basics-complete = { $clue }の地雷1個には旗があるので、{ $cell }は安全です。
basics-chord = { $way ->
    [touch] その数字をタップすると周りの残りが開きます。これが同時押しです。
    [tap-to-flag] その数字を長押しすると周りの残りが開きます。これが同時押しです。
    [keys] その数字に移動して{ KEY("Enter") }を押すと周りの残りが開きます。これが同時押しです。
    [asking] その数字を押して「同時押し」を選ぶと周りの残りが開きます。
    [both-buttons] その数字を両ボタンでクリックすると周りの残りが開きます。これが同時押しです。
   *[mouse] その数字をクリックすると周りの残りが開きます。これが同時押しです。
}
basics-finish = 安全なマスはあと1つです。旗に接する別の1を見つけて、その隣の未開のマスを開きましょう。{ KEY("M") }でその1に移動できます。
    .shown = 安全なマスはあと1つです。旗に接する別の1を見つけて、その隣の未開のマスを開きましょう。
basics-done = クリアです。安全なマスがすべて開きました。ルールはこれで全部です。盤面の後のボタンで運なしのゲームを始められます。
    .shown = クリアです。安全なマスがすべて開きました。ルールはこれで全部です。
basics-not-that = 少し違います。

## Practice

lesson-now-flag = { $way ->
    [touch] 印の付いた地雷を長押しして旗を立てましょう。
    [tap-to-flag] 印の付いた地雷をタップして旗を立てましょう。
    [keys] 印の付いた地雷で{ KEY("F") }を押して旗を立てましょう。
    [asking] 印の付いた地雷を押して「旗を立てる」を選びましょう。
   *[mouse] 印の付いた地雷を右クリックして旗を立てましょう。
}
lesson-now-open = 印の付いた安全なマスを開きましょう。
lesson-find-a-move = 必ず安全なマスを開くか、必ず地雷のマスに旗を立ててください。{ KEY("N") }で数字を巡り、{ KEY("H") }で答えが出ます。
    .shown = 必ず安全なマスを開くか、必ず地雷のマスに旗を立ててください。
lesson-find-a-guess = 確実に安全なマスはありません。危険度が最も低いマスを開いてください。
lesson-right = 正解です。
lesson-not-counted = 答えを見たため、数には入りません。
lesson-progress = { $of }問中{ $solved }問正解です。
lesson-complete = これでレッスンは完了です。
lesson-disproved = 数字からは逆のことが確定します。
lesson-unproved = 数字からは確定できません。
lesson-may-be-a-mine = 地雷は今の盤面のように並んでいるかもしれず、{ $place }にもあります。
    .shown = 地雷はこう並んでいるかもしれず、そこにもあります。
lesson-may-be-safe = 地雷は今の盤面のように並んでいるかもしれず、{ $place }にはありません。
    .shown = 地雷はこう並んでいるかもしれず、そこにはありません。
lesson-no-layout = 可能性が多すぎて、反例を見つけられません。
lesson-mines-near = 近くの地雷は{ $places }にあります。
lesson-riskier = そのマスの危険度は{ $risk }で、最も低いのは{ $lowest }です。
lesson-enter-goes-on = { KEY("Enter") }で次に進みます。
lesson-enter-tries-again = { KEY("Enter") }でやり直します。
mistakes-found = 最近の失敗のうち{ $games }件に、より良い手がありました。反転または回転して出題します。
mistakes-costliest = 最も失敗の多い定石は{ $pattern }で、{ $games }件です。

declined-no-mistakes = 再挑戦する局面はありません。最近の失敗に、より良い手はありませんでした。
declined-no-losses = 振り返る負けゲームはまだありません。
declined-losses-not-kept = 負けたゲームの手順が残っていないため、練習できるものがありません。
lesson-flag-is-beside = それは地雷ですが、見逃した手は別の所にあります。
declined-no-position = 最初のマスを開く前には、解く局面がありません。
declined-flag-is-proved = その旗は正しく、問題の一部です。
declined-answered = この局面は解答済みです。盤面の後のボタンで進めます。
declined-lesson-over = 最後の局面でした。
