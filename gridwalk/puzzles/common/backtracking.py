"""Plain backtracking over the rules: the one search behind explanations, grades and traces."""

from collections.abc import Collection
from typing import NamedTuple

from gridwalk.board import Cell, Direction, Walk
from gridwalk.errors import GridwalkError
from gridwalk.puzzles.common.position import Marks, Position
from gridwalk.result import Reason
from gridwalk.task import WORKING, Task

STUCK = "stuck"
MOVE_COST = 4  # in the unit of `Position.cost`
CELLS_PER_COST = 4
COST_PER_YIELD = 1500


class Sighting(NamedTuple):
    """A fault that has been seen, but not yet put into cells."""

    kind: str
    message: str
    marks: Marks

    def describing(self) -> Task[Reason]:
        return Reason(self.kind, tuple(sorted(set((yield from self.marks)))), self.message)


class Backtracker:
    """Holds one walk, and for each of its moves the other moves that are still to be tried."""

    def __init__(self, position: Position, without: Collection[str] = ()) -> None:
        kinds = [fault.kind for fault in position.faults]
        if not set(without) <= set(kinds):
            expected = f"one that this puzzle can do without: {', '.join(kinds) or 'there is none'}"
            raise GridwalkError("bad_argument", name="the rule", expected=expected)
        self.position = position
        self.rules = [STUCK, *kinds]
        self.faults = [fault for fault in position.faults if fault.kind not in without]
        self.start = (0, 0)
        self.path: list[Direction] = []
        self.untried: list[str] = []
        self.work = self._rested_at = 0

    def begin(self, start: Cell) -> None:
        self.position.begin(start)
        self.start, self.path, self.untried = start, [], []
        self.work += self.position.cost

    def replaying(self, walk: Walk) -> Task[None]:
        """Stand at the end of this legal walk, as if the search had just come to it."""
        self.begin(walk.start)
        for direction in walk.moves:
            self.play(direction, self.position.moves().partition(direction)[2])
            if self.is_due():
                yield WORKING

    def walk(self) -> Walk:
        return Walk(self.start, "".join(self.path))

    def play(self, direction: Direction, untried: str = "") -> None:
        before = self.position.remaining
        self.position.play(direction)
        self.path.append(direction)
        self.untried.append(untried)
        self.work += MOVE_COST + (before - self.position.remaining) // CELLS_PER_COST

    def undo(self) -> str:
        """Take a move back, and return those that were still to be tried in its place."""
        self.position.undo()
        self.path.pop()
        return self.untried.pop()

    def advance(self, moves: str, floor: int = 0) -> bool:
        """Play the first of these moves, or else the latest untried one after the walk's first `floor`."""
        while not moves:
            if len(self.path) == floor:
                return False
            moves = self.undo()
        self.play(moves[0], moves[1:])
        return True

    def look(self, moves: str) -> Sighting | None:
        """The first fault that can be seen now, when these are the legal moves."""
        position = self.position
        if not position.remaining:
            return None
        if not moves:
            return Sighting(STUCK, "No move is left, and the board is not finished.", _only(position.cell()))
        if self.faults:
            self.work += position.cost
            view = position.view()
            for kind, message, find in self.faults:
                if marks := find(view):
                    return Sighting(kind, message, marks)
        return None

    def is_due(self) -> bool:
        """Whether it is time to yield."""
        if self.work - self._rested_at < COST_PER_YIELD:
            return False
        self._rested_at = self.work
        return True


def _only(cell: Cell) -> Marks:
    yield from ()
    return [cell]
