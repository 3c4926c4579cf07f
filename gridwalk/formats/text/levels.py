"""Two numbers and one unbroken string of cells, as lists of Mortal Coil levels have them.

The judges put the rows first and Coil's players the width, and the string fits both. Coil answers tell which.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats import coil
from gridwalk.formats.rows import Found, Row, fold, to_board
from gridwalk.formats.walk import read_walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.contract import Puzzle

LEVEL = re.compile(
    r"^[ \t]*+(?P<size>(?P<first>[0-9]{1,9})(?:[ \t]*+[x,;][ \t]*+|[ \t]++)(?P<second>[0-9]{1,9})[\s,;:]++)"
    r"(?P<cells>[.Xx*#S]++)(?![^\s,;&])",
    re.MULTILINE,
)
# An answer with no names: a column and a row from 0, or our own ROW,COL:MOVES.
BARE_ANSWER = re.compile(r"^[ \t]*+([0-9]{1,9})[ ,]++([0-9]{1,9})([ ,:]++)([URDL]++)[ \t]*+$", re.MULTILINE)
AS_A_JUDGE_WRITES_IT = re.compile(r"[0-9]+[ \t]+[0-9]+[ \t]+")


class Level(NamedTuple):
    first: int
    second: int
    cells: Row
    line: int
    is_judges: bool  # it may be a judge's input that lost its line ends
    rest: str  # up to the next level


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    lines = list(_levels(content))
    levels = [level for level in lines if level.first * level.second == len(level.cells.cells)]
    # Under a size line, a single row says by itself which number is which.
    is_judges = all(level.is_judges or min(level.first, level.second) == 1 for level in levels)
    if not levels or (is_judges and not coil.PATH.search(content) and not BARE_ANSWER.search(content)):
        return []  # board text, with the rows first
    for level in lines:
        check_size(level.first, level.second, level.line)
        found, expected = len(level.cells.cells), level.first * level.second
        if found != expected and level.cells.line == level.line and not level.rest.partition("\n")[0].strip():
            raise GridwalkError("cell_count", level.line, found=found, expected=expected)
    levels = [
        level for level in levels if level.cells.line == level.line or min(level.first, level.second) > 1
    ]

    def board(level: Level, is_width_first: bool) -> Board:
        return to_board(fold(level.cells, level.first if is_width_first else level.second), candidates)

    oblong = [level for level in levels if level.first != level.second]
    is_width_first = False
    for level in oblong:
        fits = [order for order in (False, True) if _is_solved_by(board(level, order), level.rest)]
        if len(fits) == 1:
            [is_width_first] = fits
            break
    else:
        if oblong:
            raise GridwalkError("size_order", oblong[0].line, first=oblong[0].first, second=oblong[0].second)
    return [Found(board(level, is_width_first), level.line, _last_line(level)) for level in levels]


def _levels(content: str) -> Iterator[Level]:
    line, counted = 1, 0
    found = LEVEL.search(content)
    while found:
        following = LEVEL.search(content, found.end())
        line, counted = line + content.count("\n", counted, found.start()), found.start()
        first, second = int(found["first"]), int(found["second"])
        is_judges = bool(AS_A_JUDGE_WRITES_IT.fullmatch(found["size"]))
        cells = Row(found["cells"], line + found["size"].count("\n"))
        rest = content[found.end() : following.start() if following else None]
        yield Level(first, second, cells, line, is_judges, rest)
        found = following


def _last_line(level: Level) -> int:
    """A bare answer on the next line would pass for a size line, so it is taken with its level."""
    return level.cells.line + bool(BARE_ANSWER.match(level.rest.partition("\n")[2]))


def _is_solved_by(board: Board, text: str) -> bool:
    answer = next((line for line in text.split("\n") if coil.PATH.search(line)), "")
    if not answer and (bare := BARE_ANSWER.search(text)):
        answer = bare[0] if ":" in bare[3] else f"x={bare[1]}&y={bare[2]}&path={bare[4]}"
    try:
        walk = read_walk(answer, board)
    except GridwalkError:
        return False
    puzzle, (row, col) = PUZZLES[board.puzzle], walk.start
    if not (0 <= row < board.height and 0 <= col < board.width) or board.rows[row][col] == puzzle.non_target:
        return False
    walker = puzzle.walker(board, walk.start)
    return not any(map(walker.move, walk.moves)) and not walker.unvisited()
