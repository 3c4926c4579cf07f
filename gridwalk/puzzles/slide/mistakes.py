"""The classic mistakes in a program for BOJ 9944, as variants of the rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, product

from gridwalk.board import Board, Cell, count_other_than
from gridwalk.puzzles.common.stress import Answer, Variant
from gridwalk.puzzles.slide.rules import FREE, WALL

MAX_POSITIONS = 50_000  # for one board; past it the variant's answer is unknown, and matches nothing
NO_SOLUTION = -1

PROBES: tuple[tuple[str, ...], ...] = (
    ("..", "... .*. *..", "*.. ..* ..*", "..* ... .*."),  # the first free cell is a bad start
    ("...* ...* *...", "**. ... ... ..*", "..* ... ... **."),  # so is every cell of the border
    (".**. .... ....", ".... ...* ....", "*... *..* ...*"),  # solved only by stopping early or crossing
    (".", ".*", "*** *.* ***"),  # one free cell
)

Position = tuple[int, int]  # the ball's bit, and the bits of the cells left


class _Search:
    """Breadth first, on sets of cells held as bits. A spare column parts the rows."""

    def __init__(self, board: Board, stops_early: bool = False, crosses_trail: bool = False) -> None:
        self.stride = board.width + 1
        self.free = sum(self._bit(cell) for cell in _free_cells(board))
        self.stops_early = stops_early
        self.crosses_trail = crosses_trail

    def fewest_moves(self, starts: Sequence[Cell]) -> int | None:
        """None if there are too many positions to tell."""
        layer = {(ball, self.free ^ ball) for ball in map(self._bit, starts)}
        seen = set(layer)
        for moves in count():
            if not layer:
                break
            if any(not left for _, left in layer):
                return moves
            if len(seen) > MAX_POSITIONS:
                return None
            layer = {after for ball, left in layer for after in self._moves(ball, left)} - seen
            seen |= layer
        return NO_SOLUTION

    def _bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.stride + cell[1]

    def _moves(self, ball: int, left: int) -> Iterator[Position]:
        if not self.crosses_trail and self._dead_ends(ball, left) > 1:
            return
        passable = self.free if self.crosses_trail else left
        for forth, back in ((1, 0), (0, 1), (self.stride, 0), (0, self.stride)):
            if self.crosses_trail and ball | left == self.free and (ball << back >> forth) & left:
                continue  # a start further back covers more with the same first move
            end, rest = ball, left
            while ahead := (end << forth >> back) & passable:
                end, rest = ahead, rest & ~ahead
                if self.stops_early:
                    yield end, rest
            if end != ball:
                yield end, rest

    def _dead_ends(self, ball: int, left: int) -> int:
        """The cells left that have fewer than two open neighbours. The walk must end in each."""
        cells = ball | left
        east, west, south, north = cells >> 1, cells << 1, cells >> self.stride, cells << self.stride
        through = east & west | south & north | (east | west) & (south | north)
        return (left & ~through).bit_count()


def _free_cells(board: Board) -> list[Cell]:
    cells = product(range(board.height), range(board.width))
    return [(row, col) for row, col in cells if board.rows[row][col] == FREE]


def _truth(answer: Answer) -> int:
    return NO_SOLUTION if answer.truth.moves is None else len(answer.truth.moves)


def _from_starts(answer: Answer, starts: Sequence[Cell]) -> int | None:
    if answer.truth.start is None or answer.truth.start in starts:
        return _truth(answer)
    return _Search(answer.board).fewest_moves(starts)


def _first_start(answer: Answer) -> int | None:
    return _from_starts(answer, _free_cells(answer.board)[:1])


def _border_starts(answer: Answer) -> int | None:
    rows, cols = (0, answer.board.height - 1), (0, answer.board.width - 1)
    starts = [(row, col) for row, col in _free_cells(answer.board) if row in rows or col in cols]
    return _from_starts(answer, starts)


def _stops_early(answer: Answer) -> int | None:
    return _Search(answer.board, stops_early=True).fewest_moves(_free_cells(answer.board))


def _crosses_trail(answer: Answer) -> int | None:
    return _Search(answer.board, crosses_trail=True).fewest_moves(_free_cells(answer.board))


def _one_cell(moves: int, answer: Answer) -> int:
    return moves if count_other_than(answer.board, WALL) == 1 else _truth(answer)


def _no_reset(answer: Answer) -> int:
    walks = (truth.walk for truth in (*answer.earlier, answer.truth))
    return min((len(walk.moves) for walk in walks if walk), default=NO_SOLUTION)


def _variant(kind: str, habit: str, fewest: Callable[[Answer], int | None]) -> Variant:
    def matches(answer: Answer) -> bool:
        moves = fewest(answer)
        return moves is not None and answer.line == f"Case {len(answer.earlier) + 1}: {moves}"

    return Variant(kind, habit, matches)


VARIANTS: tuple[Variant, ...] = (
    _variant(
        "first_start",
        "tries only the first free cell as its start, or never frees a start that it has tried",
        _first_start,
    ),
    _variant("border_starts", "tries only starts on the border", _border_starts),
    _variant("stops_early", "lets the ball stop before something blocks it", _stops_early),
    _variant("crosses_trail", "lets the ball roll over its own trail", _crosses_trail),
    _variant("one_cell", "gives -1 for one free cell, which takes 0 moves", partial(_one_cell, NO_SOLUTION)),
    _variant("one_cell", "gives 1 for one free cell, which takes 0 moves", partial(_one_cell, 1)),
    _variant("no_reset", "keeps its best answer from one case to the next", _no_reset),
)
