// Model-translated.
export default {
  "error.no_board": "このテキストに盤面がありません。",
  "error.bad_size": "サイズ行には、行数と列数の2つの数を書きます。",
  "error.swapped_size":
    "サイズ行は{rows}行{cols}列ですが、実際は{cols}行{rows}列です。行数を先に書いてください。",
  "error.row_length": "この行は{expected}マスのはずですが、{found}マスあります。",
  "error.missing_rows": "{expected}行の盤面が、{found}行で終わっています。",
  "error.extra_row": "サイズ行に書かれた{expected}行より多くの行があります。",
  "error.bad_cell": "{cell}はマスの文字ではありません。使える文字：{allowed}",
  "error.mixed_puzzles":
    "{cell}と、{other_line}行目の{other_column}文字目の{other}は、別々のパズルの文字です。",
  "error.two_starts": "スタートが2つあります。1つ目は{other_line}行目の{other_column}文字目です。",
  "error.bad_encoding": "この行の文字コードは読み取れません。UTF-8で保存してください。",
  "error.unknown_puzzle": "{puzzle}というパズルはありません。選べるもの：{allowed}",
  "error.too_many_rows": "盤面の行数が上限の{limit}を超えています。",
  "error.cell_count": "盤面の文字列は{expected}マスのはずですが、{found}マスあります。",
  "error.too_many_cols": "この行のマス数が上限の{limit}を超えています。",
  "error.not_text":
    "テキストファイルではありません。盤面はUTF-8で保存し、画像は名前の末尾を.pngなどにしてください。",
  "error.zeros_and_ones":
    "数字では、どのマスが何を表すのか分かりません。空きマスは . で壁は *、または水は . で葉は o、スタートは S と書いてください。",
  "error.unclear_spaces":
    "この空白がマスなのか、区切りや余白なのか分かりません。空きマスは . と書いてください。",
  "error.size_order":
    "サイズが行数からか幅からか分かりません。1行ずつ改行するか、1行が{second}マスなら x={second}&y={first}&board=…、{first}マスなら x={first}&y={second}&board=… と書いてください。",
  "error.title_size": "このタイトルの下の盤面は{rows}行{cols}列で、タイトルのサイズと違います。",
  "error.two_sizes": "このマスの並びに合うサイズが2つあります。幅と高さを1つずつにしてください。",
  "error.missing_field": "このマスの並びには、x=4&y=2&board=...X.... のように幅と高さが必要です。",
  "error.start_field":
    "スタートがマスとは別に指定されているようです。これを消して、そのマスに S（向きがあれば U、R、D、L）と書いてください。",
  "error.stray_line": "この行が盤面の途中にあります。削除するか、盤面ごとにサイズ行を付けてください。",
  "error.cells_amid_text":
    "この行では、マスがほかの文字に混ざっています。盤面を1行ずつ改行して書いてください。",
  "error.only_a_walk": "これはMortal Coilの解答で、手順だけがあり、盤面がありません。",
  "error.blank_line": "盤面の途中に空行があります。削除するか、盤面ごとにサイズ行を付けてください。",
  "error.empty_cell": "ほかのセルには . がありますが、この行の{cell}番目のセルは空です。",
  "error.empty_row":
    "この空の行が盤面の一部か区切りか分かりません。タイトルを消すか、サイズ行を付けてください。",
  "error.case_count": "この行では盤面の数が{expected}ですが、入力には{found}面あります。",
  "error.missing_size": "盤面が複数あるときは、それぞれにサイズ行が必要です。",
  "error.bad_list": "行のリストには引用符で囲んだ文字列だけを並べ、最後は括弧で閉じます。",
  "error.bad_json": "このJSONは途中で切れているか、形式が正しくありません。",
  "error.json_without_board": "このJSONには、行のリストを持つ「board」がありません。",
  "error.several_walks": "手順が{found}個あります。1つずつ入力してください。",
  "error.no_walk": "この答えには手順がありません。",
  "error.unknown_link": "gridwalk、puzz.link、Mortal Coilのどのリンクでもありません。",
  "error.puzzlink_other": "これは{type}のパズルです。開けるのはgoishi（碁石ひろい）だけです。",
  "error.puzzlink_damaged":
    "このpuzz.linkのURLは途中で切れているか、書き換わっています。全体をコピーし直してください。",
  "board.rows": "行数",
  "board.cols": "列数",
  "board.sizeLimit": "一辺は1〜{limit}マスです。",
  "search.loadingNote": "ページを開くたびに、最初だけ数秒かかります。",
  "error.too_large": "{rows} × {cols}マスの盤面は、上限の{limit} × {limit}を超えています。",
  "error.zero_size": "盤面には少なくとも1行1列が必要です。",
  "error.other_puzzle": "これは{expected}ではなく、{found}の盤面です。",
  "error.link_damaged": "このリンクは途中で切れているか、書き換わっています。全体をコピーし直してください。",
  "error.link_too_new": "このリンクは新しい版のgridwalkで作られています。",
  "error.out_of_time": "探索が時間切れになりました。",
  "error.out_of_memory": "このページで使えるメモリでは足りません。",
  "error.bad_argument": "{name}の値が正しくありません。必要な値：{expected}",
  done: "完了",
  embed: "ブログ用",
  embedCopy: "埋め込みコードをコピー",
  "embed.open": "gridwalkで開く",
};
