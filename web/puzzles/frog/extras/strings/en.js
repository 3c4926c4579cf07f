export default {
  "rule.jump.frog": "The frog jumps to the nearest leaf, over any amount of water.",
  "rule.back.frog": "It jumps ahead, left or right, but never backwards.",
  "rule.goal.frog": "Each leaf sinks behind it. Stand on them all to win.",
  "rule.names.frog": "AOJ 2223. With no frog, the start is free: that is Hiroimono, or Goishi Hiroi.",
  "hint.goBack.frog": {
    one: "Go back {count} jump, to the framed leaf.",
    other: "Go back {count} jumps, to the framed leaf.",
  },
  "hint.move.U.frog": "Jump towards the top",
  "hint.move.R.frog": "Jump towards the right edge",
  "hint.move.D.frog": "Jump towards the bottom",
  "hint.move.L.frog": "Jump towards the left edge",
  "repair.legend.frog": "+ adds a leaf, − removes one.",
  "starts.facing.frog": "The board can be solved from each tick, if the frog faces the right way.",
  "open.legend.frog": ". water   o leaf   U R D L frog   S frog facing any way",
  "judge.refused.frog": "Board {number} has no frog. The judge's output gives no start, so it needs one.",
  "check.valid.frog": { one: "A valid walk of {count} jump", other: "A valid walk of {count} jumps" },
  "check.left.frog": { one: "{count} leaf is left over", other: "{count} leaves are left over" },
  "share.puzzlinkExport": "Export for puzz.link",
  "share.puzzlink": "puzz.link address",
  "share.puzzlinkCopy": "Copy address",
  "fault.stuck.frog": "no jump, with leaves still to visit",
  "fault.lone_leaf.frog": {
    one: "a leaf with no other in its row or column",
    other: "{count} leaves with no other in their row or column",
  },
  "fault.split.frog": {
    one: "the marked leaf sharing no row or column with the rest",
    other: "the {count} marked leaves sharing no row or column with the rest",
  },
  "fault.dead_ends.frog": "{count} leaves that are dead ends, and the frog can finish on only one",
  "fault.next_or_last.frog": "{count} leaves that must each come next or last, and not all can",
  "fault.rooms.frog":
    "two places with one way in each (a group of leaves, or a single one), and the frog can finish in only one",
  "picture.dots.frog": "Dots are leaves. Tap a cell to correct it, or drag a corner.",
  "picture.start.frog": "Tap the frog's leaf, and again to turn it the way it faces in the game.",
  "lesson.split.frog":
    "Leave no leaf behind: each must keep a row or a column in common with the rest. Try a wrong jump, and see.",
  "lesson.dead_ends.frog":
    "A leaf that sees only one other is a dead end, and must come last. So never make a second one.",
  "lesson.next_or_last.frog":
    "Some leaves must be taken right now, or else last of all. Only one can be last.",
  "paper.free.frog":
    "Number the stones in the order of one walk, from any stone. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "paper.fixed.frog":
    "Number the stones in the order of one walk from 1, facing its arrow. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "lesson.rule.frog": "Jump to the nearest leaf ahead, left or right, never back. Visit them all.",
  "picture.facing.frog": "Tap the frog to turn it as in the game.",
};
