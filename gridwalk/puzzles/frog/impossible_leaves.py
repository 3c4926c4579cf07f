"""Unsolvable cores: a few leaves that cannot all be visited, whatever the frog does elsewhere.

Keep those leaves exact and relax the rest: the frog may leave for any other leaf that it could
meet, and come back from any. Every real solution survives that, so if nothing does, there is none.
"""

from collections.abc import Iterator

from gridwalk.puzzles.frog.pond import ANY_HEADING, LEAVES_PER_YIELD, NO_LEAF, Heading, Leaf, Pond
from gridwalk.puzzles.frog.reasons import about
from gridwalk.result import Reason
from gridwalk.task import WORKING, Task, batches

SIZES = (8, 12, 16, 20)
MAX_STATES = 30_000
STATES_PER_YIELD = 128
OUTSIDE = -1

State = tuple[
    int, int, Heading
]  # one bit for each kept leaf still afloat; the frog's, or OUTSIDE; its facing


def find(pond: Pond) -> Task[Reason | None]:
    """Try the leaves on the thinnest lines, and shrink a core until no leaf can be spared."""

    def thickness(leaf: Leaf) -> list[int]:
        return sorted(len(pond.lines[lines[leaf]]) for lines in pond.line_of)

    by_thinness: list[Leaf] = []
    for leaves in batches(range(pond.size), LEAVES_PER_YIELD):
        by_thinness = sorted(by_thinness + leaves, key=thickness)[: max(SIZES)]
        yield WORKING
    for size in SIZES:
        kept = by_thinness[:size]
        if (yield from _is_refuted(pond, kept)):
            for spared in kept[::-1]:
                fewer = [leaf for leaf in kept if leaf != spared]
                if (yield from _is_refuted(pond, fewer)):
                    kept = fewer
            if len(kept) == pond.size:
                return None  # that would say no more than "exhausted"
            message = f"These {len(kept)} leaves cannot all be visited, whatever the frog does elsewhere."
            return about("core", pond, kept, message)
        if size >= pond.size:
            break
    return None


def _is_refuted(pond: Pond, kept: list[Leaf]) -> Task[bool]:
    relaxed = _Relaxed(pond, kept)
    stack = list(relaxed.starts())
    seen = set(stack)
    expanded = 0
    while stack:
        state = stack.pop()
        if not state[0] or len(seen) > MAX_STATES:
            return False
        for successor in relaxed.successors(state):
            if successor not in seen:
                seen.add(successor)
                stack.append(successor)
        expanded += 1
        if not expanded % STATES_PER_YIELD:
            yield WORKING
    return True


class _Relaxed:
    """Kept leaves go by their position in `kept`."""

    def __init__(self, pond: Pond, kept: list[Leaf]) -> None:
        self.pond = pond
        self.number = {leaf: number for number, leaf in enumerate(kept)}
        self.rays = [[self._ray(leaf, sees) for sees in pond.sees] for leaf in kept]

    def _ray(self, leaf: Leaf, sees: list[Leaf]) -> list[int]:
        ray: list[int] = []
        while (leaf := sees[leaf]) != NO_LEAF:
            if leaf in self.number or OUTSIDE not in ray:
                ray.append(self.number.get(leaf, OUTSIDE))
        return ray

    def starts(self) -> Iterator[State]:
        pond, everything = self.pond, (1 << len(self.rays)) - 1
        if pond.start not in self.number:
            yield everything, OUTSIDE, ANY_HEADING
        for leaf, number in self.number.items():
            if pond.start in (None, leaf):
                yield everything ^ 1 << number, number, pond.facing

    def successors(self, state: State) -> Iterator[State]:
        afloat, at, facing = state
        if at == OUTSIDE:
            for number, rays in enumerate(self.rays):
                for heading in range(4) if afloat >> number & 1 else ():
                    if OUTSIDE in _within_reach(rays[heading ^ 2], afloat):
                        yield afloat ^ 1 << number, number, heading
            return
        for heading, ray in enumerate(self.rays[at]):
            for landing in _within_reach(ray, afloat) if heading ^ 2 != facing else ():
                yield (
                    (afloat, OUTSIDE, ANY_HEADING)
                    if landing == OUTSIDE
                    else (afloat ^ 1 << landing, landing, heading)
                )


def _within_reach(ray: list[int], afloat: int) -> Iterator[int]:
    """The first kept leaf afloat, after any other leaf before it, which may or may not have sunk."""
    for number in ray:
        if number == OUTSIDE:
            yield OUTSIDE
        elif afloat >> number & 1:
            yield number
            return
