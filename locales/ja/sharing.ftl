### Model-translated, and not checked by native speakers.

## The copied text

share-won = マインスイーパー { $board }：{ $time }でクリア。
share-lost = マインスイーパー { $board }：{ $time }、{ $progress }で失敗。
share-under-way = マインスイーパー { $board }：プレイ中、{ $progress }。
share-group = マインスイーパー { $board }：現在{ $racers }人が参加。
share-row = { $place } { $name }：{ $score }
share-own-row = { $place } { $name }（自分）：{ $score }
share-invitation-won = 私に勝てる？同じ盤面はこちら：
share-invitation-lost = クリアできる？同じ盤面はこちら：
share-invitation = 次はあなたの番：
marked = { $text }（{ $marks }）
mark-paused = 停止あり
mark-hinted = ヒントあり
mark-strict = 厳格モード
mark-by-logic = 論理のみ
mark-brought-back = 呼び戻し
mark-mines-known = 地雷が既知
mark-played-on = 続行
mark-next-move-key = 次の手キー

## Copying

link-copied = リンクをコピーしました。
result-copied = 結果をコピーしました。
clipboard-refused = クリップボードが使えません。選択されたテキストをコピーしてください。
gives-other-mines = マスを開くまでは、リンク先の地雷の配置は別のものになります。
gives-board = リンクでこの盤面がそのまま開きます。
gives-standings = リンクでこの盤面と順位表がそのまま開きます。
gives-board-and-ghost = 友だちにはこの盤面と順位表、対戦できるあなたのリプレイが届きます。
gives-board-without-ghost = リンクでこの盤面と順位表が開きます。ゴーストは長すぎるため省きました。
gives-part-of-standings = リンクには同じ盤面と表の一部が入っています。残りはメッセージに収まらないため省きました。
link-is-local = このコンピューターでのみ使えます。

## A link that gives its board, but not all of its race

table-cut-short = リンクが途中で切れているため、順位表は失われました。
table-changed = リンクの文字が変わっているため、順位表は失われました。
table-impossible = リンクにありえない結果があるため、順位表は失われました。
chat-links-cut = { $links }件のリンクが途中で切れて壊れているため、結果が欠けているかもしれません。
chat-links-changed = { $links }件のリンクが文字の変化で壊れているため、結果が欠けているかもしれません。
ghost-lost = リンクのリプレイが壊れているため、ゴーストは失われました。
ghost-cut-short = 途中で切れています。
ghost-changed = 文字が変わっています。
ghost-too-many-presses = クリックが20,000回を超えています。
ghost-off-board = 盤面の外へのありえない手があります。
ghost-time = ありえないタイムがあります。
ghost-first-cell = 最初のマスが異なる、ありえない手があります。
ghost-after-the-end = ゲーム終了後のありえない手があります。
ghost-no-result = クリアにも失敗にもならない手順です。
ghost-answered = 対戦相手の結果がありえない値です。

## A race

race = レース
racer-player = あなた
racer-is-player = { $name }（あなた）
your-name = 名前
your-name-placeholder = 任意
standings = 順位表
standings-heading = 順位表。
standings-place = 順位
standings-racer = 参加者
standings-result = タイム
standings-row = { $place }位、{ $name }、{ $score }。
standings-repeat = 2回目の結果
score-lost = { $progress }で失敗
series-wins = { $name } { $rounds }勝
series-note = 以前のシリーズの勝ち数：{ $tally }。
this-board = この盤面
match = マッチ
this-week = 今週
totals-round = 第{ $round }戦
totals-sum = 合計
totals-partial = リンクがメッセージに収まらなかったため、一部の結果が欠けている可能性があります。
table-full = 順位表は満員で、上位20件だけが残ります。
table-left-out = 入らなかった人：{ $names }。
week-rule = 毎日、クリアで1点、下位の参加者1人につき1点が入ります。
match-rule = 2人が遊んだ時点で1戦と数え、首位の人が勝ちになります。
match-round = 全{ $rounds }戦中の第{ $round }戦。
match-leader = マッチの首位：{ $names }（{ $rounds }勝）。
match-leader-so-far = 今のところの首位：{ $names }（{ $rounds }勝）。
match-waits = { $count ->
    [1] ラウンド{ $rounds }は{ $names }の結果待ちです。
   *[other] ラウンド{ $rounds }は{ $names }の結果待ちです。
    }
