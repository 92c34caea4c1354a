### Model-translated, and not checked by native speakers.

language-name = 日本語
title = マインスイーパー
stopped = 内部エラーでゲームが止まりました。続けるにはページを再読み込みしてください。
level = レベル
custom = カスタム
no-guessing = 運なし
daily = デイリー
settings = 設定
menu = メニュー
new-game = 新規ゲーム
mines-left = 残りの地雷
clock = 秒
clock-hidden = –
minefield = 地雷原
key-help = 矢印キーで移動、Enterで開く、Fで旗、Nで次の数字、?でキーの一覧です。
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
messages = メッセージ

## Offers beside a message

offer-move = 手を見る
offer-explain-mines = 地雷の理由
offer-next-mine = 次の地雷
offer-odds = 確率を表示
offer-hide-odds = 確率を隠す
offer-ordinary = 通常の盤面で遊ぶ
offer-awaited-board = その盤面へ
offer-retry = 再試行
offer-remember = この端末に保存
offer-reload = 新しい版を読み込む
new-release = 新しい版があります。再読み込みするまで、足りない部分は取得できません。今のゲームを終えてからでも大丈夫です。

## The quiet controls

more-controls = その他の操作
copy-link = リンクをコピー
copy-link-does = この盤面を共有
copy-result = 結果をコピー
copy-result-does = 進み具合を共有
clear = やり直す
clear-does = 同じ配置で最初から
last-game = 前のゲーム
last-game-does = 盤面に戻す
sample = サンプル
sample-does = 途中のゲームを試す
code-field = コードまたはリンク
code-field-placeholder = コードかリンクを貼り付け
load = 開く
text-to-copy = コピーするテキスト
best-time = ベスト：
no-best-time = なし
code = コード：

## Dialogs

close = 閉じる
cancel = キャンセル
keys = キー
ask-title = { $face }、{ $place }
ask-open = 開く
ask-flag = 旗を立てる
ask-remove-flag = 旗を外す
ask-chord = 同時押し
ask-flag-around = 周りの地雷に旗
ask-next-move = 次の手
ask-around = 周囲
ask-next-number = 次の数字
ask-status = 状況
custom-title = カスタム盤面
custom-width = 幅
custom-height = 高さ
custom-mines = 地雷
custom-range = { $least }～{ $most }
custom-bad-width = 幅は{ $least }から{ $most }までの整数にしてください。
custom-bad-height = 高さは{ $least }から{ $most }までの整数にしてください。
custom-bad-mines = 地雷の数は{ $least }から{ $most }までの整数にしてください。
custom-density = 密度：{ $density }%
custom-no-density = 密度：–
custom-guesses-likely = この密度では運任せの場面が出やすくなります。

## Settings

settings-look = 外観
settings-clock = タイマー
settings-touch = タッチと読み上げ
settings-quick = すばやい操作
settings-data = データ
language = 言語
language-of-browser = ブラウザーに合わせる
language-about = 英語以外はモデルによる翻訳で、ネイティブスピーカーの確認を受けていません。
language-failed = { $language }を読み込めなかったため、英語で続けます。接続を確認してください。
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
theme-classic = クラシック
cell-size = マスの大きさ
cell-size-auto = 大きさを自動調整
pixels = { $pixels } px
hold-time = 長押しの時間
milliseconds = { $millis }ミリ秒
precise-clock = 小数まで表示
hide-clock = タイマーを隠す
ask-before-opening = 開く前に確認
coordinates = マスの名前に座標を含める
brief-speech = 短い読み上げ
sound = 効果音
flag-from-number = 数字から旗を立てる
dim-finished = 解決済みの数字を薄く
question-marks = はてなマーク
chord-with-both-buttons = 同時押しは両ボタンのみ
keys-at-pointer = ポインター位置でキー操作
actions-on-left = スマホで操作ボタンを左に
theme-about = 「システム」は端末のライト／ダーク設定に合わせます。
cell-size-about = 自動にすると、画面に合う大きさになります。
precise-clock-about = 100分の1秒まで表示します。
hide-clock-about = ゲームが終わるまでタイムを表示しません。
hold-time-about = 長押しと見なすまでの時間です。
ask-before-opening-about = マスをタップすると、操作を選べます。
coordinates-about = スクリーンリーダーが各マスの行と列を読み上げます。
brief-speech-about = 一手ごとの読み上げを短くします。
sound-about = 操作、数字、ゲームの終了を短い音で知らせます。
flag-from-number-about = 周りがすべて地雷と決まる数字を押すと、旗を立てます。
dim-finished-about = 周りに未開のマスがない数字を薄くします。
question-marks-about = 旗のマスをもう一度マークすると「？」になります。
chord-with-both-buttons-about = 数字を左クリックしても、周りは開きません。
keys-at-pointer-about = スペースでマウスの下のマスを開き、Fで旗を立てます。
actions-on-left-about = ボタンを左手の親指側に置きます。
