export default {
  "picture.reading": "Looking for the board. The picture stays on your device.",
  "picture.noBoard": "No board was found in this picture. Yours is unchanged.",
  "picture.damaged":
    "This picture is damaged, or in a format that this browser cannot read. Your board is unchanged.",
  "picture.tooLarge":
    "This picture is past the limit of {limit} megapixels. Crop it to the board. Your board is unchanged.",
  "picture.another": "Choose another picture",
  "picture.trace": "Trace it by hand",
  "picture.use": "Use this board",
  "picture.swap": "Swap kinds",
  "picture.dots": "Tap a cell to correct it, or drag a corner.",
  "picture.start": "Tap the start's cell, and again to free it.",
  "picture.doubtful": {
    one: "The framed cell is doubtful.",
    other: "The {count} framed cells are doubtful.",
  },
  "picture.stage": "The picture. The arrow keys move the cursor, and Space corrects its cell.",
  "picture.fewer.rows": "Fewer rows",
  "picture.more.rows": "More rows",
  "picture.fewer.cols": "Fewer columns",
  "picture.more.cols": "More columns",
  "picture.corner.top.left": "Top left corner",
  "picture.corner.top.right": "Top right corner",
  "picture.corner.bottom.left": "Bottom left corner",
  "picture.corner.bottom.right": "Bottom right corner",
  "picture.facing": "Tap the start to turn it.",
};
