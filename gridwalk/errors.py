"""Errors as data: a kind, a place and values, so that the page can translate them."""

MESSAGES = {
    "no_board": "there is no board in the input",
    "input_too_large": "the input is larger than the limit of {limit} MiB",
    "too_large": "a board of {rows} x {cols} cells is past the limit of {limit} x {limit}",
    "zero_size": "a board needs at least one row and one column",
    "bad_size": "a size line holds two numbers, ROWS COLS",
    "swapped_size": (
        "the size line says {rows} rows of {cols} cells, but {cols} rows of {rows} follow: rows come first"
    ),
    "row_length": "this row has {found} cells, not {expected}",
    "missing_rows": "the board has {found} rows, not {expected}",
    "extra_row": "the board has more than the {expected} rows that its size line gives",
    "bad_cell": "{cell} is not a cell; the cells are: {allowed}",
    "mixed_puzzles": (
        "{cell} and the {other} at line {other_line}, column {other_column} belong to different puzzles"
    ),
    "two_starts": "a second start; the first is at line {other_line}, column {other_column}",
    "bad_encoding": "this line is in an encoding that cannot be read; save the file as UTF-8",
    "unknown_puzzle": "there is no puzzle {puzzle}; choose {allowed}",
    "other_puzzle": "this is a board of {found}, not of {expected}",
    "too_many_rows": "the board has more rows than the limit of {limit}",
    "cell_count": "the board string has {found} cells, not {expected}",
    "too_many_cols": "this row has more cells than the limit of {limit}",
    "not_text": "this is not plain text; save the board as UTF-8, or open a screenshot in the gridwalk page",
    "zeros_and_ones": (
        "digits do not say which cell is which; write * for a wall or o for a leaf, S for the start, "
        "and . for the rest"
    ),
    "unclear_spaces": "these spaces may be cells, gaps or a margin; write . for each free cell",
    "size_order": (
        "this size may be rows first or width first; put each row on a line of its own, or write "
        "x={second}&y={first}&board=CELLS for rows of {second} cells, "
        "or x={first}&y={second}&board=CELLS for rows of {first}"
    ),
    "title_size": "the board under this title has {rows} rows of {cols} cells, which is not the title's size",
    "two_sizes": "two different sizes fit these cells; keep one width and one height",
    "missing_field": "these cells need a width and a height, as in x=WIDTH&y=HEIGHT&board=CELLS",
    "start_field": (
        "this looks like a start given apart from the cells; remove it, and write S in its cell, "
        "or U, R, D or L for a piece that faces that way"
    ),
    "stray_line": "this line stands between rows; remove it, or give each of several boards a ROWS COLS line",
    "cells_amid_text": "this line has cells amid other text; put each row on a line of its own",
    "only_a_walk": "this is a Mortal Coil answer, which holds a walk but not its board",
    "answer_without_start": "a Mortal Coil answer needs its start, as in x=COL&y=ROW&path=RDLU",
    "blank_line": "a blank line parts the rows; remove it, or give each of several boards a ROWS COLS line",
    "empty_cell": "cell {cell} of this row is empty, though others are written as a dot",
    "empty_row": "this empty row may be part of the board or a gap; remove the title or add a ROWS COLS line",
    "case_count": "this line announces {expected} boards, but {found} follow",
    "missing_size": "where there are several boards, each needs a ROWS COLS line",
    "bad_list": "a list of rows holds quoted strings only, and ends with a bracket",
    "bad_json": "this JSON is cut short or malformed",
    "json_without_board": 'this JSON has no "board" with a list of rows',
    "unknown_link": "this is not a link of gridwalk, puzz.link or Mortal Coil",
    "puzzlink_other": "this is a {type} puzzle; only goishi (Hiroimono) is supported",
    "puzzlink_damaged": "the puzz.link address is incomplete or altered; copy it again, whole",
    "bad_move": "{move} in the walk is not a move; write U, R, D or L",
    "several_walks": "this holds {found} walks, not one",
    "no_walk": "this answer holds no walk",
    "no_start": "this board has no start, so the walk needs one: write ROW,COL:MOVES",
    "link_without_walk": "this link holds a board but no walk",
    "link_damaged": "the link is cut short or altered; copy it again, whole",
    "link_too_new": "the link was made by a newer gridwalk; update to open it",
    "cannot_generate": (
        "no puzzle with exactly one solution was found at {rows} x {cols}; try another size or a fixed start"
    ),
    "out_of_time": "the time limit was reached",
    "out_of_memory": "this would need more memory than it may use",
    "bad_argument": "{name} must be {expected}",
}


class GridwalkError(ValueError):
    """Bad input, or a puzzle that could not be made.

    `kind` names the cause; `line` and `column` count from 1 and may be None.
    """

    def __init__(
        self, kind: str, line: int | None = None, column: int | None = None, **values: str | int
    ) -> None:
        super().__init__(kind, line, column)
        self.kind = kind
        self.line = line
        self.column = column
        self._values = values

    def __str__(self) -> str:
        cause = MESSAGES[self.kind].format(**self._values) if self.kind in MESSAGES else self.kind
        parts = (("line", self.line), ("column", self.column))
        place = ", ".join(f"{name} {number}" for name, number in parts if number)
        return f"{place}: {cause}" if place else cause


def at_line(error: GridwalkError, line: int) -> GridwalkError:
    """The same error, from a reader that saw only this line."""
    return GridwalkError(error.kind, line, error.column if error.line is None else None, **error._values)


def as_data(error: GridwalkError) -> dict[str, object]:
    return {
        "kind": error.kind,
        "message": str(error),
        "line": error.line,
        "column": error.column,
        "values": error._values,
    }
