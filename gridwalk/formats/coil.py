"""Mortal Coil's answers, and its board strings as they are written. `fields` reads those."""

import re
from typing import NamedTuple

from gridwalk.board import DIRECTIONS, Board, Walk
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import require_puzzle
from gridwalk.puzzles.slide.rules import FREE, WALL, Ball

PUZZLE = "slide"

_EQUALS = r"""["']?\s?[=:]\s*+["']?"""
PATH = re.compile(rf"(?<![A-Za-z])(q?)path{_EQUALS}")
PATH_OF_MOVES = re.compile(rf"{PATH.pattern}(?=[URDLurdl]++(?![\w./]))")
BOARD_SIZE = re.compile(r"x=[0-9]{1,9}&(?:amp;)?y=[0-9]{1,9}&(?:amp;)?board=")
COORDINATE = re.compile(rf"(?<![A-Za-z])([xy]){_EQUALS}([0-9]{{1,9}})")
END_OF_PATH = re.compile(r"""[&}]|["'](?!\s*+[+"'])|[,;]?\s[a-z]{1,20}\s?[=:]|$""")


class Answer(NamedTuple):
    start: tuple[int, int]
    moves: tuple[int, int]  # where they begin and end in the text
    omits_forced_moves: bool


def write(board: Board) -> str:
    require_puzzle(board, PUZZLE)
    cells = "".join(board.rows).replace(WALL, "X").replace("S", FREE)
    return f"x={board.width}&y={board.height}&board={cells}"


def answer(walk: Walk) -> str:
    return f"x={walk.start[1]}&y={walk.start[0]}&path={walk.moves}"


def find_answer(text: str) -> Answer | None:
    """The first answer in the text, with its fields in any order."""
    path = PATH_OF_MOVES.search(text) or PATH.search(text)
    if not path:
        return None
    end = END_OF_PATH.search(text, path.end())
    assert end  # it matches at the end of the text
    before, after = (BOARD_SIZE.sub("", part) for part in (text[: path.start()], text[end.start() :]))
    # Those on the path's own line count first. The last before it and the first after it are the nearest.
    for earlier, later in ((before.rpartition("\n")[2], after.partition("\n")[0]), (before, after)):
        place = dict([*reversed(COORDINATE.findall(later)), *COORDINATE.findall(earlier)])
        if len(place) == 2:
            return Answer((int(place["y"]), int(place["x"])), (path.end(), end.start()), bool(path[1]))
    raise GridwalkError("answer_without_start")


def with_forced_moves(board: Board, choices: Walk) -> Walk:
    """A `qpath` in full: after the first move, it leaves out those for which there is no choice."""
    require_puzzle(board, PUZZLE)
    row, col = choices.start
    if not (row < board.height and col < board.width):
        return choices
    ball = Ball(board, choices.start)
    moves: list[str] = []
    for position, choice in enumerate(choices.moves):
        if ball.move(choice):  # illegal, which is for the checker to say
            return Walk(choices.start, "".join(moves) + choices.moves[position:])
        moves.append(choice)
        while len(ways := [direction for direction in DIRECTIONS if ball.can_move(direction)]) == 1:
            ball.move(ways[0])
            moves += ways
    return Walk(choices.start, "".join(moves))
