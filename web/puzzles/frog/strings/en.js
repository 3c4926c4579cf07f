export default {
  "attempt.best.free.frog": "The best route visits {visited} of {total} stones.",
  "attempt.best.frog": "The best route visits {visited} of {total} leaves.",
  "attempt.some.free.frog": "This route visits {visited} of {total} stones. Another may visit more.",
  "attempt.some.frog": "This route visits {visited} of {total} leaves. Another may visit more.",
  "cell.D.fixed.frog": "Row {row}, column {col}: frog facing down.",
  "cell.L.fixed.frog": "Row {row}, column {col}: frog facing left.",
  "cell.R.fixed.frog": "Row {row}, column {col}: frog facing right.",
  "cell.U.fixed.frog": "Row {row}, column {col}: frog facing up.",
  "cell.closed.free.frog": "Row {row}, column {col}: empty.",
  "cell.closed.frog": "Row {row}, column {col}: water.",
  "cell.open.free.frog": "Row {row}, column {col}: stone.",
  "cell.open.frog": "Row {row}, column {col}: leaf.",
  "cell.start.fixed.frog": "Row {row}, column {col}: frog facing any way.",
  "check.left.free.frog": { one: "{count} stone is left over", other: "{count} stones are left over" },
  "check.left.frog": { one: "{count} leaf is left over", other: "{count} leaves are left over" },
  "check.valid.fixed.frog": { one: "A valid walk of {count} jump", other: "A valid walk of {count} jumps" },
  "cut.dead_ends.code.frog":
    "# the spot you are on is seen too\nends = spots left that see others\n  in at most one direction\nif count(ends) > 1: give up",
  "cut.dead_ends.why.frog":
    "A spot that sees others in only one direction must be last, since you cannot turn back. Two cannot both be last.",
  "cut.lone_leaf.code.frog":
    "# the spot you are on counts too\nfor each spot left:\n  if alone in its row and column:\n    give up",
  "cut.lone_leaf.why.frog":
    "Every move follows a row or a column, so a spot that is alone in both can never be reached.",
  "cut.next_or_last.code.frog":
    "ends = dead ends without your spot\nmost = 2 if one can be next, else 1\nif count(ends) > most: give up",
  "cut.next_or_last.why.frog":
    "A spot that becomes a dead end once you move on must come next or last. Only one can be each.",
  "cut.split.code.frog": "flood from any spot left,\n  along rows and columns\nif a spot was missed: give up",
  "cut.split.why.frog":
    "If what is left falls into groups that share no row or column, you can enter only one of them.",
  "fault.lone_leaf.free.frog": {
    one: "the marked stone alone in its row and column",
    other: "the {count} marked stones alone in their rows and columns",
  },
  "fault.lone_leaf.frog": {
    one: "the marked leaf alone in its row and column",
    other: "the {count} marked leaves alone in their rows and columns",
  },
  "fault.next_or_last.frog":
    "{count} marked spots that are dead ends once you move on. You cannot visit them all",
  "fault.split.free.frog": {
    one: "the marked stone cut off from the others",
    other: "the {count} marked stones cut off from the others",
  },
  "fault.split.frog": {
    one: "the marked leaf cut off from the others",
    other: "the {count} marked leaves cut off from the others",
  },
  "fix.adds.free.frog": { one: "{count} more stone mends it", other: "{count} more stones mend it" },
  "fix.adds.frog": { one: "{count} more leaf mends it", other: "{count} more leaves mend it" },
  "game.fixed.frog": "Kaeru Jump",
  "game.free.frog": "Hiroimono",
  "guide.draw.free.frog": "{press} or drag to add and erase stones.",
  "guide.draw.frog": "{press} or drag to add and erase leaves.",
  "guide.start.fixed.frog": "{press} a cell to move the frog there, and the frog to turn it.",
  "hint.move.D.frog": "Go towards the bottom",
  "hint.move.L.frog": "Go towards the left edge",
  "hint.move.R.frog": "Go towards the right edge",
  "hint.move.U.frog": "Go towards the top",
  "judge.refused.frog": "Board {number} has no frog. The judge's output gives no start, so it needs one.",
  "lesson.corners.free.frog":
    "Unless it is first or last, a stone with others in only two directions is entered from one and left by the other.",
  "lesson.corners.frog":
    "Unless it is first or last, a leaf with others in only two directions is entered from one and left by the other.",
  "lesson.dead_ends.free.frog":
    "Once you have started, a stone that sees only one other is a dead end, and must come last. So never make a second one.",
  "lesson.dead_ends.frog":
    "A leaf that sees only one other is a dead end, and must come last. So never make a second one.",
  "lesson.ends.free.frog":
    "A stone with others in only one direction must be first or last. Look for those before you choose a start.",
  "lesson.finish.fixed.frog":
    "This pond has a dead end from the outset, so that leaf is last. Find it, and plan backwards.",
  "lesson.next_or_last.free.frog":
    "Some stones must be taken right now, or else last of all. Only one can be last.",
  "lesson.next_or_last.frog":
    "Some leaves must be taken right now, or else last of all. Only one can be last.",
  "lesson.over.free.frog":
    "A stone that is gone no longer stops you. Sometimes you must take one first, to pass over its place later.",
  "lesson.over.frog":
    "A sunken leaf no longer stops you. Sometimes you must sink one first, to jump over it later.",
  "lesson.rooms.free.frog":
    "Once you have started, a group with only one way in has no way out, so you must finish there. Never make a second one.",
  "lesson.rooms.frog":
    "A group with only one way in has no way out, so you must finish there. Never make a second one.",
  "lesson.split.free.frog":
    "Leave no stone behind: each must keep a row or a column in common with the rest. Try a wrong move, and see.",
  "lesson.split.frog":
    "Leave no leaf behind: each must keep a row or a column in common with the rest. Try a wrong jump, and see.",
  "made.fixed.frog": { one: "{count} jump", other: "{count} jumps" },
  "mistake.any_backwards.frog": "Your answers match a program that lets any jump go backwards.",
  "mistake.first_backwards.frog": "Your answers match a program that lets the first jump go backwards.",
  "open.legend.free.frog": ". empty   o stone",
  "open.legend.frog": ". water   o leaf   U R D L frog   S frog facing any way",
  "paper.fixed.frog":
    "Number the stones in the order of one walk from 1, facing its arrow. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "paper.free.frog":
    "Number the stones in the order of one walk, from any stone. Go along a line to the nearest stone with no number: ahead, left or right, never straight back.",
  "play.left.free.frog": { one: "{count} stone to go", other: "{count} stones to go" },
  "play.left.frog": { one: "{count} leaf to go", other: "{count} leaves to go" },
  "play.won.fixed.frog": { one: "You won in {count} jump", other: "You won in {count} jumps" },
  "problem.input.frog":
    "One pond: its height and width, and then its rows. A dot is water, o is a leaf, and U, R, D or L is the frog and the way it faces.",
  "problem.limits.frog":
    "A pond is at most 10 × 10, with at most 30 leaves. It has exactly one solution. You have 8 seconds.",
  "problem.output.frog": "Print the jumps as one line of U, R, D and L.",
  "reason.core.frog": "No walk can visit all that is marked, whatever it does elsewhere.",
  "reason.dead_ends.fixed.frog":
    "The marked leaves each have other leaves in only one direction. The frog would have to finish on more than one of them.",
  "reason.dead_ends.free.frog":
    "The {count} marked stones each have other stones in only one direction. A walk can only begin or end on such a stone, so two is the most.",
  "reason.empty.free.frog": "The board has no stones. Draw some first.",
  "reason.empty.frog": "The pond has no leaves. Draw some first.",
  "reason.lone_leaf.free.frog": {
    one: "The marked stone has no other stone in its row or column.",
    other: "The {count} marked stones have no other stone in their row or column.",
  },
  "reason.lone_leaf.frog": {
    one: "The marked leaf has no other leaf in its row or column.",
    other: "The {count} marked leaves have no other leaf in their row or column.",
  },
  "reason.no_first_jump.fixed.frog": "The frog could only jump backwards, which it may not. Try turning it.",
  "reason.split.free.frog": {
    one: "The marked stone shares no row or column with the rest.",
    other: "The {count} marked stones share no row or column with the rest.",
  },
  "reason.split.frog": {
    one: "The marked leaf shares no row or column with the rest.",
    other: "The {count} marked leaves share no row or column with the rest.",
  },
  "refusal.backwards.frog": "You cannot turn straight back.",
  "refusal.bad_start.free.frog": "You must start on a stone.",
  "refusal.bad_start.frog": "The frog must start on a leaf.",
  "refusal.no_leaf.free.frog": "There is no stone that way.",
  "refusal.no_leaf.frog": "There is no leaf that way.",
  "refusal.no_start.free.frog": "First tap a stone to start on.",
  "refusal.not_in_line.frog": "You can move only along your row or column.",
  "repair.legend.free.frog": "+ adds a stone, − removes one.",
  "repair.legend.frog": "+ adds a leaf, − removes one.",
  "rule.back.fixed.frog": "It jumps ahead, left or right, but never backwards.",
  "rule.back.free.frog": "Go on ahead, left or right, but never straight back.",
  "rule.fixed.frog":
    "Jump to the nearest leaf ahead, left or right, and visit them all as they sink behind you.",
  "rule.free.frog":
    "Start on any stone, and pick them all up, each the nearest in its line, never turning back.",
  "rule.goal.fixed.frog": "Each leaf sinks behind it. Stand on them all to win.",
  "rule.goal.free.frog": "You pick up each stone that you reach. Take them all to win.",
  "rule.jump.fixed.frog": "The frog jumps to the nearest leaf, over any amount of water.",
  "rule.jump.free.frog": "Start on any stone, and go along a line to the nearest one.",
  "rule.names.fixed.frog": "AOJ 2223",
  "rule.names.free.frog": "also called Goishi Hiroi",
  "screenshot.dots.free.frog": "Dots are stones. Tap a cell to correct it, or drag a corner.",
  "screenshot.dots.frog": "Dots are leaves. Tap a cell to correct it, or drag a corner.",
  "screenshot.facing.fixed.frog": "Tap the frog to turn it as in the game.",
  "screenshot.start.fixed.frog": "Tap the frog's leaf, and again to turn it the way it faces in the game.",
  "share.puzzlink": "puzz.link address",
  "share.puzzlinkCopy": "Copy address",
  "share.puzzlinkExport": "Export for puzz.link",
  "solved.fixed.frog": { one: "Solved in {count} jump", other: "Solved in {count} jumps" },
  "starts.facing.fixed.frog": "The board can be solved from each tick, if the frog faces the right way.",
  "tool.draw.free.frog": "Stone",
  "tool.draw.frog": "Leaf",
  "tool.start.fixed.frog": "Frog",
};
