// Model-translated.
export default {
  "share.puzzle": "問題",
  "share.puzzleCopy": "リンクをコピー",
  "share.solution": "問題と解答",
  "share.solutionCopy": "解答付きリンクをコピー",
  "share.game": "問題とここまでの手順",
  "share.gameCopy": "続きのリンクをコピー",
  "share.text": "盤面のテキスト",
  "share.textCopy": "テキストをコピー",
  "share.dropsStart": "この形式にはスタートを記録できないため、省きました。",
  "share.bare":
    "このページは端末上のファイルなので、リンクはコードだけになります。相手は自分のgridwalkのページか「開く」にコードを貼り付けます。",
  picture: "画像",
  "picture.svg": "SVGを保存",
  "picture.png": "PNGを保存",
  "picture.solution": "解答を含める",
  "picture.unsolved": "解答を含めるには、先に解いてください。",
  "picture.failed": "ブラウザーが画像を作れませんでした。",
  "share.pack": "パック全体を共有",
};
