// Model-translated.

export default {
  "attempt.best.free.frog": "最善のルートでも、石{total}個のうち{visited}個までです。",
  "attempt.best.frog": "最善のルートでも、葉{total}枚のうち{visited}枚までです。",
  "attempt.some.free.frog":
    "このルートは石{total}個のうち{visited}個を通ります。もっと通れるルートがあるかもしれません。",
  "attempt.some.frog":
    "このルートは葉{total}枚のうち{visited}枚を通ります。もっと通れるルートがあるかもしれません。",
  "cell.D.fixed.frog": "{row}行{col}列：下向きのカエル。",
  "cell.L.fixed.frog": "{row}行{col}列：左向きのカエル。",
  "cell.R.fixed.frog": "{row}行{col}列：右向きのカエル。",
  "cell.U.fixed.frog": "{row}行{col}列：上向きのカエル。",
  "cell.closed.free.frog": "{row}行{col}列：空き。",
  "cell.closed.frog": "{row}行{col}列：水。",
  "cell.open.free.frog": "{row}行{col}列：石。",
  "cell.open.frog": "{row}行{col}列：葉。",
  "cell.start.fixed.frog": "{row}行{col}列：向きが自由なカエル。",
  "check.left.free.frog": "石が{count}個残っています",
  "check.left.frog": "葉が{count}枚残っています",
  "check.valid.fixed.frog": "正しい手順です（{count}回）",
  "cut.dead_ends.code.frog":
    "# 今いる場所も仲間に数える\nends = 仲間が見える向きが\n  1つ以下の残りの場所\nif count(ends) > 1: 見切る",
  "cut.dead_ends.why.frog":
    "1方向にしか仲間が見えない場所は、引き返せないので最後になります。最後は1つだけです。",
  "cut.lone_leaf.code.frog":
    "# 今いる場所も数える\nfor 残りの場所:\n  if 行にも列にも仲間がない:\n    見切る",
  "cut.lone_leaf.why.frog": "動けるのは行か列に沿ってだけなので、どちらにも仲間がない場所には行けません。",
  "cut.next_or_last.code.frog":
    "ends = 今の場所を除いた行き止まり\nmost = 次に行けるものがあれば2、なければ1\nif count(ends) > most: 見切る",
  "cut.next_or_last.why.frog":
    "次に動くと行き止まりになる場所は、次か最後に訪れるしかありません。どちらも1つだけです。",
  "cut.split.code.frog": "残りの1か所から\n  行と列に沿ってたどる\nif 届かない場所がある: 見切る",
  "cut.split.why.frog": "残りが行も列も共有しない組に分かれると、入れるのは1組だけです。",
  "fault.lone_leaf.free.frog": "同じ行にも列にも石がない石が{count}個できます",
  "fault.lone_leaf.frog": "同じ行にも列にも葉がない葉が{count}枚できます",
  "fault.next_or_last.frog": "次に動くと印の{count}か所が行き止まりになり、すべては回れません",
  "fault.split.free.frog": "印の{count}個の石が、ほかと行も列も共有しなくなります",
  "fault.split.frog": "印の{count}枚の葉が、ほかと行も列も共有しなくなります",
  "fix.adds.free.frog": "石があと{count}個で解けます",
  "fix.adds.frog": "葉があと{count}枚で解けます",
  "game.fixed.frog": "Kaeru Jump",
  "game.free.frog": "碁石ひろい",
  "guide.draw.free.frog": "{press}かドラッグで石を置いたり消したりできます。",
  "guide.draw.frog": "{press}かドラッグで葉を置いたり消したりできます。",
  "guide.start.fixed.frog": "マスを{press}するとカエルが移り、カエルを押すと向きが変わります。",
  "hint.move.D.frog": "次は画面の下へ",
  "hint.move.L.frog": "次は画面の左へ",
  "hint.move.R.frog": "次は画面の右へ",
  "hint.move.U.frog": "次は画面の上へ",
  "judge.refused.frog":
    "{number}面目にカエルがいません。ジャッジの出力はスタートを含まないので、カエルが必要です。",
  "lesson.corners.free.frog":
    "ほかの石が二方向にしかない石は、最初か最後でなければ、一方から入ってもう一方へ出ます。",
  "lesson.corners.frog":
    "ほかの葉が二方向にしかない葉は、最初か最後でなければ、一方から入ってもう一方へ出ます。",
  "lesson.dead_ends.free.frog":
    "スタートしたあとは、ほかの石が1個しか見えない石は行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.dead_ends.frog":
    "ほかの葉が1枚しか見えない葉は行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.ends.free.frog": "ほかの石が一方向にしかない石は、最初か最後です。スタートを選ぶ前に探しましょう。",
  "lesson.finish.fixed.frog":
    "この池には最初から行き止まりがあり、その葉が最後になります。見つけて、そこから逆に考えましょう。",
  "lesson.next_or_last.free.frog":
    "今すぐ取るか、最後に回すしかない石があります。最後にできるのは1個だけです。",
  "lesson.next_or_last.frog": "今すぐ取るか、最後に回すしかない葉があります。最後にできるのは1枚だけです。",
  "lesson.over.free.frog":
    "拾った石ではもう止まりません。先に拾っておき、あとでそこを通り過ぎることもあります。",
  "lesson.over.frog": "沈んだ葉ではもう止まりません。先に沈めておき、あとで跳び越すこともあります。",
  "lesson.rooms.free.frog":
    "スタートしたあとは、入口が1つだけのまとまりからは出られないので、そこで終わるしかありません。2つ目を作らないようにしましょう。",
  "lesson.rooms.frog":
    "入口が1つだけのまとまりからは出られないので、そこで終わるしかありません。2つ目を作らないようにしましょう。",
  "lesson.split.free.frog":
    "石を取り残さないこと。どの石も、残りの石と行か列でつながっている必要があります。わざと間違えて確かめてみましょう。",
  "lesson.split.frog":
    "葉を取り残さないこと。どの葉も、残りの葉と行か列でつながっている必要があります。わざと間違えて確かめてみましょう。",
  "made.fixed.frog": "{count}ジャンプ",
  "mistake.any_backwards.frog": "あなたの答えは、いつでも後ろへ跳べるプログラムと一致します。",
  "mistake.first_backwards.frog": "あなたの答えは、最初のジャンプで後ろへ跳べるプログラムと一致します。",
  "open.legend.free.frog": ". 空き   o 石",
  "open.legend.frog": ". 水   o 葉   U R D L カエル   S 向きが自由なカエル",
  "paper.fixed.frog":
    "1の石から矢印の向きで始めて、通る順に番号を書きます。線に沿って、番号のない一番近い石へ進みます。前・左・右に進めますが、真後ろには戻れません。",
  "paper.free.frog":
    "好きな石から始めて、通る順に番号を書きます。線に沿って、番号のない一番近い石へ進みます。前・左・右に進めますが、真後ろには戻れません。",
  "play.left.free.frog": "石は残り{count}個",
  "play.left.frog": "葉は残り{count}枚",
  "play.won.fixed.frog": "{count}回のジャンプでクリア",
  "problem.input.frog":
    "池が1つ。高さと幅、続いて各行です。. は水、o は葉、U・R・D・L はカエルとその向きです。",
  "problem.limits.frog": "池は10×10以下、葉は30枚以下です。解はちょうど1つあります。制限時間は8秒です。",
  "problem.output.frog": "跳ぶ向きを U・R・D・L の1行で出力します。",
  "reason.core.frog": "ほかをどう回っても、印の場所を訪れきることはできません。",
  "reason.dead_ends.fixed.frog":
    "印の付いた葉は、どれも一方向にしかほかの葉がありません。終点にできるのは、そのうち1枚だけです。",
  "reason.dead_ends.free.frog":
    "印の付いた{count}個の石は、どれも一方向にしかほかの石がありません。こうした石は始点か終点にしかなれないので、2個までです。",
  "reason.empty.free.frog": "盤に石がありません。まず石を置いてください。",
  "reason.empty.frog": "池に葉がありません。まず葉を置いてください。",
  "reason.lone_leaf.free.frog": "印の付いた{count}個の石は、同じ行にも列にもほかの石がありません。",
  "reason.lone_leaf.frog": "印の付いた{count}枚の葉は、同じ行にも列にもほかの葉がありません。",
  "reason.no_first_jump.fixed.frog": "跳べる葉が後ろにしかありません。カエルの向きを変えてみてください。",
  "reason.split.free.frog": "印の付いた{count}個の石は、残りの石と行も列も重ならないため、行き来できません。",
  "reason.split.frog": "印の付いた{count}枚の葉は、残りの葉と行も列も重ならないため、行き来できません。",
  "refusal.backwards.frog": "真後ろへは戻れません。",
  "refusal.bad_start.free.frog": "石の上から始めます。",
  "refusal.bad_start.frog": "カエルは葉の上から始めます。",
  "refusal.no_leaf.free.frog": "その方向に石はありません。",
  "refusal.no_leaf.frog": "その方向に葉はありません。",
  "refusal.no_start.free.frog": "まず、スタートする石をタップしてください。",
  "refusal.not_in_line.frog": "同じ行か列にしか進めません。",
  "repair.legend.free.frog": "＋は石の追加、－は削除です。",
  "repair.legend.frog": "＋は葉の追加、－は削除です。",
  "rule.back.fixed.frog": "前・左・右へ跳べますが、後ろへは跳べません。",
  "rule.back.free.frog": "前・左・右へ進めますが、来た方へは戻れません。",
  "rule.fixed.frog": "前か左右のいちばん近い葉へ跳び、沈んでいく葉をすべて渡りましょう。",
  "rule.free.frog": "好きな石から始め、引き返さずに、同じ線上のいちばん近い石を順にすべて拾いましょう。",
  "rule.goal.fixed.frog": "離れた葉は沈みます。すべての葉に乗ればクリアです。",
  "rule.goal.free.frog": "着いた石は拾います。すべて拾えばクリアです。",
  "rule.jump.fixed.frog": "カエルは、どれだけ離れていても、その方向のいちばん近い葉へ跳びます。",
  "rule.jump.free.frog": "好きな石から始め、線に沿っていちばん近い石へ進みます。",
  "rule.names.fixed.frog": "AOJ 2223",
  "rule.names.free.frog": "別名「碁石ひろい」",
  "screenshot.dots.free.frog": "点は石です。マスをタップして直すか、角をドラッグします。",
  "screenshot.dots.frog": "点は葉です。マスをタップして直すか、角をドラッグします。",
  "screenshot.facing.fixed.frog": "カエルをタップして、ゲームと同じ向きにします。",
  "screenshot.start.fixed.frog":
    "カエルのいる葉をタップします。もう一度タップして、ゲームと同じ向きにします。",
  "share.puzzlink": "puzz.linkのURL",
  "share.puzzlinkCopy": "URLをコピー",
  "share.puzzlinkExport": "puzz.link形式で書き出す",
  "solved.fixed.frog": "{count}回のジャンプで解けました",
  "starts.facing.fixed.frog": "カエルの向きが合っていれば、チェック印のどこから始めても解けます。",
  "tool.draw.free.frog": "石",
  "tool.draw.frog": "葉",
  "tool.start.fixed.frog": "カエル",
};
