### Model-translated, and not checked by native speakers.

## History

history-level = レベル
history-wins = クリア
history-losses = 失敗
history-abandoned = 中断
history-streak = 連勝
history-win-rate = 勝率
history-best-streak = 最多連勝
history-best-time = ベストタイム
history-average-time = 平均タイム
history-best-rate = 最高3BV/s
history-best-without-flags = 旗なしのベスト
history-mistakes = ミスで失敗
history-guesses = 推測で失敗
history-no-figure = –
history-chart = クリアタイム
history-chart-win = { $number }勝目
history-chart-description = 最近のクリアタイム（古い順）：{ $times }。
history-best-games = ベストタイム
history-latest-games = 最近のゲーム
history-more = さらに表示
history-repeat = 再挑戦です。この盤面は最初のゲームだけが記録に入ります。
history-no-games = このレベルのゲームはまだありません。
history-details = 詳細
history-won = { $time }でクリア
history-played-on = { $progress }まで続行
history-lost = { $progress }で失敗
history-left = { $progress }で中断
history-under-way = プレイ中、{ $progress }
history-replay-game = { $time }のリプレイ
history-resume-game = { $progress }のゲームを再開
history-lifetime = ページを閉じると消えます。設定の「この端末に記憶」で残せます。
history-reset = このレベルをリセット
history-reset-title = { $level }をリセットしますか？
history-reset-warning = このレベルのゲーム、ベストタイム、リプレイをこの端末から消します。デイリーは連続記録とともに一覧に残ります。以前のエクスポートをインポートすれば元に戻せます。
history-reset-answer = リセット
history-is-reset = { $level }の履歴をリセットしました。

## Remember on this device

remember = この端末に記憶
remember-about = 設定、履歴、ゲームをこのブラウザーに保存します。
remember-works-offline = オフラインでも使えます。
remember-on = この端末にゲームを記憶します。
forget-title = 記憶をやめますか？
forget-warning = ベストタイム、履歴、保存したゲーム、オフライン用のコピーをこの端末から削除します。残すには、キャンセルして先にエクスポートしてください。
forget-answer = 削除してオフにする
forgotten = このゲームが端末に保存していたものをすべて削除しました。
forgotten-elsewhere = 別の場所でデータが削除されたため、「この端末に記憶」はオフになりました。
storage-refused = ブラウザーのストレージが無効か満杯のため、記憶できません。
storage-not-saved = ブラウザーのストレージが無効か満杯のため、保存されていません。続けて遊べます。設定のエクスポートでゲームを残せます。
storage-newer = この端末の履歴は新しいバージョンのものなので、保存されていません。続けて遊べます。設定のエクスポートでこれらのゲームを残せます。
storage-damaged-records = 壊れた記録{ $records }件を別にしました。残りの履歴は無事です。
storage-no-offline-copy = まだオフラインでは使えません。コピーにはhttps、接続、空き容量が必要です。
stored-settings-unreadable = 保存された設定を読めません。
stored-history-unreadable = 最初のバージョンの履歴を読めないため、そのままにしてあります。
stored-game-unreadable = 最初のバージョンのゲームを読めないため、そのままにしてあります。

## Export and import

export = エクスポート
import = インポート
exported = { $file }のダウンロードを開始しました。
exported-in-part = { $file }のダウンロードを開始しました。この端末から読めていない分は含まれません。
imported = インポートしました。
import-added = ゲームを{ $games }件追加しました。
import-updated = ゲームを{ $games }件更新しました。
import-old-counts = 最初のバージョンの{ $games }ゲーム分の集計を取り込みました。
import-old-counts-left = 最初の版の集計は合算できないため、今ある集計を残します。ベストタイムは両方とも残ります。
import-progress = インポート中：{ $percent }%…
import-storing = ゲームを保存しています…
import-not-stored = このブラウザのストレージが使えないか、空きが足りません。
storage-warning = この端末に保存されていません
import-settings = この端末で変更済みのものを除き、ファイルの設定を適用しました。
import-damaged = 壊れた記録{ $records }件を除きました。
import-nothing-new = 新しい内容はありませんでした。
import-refused = 何もインポートされませんでした。
not-remembered = 「この端末に記憶」をオンにしないと、ページを閉じたときに消えます。
data-not-opened = ファイルを開けませんでした。
data-too-large = ファイルが{ $megabytes } MBを超えていて大きすぎます。
data-foreign = このゲームのデータではないか、先頭が壊れています。
data-not-text = ファイルがUTF-8のテキストではありません。エディターで保存した場合は、UTF-8で保存し直してください。
data-newer = 新しいバージョンのデータ（形式{ $version }）です。
data-cut-short = データが壊れています。途中で切れています。
data-changed = データが壊れています。切られたか、変更されています。
data-line = データが壊れています。{ $line }行目が不正です。
