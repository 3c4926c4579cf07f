// Model-translated.
export default {
  "large.back": "自分の盤面に戻る",
  "large.again": "前回の大きな盤面を表示",
  "large.guide":
    "{limit} × {limit}を超える盤面は、表示して解くことはできますが、編集、プレイ、リンクでの共有はできません。",
  "large.stage": "大きな盤面。矢印キーで表示を動かし、プラスとマイナスで拡大・縮小します。",
  "large.stopped": "「解く」を押すと、止めたところから続けます。",
  "large.memory": "この盤面には、この端末でページが使える{limit} MiBより多くのメモリが必要です。",
  "large.crashed": "ソルバーが停止しました。メモリ不足の可能性が高いです。",
  "large.killed": "探索の途中でブラウザーがこのページを閉じました。メモリ不足の可能性が高いです。",
  "large.noSolver": "ソルバーを起動できませんでした。",
  "large.safe":
    "失われたものはありません。メモリの多いコンピューターやコマンドラインなら解けるかもしれません。",
  "large.colours": "経路は金色から赤を経て青へと進みます。",
  "large.save": "解答を保存",
  "large.showStart": "スタートを表示",
  "large.showMark": "場所を表示",
  "large.among":
    "{limit} × {limit}を超える盤面と一緒に開かれました。編集やプレイをするには、その盤面を除いて開いてください。",
};
