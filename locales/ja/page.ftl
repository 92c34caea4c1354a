### Model-translated, and not checked by native speakers.

language-name = 日本語
title = マインスイーパー
stopped = 内部エラーでゲームが止まりました。続けるにはページを再読み込みしてください。
level = レベル
custom = カスタム
no-guessing = 運なし
daily = デイリー
race-a-friend = 友だちと競争
settings = 設定
menu = メニュー
more = その他
may-need-guess = この盤面は運が必要かもしれません。
last-game-kept = 「前のゲーム」で元のゲームに戻れます。
new-game = 新規ゲーム
mines-left = 残りの地雷
clock = 秒
clock-hidden = –
minefield = 地雷原
key-help = { KEY("Enter") }で開く、{ KEY("F") }で旗、{ KEY("M") }で次の手、{ KEY("N") }で次の数字、{ KEY("?") }でキーの一覧です。
key-help-arrows = 矢印キーで移動します。
key-help-moved = { $keys }で上、左、下、右に移動します。
skip-to-board = 盤面へ移動
touch-reader = タッチ操作の読み上げをお使いですか？ 開く前に確認
touch-reader-on = 各マスが操作を確認し、位置も読み上げます。設定でオフにできます。
tap-to-flag = 旗モード
switch-on = オン
switch-off = オフ
hint = ヒント
pause = 停止
paused-title = 一時停止中
resume = 再開
fit = 縮小
strict = 厳格モード
messages = メッセージ

## Offers beside a message

offer-move = 手を見る
offer-explain-mines = 地雷の理由
offer-next-mine = 次の地雷
offer-odds = 確率を表示
offer-hide-odds = 確率を隠す
offer-ordinary = 通常の盤面で遊ぶ
offer-any-grade = 難易度を問わず遊ぶ
offer-awaited-board = その盤面へ
offer-retry = 再試行
offer-basics = 初めてですか？
offer-reload = 新しい版を読み込む
new-release = 新しい版があります。再読み込みするまで、足りない部分は取得できません。今のゲームを終えてからでも大丈夫です。
later-awaited = 少々お待ちください。その部分はまだ読み込み中です。
waiting = ゲームを読み込んでいます…
working = お待ちください…
waiting-for-later-part = ページの残りのダウンロードを待っています。接続を確認するか、新しいゲームを始めてください。
waiting-for-database = ブラウザーのストレージが応答しないため、ゲームをまだ復元できません。待つか、新しいゲームを始めてください。
later-failed = メニューと保存機能を読み込めませんでした。再試行の間も遊べます。

## The quiet controls

copy-link = リンクをコピー
played-already = プレイ済み？
share = 共有
copy-result = 結果をコピー
clear = やり直す
clear-does = 同じ配置で最初から
last-game = 前のゲーム
last-game-does = 盤面に戻す
sample = サンプル
sample-does = 途中のゲームを試す
code-field = コードまたはリンク
code-field-placeholder = コードかリンクを貼り付け
load = 開く
best-time = ベスト：
code = コード：
language-failed = { $language }を読み込めませんでした。接続を確認してください。再試行を続けます。
history = 履歴
