export default {
  "alias.free.slide": "as in Mortal Coil",
  "cell.closed.slide": "Row {row}, column {col}: wall.",
  "cell.open.slide": "Row {row}, column {col}: free.",
  "cut.colours.code.slide":
    "same = cells left of your colour\nif count(same) != count(left) // 2:\n  give up",
  "cut.colours.why.slide":
    "Colour the board like a chessboard. Each step changes colour, so half of the cells left must have yours.",
  "cut.corridor_colour.code.slide": "for each fork:\n  if its corridors' colour != last:\n    give up",
  "cut.corridor_colour.why.slide":
    "A corridor is a cell with two neighbours. At a fork of corridors, one is left to be last, so it needs the last cell's colour.",
  "cut.dead_end_colour.code.slide":
    "last = your colour if count(left)\n  is even, else the other\nif a dead end's colour != last:\n  give up",
  "cut.dead_end_colour.why.slide":
    "The number of cells left gives the colour of the last one, dotted here. A dead end must have that colour.",
  "cut.dead_ends.code.slide":
    "# your own cell is a neighbour too\nends = cells with < 2 free neighbours\nif count(ends) > 1: give up",
  "cut.dead_ends.why.slide":
    "A cell with one way in has no way out, so it must be last. Two cannot both be last.",
  "cut.junction.code.slide":
    "for each cell beside 3 corridors:\n  if there is a trap elsewhere:\n    give up",
  "cut.junction.why.slide":
    "Where three corridors meet, you must finish in one of them. So there can be no other trap, such as A.",
  "cut.split.code.slide": "flood fill from any cell left\nif a cell was missed:\n  give up",
  "cut.split.why.slide": "If the cells left are cut in two, you can cover only one part.",
  "cut.stuck.why.free.slide":
    "From each start, try each move in turn, and take it back when it leads nowhere. We stop at the first solution, but the judge wants the fewest moves, so your program must search on. Every rule below is a reason to give up sooner.",
  "cut.two_corridors.code.slide":
    "if 2 corridors are beside you\n  and there is a trap elsewhere:\n    give up",
  "cut.two_corridors.why.slide":
    "With two corridors beside you, the one that you skip must be last. So there can be no other trap, such as A.",
  "fault.colours.slide":
    "{count} marked cells, which is too many: steps go on and off them in turn, so the others run out first",
  "fault.corridor_colour.slide":
    "a dead end on a marked cell. But steps go on and off the dots in turn, so you must finish on a dot",
  "fault.dead_end_colour.slide":
    "a dead end with no dot. But steps go on and off the dots in turn, so you must finish on a dot",
  "fault.junction.slide":
    "a fork where one of the dots must become a dead end. A is a trap too, and you can finish in only one",
  "fault.two_corridors.slide":
    "a choice of dots, and one that you skip becomes a dead end. A is a trap too, and you can finish in only one",
  "fix.adds.slide": { one: "{count} more wall mends it", other: "{count} more walls mend it" },
  "game.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "guide.draw.slide": "{press} or drag to add and erase walls.",
  "hint.move.D.slide": "Slide down next",
  "hint.move.L.slide": "Slide left next",
  "hint.move.R.slide": "Slide right next",
  "hint.move.U.slide": "Slide up next",
  "judge.refused.slide":
    "Board {number} has a fixed start, which the judge's boards never have. In Draw, choose Full Board to lift it.",
  "lesson.brake.slide":
    "Your trail is also a brake. Lay it down first, and later it stops you where no wall would.",
  "lesson.corners.slide":
    "Unless it is first or last, a cell with only two free neighbours is entered from one and left by the other.",
  "lesson.corridor_colour.slide":
    "Pass a narrow corridor by, and it becomes a dead end. That loses unless it has the last cell’s chessboard colour.",
  "lesson.dead_end_colour.slide":
    "Look at the floor. Each step changes colour, so the colour of the last cell is fixed, and a dead end of the other colour loses.",
  "lesson.dead_ends.free.slide":
    "Once you have started, a cell with one way in is a dead end, and must come last. So never make a second one.",
  "lesson.dead_ends.slide":
    "A cell with one way in is a dead end, and must come last. So never make a second one.",
  "lesson.ends.slide":
    "A cell with only one free neighbour must be first or last. Look for those before you choose a start.",
  "lesson.rooms.free.slide":
    "Once you have started, a room with only one door has no way out, so you must finish there. Never make a second one.",
  "lesson.rooms.slide":
    "A room with only one door has no way out, so you must finish there. Never make a second one.",
  "lesson.split.slide":
    "Your trail is a wall, so never cut the free cells in two. Try a wrong move, and see.",
  "mistake.border_starts.slide": "Your answers match a program that tries only starts on the border.",
  "mistake.crosses_trail.slide": "Your answers match a program that lets the ball cross its own trail.",
  "mistake.first_start.slide":
    "Your answers match a program that tries only the first free cell as its start, or never frees a start that it has tried.",
  "mistake.no_reset.slide": "Your answers match a program that keeps its best from one case to the next.",
  "mistake.one_cell.slide": "Your answers match a program that does not answer 0 for a single free cell.",
  "mistake.stops_early.slide":
    "Your answers match a program that lets the ball stop before anything blocks it.",
  "open.legend.slide": ". free   * wall   S start",
  "paper.fixed.slide":
    "Draw one line through every white cell, from the ring. It may turn only where a wall, the border or the line itself stops it.",
  "paper.free.slide":
    "Draw one line through every white cell, from any of them. It may turn only where a wall, the border or the line itself stops it.",
  "problem.crossing.slide": "Why an empty 3 × 3 takes 5 moves",
  "problem.crossing.why.slide":
    "A published example says 4. But the ball cannot cross its trail, so four moves cover at most eight of the nine cells. The last cell takes a fifth.",
  "problem.input.slide":
    "Several boards, until the input ends. Each has its numbers of rows and columns, and then its rows: a dot is free, and * is a wall.",
  "problem.limits.slide":
    "A board is at most 30 × 30, is never all wall, and has at most 1,000,000 possible routes. You have 3 seconds, or 30 in Python.",
  "problem.output.slide":
    "For each board, print its number and the fewest moves from any start, or -1 if it has no solution.",
  "reason.colours.slide":
    "The floor is a chessboard, and a walk changes colour at every cell. But {count} cells have one colour and only {rest} the other.",
  "reason.dead_end_colour.slide": {
    one: "The walk must begin or end in the marked dead end. But it changes colour at every cell, as on a chessboard, and the colours do not add up from there.",
    other:
      "The walk must begin or end in the marked dead ends. But it changes colour at every cell, as on a chessboard, and the colours do not add up from there.",
  },
  "reason.dead_ends.fixed.slide":
    "The marked cells are dead ends. With this start, the walk would have to finish in more than one of them.",
  "reason.dead_ends.slide":
    "The {count} marked cells are dead ends. A walk can only begin or end in one, so two is the most.",
  "reason.empty.slide": "The board is all walls. Erase some first.",
  "reason.split.slide": {
    one: "Walls cut the marked cell off from the rest.",
    other: "Walls cut the {count} marked cells off from the rest.",
  },
  "reason.start_colour.slide":
    "Colour the board like a chessboard: a walk changes colour at every cell, so it must start on the commoner colour. This start is on the rarer one.",
  "refusal.bad_start.slide": "You cannot start on a wall.",
  "refusal.border.slide": "The edge of the board is in the way.",
  "refusal.no_start.slide": "First tap a free cell to start on.",
  "refusal.not_in_line.slide": "You can slide only along your row or column.",
  "refusal.trail.slide": "Your own trail is in the way.",
  "refusal.wall.slide": "A wall is in the way.",
  "repair.legend.slide": "+ adds a wall, − removes one.",
  "rule.fixed.slide": "Slide until something stops you, and fill every cell.",
  "rule.free.slide": "Start anywhere, slide until a wall or your own trail stops you, and cover every cell.",
  "rule.goal.slide": "Cover every free cell to win.",
  "rule.names.fixed.slide": "Full Board from a fixed start",
  "rule.names.free.slide": "BOJ 9944, and Mortal Coil",
  "rule.slide.fixed.slide": "The cat slides until a wall or the edge stops it.",
  "rule.slide.free.slide": "Start on any free cell, and slide until a wall or the edge stops you.",
  "rule.trail.fixed.slide": "Its own body stops it too.",
  "rule.trail.free.slide": "Your own trail stops you too.",
  "screenshot.dots.slide":
    "Dots are walls or trail. Tap a cell to correct it. If many are wrong, tap one yet to be visited.",
  "share.coil": "Coil board",
  "share.coilCopy": "Copy Coil board",
  "share.coilExport": "Export for Mortal Coil",
  "slips.otherRules.slide":
    "If the line in your game may turn anywhere, that game has other rules. Here it turns only when something stops it.",
  "tool.draw.slide": "Wall",
};
