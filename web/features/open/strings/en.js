export default {
  "open.label": "Paste a link, or type a board",
  "open.submit": "Open board",
  "open.reading": "Reading the board…",
  "open.noSolver": "Board text is read by the solver, which is not working. Try again, or open a link.",
  "open.file": "Choose a file",
  "open.formats": "A judge's input, spreadsheet cells, puzz.link and Mortal Coil open too.",
  "pager.place": "Board {number} of {total}",
  "pager.previous": "Previous board",
  "pager.next": "Next board",
};
