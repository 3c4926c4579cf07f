// Model-translated.
export default {
  "open.label": "リンクを貼り付けるか、盤面を入力します",
  "open.submit": "盤面を開く",
  "open.reading": "盤面を読み込み中…",
  "open.noSolver": "盤面のテキストを読むソルバーが動いていません。もう一度試すか、リンクを開いてください。",
  "open.file": "ファイルを選ぶ",
  "open.formats": "ジャッジの入力、表計算のセル、puzz.link、Mortal Coilも開けます。",
  "pager.place": "盤面 {number}/{total}",
  "pager.previous": "前の盤面",
  "pager.next": "次の盤面",
};
