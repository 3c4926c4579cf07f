"""Mortal Coil's board strings and answers."""

import re

from gridwalk.board import DIRECTIONS, Board, Walk, check_size
from gridwalk.errors import GridwalkError
from gridwalk.slide.rules import FREE, WALL, Ball

_POINT = r"x=([0-9]{1,9})&(?:amp;)?y=([0-9]{1,9})&(?:amp;)?"
BOARD = re.compile(_POINT + r"(?:board=([^\s&\"'`<>)\],;]*)|(?:b|bo|boa|boar|board)?$)")
ANSWER = re.compile(_POINT + r"(q?)path=([^&]*)")


def read(line: str, max_side: int) -> list[Board]:
    """Every board string in a line, which may be of a saved page."""
    boards = []
    for found in BOARD.finditer(line):
        width, height, cells = int(found[1]), int(found[2]), found[3] or ""
        check_size(height, width, max_side=max_side)
        if bad := re.search("[^.Xx]", cells):
            column = found.start(3) + bad.start() + 1
            raise GridwalkError("bad_cell", None, column, cell=repr(bad.group()), allowed="[. X]")
        if len(cells) != width * height:
            raise GridwalkError("cell_count", found=len(cells), expected=width * height)
        cells = cells.upper().replace("X", WALL)
        boards.append(Board("slide", tuple(cells[at : at + width] for at in range(0, len(cells), width))))
    return boards


def write(board: Board) -> str:
    cells = "".join(board.rows).replace(WALL, "X").replace("S", FREE)
    return f"x={board.width}&y={board.height}&board={cells}"


def answer(walk: Walk) -> str:
    return f"x={walk.start[1]}&y={walk.start[0]}&path={walk.moves}"


def with_forced_moves(board: Board, choices: Walk) -> Walk:
    """A `qpath` in full: after the first move, it leaves out those for which there is no choice."""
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
