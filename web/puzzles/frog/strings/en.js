export default {
  "cell.D.frog": "Row {row}, column {col}: frog facing down.",
  "cell.L.frog": "Row {row}, column {col}: frog facing left.",
  "cell.R.frog": "Row {row}, column {col}: frog facing right.",
  "cell.U.frog": "Row {row}, column {col}: frog facing up.",
  "cell.closed.frog": "Row {row}, column {col}: water.",
  "cell.open.frog": "Row {row}, column {col}: leaf.",
  "cell.start.frog": "Row {row}, column {col}: frog facing any way.",
  "check.left.frog": { one: "{count} leaf is left over", other: "{count} leaves are left over" },
  "check.valid.frog": { one: "A valid walk of {count} jump", other: "A valid walk of {count} jumps" },
  "fault.dead_ends.frog": "{count} leaves that are dead ends, and the frog can finish on only one",
  "fault.lone_leaf.frog": {
    one: "a leaf with no other in its row or column",
    other: "{count} leaves with no other in their row or column",
  },
  "fault.next_or_last.frog":
    "{count} marked leaves, each of which can only be the very next leaf or the very last: too many to fit",
  "fault.rooms.frog": "two marked places, each with one dotted way in, and the frog can finish in only one",
  "fault.split.frog": {
    one: "the marked leaf sharing no row or column with the rest",
    other: "the {count} marked leaves sharing no row or column with the rest",
  },
  "fault.stuck.frog": "no jump, with leaves still to visit",
  "game.fixed.frog": "Kaeru Jump",
  "game.free.frog": "Hiroimono",
  "guide.draw.frog": "{press} or drag to add and erase leaves.",
  "guide.start.frog": "{press} a cell to move the frog there, and the frog to turn it.",
  "hint.move.D.frog": "Jump towards the bottom",
  "hint.move.L.frog": "Jump towards the left edge",
  "hint.move.R.frog": "Jump towards the right edge",
  "hint.move.U.frog": "Jump towards the top",
  "judge.refused.frog": "Board {number} has no frog. The judge's output gives no start, so it needs one.",
  "lesson.dead_ends.frog":
    "A leaf that sees only one other is a dead end, and must come last. So never make a second one.",
  "lesson.next_or_last.frog":
    "Some leaves must be taken right now, or else last of all. Only one can be last.",
  "lesson.split.frog":
    "Leave no leaf behind: each must keep a row or a column in common with the rest. Try a wrong jump, and see.",
  "made.frog": { one: "{count} jump", other: "{count} jumps" },
  "open.legend.frog": ". water   o leaf   U R D L frog   S frog facing any way",
  "paper.fixed.frog":
    "Number the stones in the order of one walk from 1, facing its arrow. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "paper.free.frog":
    "Number the stones in the order of one walk, from any stone. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "play.left.frog": { one: "{count} leaf to go", other: "{count} leaves to go" },
  "play.won.frog": { one: "You won in {count} jump", other: "You won in {count} jumps" },
  "problem.input.frog":
    "The input is one pond of up to 10 × 10 with at most 30 leaves: its height and width, and then its rows. A dot is water, o is a leaf, and U, R, D or L is the frog and the way it faces.",
  "problem.output.frog":
    "Print the jumps as one line of U, R, D and L. The judge promises exactly one solution.",
  "reason.core.frog": {
    one: "The frog cannot visit the marked leaf, whatever it does elsewhere.",
    other: "The frog cannot visit all {count} marked leaves, whatever it does elsewhere.",
  },
  "reason.dead_ends.fixed.frog":
    "The marked leaves each have other leaves in only one direction. The frog would have to finish on more than one of them.",
  "reason.dead_ends.frog":
    "The {count} marked leaves each have other leaves in only one direction. A walk can only begin or end on such a leaf, so two is the most.",
  "reason.empty.frog": "The pond has no leaves. Draw some first.",
  "reason.lone_leaf.frog": {
    one: "The marked leaf has no other leaf in its row or column.",
    other: "The {count} marked leaves have no other leaf in their row or column.",
  },
  "reason.no_first_jump.frog": "The frog could only jump backwards, which it may not. Try turning it.",
  "reason.split.frog": {
    one: "The marked leaf shares no row or column with the rest.",
    other: "The {count} marked leaves share no row or column with the rest, so the frog cannot cross over.",
  },
  "refusal.backwards.frog": "The frog cannot jump backwards.",
  "refusal.bad_start.frog": "The frog must start on a leaf.",
  "refusal.no_leaf.frog": "There is no leaf that way.",
  "refusal.no_start.frog": "First tap a leaf to start on.",
  "refusal.not_in_line.frog": "The frog jumps only along its row or column.",
  "repair.legend.frog": "+ adds a leaf, − removes one.",
  "rule.back.frog": "It jumps ahead, left or right, but never backwards.",
  "rule.fixed.frog":
    "Jump to the nearest leaf ahead, left or right, and visit them all as they sink behind you.",
  "rule.free.frog": "Start on any leaf, and take them all, each the nearest in its line, never turning back.",
  "rule.goal.frog": "Each leaf sinks behind it. Stand on them all to win.",
  "rule.jump.frog": "The frog jumps to the nearest leaf, over any amount of water.",
  "rule.names.frog": "AOJ 2223. With no frog, the start is free: that is Hiroimono, or Goishi Hiroi.",
  "screenshot.dots.frog": "Dots are leaves. Tap a cell to correct it, or drag a corner.",
  "screenshot.facing.frog": "Tap the frog to turn it as in the game.",
  "screenshot.start.frog": "Tap the frog's leaf, and again to turn it the way it faces in the game.",
  "share.puzzlink": "puzz.link address",
  "share.puzzlinkCopy": "Copy address",
  "share.puzzlinkExport": "Export for puzz.link",
  "solved.frog": { one: "Solved in {count} jump", other: "Solved in {count} jumps" },
  "starts.facing.frog": "The board can be solved from each tick, if the frog faces the right way.",
  "tool.draw.frog": "Leaf",
  "tool.start.frog": "Frog",
};
