"""The search over walks that edit their board, which proposes repairs for any puzzle."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from gridwalk.board import Board, Cell, Walk, count_other_than
from gridwalk.puzzles.common.position import bits
from gridwalk.puzzles.common.repairer import Attempt, Proposal, Terms
from gridwalk.task import WORKING, Memory, Progress, Task

Bits = int  # a set of cells, one bit to each

TRIAL_WIDTH = 2
WIDENING = 4  # from one search for the longest walk to the next
MAX_PROPOSALS = 150
# Work is counted in walks of a small board.
WORK_PER_YIELD = 128
MAX_WORK = 1_000_000
MIN_WORK_PER_CELL = 8
STARTS_PER_WIDTH = 1000  # on a small board
BITS_PER_WORK = 2000
BYTES_PER_WALK = 500  # besides its sets and its moves


class PartialWalk(NamedTuple):
    """A walk in progress that may change the board on its way. It can always end, by removing `todo`."""

    score: float  # the price of its changes, plus a guess at those to come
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
    non_target: str

    def __init__(self, board: Board, rows: Sequence[int], cols: Sequence[int], margin: int) -> None:
        """It sees only these rows and columns. `margin` unused bits end each row."""
        self.board, self.rows, self.cols = board, rows, cols
        self.stride = stride = len(cols) + margin
        self.letters = {-stride: "U", 1: "R", stride: "D", -1: "L"}
        self.work_per_walk = 1 + len(rows) * stride // BITS_PER_WORK
        self.work = 0
        self._next_yield = WORK_PER_YIELD
        self.price: Callable[[Bits], float] = int.bit_count
        self.kept: Bits = 0  # the cells to visit that may not be removed
        self.was_cut = False  # whether the beam has dropped a walk for lack of room

    @abstractmethod
    def guess(self, at: int, todo: Bits) -> float:
        """How many more changes a walk from here will need."""

    @abstractmethod
    def extensions(self, walk: PartialWalk) -> Iterable[PartialWalk]:
        """Each has less to do than the walk."""

    def settled(self, walk: PartialWalk) -> PartialWalk:
        """Pay for what the last step ruined. Only the walks that lead their level are asked."""
        return walk

    def is_hopeless(self, walk: PartialWalk) -> bool:
        return bool(walk.changed & self.kept)

    def proposals(self, terms: Terms, work: int, memory: Memory) -> Task[list[Proposal]]:
        """A narrow search finds out how wide a one the board can afford."""
        if count_other_than(self.board, self.non_target) * self.work_per_walk * MIN_WORK_PER_CELL > MAX_WORK:
            return []
        todo, spare = yield from self._agree(terms)
        finals = yield from self._finals(todo, spare, TRIAL_WIDTH, memory)
        width = min(self.max_width, TRIAL_WIDTH * work // max(self.work, 1))
        if width > TRIAL_WIDTH:
            finals |= yield from self._finals(todo, spare, width, memory)
        proposals = []
        for changed in self._cheapest(finals):
            changes = frozenset(map(self._cell, bits(changed)))
            proposals.append(Proposal(changes, self._walk(finals[changed])))
            if self._spend(1 + len(changes) // 16):
                yield WORKING
        return proposals

    def _agree(self, terms: Terms) -> Task[tuple[Bits, Bits]]:
        """Take on the terms. Returns the cells to visit, and those that may be added to them."""
        todo = yield from self._targets()
        by_price: dict[float, Bits] = {}
        for rank, row in enumerate(self.rows, 1):
            for place, col in enumerate(self.cols):
                if terms.may_change((row, col)):
                    price = terms.price((row, col))
                    by_price[price] = by_price.get(price, 0) | 1 << rank * self.stride + place
            if self._spend(1 + len(self.cols) // 16):
                yield WORKING
        free = sum(by_price.values())
        self.kept = todo & ~free
        if by_price.keys() - {1}:
            self.price = lru_cache(256)(
                lambda changed: sum(
                    price * (changed & cells).bit_count() for price, cells in by_price.items()
                )
            )
        return todo, free & ~todo

    def _finals(self, todo: Bits, spare: Bits, width: int, memory: Memory) -> Task[dict[Bits, PartialWalk]]:
        """The best ways to end, by the changes that they make in all."""
        finals: dict[Bits, PartialWalk] = {}
        for event in self._leaders(todo, spare, width, memory):
            if isinstance(event, Progress):
                yield event
            elif not event.todo & self.kept:
                finals.setdefault(event.changed | event.todo, event)
            if len(finals) > 4 * MAX_PROPOSALS:
                finals = {changed: finals[changed] for changed in self._cheapest(finals)}
            if self.work > MAX_WORK:
                return {}
        return finals

    def _cheapest(self, sets: Iterable[Bits]) -> list[Bits]:
        return sorted(sets, key=self.price)[:MAX_PROPOSALS]

    def _leaders(
        self, todo: Bits, spare: Bits, width: int, memory: Memory
    ) -> Iterator[Progress | PartialWalk]:
        """The walks that the beam has room for."""
        levels: dict[int, list[PartialWalk]] = {}
        yield from self._file(self._openings(todo, spare, width), levels, width)
        walk_bytes = BYTES_PER_WALK + todo.bit_count() + (todo | spare).bit_length() * 2 // 3
        while levels:
            memory.claim(
                "walks", (sum(map(len, levels.values())) + 4 * MAX_PROPOSALS + 8 * width) * walk_bytes
            )
            to_do = max(levels)
            level = levels[to_do]
            seen: set[tuple[int, int, Bits]] = set()
            while level and len(seen) < width:
                leader = heappop(level)
                if (position := (leader.at, leader.step, leader.todo)) in seen:
                    continue
                walk = self.settled(leader)
                if self._spend(0):  # settling counts its own work
                    yield WORKING
                if self.is_hopeless(walk):
                    continue
                if walk.score > leader.score or walk.todo != leader.todo:
                    yield from self._file([walk], levels, width)
                    continue
                seen.add(position)
                yield walk
                yield from self._file(self.extensions(walk), levels, width)
            self.was_cut |= bool(levels.pop(to_do))

    def _file(
        self, walks: Iterable[PartialWalk], levels: dict[int, list[PartialWalk]], width: int
    ) -> Task[None]:
        """Each level is a heap, with the best score on top."""
        for walk in walks:
            level = levels.setdefault(walk.todo.bit_count(), [])
            heappush(level, walk)
            if len(level) > 16 * width:
                level[:] = sorted(level)[: 8 * width]
                self.was_cut = True
            if self._spend(1):
                yield WORKING

    def _spend(self, walks: int) -> bool:
        """Count the work. True if it is time to yield."""
        self.work += walks * self.work_per_walk
        is_due = self.work >= self._next_yield
        if is_due:
            self._next_yield = self.work + WORK_PER_YIELD
        return is_due

    def _openings(self, todo: Bits, spare: Bits, width: int) -> Iterator[PartialWalk]:
        """On a large board, only a sample of the starts."""
        every = (
            1 if self.board.start else 1 + todo.bit_count() * self.work_per_walk // (STARTS_PER_WIDTH * width)
        )
        self.was_cut |= every > 1
        starts = [self._bit(self.board.start)] if self.board.start else islice(bits(todo), 0, None, every)
        step = next((step for step, letter in self.letters.items() if letter == self.board.facing), 0)
        for start in starts:
            rest = todo ^ 1 << start
            yield PartialWalk(self.guess(start, rest), start, step, rest, spare, 0, start, "", vacated=todo)

    def _targets(self) -> Task[Bits]:
        lines = ["0" * self.stride]
        for row in self.rows:
            marks = self.board.rows[row]
            line = "".join(["0" if marks[col] == self.non_target else "1" for col in self.cols])
            lines.append(line.ljust(self.stride, "0"))
            if self._spend(1):
                yield WORKING
        return int("".join(lines)[::-1], 2)

    def _walk(self, walk: PartialWalk) -> Walk:
        return Walk(self._cell(walk.start), walk.moves)

    def _bit(self, cell: Cell) -> int:
        """An unused row comes first, so that no step leads to a negative bit."""
        return (self.rows.index(cell[0]) + 1) * self.stride + self.cols.index(cell[1])

    def _cell(self, bit: int) -> Cell:
        rank, place = divmod(bit, self.stride)
        return self.rows[rank - 1], self.cols[place]


class LongestSearch(EditSearch):
    """The same beam for walks that change nothing: `changed` holds only the cells that they have cut off.

    It is widened until it drops no walk that could still beat the best, which proves that one the longest.
    """

    least_missed = sys.maxsize  # by any walk so far

    @abstractmethod
    def doomed(self, walk: PartialWalk) -> int:
        """So many of the cells to do are sure to be missed, at least."""

    def is_hopeless(self, walk: PartialWalk) -> bool:
        return walk.changed.bit_count() + self.doomed(walk) >= self.least_missed

    def attempts(self, memory: Memory) -> Iterator[Progress | Attempt]:
        todo = yield from self._targets()
        width, self.was_cut = 1, True
        while self.was_cut:
            self.was_cut = False
            for event in self._leaders(todo, 0, width, memory):
                if isinstance(event, Progress):
                    yield event
                elif (missed := (event.changed | event.todo).bit_count()) < self.least_missed:
                    self.least_missed = missed
                    yield Attempt(self._walk(event), missed)
            width *= WIDENING
