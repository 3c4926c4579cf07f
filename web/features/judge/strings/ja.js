// Model-translated.
export default {
  "judge.working": "{total}面中{number}面目を解いています…",
  "judge.stopped": "未完了：{total}面中{done}面に解答しました。",
  "judge.done": "すべての答えを証明しました。",
  "judge.resume": "続ける",
  "judge.output": "開いた時点の盤面に対する出力",
  "judge.outputCopy": "出力をコピー",
  "judge.unproved": "{number}面目の証明中にメモリが足りなくなったため、出力はそこまでです。",
  "judge.refused": "盤面{number}にはジャッジ用の出力がありません。",
};
