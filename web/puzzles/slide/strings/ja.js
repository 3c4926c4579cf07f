// Model-translated.

export default {
  "alias.free.slide": "Mortal Coilと同じルール",
  "cell.closed.slide": "{row}行{col}列：壁。",
  "cell.open.slide": "{row}行{col}列：空きマス。",
  "cut.colours.code.slide": "same = 今と同じ色の残りマス\nif count(same) != count(残り) // 2:\n  見切る",
  "cut.colours.why.slide":
    "盤面を市松模様に塗ります。1歩ごとに色が変わるので、残りの半分は今のマスと同じ色のはずです。",
  "cut.corridor_colour.code.slide": "for 分かれ道:\n  if 通路の色 != last:\n    見切る",
  "cut.corridor_colour.why.slide":
    "通路とは隣が2つのマスです。通路の分かれ道では1本が最後に残るので、最後のマスの色でなければなりません。",
  "cut.dead_end_colour.code.slide":
    "last = 残りが偶数なら今の色、\n  奇数なら逆の色\nif 行き止まりの色 != last: 見切る",
  "cut.dead_end_colour.why.slide":
    "残りのマス数で最後のマスの色（点）が決まります。行き止まりはその色でなければなりません。",
  "cut.dead_ends.code.slide":
    "# 今いるマスも隣に数える\nends = 空いた隣が2つ未満のマス\nif count(ends) > 1: 見切る",
  "cut.dead_ends.why.slide": "入口が1つのマスからは出られないので、最後になります。最後は1つだけです。",
  "cut.junction.code.slide": "for 3本の通路に接するマス:\n  if ほかに袋小路がある:\n    見切る",
  "cut.junction.why.slide":
    "3本の通路が集まると、そのどれかで終わるしかありません。Aのような袋小路がほかにあれば失敗です。",
  "cut.split.code.slide": "残りの1マスから塗りつぶす\nif 塗れないマスがある:\n  見切る",
  "cut.split.why.slide": "残りのマスが2つに分かれると、通れるのは片方だけです。",
  "cut.stuck.why.free.slide":
    "各スタートから手を順に試し、行き詰まったら戻します。ここでは最初の解で止めますが、ジャッジは最少手数を求めるので、解答では探索を続けてください。以下の規則はどれも、早めに見切るための理由です。",
  "cut.two_corridors.code.slide": "if 隣に通路が2本あり\n  ほかに袋小路がある:\n    見切る",
  "cut.two_corridors.why.slide":
    "隣に通路が2本あると、選ばないほうが最後になります。Aのような袋小路がほかにあれば失敗です。",
  "fault.colours.slide": "印の{count}マスは多すぎます。印のマスは1歩おきにしか踏めません",
  "fault.corridor_colour.slide":
    "印のマスのどれかが行き止まりになります。でも1歩おきに点を踏むので、数えると最後は点のマスです",
  "fault.dead_end_colour.slide":
    "点のない行き止まりができます。でも1歩おきに点を踏むので、数えると最後は点のマスです",
  "fault.junction.slide": "分かれ道で、点のどれかが行き止まりになります。Aも、入ると出られません",
  "fault.two_corridors.slide": "点のうち、選ばないほうが行き止まりになります。Aも、入ると出られません",
  "fix.adds.slide": "壁があと{count}個で解けます",
  "game.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "guide.draw.slide": "{press}かドラッグで壁を置いたり消したりできます。",
  "hint.move.D.slide": "次は下へ",
  "hint.move.L.slide": "次は左へ",
  "hint.move.R.slide": "次は右へ",
  "hint.move.U.slide": "次は上へ",
  "judge.refused.slide":
    "盤面{number}はスタートが固定されていますが、ジャッジの盤面にスタートはありません。「描く」でFull Boardを選ぶと外せます。",
  "lesson.brake.slide": "通った跡はブレーキにもなります。先に引いておけば、壁のない所でも止まれます。",
  "lesson.corners.slide":
    "隣の空きマスが2つだけのマスは、最初か最後でなければ、一方から入ってもう一方へ出ます。",
  "lesson.corridor_colour.slide":
    "細い通路を素通りすると、そこは行き止まりになります。市松模様で最後のマスと同じ色でなければ失敗です。",
  "lesson.dead_end_colour.slide":
    "床の色を見ましょう。1マスごとに色が替わるので最後のマスの色は決まっていて、別の色の行き止まりを作ると解けません。",
  "lesson.dead_ends.free.slide":
    "スタートしたあとは、入口が1つのマスは行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.dead_ends.slide":
    "入口が1つのマスは行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.ends.slide": "隣の空きマスが1つしかないマスは、最初か最後です。スタートを選ぶ前に探しましょう。",
  "lesson.rooms.free.slide":
    "スタートしたあとは、入口が1つだけの部屋からは出られないので、そこで終わるしかありません。2つ目を作らないようにしましょう。",
  "lesson.rooms.slide":
    "入口が1つだけの部屋からは出られないので、そこで終わるしかありません。2つ目を作らないようにしましょう。",
  "lesson.split.slide":
    "通った跡は壁になります。残りのマスを2つに分けないこと。わざと間違えて確かめてみましょう。",
  "mistake.border_starts.slide": "あなたの答えは、盤の端からしか始めないプログラムと一致します。",
  "mistake.crosses_trail.slide": "あなたの答えは、自分の跡を横切れるプログラムと一致します。",
  "mistake.first_start.slide":
    "あなたの答えは、最初の空きマスからしか始めない（または試したスタートを元に戻さない）プログラムと一致します。",
  "mistake.no_reset.slide": "あなたの答えは、最小値をケースごとに初期化しないプログラムと一致します。",
  "mistake.one_cell.slide": "あなたの答えは、空きマスが1つのとき0と答えないプログラムと一致します。",
  "mistake.stops_early.slide": "あなたの答えは、何にもぶつからずに止まれるプログラムと一致します。",
  "open.legend.slide": ". 空きマス   * 壁   S スタート",
  "paper.fixed.slide":
    "丸から、すべての白マスを通る1本の線を引きます。曲がれるのは、壁、外枠、線自身に突き当たったときだけです。",
  "paper.free.slide":
    "好きな白マスから、すべての白マスを通る1本の線を引きます。曲がれるのは、壁、外枠、線自身に突き当たったときだけです。",
  "problem.crossing.slide": "空の3×3が5手かかる理由",
  "problem.crossing.why.slide":
    "4手とする例も公開されています。しかし通った跡は横切れないので、4手で通れるのは9マス中8マスまでです。残りの1マスに5手目が要ります。",
  "problem.input.slide":
    "盤面が入力の終わりまで続きます。各盤面は行数と列数、続いて各行で、. は空き、* は壁です。",
  "problem.limits.slide":
    "盤面は30×30以下で、すべて壁のことはなく、可能な経路は1,000,000通り以下です。制限時間は3秒、Pythonでは30秒です。",
  "problem.output.slide":
    "盤面ごとに、番号と、好きなスタートからの最少手数を出力します。解がなければ -1 です。",
  "reason.colours.slide":
    "床は市松模様で、1マスごとに色が替わります。ところが一方の色が{count}マス、もう一方は{rest}マスしかありません。",
  "reason.dead_end_colour.slide":
    "印の付いた行き止まりは、始点か終点になるしかありません。しかし、市松模様に塗ると経路は1マスごとに色が変わるため、色の数が合いません。",
  "reason.dead_ends.fixed.slide":
    "印の付いたマスは行き止まりです。このスタートでは、終点にできるのはそのうち1か所だけです。",
  "reason.dead_ends.slide":
    "印の付いた{count}マスは行き止まりです。行き止まりは始点か終点にしかなれないので、2か所までです。",
  "reason.empty.slide": "盤面がすべて壁です。まず壁を消してください。",
  "reason.split.slide": "印の付いた{count}マスが、壁でほかのマスから切り離されています。",
  "reason.start_colour.slide":
    "盤面を市松模様に塗ると、経路は1マスごとに色が変わるので、多いほうの色から始める必要があります。このスタートは少ないほうの色です。",
  "refusal.bad_start.slide": "壁の上からは始められません。",
  "refusal.border.slide": "盤の端なので進めません。",
  "refusal.no_start.slide": "まず、スタートする空きマスをタップしてください。",
  "refusal.not_in_line.slide": "同じ行か列にしか滑れません。",
  "refusal.trail.slide": "自分の跡があるので進めません。",
  "refusal.wall.slide": "壁があるので進めません。",
  "repair.legend.slide": "＋は壁の追加、－は削除です。",
  "rule.fixed.slide": "何かにぶつかるまで滑り、すべてのマスを埋めましょう。",
  "rule.free.slide": "好きなマスから始め、壁か自分の跡にぶつかるまで滑り、すべてのマスを通りましょう。",
  "rule.goal.slide": "すべての空きマスを通ればクリアです。",
  "rule.names.fixed.slide": "スタートが決まっている Full Board",
  "rule.names.free.slide": "BOJ 9944、Mortal Coil",
  "rule.slide.fixed.slide": "ネコは、壁か盤の端にぶつかるまで滑ります。",
  "rule.slide.free.slide": "好きな空きマスから始め、壁か盤の端にぶつかるまで滑ります。",
  "rule.trail.fixed.slide": "自分の体にぶつかっても止まります。",
  "rule.trail.free.slide": "自分が通った跡でも止まります。",
  "screenshot.dots.slide":
    "点は壁です（通った跡も壁）。違うときは、まだ通っていないマスか、直したいマスをタップします。",
  "share.coil": "Coil形式の盤面",
  "share.coilCopy": "Coil形式をコピー",
  "share.coilExport": "Mortal Coil形式で書き出す",
  "slips.otherRules.slide":
    "線をどこでも曲げられるゲームは、ルールが違います。ここでは、何かにぶつかったときだけ曲がれます。",
  "tool.draw.slide": "壁",
};
