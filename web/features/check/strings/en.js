export default {
  "check.label": "Your walk, or the moves that your program prints",
  "check.legend":
    "Write RDLU, or 3,4:RDLU to start at row 3, column 4. A Mortal Coil path or qpath works too.",
  "check.submit": "Check",
  "check.valid": { one: "A valid walk of {count} move", other: "A valid walk of {count} moves" },
  "check.illegal": "Move {number} is illegal",
  "check.illegal.note": "It is {move}, from row {row}, column {col}.",
  "check.left": { one: "{count} cell is left over", other: "{count} cells are left over" },
  "check.left.note": "Every move is legal. The first mark is at row {row}, column {col}.",
  "check.badStart": "The start is wrong",
  "check.start_outside": "Row {row}, column {col} is outside the board.",
  "check.wrong_start": "The walk must start at row {row}, column {col}.",
  "check.start_blocked": "Row {row}, column {col} cannot be stood on.",
  "check.otherBoard": "This link is for another board. Paste it outside this box to open that one.",
};
