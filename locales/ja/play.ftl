### Model-translated, and not checked by native speakers.

## Names

face-hidden = 未開
face-flag = 旗
face-clear = 空白
face-mine = 地雷
face-exploded = 爆発した地雷
face-wrong-flag = 誤った旗
badge-clue = ヒント：ここに注目
badge-safe = ヒント：安全
badge-mine = ヒント：地雷
badge-guess = ヒント：最善の推測
badge-shared = ヒント：共有
badge-if-mine = 地雷と仮定
badge-if-safe = 安全と仮定
badge-wrong-flag = ヒント：誤った旗
cell-question = はてなマーク
cell-chance = 地雷の確率{ $percent }%
cell-chance-estimated = 地雷の確率は推定{ $percent }%
cell-estimate = ~{ $percent }
place = { $row }行{ $column }列
up-left = 左上
up = 上
up-right = 右上
left = 左
right = 右
down-left = 左下
down = 下
down-right = 右下
between-sentences = { "" }
stop-between-sentences = 。
list = { $list }、{ $item }
list-and = { $list }、{ $item }
list-of-places = { $list }と{ $item }
decimal = { $whole }.{ $fraction }
seconds = { $seconds }秒
percent = { $percent }%
cells = { $cells }マス
beginner = 初級
intermediate = 中級
expert = 上級
custom-board = カスタム{ $width }×{ $height }・地雷{ $mines }個
no-guess-board = { $level }（運なし）
graded-board = { $level }（{ $grade }）
grade-any = 指定なし
grade-easy = やさしい
grade-medium = ふつう
grade-hard = むずかしい
grade-fiendish = 超難問
daily-board = デイリー { $year }年{ $month }{ $day }日
daily-in-short = デイリー { $month }{ $day }日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月

## Answers to a press

opened-one = { $mines ->
    [0] 周りに地雷なし
   *[other] 周りに地雷{ $mines }個
}
opened-around = 開いたマス：{ $cells }
neighbour-is = { $direction }は{ $face }
opened-many = { $count }マス開きました。残り{ $left }マス
flagged = 旗を立てました。残りの地雷{ $mines }個
flagged-too-many = 旗を立てました。旗が{ $flags }本多すぎます
unflagged = 旗を外しました。残りの地雷{ $mines }個
unflagged-too-many = 旗を外しました。旗が{ $flags }本多すぎます
flagged-around = { $directions }に旗を立てました
mines-to-go = 残りの地雷{ $mines }個
flags-too-many = 旗が{ $flags }本多すぎます
questioned = はてなマーク
unquestioned = はてなマークを外しました
no-flags-complete = 旗はそろっています。同時押しで残りが開きます
no-flags-nothing-hidden = 周りに未開のマスはありません
no-flags-too-many = 旗が多すぎます
no-flags-undecided = 確定できません。未開の{ $hidden }マスに地雷があと{ $mines }個あります
refused-flagged = 旗があります。先に外してください
refused-open = すでに開いています
refused-flag-count = 旗は{ $needs }本必要ですが、{ $has }本です
refused-nothing-to-open = ここに開けるマスはありません
refused-over = ゲームは終了しました。{ KEY("F2") }で新しいゲームを始めます
    .shown = ゲームは終了しました。
declined-dealing = 盤面を作成中です
declined-waiting = 盤面はまだ読み込まれていません。
back-would-leave = もう一度戻るとゲームを離れます。
declined-paused = 一時停止中です。
declined-hold-to-chord = 同時押しは長押しです
declined-tap-to-chord = 同時押しはタップです
declined-pause = タイマーが動いていないため、停止できません。
declined-no-hidden-cell = 未開のマスは残っていません。
declined-no-code = 先にコードかリンクを入力してください。
declined-already-on-board = そのゲームはすでに盤面にあります。
paused = 一時停止しました。このゲームはベストタイムの対象外になります。
resumed = 再開しました。
best-time-forfeited = このゲームはベストタイムの対象外になりました。
    .shown = ベストの対象外です。

## The end of a game

won = { $time }でクリアしました！
won-best = { $board }の自己ベストです。
    .shown = 自己ベストです！
uncounted-cleared = やり直した盤面のため、ベストタイムの対象外です。
    .shown = ベスト対象外：やり直した盤面です。
uncounted-sample = サンプルのため、ベストタイムの対象外です。
    .shown = ベスト対象外：サンプルです。
uncounted-daily = デイリーの盤面のため、ベストタイムの対象外です。
    .shown = ベスト対象外：デイリーです。
uncounted-shared = 共有された盤面のため、ベストタイムの対象外です。
    .shown = ベスト対象外：共有された盤面です。
uncounted-paused = 一時停止したため、ベストタイムの対象外です。
    .shown = ベスト対象外：一時停止しました。
uncounted-hinted = ヒントを使ったため、ベストタイムの対象外です。
    .shown = ベスト対象外：ヒントを使いました。
uncounted-strict = 厳格モードのため、ベストタイムの対象外です。
    .shown = ベスト対象外：厳格モードでした。
