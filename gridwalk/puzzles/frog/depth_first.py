"""Depth-first search for Kaeru Jump, in random order, with a memo and retreats.

One unlucky early jump can hide every solution behind a huge dead subtree. So the search now and
then gives back a random tail of its walk. It never gives back a position under which it has
reported a solution, so none is reported twice; and the work between retreats grows without
bound, so it is complete.
"""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from gridwalk.board import Walk
from gridwalk.puzzles.common.query import Query, Search, Unlisted
from gridwalk.puzzles.common.restarts import luby
from gridwalk.puzzles.frog import ends, graph
from gridwalk.puzzles.frog.ends import Root
from gridwalk.puzzles.frog.pond import NO_LEAF, Heading, Leaf, Pond
from gridwalk.puzzles.frog.position import Jump, Position
from gridwalk.task import WORKING, Progress

STEPS_PER_YIELD = 128
COSTLY_FAILURE = 12  # in steps; after one, the graph test runs on the sibling jumps
TESTS_PER_REFUTATION = 2  # and on so many more jumps for each that it refutes
LEAVES_PER_STEP = 16  # the graph test costs a step for so many leaves
MAX_LEAVES_FOR_GRAPH = 5000  # past this a pass over the pond would hold up a Stop, and find little
STEPS_BEFORE_NARROWING = 300  # besides a run through the pond
STEPS_PER_LUBY_UNIT = 40
BYTES_PER_LEAF = 600
LOG_ENTRIES_PER_LEAF = 3  # at least
LOG_ENTRY_BYTES = 110
STATE_BYTES_PER_LEAF = 0.4
MEMO_BYTES = 64 << 20  # and as much again for the line rule's table
FIELD_BITS = 24  # enough for a leaf and a heading on the largest board
MEMO_ENTRY_BYTES = 120  # besides the bits of its key


def search(pond: Pond, query: Query) -> Search:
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
    uses_memo: bool
    trying: Jump = (0, NO_LEAF, NO_LEAF)
    tried_since: int = 0
    solutions: int = 0


