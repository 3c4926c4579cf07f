export default {
  "alias.free.slide": "as in Mortal Coil",
  "cell.closed.slide": "Row {row}, column {col}: wall.",
  "cell.open.slide": "Row {row}, column {col}: free.",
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
  "open.legend.slide": ". free   * wall   S start",
  "paper.fixed.slide":
    "Draw one line through every white cell, from the ring. It may turn only where a wall, the border or the line itself stops it.",
  "paper.free.slide":
    "Draw one line through every white cell, from any of them. It may turn only where a wall, the border or the line itself stops it.",
  "problem.input.slide":
    "The input holds several boards of up to 30 × 30, until it ends. Each has its rows and columns, and then its rows: a dot is free, and * is a wall.",
  "problem.output.slide":
    "For each, print “Case 1: 5”, with its number and the fewest moves from any start, or -1 if it has no solution.",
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
