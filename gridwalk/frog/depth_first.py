"""Depth-first search for Kaeru Jump, in random order, with a memo and retreats.

One unlucky early jump can hide every solution behind a huge dead subtree. So the search now and
then gives back a random tail of its walk. It never gives back a position under which it has
reported a solution, so none is reported twice; and the work between retreats grows without
bound, so it is complete.
"""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from gridwalk.board import Board, Walk
from gridwalk.frog import graph
from gridwalk.frog.pond import NO_LEAF, Heading, Leaf, Pond, survey
from gridwalk.frog.position import Jump, Position
from gridwalk.puzzle import Query, Search, Unlisted
from gridwalk.task import WORKING, Progress

STEPS_PER_YIELD = 128
COSTLY_FAILURE = 12  # in steps; after one, the graph test runs on the sibling jumps
LEAVES_PER_STEP = 16  # the graph test costs a step for so many leaves
MAX_LEAVES_FOR_GRAPH = 5000  # past this the test would hold up a Stop, and such ponds have few bridges
STEPS_PER_LUBY_UNIT = 40
MEMO_BYTES = 64 << 20
MEMO_ENTRY_BYTES = 120  # besides the bits of its key


def search(board: Board, query: Query) -> Search:
    pond = yield from survey(board)
    if pond.size == 1:
        yield pond.walk(0, [])
    else:
        yield from DepthFirst(pond, query).run()
    return None


@dataclass(slots=True)
class Frame:
    """The frog on a leaf, which has sunk already."""

    leaf: Leaf
    facing: Heading
    last: Leaf  # the forced last leaf, as the lines know it
    untried: list[Jump]
    mark: int  # of the log of turns
    doubt: bool
    is_fork: bool
    trying: Jump = (0, NO_LEAF, NO_LEAF)
    tried_since: int = 0
    solutions: int = 0


class DepthFirst:
    def __init__(self, pond: Pond, query: Query) -> None:
        self.pond = pond
        self.query = query
        self.position = Position(pond)
        self.random = Random(0).random  # the one method whose sequence no Python version changes
        self.stack: list[Frame] = []
        self.pinned = 0  # so many frames at the bottom have a reported solution under them
        self.memo: dict[int, int] = {}  # position -> its number of solutions
        self.memo_capacity = MEMO_BYTES // (MEMO_ENTRY_BYTES + pond.size // 7)
        self.steps = 0
        self.next_yield = STEPS_PER_YIELD
        self.retreats = 0
        self.next_retreat = 2 * pond.size

    def run(self) -> Search:
        pond = self.pond
        dead_ends = pond.dead_ends()
        starts = sorted(range(pond.size), key=pond.sight.__getitem__) if pond.start is None else [pond.start]
        while starts:
            start = starts.pop(0)
            others = [leaf for leaf in dead_ends[:3] if leaf != start]
            if len(others) < 2 and not (yield from self._explore(start, max(others, default=NO_LEAF))):
                starts.insert(int(self.random() * (min(len(starts), self.retreats) + 1)), start)
        return None

    def _explore(self, start: Leaf, last: Leaf) -> Generator[Progress | Walk | Unlisted, None, bool]:
        """Search from one start. False if a retreat gave the start back unfinished."""
        stack, position = self.stack, self.position
        stack.append(
            Frame(
                start, self.pond.facing, NO_LEAF, position.sink(start, self.pond.facing, last), 0, True, True
            )
        )
        while stack:
            if self.steps >= self.next_yield:
                self.next_yield = self.steps + STEPS_PER_YIELD
                yield WORKING
            frame = stack[-1]
            position.turns.rewind(frame.mark)
            if not frame.untried:
                self._finish(frame)
            elif self.steps > self.next_retreat:
                if not self._retreat():
                    return False
            elif found := self._try(frame):
                frame.solutions += found.count if isinstance(found, Unlisted) else 1
                self.pinned = len(stack)
                self.next_retreat = max(self.next_retreat, self.steps + 2 * self.pond.size)
                yield found
        return True

    def _try(self, frame: Frame) -> Walk | Unlisted | None:
        """Make one of the frame's jumps, and push its landing unless that is settled at once."""
        stack, position = self.stack, self.position
        frame.trying = jump = frame.untried.pop(int(self.random() * len(frame.untried)))
        frame.tried_since = self.steps
        self.steps += 1
        heading, target, last = jump
        if len(stack) + 1 == self.pond.size:
            return self.pond.walk(stack[0].leaf, [frame.trying[0] for frame in stack])
        if frame.is_fork and (known := self.memo.get(self._key(jump))) is not None:
            return Unlisted(known) if known else None
        previous = stack[-2].leaf if len(stack) > 1 else NO_LEAF
        if not position.land(previous, frame.facing, frame.leaf, jump, frame.last):
            return None
        if frame.doubt and self.pond.size <= MAX_LEAVES_FOR_GRAPH:
            self.next_yield -= self.pond.size // LEAVES_PER_STEP
            if not graph.may_finish(position.turns, self.pond.line_of[heading & 1][target], last):
                self.memo[self._key(jump)] = 0
                return None
        jumps = position.sink(target, heading, last)
        stack.append(Frame(target, heading, last, jumps, len(position.turns.log), False, len(jumps) > 1))
        return None

    def _finish(self, frame: Frame) -> None:
        self._pop()
        if not self.stack:
            return
        parent = self.stack[-1]
        parent.solutions += frame.solutions
        if not frame.solutions and self.steps - parent.tried_since > COSTLY_FAILURE:
            parent.doubt = True
        if parent.is_fork and (self.query.count_only or not frame.solutions):
            if len(self.memo) >= self.memo_capacity:
                self.memo.clear()
            self.memo[self._key(parent.trying)] = frame.solutions

    def _retreat(self) -> bool:
        """Give back a tail of the walk. False if the start went too."""
        self.retreats += 1
        everything = self.retreats % 4 == 0
        tail = len(self.stack) if everything else 1 + int(self.pond.size * self.random() ** 2)
        depth = max(self.pinned, len(self.stack) - tail)
        self.next_retreat = (
            self.steps + STEPS_PER_LUBY_UNIT * luby(self.retreats) + 2 * min(tail, self.pond.size)
        )
        if depth == len(self.stack):
            return True
        while len(self.stack) > depth:
            self._pop()
        if not self.stack:
            self.position.turns.rewind(0)
            return False
        self.stack[-1].untried.append(self.stack[-1].trying)
        return True

    def _pop(self) -> None:
        self.position.raise_leaf(self.stack.pop().leaf)
        self.pinned = min(self.pinned, len(self.stack))

    def _key(self, jump: Jump) -> int:
        return (self.position.sunk << 22 | jump[1]) << 2 | jump[0]


def luby(index: int) -> int:
    """The sequence 1 1 2 1 1 2 4 1 ..., from index 1: the best restart schedule when nothing is known."""
    while index & index + 1:
        index -= (1 << index.bit_length() - 1) - 1
    return (index + 1) // 2
