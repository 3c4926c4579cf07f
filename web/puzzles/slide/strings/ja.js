// Model-translated.
export default {
  "title.slide": "Full Board",
  "rule.slide": "壁か自分の跡にぶつかるまで滑ります。最少の手数ですべてのマスを通りましょう。",
  "cell.closed.slide": "{row}行{col}列：壁。",
  "cell.open.slide": "{row}行{col}列：空きマス。",
  "rule.slide.slide": "ボールは、壁か盤の端にぶつかるまで滑ります。",
  "rule.trail.slide": "自分が通った跡でも止まります。",
  "rule.goal.slide": "最少の手数で、すべての空きマスを通ります。",
  "rule.names.slide": "BOJ 9944。手数を問わなければMortal Coil、スタートを固定すればLongcatです。",
  "tool.draw.slide": "壁",
  "reason.empty.slide": "盤面がすべて壁です。まず壁を消してください。",
  "reason.split.slide": "印の付いた{count}マスが、壁でほかのマスから切り離されています。",
  "reason.dead_ends.slide":
    "印の付いた{count}マスは行き止まりです。行き止まりは始点か終点にしかなれないので、2か所までです。",
  "reason.dead_ends.fixed.slide":
    "印の付いたマスは行き止まりです。このスタートでは、終点にできるのはそのうち1か所だけです。",
  "reason.colours.slide":
    "盤面を市松模様に塗ると、経路は1マスごとに色が変わります。しかし、印の色は{count}マス、もう一方は{rest}マスしかありません。",
  "reason.dead_end_colour.slide":
    "印の付いた行き止まりは、始点か終点になるしかありません。しかし、市松模様に塗ると経路は1マスごとに色が変わるため、色の数が合いません。",
  "reason.start_colour.slide":
    "盤面を市松模様に塗ると、経路は1マスごとに色が変わるので、多いほうの色から始める必要があります。このスタートは少ないほうの色です。",
  "play.place.note.slide": "好きな空きマスをタップして、ボールを置きます。",
  "refusal.border.slide": "盤の端なので進めません。",
  "refusal.wall.slide": "壁があるので進めません。",
  "refusal.trail.slide": "自分の跡があるので進めません。",
  "refusal.no_start.slide": "まず、スタートする空きマスをタップしてください。",
  "refusal.bad_start.slide": "壁の上からは始められません。",
  "refusal.not_in_line.slide": "ボールは同じ行か列にしか滑れません。",
  "hint.move.U.slide": "次は上へ",
  "hint.move.R.slide": "次は右へ",
  "hint.move.D.slide": "次は下へ",
  "hint.move.L.slide": "次は左へ",
  "repair.legend.slide": "＋は壁の追加、－は削除です。",
  "open.legend.slide": ". 空きマス   * 壁   S スタート",
  "share.coilExport": "Mortal Coil形式で書き出す",
  "share.coil": "Coil形式の盤面",
  "share.coilCopy": "Coil形式をコピー",
  "game.fixed.slide": "Full Board",
  "alias.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "alias.free.slide": "Mortal Coil",
  "guide.draw.slide": "{press}かドラッグで壁を置いたり消したりできます。",
  "fault.dead_ends.slide": "行き止まりが{count}か所でき、ボールが終われるのは1か所だけです",
  "fault.colours.slide": "市松模様で印の色のマスが多すぎ、色を交互に通れません",
  "fault.dead_end_colour.slide": "行き止まりで終わるしかありませんが、市松模様で最後のマスは別の色のはずです",
  "fault.rooms.slide": "入口が1つの部屋が2つでき、ボールが終われるのは片方だけです",
  "fault.corridor_colour.slide":
    "通路が集まって印のマスのどれかで終わるしかありませんが、市松模様で最後のマスは別の色のはずです",
  "fault.junction.slide":
    "3本の通路が集まってその1本で終わるしかないのに、もう1つの印の場所でも終わらなければなりません",
  "fault.two_corridors.slide":
    "ボールの隣に通路が2本でき、通らないほうで終わるしかないのに、もう1つの印の場所でも終わらなければなりません",
};
