export default {
  "title.slide": "Full Board",
  "rule.slide": "Slide until a wall or your own trail stops you. Cover every cell in the fewest moves.",
  "cell.closed.slide": "Row {row}, column {col}: wall.",
  "cell.open.slide": "Row {row}, column {col}: free.",
  "tool.draw.slide": "Wall",
  "reason.empty.slide": "The board is all walls. Erase some first.",
  "reason.split.slide": {
    one: "Walls cut the marked cell off from the rest.",
    other: "Walls cut the {count} marked cells off from the rest.",
  },
  "reason.dead_ends.slide":
    "The {count} marked cells are dead ends. A walk can only begin or end in one, so two is the most.",
  "reason.dead_ends.fixed.slide":
    "The marked cells are dead ends. With this start, the walk would have to finish in more than one of them.",
  "reason.colours.slide":
    "Colour the board like a chessboard: a walk changes colour at every cell. But {count} cells have the marked colour and only {rest} the other.",
  "reason.dead_end_colour.slide": {
    one: "The walk must begin or end in the marked dead end. But it changes colour at every cell, as on a chessboard, and the colours do not add up from there.",
    other:
      "The walk must begin or end in the marked dead ends. But it changes colour at every cell, as on a chessboard, and the colours do not add up from there.",
  },
  "reason.start_colour.slide":
    "Colour the board like a chessboard: a walk changes colour at every cell, so it must start on the commoner colour. This start is on the rarer one.",
  "play.place.note.slide": "Tap any free cell to put the ball on it.",
  "refusal.border.slide": "The edge of the board is in the way.",
  "refusal.wall.slide": "A wall is in the way.",
  "refusal.trail.slide": "Your own trail is in the way.",
  "refusal.no_start.slide": "First tap a free cell to start on.",
  "refusal.bad_start.slide": "The ball cannot start on a wall.",
  "refusal.not_in_line.slide": "The ball slides only along its row or column.",
  "game.fixed.slide": "Full Board",
  "alias.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "alias.free.slide": "Mortal Coil",
  "guide.draw.slide": "{press} or drag to add and erase walls.",
};
