// Model-translated.
export default {
  "check.label": "自分の手順、またはプログラムが出力した手順",
  "check.legend":
    "RDLUのように書きます。3行4列から始めるなら3,4:RDLUです。Mortal Coilのpathやqpathも使えます。",
  "check.submit": "チェック",
  "check.valid": "正しい手順です（{count}手）",
  "check.illegal": "{number}手目がルール違反です",
  "check.illegal.note": "{row}行{col}列からの{move}です。",
  "check.left": "{count}マス残っています",
  "check.left.note": "ルール違反の手はありません。最初の印は{row}行{col}列です。",
  "check.badStart": "スタートが正しくありません",
  "check.start_outside": "{row}行{col}列は盤面の外です。",
  "check.wrong_start": "{row}行{col}列から始める必要があります。",
  "check.start_blocked": "{row}行{col}列には乗れません。",
  "check.otherBoard": "このリンクは別の盤面のものです。その盤面を開くには、この欄の外に貼り付けてください。",
  "error.answer_without_start": "Mortal Coilの解答には、x=0&y=0&path=RDLU のようにスタートが必要です。",
  "error.bad_move": "{move}は手の文字ではありません。U、R、D、Lで書いてください。",
  "error.no_start": "この盤面にはスタートがないので、3,4:RDLUのようにスタートも書いてください。",
  "error.link_without_walk": "このリンクには盤面だけがあり、手順がありません。",
};
