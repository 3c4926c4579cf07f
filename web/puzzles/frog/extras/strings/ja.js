// Model-translated.
export default {
  "rule.jump.frog": "カエルは、どれだけ離れていても、その方向のいちばん近い葉へ跳びます。",
  "rule.back.frog": "前・左・右へ跳べますが、後ろへは跳べません。",
  "rule.goal.frog": "離れた葉は沈みます。すべての葉に乗ればクリアです。",
  "rule.names.frog":
    "AOJ 2223。カエルを置かなければスタートは自由で、「碁石ひろい（ひろいもの）」になります。",
  "hint.goBack.frog": "枠の付いた葉まで、{count}回分戻りましょう。",
  "hint.move.U.frog": "次は画面の上へジャンプ",
  "hint.move.R.frog": "次は画面の右へジャンプ",
  "hint.move.D.frog": "次は画面の下へジャンプ",
  "hint.move.L.frog": "次は画面の左へジャンプ",
  "repair.legend.frog": "＋は葉の追加、－は削除です。",
  "starts.facing.frog": "カエルの向きが合っていれば、チェック印のどこから始めても解けます。",
  "open.legend.frog": ". 水   o 葉   U R D L カエル   S 向きが自由なカエル",
  "judge.refused.frog":
    "{number}面目にカエルがいません。ジャッジの出力はスタートを含まないので、カエルが必要です。",
  "check.valid.frog": "正しい手順です（{count}回）",
  "check.left.frog": "葉が{count}枚残っています",
  "share.puzzlinkExport": "puzz.link形式で書き出す",
  "share.puzzlink": "puzz.linkのURL",
  "share.puzzlinkCopy": "URLをコピー",
  "fault.stuck.frog": "葉が残ったまま跳べなくなります",
  "fault.lone_leaf.frog": "同じ行にも列にも葉がない葉が{count}枚できます",
  "fault.split.frog": "印の{count}枚の葉が、ほかと行も列も共有しなくなります",
  "fault.dead_ends.frog": "行き止まりの葉が{count}枚でき、カエルが終われるのは1枚だけです",
  "fault.next_or_last.frog": "次か最後に通るしかない葉が{count}枚でき、すべては通れません",
  "fault.rooms.frog": "入口が1つの場所（葉のまとまりか1枚の葉）が2つでき、カエルが終われるのは片方だけです",
  "picture.dots.frog": "点は葉です。マスをタップして直すか、角をドラッグします。",
  "picture.start.frog": "カエルのいる葉をタップします。もう一度タップして、ゲームと同じ向きにします。",
  "lesson.split.frog":
    "葉を取り残さないこと。どの葉も、残りの葉と行か列でつながっている必要があります。わざと間違えて確かめてみましょう。",
  "lesson.dead_ends.frog":
    "ほかの葉が1枚しか見えない葉は行き止まりで、最後に回すしかありません。2つ目を作らないように。",
  "lesson.next_or_last.frog": "今すぐ取るか、最後に回すしかない葉があります。最後にできるのは1枚だけです。",
  "paper.free.frog":
    "好きな石から始めて、通る順に番号を書きます。線に沿って、番号のない一番近い石へ進みます。前・左・右に進めますが、真後ろには戻れません。",
  "paper.fixed.frog":
    "1の石から矢印の向きで始めて、通る順に番号を書きます。線に沿って、番号のない一番近い石へ進みます。前・左・右に進めますが、真後ろには戻れません。",
  "lesson.rule.frog": "前・左・右の一番近い葉へ跳びます。後ろへは跳べません。すべての葉を回りましょう。",
  "picture.facing.frog": "カエルをタップして、ゲームと同じ向きにします。",
};
