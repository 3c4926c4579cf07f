export default {
  "rule.slide.slide": "The ball slides until a wall or the edge stops it.",
  "rule.trail.slide": "Its own trail stops it too.",
  "rule.goal.slide": "Cover every free cell, in the fewest moves.",
  "rule.names.slide":
    "BOJ 9944. Where any solution will do, it is Mortal Coil. With a fixed start, it is Longcat.",
  "hint.move.U.slide": "Slide up next",
  "hint.move.R.slide": "Slide right next",
  "hint.move.D.slide": "Slide down next",
  "hint.move.L.slide": "Slide left next",
  "repair.legend.slide": "+ adds a wall, − removes one.",
  "open.legend.slide": ". free   * wall   S start",
  "share.coilExport": "Export for Mortal Coil",
  "share.coil": "Coil board",
  "share.coilCopy": "Copy Coil board",
  "fault.dead_ends.slide": "{count} dead ends, and the ball can finish in only one",
  "fault.colours.slide": "too many cells of the marked chessboard colour, since a walk alternates colours",
  "fault.dead_end_colour.slide":
    "a dead end to finish in, but a walk alternates colours as on a chessboard, so this one must end on a dotted cell",
  "fault.rooms.slide": "two marked rooms, each with one dotted door, and the ball can finish in only one",
  "fault.corridor_colour.slide":
    "corridors that meet; the ball must finish on a marked cell, but a walk alternates colours as on a chessboard, so this one must end on a dotted cell",
  "fault.junction.slide":
    "three dotted corridors that meet; the ball must finish in one of them, and in the other marked place too",
  "fault.two_corridors.slide":
    "two dotted corridors beside the ball; it must finish in the one that it does not take, and in the other marked place too",
  "picture.dots.slide": "Dots are walls, and so is a trail. Tap a cell to correct it, or drag a corner.",
  "lesson.split.slide":
    "Your trail is a wall, so never cut the free cells in two. Try a wrong move, and see.",
  "lesson.dead_ends.slide":
    "A cell with one way in is a dead end, and must come last. So never make a second one.",
  "lesson.dead_end_colour.slide":
    "Think of a chessboard. The ball changes colour at every cell, so the colour of the last cell is fixed, and a dead end of the other colour loses.",
  "paper.free.slide":
    "Draw one line through every white cell, from any of them. It may turn only where a wall, the border or the line itself stops it.",
  "paper.fixed.slide":
    "Draw one line through every white cell, from the ring. It may turn only where a wall, the border or the line itself stops it.",
  "lesson.rule.slide": "Slide until a wall or your own trail stops you. Cover every cell.",
};
