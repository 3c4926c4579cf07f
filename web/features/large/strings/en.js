export default {
  "large.back": "Back to my board",
  "large.again": "Show the last large board",
  "large.guide":
    "Past {limit} × {limit}, a board can be looked at and solved, but not edited, played or shared as a link.",
  "large.stage": "Large board. The arrow keys move the view; plus and minus zoom.",
  "large.stopped": "Solve goes on from where it stopped.",
  "large.memory": "This board needs more memory than the {limit} MiB that the page may use on this device.",
  "large.crashed": "The solver broke down, most likely for lack of memory.",
  "large.killed": "The browser closed this page during the search, most likely for lack of memory.",
  "large.noSolver": "The solver could not start.",
  "large.safe": "Nothing is lost. A larger computer, or the command line, may still solve it.",
  "large.colours": "The route runs from gold through red to blue.",
  "large.save": "Save answer",
  "large.showStart": "Show start",
  "large.showMark": "Show where",
  "large.among": "It came with a board past {limit} × {limit}. To edit or play it, open it without that one.",
};
