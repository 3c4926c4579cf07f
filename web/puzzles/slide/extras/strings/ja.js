// Model-translated.
export default {
  "rule.slide.slide": "ボールは、壁か盤の端にぶつかるまで滑ります。",
  "rule.trail.slide": "自分が通った跡でも止まります。",
  "rule.goal.slide": "最少の手数で、すべての空きマスを通ります。",
  "rule.names.slide": "BOJ 9944。手数を問わなければMortal Coil、スタートを固定すればLongcatです。",
  "hint.move.U.slide": "次は上へ",
  "hint.move.R.slide": "次は右へ",
  "hint.move.D.slide": "次は下へ",
  "hint.move.L.slide": "次は左へ",
  "repair.legend.slide": "＋は壁の追加、－は削除です。",
  "open.legend.slide": ". 空きマス   * 壁   S スタート",
  "share.coilExport": "Mortal Coil形式で書き出す",
  "share.coil": "Coil形式の盤面",
  "share.coilCopy": "Coil形式をコピー",
  "fault.dead_ends.slide": "行き止まりが{count}か所でき、ボールが終われるのは1か所だけです",
  "fault.colours.slide": "市松模様で印の色のマスが多すぎ、色を交互に通れません",
  "fault.dead_end_colour.slide":
    "行き止まりで終わるしかありませんが、市松模様の色を交互に通るので、最後は点のあるマスのはずです",
  "fault.rooms.slide": "入口（点のマス）が1つの部屋が2つでき、ボールが終われるのは片方だけです",
  "fault.corridor_colour.slide":
    "通路が集まって印のマスのどれかで終わるしかありませんが、市松模様の色を交互に通るので、最後は点のあるマスのはずです",
  "fault.junction.slide":
    "点のある3本の通路が集まってその1本で終わるしかないのに、もう1つの印の場所でも終わらなければなりません",
  "fault.two_corridors.slide":
    "ボールの隣に点のある通路が2本でき、通らないほうで終わるしかないのに、もう1つの印の場所でも終わらなければなりません",
  "picture.dots.slide": "点は壁です（通った跡も壁）。マスをタップして直すか、角をドラッグします。",
  "lesson.split.slide":
    "通った跡は壁になります。残りのマスを2つに分けないこと。わざと間違えて確かめてみましょう。",
  "lesson.dead_ends.slide":
    "入口が1つのマスは行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.dead_end_colour.slide":
    "市松模様を思い浮かべましょう。1マスごとに色が替わるので最後のマスの色は決まっていて、別の色の行き止まりを作ると解けません。",
  "paper.free.slide":
    "好きな白マスから、すべての白マスを通る1本の線を引きます。曲がれるのは、壁、外枠、線自身に突き当たったときだけです。",
  "paper.fixed.slide":
    "丸から、すべての白マスを通る1本の線を引きます。曲がれるのは、壁、外枠、線自身に突き当たったときだけです。",
  "lesson.rule.slide": "壁か自分の通った跡に当たるまで滑ります。すべてのマスを通りましょう。",
};
