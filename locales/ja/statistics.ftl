### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = 旗と同時押しを使い、貪欲法でこの盤面を解くのに必要なクリック数です。
figure-throughput = スループット
figure-throughput-meaning = 有効なクリック（安全なマスを開くか、地雷に旗を立てたもの）1回あたりに解いた3BVです。
figure-correctness = 正確さ
figure-correctness-meaning = すべてのクリックのうち、有効だったものの割合です。
figure-rqp = RQP
figure-rqp-meaning = タイムを3BV/sで割った値です。小さいほど良い成績です。
figure-stnb = STNB
figure-stnb-meaning = 盤面の3BVに対する速さを、3つのレベル共通の尺度で表します。大きいほど良い成績です。
figure-clicks = 毎秒クリック数
figure-clicks-meaning = 有効かどうかを問わず、すべてのクリックを数えます。
figure-path = 移動距離
figure-path-meaning = マウスが盤面上を動いた距離です。1マスを16ピクセルとします。
figure-openings = 空白領域
figure-openings-meaning = 1クリックでまとめて開く、空白マスのかたまりです。
figure-islands = 島
figure-islands-meaning = どの空白領域からも開かない数字のかたまりです。
figures-awaited = 残りを計算しています…
figures-failed = 一部の数値を読み込めませんでした。接続を確認して、もう一度開いてください。

## History's figures and list

history-mean = 直近{ $wins }勝の平均
history-untimed = 共有された盤面など、ベストタイムの対象外の勝利はタイムに含みません。
history-best-by-bbbv = 3BVごとのベストタイム
history-bbbv = 3BV { $bbbv }
history-efficiency = 効率{ $percent }
list-title = ゲーム
list-order = 並べ替え
list-date = 日付
list-time = タイム
list-reversed = 逆順
list-outcome = 結果
list-any = すべて
list-won = クリア
list-lost = 失敗
list-unfinished = 未完了
list-without-flags = 旗なし
list-count = リストのゲーム数：{ $games }。
list-save = CSVで保存
list-saved = { $file }のダウンロードを開始しました。

## The list as a file

list-date-in-utc = 日時（UTC）
list-seconds = タイム（秒）
list-efficiency-in-percent = 効率（%）
list-clicks = クリック数
list-board = 盤面
list-note = 備考
list-yes = はい
list-no = いいえ

## Where the time goes

waits-title = 時間の使いどころ
waits-too-few = ゲーム数がまだ足りません。このレベルでヒントなしのクリアが{ $needed }回必要で、現在は{ $wins }回です。
waits-awaited = 最近のクリアを調べています…
waits-failed = ソルバーを読み込めませんでした。接続を確認して、履歴をもう一度開いてください。
waits-about = 直近{ $wins }回のクリアでの、一手を打つまでの時間です。
waits-need = 必要だったもの
waits-median = 時間の中央値
waits-moves = 手数
waits-costliest = 普段のペースと比べて最も時間を失っているもの：{ $need }。
waits-practise = 練習：{ $lesson }
need-one-number = 数字1つ
need-other-pair = その他の数字2つ
need-deep-step = 深い読み
need-guess = 推測
