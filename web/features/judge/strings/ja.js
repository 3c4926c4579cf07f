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
  "judge.own": "比べたい自分のプログラムの出力",
  "judge.agrees": "答えの出た{count}面すべてで、出力は正しいです。",
  "judge.differs": "最初に違うのはケース{number}です。正解は「{expected}」、あなたの出力は「{given}」です。",
  "judge.missing": "出力がケース{number}の前で終わっています。正解は「{expected}」です。",
  "judge.surplus": "すべてのケースは正しいですが、そのあとに「{word}」が続いています。",
  "judge.open": "ケース{number}を開く",
  "judge.stress": "コマンドラインなら、プログラムが間違える小さな盤面を探せます：",
  "judge.parting": "{number}文字目から異なります。",
};
