"""The search over walks that edit their board, which proposes repairs for any puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from gridwalk.board import Board, Cell, Walk, count_other_than
from gridwalk.puzzles.common.repairer import Proposal
from gridwalk.task import WORKING, Memory, Task

Bits = int  # a set of cells, one bit to each

TRIAL_WIDTH = 2
MAX_PROPOSALS = 150
# Work is counted in walks of a small board.
WORK_PER_YIELD = 128
USUAL_WORK = 200_000  # the beam is as wide as this allows
MAX_WORK = 1_000_000
MIN_WORK_PER_CELL = 8
BITS_PER_WORK = 2000
BYTES_PER_WALK = 500  # besides its sets and its moves


class PartialWalk(NamedTuple):
    """A walk in progress that may change the board on its way. It can always end, by removing `todo`."""

    score: float  # the number of changes, plus a guess at those to come
    at: int  # the number of a bit
    step: int  # from bit to bit, along the last move; 0 where any move may follow
    todo: Bits
    spare: Bits  # the other cells that could still be changed without spoiling an earlier move
    changed: Bits
    start: int
    moves: str
    vacated: Bits = 0  # what the last step took out of `todo`, until the walk is settled
    debt: float = 0  # the part of the score that only settling works out


class EditSearch(ABC):
    """A beam search. Walks compete only with those that have as many cells left to visit."""

    max_width: int  # of the beam

    def __init__(self, board: Board, rows: Sequence[int], cols: Sequence[int], margin: int) -> None:
        """It sees only these rows and columns. `margin` unused bits end each row."""
        self.board, self.rows, self.cols = board, rows, cols
        self.stride = stride = len(cols) + margin
        self.letters = {-stride: "U", 1: "R", stride: "D", -1: "L"}
        self.work_per_walk = 1 + len(rows) * stride // BITS_PER_WORK
        self.work = 0
        self._next_yield = WORK_PER_YIELD

    @abstractmethod
    def guess(self, at: int, todo: Bits) -> float:
        """How many more changes a walk from here will need."""

    @abstractmethod
    def extensions(self, walk: PartialWalk) -> Iterable[PartialWalk]:
        """Each has less to do than the walk."""

    def settled(self, walk: PartialWalk) -> PartialWalk:
        """Pay for what the last step ruined. Only the walks that lead their level are asked."""
        return walk

    def proposals(self, non_target: str, memory: Memory) -> Task[list[Proposal]]:
        """A narrow search finds out how wide a one the board can afford."""
        size = count_other_than(self.board, non_target)
        if size * self.work_per_walk * MIN_WORK_PER_CELL > MAX_WORK:
            return []
        todo, spare = yield from self._read(non_target)
        finals = yield from self._search(todo, spare, TRIAL_WIDTH, memory)
        width = min(self.max_width, TRIAL_WIDTH * USUAL_WORK // max(self.work, 1))
        if width > TRIAL_WIDTH:
            finals |= yield from self._search(todo, spare, width, memory)
        proposals = []
        for changed in _smallest(finals):
            final = finals[changed]
            changes = frozenset(map(self._cell, _members(changed)))
            proposals.append(Proposal(changes, Walk(self._cell(final.start), final.moves)))
            if self._spend(1 + len(changes) // 16):
                yield WORKING
        return proposals

    def _search(self, todo: Bits, spare: Bits, width: int, memory: Memory) -> Task[dict[Bits, PartialWalk]]:
        """The best ways to end, by the changes that they make in all."""
        levels: dict[int, list[PartialWalk]] = {}
        finals: dict[Bits, PartialWalk] = {}
        yield from self._file(self._openings(todo, spare), levels, width)
        walk_bytes = BYTES_PER_WALK + todo.bit_count() + (todo | spare).bit_length() * 2 // 3
        while levels:
            held = sum(map(len, levels.values())) + 2 * MAX_PROPOSALS + 8 * width
            memory.claim("walks", held * walk_bytes)
            to_do = max(levels)
            level = levels[to_do]
            seen: set[tuple[int, int, Bits]] = set()
            while level and len(seen) < width:
                leader = heappop(level)
                if (position := (leader.at, leader.step, leader.todo)) in seen:
                    continue
                walk = self.settled(leader)
                if walk.score > leader.score or walk.todo != leader.todo:
                    yield from self._file([walk], levels, width)
                    continue
                seen.add(position)
                finals.setdefault(walk.changed | walk.todo, walk)
                yield from self._file(self.extensions(walk), levels, width)
            del levels[to_do]
            if len(finals) > 2 * MAX_PROPOSALS:
                finals = {changed: finals[changed] for changed in _smallest(finals)}
            if self.work > MAX_WORK:
                return {}
        return finals

    def _file(
        self, walks: Iterable[PartialWalk], levels: dict[int, list[PartialWalk]], width: int
    ) -> Task[None]:
        """Each level is a heap, with the best score on top."""
        for walk in walks:
            level = levels.setdefault(walk.todo.bit_count(), [])
            heappush(level, walk)
            if len(level) > 16 * width:
                level[:] = sorted(level)[: 8 * width]
            if self._spend(1):
                yield WORKING

    def _spend(self, walks: int) -> bool:
        """Count the work. True if it is time to yield."""
        self.work += walks * self.work_per_walk
        is_due = self.work >= self._next_yield
        if is_due:
            self._next_yield = self.work + WORK_PER_YIELD
        return is_due

    def _openings(self, todo: Bits, spare: Bits) -> Iterator[PartialWalk]:
        starts = [self._bit(self.board.start)] if self.board.start else _members(todo)
        step = next((step for step, letter in self.letters.items() if letter == self.board.facing), 0)
        for start in starts:
            rest = todo ^ 1 << start
            yield PartialWalk(self.guess(start, rest), start, step, rest, spare, 0, start, "", vacated=todo)

    def _read(self, non_target: str) -> Task[tuple[Bits, Bits]]:
        """The cells to visit, and the others."""
        todo = inside = 0
        for rank, row in enumerate(self.rows, 1):
            marks = self.board.rows[row]
            line = sum(1 << place for place, col in enumerate(self.cols) if marks[col] != non_target)
            todo |= line << rank * self.stride
            inside |= (1 << len(self.cols)) - 1 << rank * self.stride
            if self._spend(1):
                yield WORKING
        return todo, inside ^ todo

    def _bit(self, cell: Cell) -> int:
        """An unused row comes first, so that no step leads to a negative bit."""
        return (self.rows.index(cell[0]) + 1) * self.stride + self.cols.index(cell[1])

    def _cell(self, bit: int) -> Cell:
        rank, place = divmod(bit, self.stride)
        return self.rows[rank - 1], self.cols[place]


def _smallest(sets: Iterable[Bits]) -> list[Bits]:
    return sorted(sets, key=int.bit_count)[:MAX_PROPOSALS]


def _members(cells: Bits) -> Iterator[int]:
    while cells:
        bit = cells.bit_length() - 1
        cells ^= 1 << bit
        yield bit
