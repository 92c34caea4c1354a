link-too-long = リンクが長すぎます（64 kB超）。
chat-too-long = テキストが1 MBを超えていて長すぎます。チャットの最後の部分だけ貼り付けてください。
link-not-a-board = 盤面が含まれていません。盤面のコードもリンクもありません。
link-cut-short = リンクが壊れています。途中で切れています。
link-wrong-character = リンクが壊れています。文字が違うか、欠けています。
link-check = リンクが壊れています。検査用の文字が合わないため、どこかの文字が変わっています。
link-extra-characters = リンクが壊れています。末尾に余分な文字が付いています。
link-first-cell = リンクが壊れています。最初のマスが盤面の外です。
link-mines = リンクが壊れています。地雷の配置が、地雷の数か最初のマスと合いません。
link-mine-count = リンクが壊れています。地雷の数が不正です。この大きさでは1～{ $most }個です。
link-size = リンクが壊れています。大きさが不正です。一辺は5～50です。
link-newer = 新しいバージョンのリンク（形式{ $version }）か、壊れたリンクです。ゲームの合間に再読み込みすると更新されます。
took-last-board = ほかの盤面へのリンクもありましたが、読み込んでいません。
daily-done = 今日の分は完了
daily-ready = 今日の盤面ができました。
todays-board = 今日の盤面
daily-not-yet = その日の盤面はまだ公開されていません。
file-reading = ファイルを読み込み中…

## Another program's link

unplayable-size = この盤面はここでは遊べません。一辺は5～50です。
unplayable-mines = この盤面はここでは遊べません。この大きさでは地雷は1～{ $most }個です。
foreign-seed = これはTathamのMinesのシードで、そのプログラムでしか盤面にできません。そちらでマスを1つ開いてから、ゲームIDを送ってください。
foreign-position = これは途中の局面で、ここでは遊べません。盤面をリンク、MBFファイル、リプレイのいずれかで送ってください。
foreign-raw-replay = これはRAWVFのリプレイで、ここでは開けません。AVF、RMV、MVF、EVFのファイルを送ってください。