by-logic = 論理だけでクリアしました。
guided = このゲームは負けません。見る数字には文字が付きます。斜めのマスも隣に数えます。
guided-kept = 前のゲームは「前のゲーム」に残っています。
uncounted-brought-back = 呼び戻したゲームのため、ベストタイムの対象外です。
    .shown = ベスト対象外：呼び戻したゲームです。
uncounted-mines-known = 地雷の位置が既知のため、ベストタイムの対象外です。
    .shown = ベスト対象外：地雷が既知でした。
uncounted-played-on = 失敗の後に続けたため、ベストタイムの対象外です。
    .shown = 続行しましたが、失敗の記録は残ります。
uncounted-custom = カスタム盤面のため、ベストタイムの対象外です。タイムは履歴にあります。
    .shown = カスタム盤面のタイムは履歴にあります。
uncounted-first-cell = 最初のマスだけでクリアしたため、ベストタイムの対象外です。
    .shown = ベスト対象外：最初のマスでクリアしました。
lost = 失敗です。{ $places }に地雷がありました。
lost-wrong-flags = { $places }の旗は誤りです。

## Moving about and reading the board

edge-top = 上端
edge-bottom = 下端
edge-left = 左端
edge-right = 右端
edge-first-cell = 左上の角
edge-last-cell = 右下の角
edge-only-number = 残りはこれだけです。
move-chord = 同時押しで{ $count }マス開きます
move-flag = 旗を{ $count }本立てられます
no-move = 単独で手が決まる数字はありません。{ KEY("N") }で数字を巡り、{ KEY("H") }でヒントが出ます。
    .shown = 単独で手が決まる数字はありません。

## Brief speech

brief-opened = { $count }マス
brief-flagged = 立てました
brief-unflagged = 外しました
brief-move-chord = 同時押し
brief-move-flag = 旗
brief-no-move = 手なし。{ KEY("N") }か{ KEY("H") }
    .shown = 手なし。

## A new board

welcome = 最初のマスはどこでも安全です。数字は周りの地雷の数です。
new-game-dealt = 新しいゲーム：{ $board }。
board-cleared = { $board }を同じ配置でやり直します。
sample-dealt = サンプルゲーム：{ $board }。
daily-dealt = { $board }：中級（運なし）。
shared-board-dealt = 共有された盤面：{ $board }。
race-dealt = { $board }でレース：プレイして結果を送りましょう。
board-size = 横{ $width }、縦{ $height }、地雷{ $mines }個。
opening = { $place }から{ $opened }マスが開いています。残り{ $left }マスです。
last-game-back = 前のゲーム：{ $board }。
game-back = ゲームを呼び戻しました：{ $board }。
game-imported = インポートしたゲーム：{ $board }。
played-on = 最後の手を取り消しました。あと{ cells }です。失敗の記録は残り、ベストタイムの対象外です。
    .shown = 最後の手を取り消しました。失敗の記録は残り、ベストの対象外です。
back-unopened = まだマスは開いていません。
back-under-way = あと{ cells }です。タイマーは次の手から動きます。
back-won = { $time }でクリア。
back-lost = { $time }で失敗。
last-game-dropped = 「前のゲーム」は今離れたゲームに替わり、その前のものはそこにはありません。
    .shown = 前回のゲームを入れ替えました。
game-taken-over = 別のタブか端末でゲームが進んだため、ここでは止めました。履歴に残っています。
no-board = 大きさに対して地雷が多すぎるため、運なしの盤面が見つかりませんでした。盤面の後のボタンで通常の盤面を遊べます。
    .shown = 地雷が多すぎるため、運なしの盤面が見つかりませんでした。
no-graded-board = この大きさで難易度「{ $grade }」の盤面は見つかりませんでした。
board-ready = { $board }の準備ができました。盤面の後のボタンで移動できます。
    .shown = { $board }の準備ができました。

## The solver

busy-dealing = 運なしの盤面を作成中…
busy-hint = ヒントを探しています…
busy-ruling = この手を確認中…
busy-odds = 確率を計算しています…
solver-failed = ソルバーを読み込めませんでした。ゲームはそのままです。接続を確認してください。盤面の後のボタンで再試行できます。
    .shown = ソルバーを読み込めませんでした。ゲームはそのままです。接続を確認してください。
solver-failed-to-judge = ソルバーを読み込めなかったため、どの手が推測だったか判定できません。

result-won = クリア
result = 結果
result-best-is = ベストは{ $time }です。
praise-first-win = { $level }で初勝利！
praise-first-win-of-visit = 今回初の{ $level }勝利！
praise-new-best = ベストを{ $margin }更新！
praise-in-a-row = { $wins }連勝！
praise-cleared = 地雷をすべて見つけました！
result-lost = 地雷を踏みました
result-unit = 秒
review = 振り返り
undo = 元に戻す
play-again = もう一度
replay-damaged = 保存されたゲームが壊れています。手が盤面と合いません。

## Lessons and Strict

solver-failed-to-rule = ソルバーを読み込めず、厳格モードでは開けませんでした。接続を確認するか、厳格モードをオフにしてください。
learn = 学ぶ
busy-lesson = レッスンを準備中…
solver-failed-to-teach = レッスンに必要なソルバーを読み込めませんでした。接続を確認して、もう一度お試しください。
