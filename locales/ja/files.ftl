### Model-translated, and not checked by native speakers.

open-file = ファイルを開く
open-file-does = リプレイか盤面
save-board = 盤面を保存
save-board-does = MBFファイルとして
board-saved = { $file }のダウンロードを開始しました。

## A replay from a file

file-won = { $player }さんが{ $board }を{ $time }でクリアしました。
file-won-unnamed = 名前のないプレイヤーが{ $board }を{ $time }でクリアしました。
file-lost = { $player }さんが{ $board }に{ $time }で失敗しました。
file-lost-unnamed = 名前のないプレイヤーが{ $board }に{ $time }で失敗しました。
file-rate = { $rate } 3BV/s
review-file = リプレイは全{ $steps }手です。
race-it = 勝負する
race-it-warning = 先に見ると、レースの結果に地雷が既知だったと記されます。
gives-file-ghost = リンクでこの盤面と、対戦用のゴーストになったリプレイが開きます。

## Our own export

import-title = このファイルをインポートしますか？
import-warning = このゲームの保存データです。インポートすると、中のゲームが履歴に加わります。

## A file that gives nothing

file-not-opened = ブラウザーがファイルを読めませんでした。フォルダーか、移動されたファイルかもしれません。
file-reader-not-loaded = ファイルの読み取り機能を読み込めませんでした。接続を確認して、もう一度開いてください。
file-reader-stopped = リプレイを読めませんでした。壊れているか、未対応の種類のイベントを含んでいます。
file-empty = ファイルが空です。
file-too-large = ファイルが{ $megabytes } MBを超えていて大きすぎます。
file-foreign = このファイルには、盤面、リプレイ、このゲームのエクスポートのどれも含まれていません。
file-not-text = リプレイ（AVF、MVF、RMV、EVF）でも盤面（MBF）でもなく、エクスポートやチャットに必要なUTF-8のテキストでもありません。
file-unknown-version = このバージョンの{ $format }はここでは開けません。
file-cut-short = { $format }ファイルが壊れています。途中で切れています。
file-damaged = { $format }ファイルが壊れています。ありえない値があります。
file-size = ファイルの盤面は{ $width }×{ $height }ですが、ここでは一辺は5～50です。
file-mines = ファイルの盤面の地雷は{ $mines }個ですが、この大きさではここでは1～{ $most }個です。
file-too-many-presses = リプレイのクリックが20,000回を超えています。
file-first-cell = リプレイがここのルールと合いません。最初のマスが地雷です。
file-ends-early = リプレイがここのルールと合いません。ゲーム終了後も手が続いています。
file-other-ending = リプレイがここのルールと合いません。手順が記載の結果になりません。
file-unfinished = 未完了のゲームのリプレイです。ここのルールではクリアにも失敗にもなりません。
