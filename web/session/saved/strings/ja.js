// Model-translated.
export default {
  "archive.done": "{count}件を読み込みました。「開く」にあります。",
  "archive.partly": "{count}件を読み込みました。{lost}件はファイル内で壊れていたため除きました。",
  "archive.damaged":
    "「すべて書き出す」で作ったファイルではないか、途中で切れています。何も変更していません。",
  "archive.newer": "このファイルは新しい版のgridwalkで作られています。再読み込みするか、更新してください。",
};
