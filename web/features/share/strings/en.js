export default {
  "share.puzzle": "Puzzle",
  "share.puzzleCopy": "Copy link",
  "share.solution": "Puzzle and solution",
  "share.solutionCopy": "Copy solution link",
  "share.game": "Puzzle and your moves so far",
  "share.gameCopy": "Copy game link",
  "share.text": "Board as text",
  "share.textCopy": "Copy text",
  "share.dropsStart": "This format holds no start, so yours is left out.",
  "share.bare":
    "This page is a file on your computer, so its links are bare codes. Your friend pastes the code anywhere on their gridwalk page, or under Open.",
  picture: "Picture",
  "picture.svg": "Save SVG",
  "picture.png": "Save PNG",
  "picture.solution": "With the solution",
  "picture.unsolved": "Solve first to include the solution.",
  "picture.failed": "The browser could not draw the picture.",
};
