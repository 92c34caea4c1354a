### Model-translated, and not checked by native speakers.

## The copied text

share-won = マインスイーパー { $board }：{ $time }でクリア。
share-lost = マインスイーパー { $board }：{ $time }、{ $progress }で失敗。
share-under-way = マインスイーパー { $board }：プレイ中、{ $progress }。
share-group = マインスイーパー { $board }：現在{ $racers }人が参加。
share-place = { $place }位
share-row = { $place } { $name }：{ $score }
share-own-row = { $place } { $name }（自分）：{ $score }
share-race-my-ghost = ゴーストと勝負：
marked = { $text }（{ $marks }）
mark-paused = 停止あり
mark-hinted = ヒントあり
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
link-is-local = このコンピューターでのみ使えます。

## A link that gives no board

link-too-long = リンクが壊れています。64 kBを超えていて長すぎます。
chat-too-long = テキストが1 MBを超えていて長すぎます。チャットの最後の部分だけ貼り付けてください。
link-not-a-board = リンクが壊れています。盤面のコードで始まっていません。
link-cut-short = リンクが壊れています。途中で切れています。
link-wrong-character = リンクが壊れています。文字が違うか、欠けています。
link-check = リンクが壊れています。検査用の文字が合わないため、どこかの文字が変わっています。
link-extra-characters = リンクが壊れています。末尾に余分な文字が付いています。
link-first-cell = リンクが壊れています。最初のマスが盤面の外です。
link-mines = リンクが壊れています。地雷の配置が、地雷の数か最初のマスと合いません。
link-mine-count = リンクが壊れています。地雷の数が不正です。この大きさでは1～{ $most }個です。
link-size = リンクが壊れています。大きさが不正です。一辺は5～50です。
link-newer = 新しいバージョンのリンク（形式{ $version }）か、壊れたリンクです。ゲームの合間に再読み込みすると更新されます。

## A link that gives its board, but not all of its race

table-cut-short = リンクが途中で切れているため、順位表は失われました。
table-changed = リンクの文字が変わっているため、順位表は失われました。
table-impossible = リンクにありえない結果があるため、順位表は失われました。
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
racer-ghost = ゴースト
racer-unnamed = 参加者{ $number }
racer-is-player = { $name }（あなた）
rival-unnamed = ゴースト
your-name = 名前
your-name-placeholder = 任意
share = 共有
standings = 順位表
standings-heading = 順位表。
standings-place = 順位
standings-racer = 参加者
standings-result = タイム
standings-row = { $place }位、{ $name }、{ $score }。
score-lost = { $progress }で失敗
series-round = 第{ $round }戦。
series-score = 第{ $round }戦。これまでの勝ち数：{ $tally }。
series-wins = { $name } { $rounds }勝
took-last-board = 複数の盤面へのリンクがあったため、最後のものを開きました。
results-joined = 結果を順位表に加えました。
already-played = プレイ済みですか？名前を入れて「その他」にチャットを貼ると順位が出ます。
challenge-first = この盤面を遊んで結果を送りましょう。「再戦」を押した人は全員同じ盤面になります。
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
challenge-time = { $board }で{ $time }を切りましょう。
challenge-progress = { $board }で{ $progress }を超えましょう。
lead-player = あなたがリードしています。
lead-neither = 互角です。
lead-ghost = ゴーストがリードしています。
race-progress = あなた{ $player }、ゴースト{ $ghost }。
ghost-finished = ゴーストが終了しました。{ $result }です。
race-win = { $time }でクリア
race-loss = { $progress }で失敗
duel-won = { $rival }に{ $margin }差で勝ちました。結果は{ $better }と{ $worse }です。
duel-lost = { $rival }に{ $margin }差で負けました。結果は{ $better }と{ $worse }です。
duel-lost-to-ghost = ゴーストに{ $margin }差で負けました。結果は{ $better }と{ $worse }です。
duel-tied = { $rival }と引き分けました。結果は{ $better }と{ $worse }です。
race-chart = 開いた安全なマス
race-chart-description = 両者の進み具合です。
race-chart-moment = { $time }時点：あなた{ $player }、ゴースト{ $ghost }。

## The daily

daily-done = 今日の分は完了
daily-week = 直近7日間
daily-streak = { $days ->
    [0] 連続記録はまだありません
   *[other] { $days }日連続
}
daily-next = 次は{ $hours }時間{ $minutes }分後です。
daily-unplayed = { $board }、未プレイ
daily-won = { $board }、クリア
daily-lost = { $board }、失敗
