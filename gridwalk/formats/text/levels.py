"""Two numbers and one unbroken string of cells, as lists of Mortal Coil levels have them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Found, Row, fold, fold_square, to_board
from gridwalk.formats.text.lines import CELLS, PLAIN_CELLS
from gridwalk.formats.walk import count_walks, read_walk
from gridwalk.puzzles import solves
from gridwalk.puzzles.contract import Puzzle

_CELL = f"[{re.escape(''.join(sorted(CELLS)))}]"
_LABEL = r"[^\W\d]{0,20} ?#?[0-9]{0,4}[:.)]?[ \t]++"  # as in "Level 4: "
_NOT_A_WORD = f"(?=[A-Za-z]*?[{PLAIN_CELLS}])(?![A-Za-z]*?[urdls])"  # "RDL" and "Door" are made of cells too
# Where more cells or another size follow on the line, it is board text that lost its line ends.
LEVEL = re.compile(
    rf"^[ \t(\[]*+(?:{_LABEL})??(?P<first>[0-9]{{1,9}})(?: *+[x,;\t][ \t]*+| ++)(?P<second>[0-9]{{1,9}})"
    rf"""(?P<gap>[\s,;:]++)["']?{_NOT_A_WORD}(?P<cells>{_CELL}++)(?![^\s,;&"'])"""
    rf"""(?![ \t,;"']++(?:(?!# \w){_CELL}++(?![\w=:])|[0-9]++ [0-9]))""",
    re.MULTILINE,
)
NEXT_ROW = re.compile(rf"\s*+{_CELL}++\s")


class Level(NamedTuple):
    first: int
    second: int
    cells: Row
    line: int
    rest: str  # up to the next level, so with its answer if it has one


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    levels = list(_levels(content))
    is_width_first = _is_width_first(levels, candidates)
    boards = []
    for first, second, cells, line, _ in levels:
        if is_width_first is None:
            rows = fold_square(cells, first, second)
        else:
            rows = fold(cells, first if is_width_first else second)
        boards.append(Found(to_board(rows, candidates), line, cells.line))
    return boards


def _levels(content: str) -> Iterator[Level]:
    line, counted = 1, 0
    following = LEVEL.search(content)
    while found := following:
        following = LEVEL.search(content, found.end())
        line, counted = line + content.count("\n", counted, found.start()), found.start()
        first, second = int(found["first"]), int(found["second"])
        cells = Row(found["cells"], line + found["gap"].count("\n"))
        fits, is_under_size = first * second == len(cells.cells), cells.line > line
        is_first_row = len(cells.cells) == second and first > 1
        if is_under_size and (not fits or min(first, second) == 1):
            continue  # the rows of board text say by themselves which number is which
        rest = content[found.end() : following.start() if following else None]
        if (is_under_size or is_first_row) and NEXT_ROW.match(rest + "\n"):
            continue
        check_size(first, second, line)
        if not fits:
            raise GridwalkError("cell_count", line, found=len(cells.cells), expected=first * second)
        yield Level(first, second, cells, line, rest)


def _is_width_first(levels: Sequence[Level], candidates: Sequence[Puzzle]) -> bool | None:
    """By the first answer that solves its board one way round only. None if there is no such answer."""
    for first, second, cells, _, rest in levels:
        answer = next((line for line in rest.split("\n") if count_walks(line)), None)
        if answer and first != second:
            boards = (to_board(fold(cells, width), candidates) for width in (first, second))
            width_first, rows_first = (_is_solved_by(board, answer) for board in boards)
            if width_first != rows_first:
                return width_first
    return None


def _is_solved_by(board: Board, answer: str) -> bool:
    try:
        walk = read_walk(answer, board)
    except GridwalkError:
        return False
    return solves(board, walk)
