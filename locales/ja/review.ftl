### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = クリック
result-efficiency = 効率
more-statistics = 詳しい統計
see-board = 盤面を見る
remember-gives = 名前・連続記録・履歴を保存し、オフラインでも遊べます。
remember-decline = 不要
install = インストール
install-on-ios = インストールするには、ブラウザの共有から「ホーム画面に追加」を選びます。
statistic-bbbv = { $solved } / { $bbbv }
statistic-bbbv-meaning = この盤面のクリアに必要な最少クリック数のうち、解いた分です。3BV/sは1秒あたりに解いた数です。
statistic-presses-name = クリック
statistic-presses = { $presses }回：左{ $left }、右{ $right }、同時押し{ $chords }、無駄{ $wasted }
statistic-presses-meaning = 左は開く、右は旗です。何も変えなかったクリックは無駄に数えます。
statistic-efficiency-name = 効率
statistic-efficiency-meaning = 1クリックあたりに解いた3BVです。最初から開いていたマスは1回と数えます。IOEとも呼ばれます。
statistic-estimate-name = 推定タイム
statistic-estimate-meaning = このペースで盤面全体にかかる時間です。

## Controls

replay = リプレイ
step = 手
step-of = { $step } / { $steps }
step-back = 1手戻る
step-forward = 1手進む
play = 再生
pause-replay = リプレイを停止
leave-review = 振り返りを終了
area-reading = { $column }列から。
neighbours = { $hidden ->
    [0] 旗{ $flags }、未開0。
    [8] 旗0、未開8：全方向。
   *[other] 旗{ $flags }、未開{ $hidden }：{ $directions }。
}
neighbours-others = { $cells }。
row-reading = { $row }行：{ $runs }。
run = { $length ->
    [1] { $start }列は{ $face }
   *[other] { $start }列から{ $end }列は{ $face }
}
run-of-numbers = { $length ->
    [1] { $start }列は{ $face }
   *[other] { $start }列から{ $end }列は{ $face }
}
status-won = クリア。
status-lost = 失敗。
status-place = { $row }行{ $column }列。
status-counts = 残りの地雷{ $mines }個、あと{ cells }。
status-too-many-flags = 旗が{ $flags }本多すぎます。あと{ cells }。
status-time = { $seconds }秒。
declined-reviewing = これはリプレイです。遊ぶには振り返りを終了してください。
declined-hint = ヒントはプレイ中だけ使えます。
declined-explain = 地雷を説明するヒントがありません。
declined-odds = 確率は、推測を示すヒントの後と振り返りで見られます。
next-guess = 次の推測
next-hesitation = 次の長考
probabilities = 確率
save-replay = リプレイを保存
speed = 速度
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = 読み上げ

## What is said

review-own = あなたのゲームのリプレイ、全{ $steps }手です。
    .shown = あなたのゲームです。
review-ghost = ゴーストのゲームのリプレイ、全{ $steps }手です。
    .shown = ゴーストのゲームです。
review-past = { $time }のゲームのリプレイ、全{ $steps }手です。
    .shown = { $time }のゲームです。
review-start = 最初の手の前です。
review-step = { $steps }手中{ $step }手目：{ $place }。
    .shown = { $steps }手中{ $step }手目。
review-chord = { $steps }手中{ $step }手目：{ $place }で同時押し。
    .shown = { $steps }手中{ $step }手目、同時押し。
review-step-won = この手でクリアしました。
review-step-lost = この手で地雷を開き、失敗しました。
review-playing = 再生中です。
review-paused = リプレイを停止しました。
review-judging = 危険だった手を検索中…
review-guesses = { $count ->
    [0] 推測の手はありません。
   *[other] 危険な手が{ $count }手あり、タイムラインに印があります。
}
review-hesitations = 長考{ $count }回に印があります。
review-saved = { $file }のダウンロードを開始しました。
review-left = ゲームに戻りました。