week-leader = 今週の首位：{ $names }（{ $points }点）。
match-note = 前回のマッチの勝者：{ $names }。
week-note = 先週の勝者：{ $names }。
also-played = ほかの参加者：{ $names }。
more-names = ほか{ $count }人
race-earlier-counts = 先に出した結果が有効です。
race-known-last = 地雷が既知の結果は最後に並びます。
name-taken = { $name }の結果がすでにあります。あなたの結果なら、今回ではなくそちらが有効です。違う場合は別の名前にしてください。
name-claim = それは自分です
name-title = あなたの名前はどれですか？
name-otherwise = 選ばない場合は{ $name }として送ります。
names-in-group = グループの名前
results-joined = 順位表が更新されました。
add-table = { $names }を追加
played-choose = 自分の名前を選ぶと結果がわかります。
played-paste = 名前がない場合は、送ったメッセージを貼り付けてください。
own-message = あなたのメッセージ
sends-others = { $names }の結果も送られます。
link-sends-others = リンクには{ $names }の結果も含まれます。
send-only-mine = 自分の分だけ送る
sends-only-own = あなたの結果だけが送られます。
send-everyone = ほかの人も含める
no-own-result = そのテキストにはこのレースの結果がありません。送ったメッセージをリンクごと貼り付けてください。
challenge-first = この盤面を遊んで結果を送りましょう。
race-only-result = 今はあなたの結果だけです。みんなに送りましょう。
race-unplaced = あなたの結果は上位20件に入っていません。
race-ahead = { $rival }に{ $margin }差で先行
race-behind = { $rival }まで{ $margin }差
race-level = { $rival }と同着
race-rank = { $racers }人中{ $place }位
race-time-differs = 対戦は2手目から計るため、目標タイムは{ $time }です。
race-place = { $place ->
    [1] { $racers }人中1位です。
    [2] { $racers }人中2位です。
    [3] { $racers }人中3位です。
   *[other] { $racers }人中{ $place }位です。
}
rematch = 再戦
watch-ghost = ゴーストを見る
ghost-shows-mines = ゴーストのリプレイでは地雷が見えます。
spoiler-title = 先にゴーストを見ますか？
spoiler-warning = リプレイでは地雷が見えます。その後もレースはできますが、結果には地雷が既知だったと記されます。
spoiler-answer = それでも見る
challenge-time = { $board }で{ $name }の{ $time }を切りましょう。
challenge-progress = { $board }で{ $name }の{ $progress }を超えましょう。
lead-player = { $name }をリードしています。
lead-neither = { $name }と互角です。
lead-ghost = { $name }がリードしています。
race-progress = あなた{ $player }、{ $name } { $ghost }。
ghost-finished = { $name }が終了しました。{ $result }です。
race-win = { $time }でクリア
race-loss = { $progress }で失敗
duel-won = { $rival }に{ $margin }差で勝ちました。結果は{ $better }と{ $worse }です。
duel-lost = { $rival }に{ $margin }差で負けました。結果は{ $better }と{ $worse }です。
duel-tied = { $rival }と引き分けました。結果は{ $better }と{ $worse }です。
race-chart = 開いた安全なマス
race-chart-description = 両者の進み具合です。
race-chart-moment = { $time }時点：あなた{ $player }、{ $name } { $ghost }。

## The daily

daily-week = 直近7日間
daily-streak = { $days ->
    [0] 連続記録はまだありません
   *[other] { $days }日連続
}
daily-next = 次は{ $hours }時間{ $minutes }分後です。
daily-unplayed = { $board }、未プレイ
daily-won = { $board }、クリア
daily-lost = { $board }、失敗