class DepthFirst:
    def __init__(self, pond: Pond, query: Query) -> None:
        self.pond = pond
        self.query = query
        self.random = Random(0).random  # the one method whose sequence no Python version changes
        self.stack: list[Frame] = []
        self.pinned = 0  # so many frames at the bottom have a reported solution under them
        self.memo: dict[int, int] = {}  # position -> its number of solutions
        # Each entry in the log of turns holds a copy of a line's state, and long lines have the most.
        mean_line = sum(len(members) ** 2 for members in pond.lines) / (2 * pond.size)
        self.entry_bytes = LOG_ENTRY_BYTES + int(STATE_BYTES_PER_LEAF * mean_line)
        self._claim(0)
        cache_bytes = int(min(MEMO_BYTES, query.memory.spare / 4))
        query.memory.claim("memo", 2 * cache_bytes)
        self.memo_capacity = cache_bytes // (MEMO_ENTRY_BYTES + pond.size // 7)
        self.position = Position(pond, cache_bytes)
        self.scope = 0  # sets apart the memo of each root that names its last leaf
        self.steps = 0
        self.tests_earned = 0
        self.next_yield = STEPS_PER_YIELD
        self.retreats = 0
        self.next_retreat = 2 * pond.size

    def run(self) -> Search:
        pond = self.pond
        roots = ends.every_start(pond)
        dead_ends = pond.dead_ends()[:3]
        finished: set[Root] = set()
        may_narrow = pond.size <= MAX_LEAVES_FOR_GRAPH
        while roots:
            root = roots.pop(0)
            self.next_yield -= 1
            if self.steps >= self.next_yield:
                self.next_yield = self.steps + STEPS_PER_YIELD
                yield WORKING
            lasts = {*dead_ends, root.last} - {root.start, NO_LEAF}
            if len(lasts) > 1 or (yield from self._explore(root, max(lasts, default=NO_LEAF))):
                finished.add(root)
                continue
            roots.insert(int(self.random() * (min(len(roots), self.retreats) + 1)), root)
            if may_narrow and self.steps > STEPS_BEFORE_NARROWING + 2 * pond.size:
                may_narrow = False
                if (narrowed := (yield from ends.narrowed(self.position.turns))) is not None:
                    roots = [root for root in narrowed if Root(root.start) not in finished]
        return None

    def _explore(self, root: Root, last: Leaf) -> Generator[Progress | Walk | Unlisted, None, bool]:
        """Search from one root. False if a retreat gave it back unfinished."""
        stack, position, facing = self.stack, self.position, self.pond.facing
        self.scope = 0 if root.last == NO_LEAF else 2 * root.last + root.last_axis + 1
        if root.last != NO_LEAF:
            position.turns.make_end(root.last, root.last_axis)
        jumps = position.sink(root.start, facing, last)
        stack.append(
            Frame(
                root.start,
                facing,
                root.last,
                jumps,
                len(position.turns.log),
                doubt=True,
                uses_memo=position.has_key,
            )
        )
        while stack:
            if self.steps >= self.next_yield:
                self.next_yield = self.steps + STEPS_PER_YIELD
                self._claim(len(position.turns.log))
                yield WORKING
            frame = stack[-1]
            position.turns.rewind(frame.mark)
            if not frame.untried:
                self._finish(frame)
            elif self.steps > self.next_retreat:
                if not self._retreat():
                    return False
            elif found := self._try(frame):
                frame.solutions += found.solutions if isinstance(found, Unlisted) else 1
                self.pinned = len(stack)
                self.next_retreat = max(self.next_retreat, self.steps + 2 * self.pond.size)
                yield found
        return True

    def _claim(self, log_entries: int) -> None:
        log_bytes = self.entry_bytes * max(log_entries, LOG_ENTRIES_PER_LEAF * self.pond.size)
        self.query.memory.claim("search", BYTES_PER_LEAF * self.pond.size + log_bytes)

    def _try(self, frame: Frame) -> Walk | Unlisted | None:
        """Make one of the frame's jumps, and push its landing unless that is settled at once."""
        stack, position = self.stack, self.position
        frame.trying = jump = frame.untried.pop(int(self.random() * len(frame.untried)))
        frame.tried_since = self.steps
        self.steps += 1
        heading, target, last = jump
        if position.afloat == 1:
            if not position.turns.roles(target, heading & 1):
                return None  # this walk belongs to the root with the other axis
            return self.pond.walk(stack[0].leaf, [frame.trying[0] for frame in stack])
        if frame.uses_memo and (known := self.memo.get(self._key(jump))) is not None:
            return Unlisted(known) if known else None
        if len(stack) == 1:  # all the lines are asked
            self.next_yield -= self.pond.size // LEAVES_PER_STEP
        previous = stack[-2].leaf if len(stack) > 1 else NO_LEAF
        if not position.land(previous, frame.facing, frame.leaf, jump, frame.last):
            return None
        if (frame.doubt or self.tests_earned > 0) and self.pond.size <= MAX_LEAVES_FOR_GRAPH:
            self.next_yield -= self.pond.size // LEAVES_PER_STEP
            self.tests_earned -= not frame.doubt
            if not graph.may_finish(position.turns, self.pond.line_of[heading & 1][target], last):
                self.tests_earned += TESTS_PER_REFUTATION
                self._remember(jump, 0)
                return None
        jumps = position.sink(target, heading, last)
        uses_memo = position.has_key and len(jumps) > 1
        stack.append(Frame(target, heading, last, jumps, len(position.turns.log), False, uses_memo))
        return None

    def _finish(self, frame: Frame) -> None:
        self._pop()
        if not self.stack:
            return
        parent = self.stack[-1]
        parent.solutions += frame.solutions
        if not frame.solutions and self.steps - parent.tried_since > COSTLY_FAILURE:
            parent.doubt = True
        if parent.uses_memo and (self.query.count_only or not frame.solutions):
            self._remember(parent.trying, frame.solutions)

    def _remember(self, jump: Jump, solutions: int) -> None:
        if len(self.memo) >= self.memo_capacity:
            self.memo.clear()
        self.memo[self._key(jump)] = solutions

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
            return False
        self.stack[-1].untried.append(self.stack[-1].trying)
        return True

    def _pop(self) -> None:
        self.position.raise_leaf(self.stack.pop().leaf)
        self.pinned = min(self.pinned, len(self.stack))
        if not self.stack:
            self.position.turns.rewind(0)

    def _key(self, jump: Jump) -> int:
        heading, target, _ = jump
        return (self.position.sunk << FIELD_BITS | self.scope) << FIELD_BITS | target << 2 | heading
