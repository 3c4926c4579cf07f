export default {
  "error.no_board": "There is no board in this text.",
  "error.bad_size": "A size line holds two numbers: rows, then columns.",
  "error.swapped_size":
    "The size line says {rows} rows of {cols} cells, but {cols} rows of {rows} follow. Rows come first.",
  "error.row_length": "This row's length is {found}, not {expected}.",
  "error.missing_rows": "The board ends after {found} of its {expected} rows.",
  "error.extra_row": "The board has more rows than the {expected} that its size line gives.",
  "error.bad_cell": "{cell} is not a cell. The cells are: {allowed}",
  "error.mixed_puzzles":
    "{cell} and the {other} at line {other_line}, column {other_column} belong to different puzzles.",
  "error.two_starts": "This is a second start. The first is at line {other_line}, column {other_column}.",
  "error.bad_encoding": "This is not text in a known encoding. Save it as UTF-8.",
  "error.unknown_puzzle": "There is no puzzle {puzzle}. Choose {allowed}.",
  "error.too_many_rows": "The board has more rows than the limit of {limit}.",
  "error.cell_count": "The board string has {found} cells, not {expected}.",
  "error.too_many_cols": "This row has more cells than the limit of {limit}.",
  "error.not_text": "This is not a text file. Save the board as plain text or CSV.",
  "error.zeros_and_ones":
    "Digits do not say which cell is which. Write . for free and * for a wall, or . for water and o for a leaf, and S for the start.",
  "error.unclear_spaces": "These spaces may be cells, gaps or a margin. Write . for each free cell.",
  "error.size_order":
    "The rows may have {first} cells or {second}, since the size may be width first. Put each row on a line of its own.",
  "error.title_size":
    "The board under this title has {rows} rows of {cols} cells, which is not the title's size.",
  "error.two_sizes": "Two different sizes fit these cells. Keep one width and one height.",
  "error.missing_field": "These cells need a width and a height, as in x=4&y=2&board=...X....",
  "error.start_field": "This start is given apart from the cells. Write S in its cell instead.",
  "error.stray_line": "This line stands between rows. Remove it, or give each board a size line.",
  "error.cells_amid_text": "This line has cells amid other text. Put each row on a line of its own.",
  "error.only_a_walk": "This is a Mortal Coil answer, which holds a walk but not its board.",
  "error.blank_line": "A blank line parts the rows. Remove it, or give each board a size line.",
  "error.empty_cell": "Cell {cell} of this row is empty, though others are written as a dot.",
  "error.empty_row":
    "This empty row may be part of the board or a gap. Remove the title, or add a size line.",
  "error.case_count": "This line gives the number of boards as {expected}, but the input holds {found}.",
  "error.missing_size": "Where there are several boards, each needs a size line.",
  "error.bad_list": "A list of rows holds only quoted strings, and ends with a bracket.",
  "error.bad_json": "This JSON is cut short or malformed.",
  "error.json_without_board": "This JSON has no “board” with a list of rows.",
  "error.unknown_link": "This is not a link of gridwalk, puzz.link or Mortal Coil.",
  "error.puzzlink_other": "This is a {type} puzzle. Only goishi (Hiroimono) opens here.",
  "error.puzzlink_damaged": "This puzz.link address is cut short or altered. Copy it again, whole.",
  "error.picture":
    "This is a picture. Give its name the right ending, such as .png or .jpg, and open it again.",
};
