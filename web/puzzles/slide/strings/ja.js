// Model-translated.
export default {
  "title.slide": "Full Board",
  "rule.slide": "壁か自分の跡にぶつかるまで滑ります。最少の手数ですべてのマスを通りましょう。",
  "cell.closed.slide": "{row}行{col}列：壁。",
  "cell.open.slide": "{row}行{col}列：空きマス。",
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
  "game.fixed.slide": "Full Board",
  "alias.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "alias.free.slide": "Mortal Coil",
  "guide.draw.slide": "{press}かドラッグで壁を置いたり消したりできます。",
};
