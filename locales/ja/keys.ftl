keys-key = キー
keys-action = 盤面での動作
keys-arrows-name = 矢印
keys-arrows = 1マス移動
keys-row-ends-name = Home、End
keys-row-ends = 行の端へ。Ctrlと一緒なら角へ
keys-column-ends = 列の端へ
keys-open = 開く。数字の上では同時押し
keys-flag = 旗を立てる、外す。数字の上では、周りがすべて地雷なら旗を立てる
keys-next-move = 手のある最も近い数字へ
keys-next-number = 次または前の未解決の数字へ
keys-around = 周囲、または5×5のマスを読む
keys-row = 行を読む
keys-status = 状況を読む
keys-hint = ヒント。もう一度押すと手を示す
keys-explain = ヒントの根拠になる地雷を説明
keys-odds = 確率。推測を示すヒントの後と振り返りで
keys-lesson = 表示中の定石のレッスン、またはレッスン一覧。Escapeで終了
keys-step-name = コンマ、ピリオド
keys-step = 振り返りで1手戻る、進む。Escapeで終了
keys-pause = 一時停止と再開。リプレイでも
keys-list = キーの一覧。ページのどこからでも
keys-new-game = 新しいゲーム。ページのどこからでも
key-name = { $key ->
    [Enter] Enter
    [Space] スペース
    [ArrowUp] 上矢印
    [ArrowDown] 下矢印
    [ArrowLeft] 左矢印
    [ArrowRight] 右矢印
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = 上へ移動
keys-down = 下へ移動
keys-left = 左へ移動
keys-right = 右へ移動
keys-row-start = 行の先頭へ
keys-row-end = 行の末尾へ
keys-column-top = 列の上端へ
keys-column-foot = 列の下端へ
keys-open-too = 開くための2つ目のキー
keys-number-after = 次の未解決の数字へ
keys-number-before = 前の未解決の数字へ
keys-neighbours = 周囲を読む
keys-area = 5×5のマスを読む
keys-step-back = 振り返りで1手戻る
keys-step-forward = 振り返りで1手進む
