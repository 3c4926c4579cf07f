"""When the search of a pond pauses to look for a core, and when it shares its time with a sweep."""

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search, Unlisted
from gridwalk.puzzles.frog import depth_first, impossible_leaves
from gridwalk.puzzles.frog.pond import Pond, survey
from gridwalk.puzzles.frog.sweep import Sweep
from gridwalk.task import Progress, Task

HEAD_START = 30  # yields; most ponds need no more
LEAVES_PER_YIELD = 64  # for a run straight through the pond
MAX_LEAVES_FOR_SWEEP = 40
SOLUTIONS_BEFORE_SWEEP = 1000
YIELDS_PER_TURN = 16  # after each so many of the search, the sweep gets one more turn to the search's one
MOST_TURNS = 15


def search(board: Board, query: Query) -> Search:
    pond = yield from survey(board, query.memory)
    may_have_core = True
    events = depth_first.search(pond, query)
    if query.count_only and 1 < pond.size <= MAX_LEAVES_FOR_SWEEP:
        events = _beside_sweep(events, pond, query)
    for number, event in enumerate(events):
        yield event
        may_have_core &= isinstance(event, Progress)
        if may_have_core and number == HEAD_START + pond.size // LEAVES_PER_YIELD:
            if reason := (yield from impossible_leaves.find(pond)):
                return reason
            may_have_core = False
    return None


def _beside_sweep(events: Search, pond: Pond, query: Query) -> Search:
    """The search's solutions, and all the rest at once if a sweep has counted them first."""
    sweep: Task[int | None] | None = None
    found = yields = 0
    for event in events:
        yield event
        if not isinstance(event, Progress):
            found += 1 if isinstance(event, Walk) else event.solutions
        elif found >= SOLUTIONS_BEFORE_SWEEP:
            sweep = sweep or Sweep(pond, query.memory).counting()
            yields += 1
            try:
                for _ in range(min(yields // YIELDS_PER_TURN, MOST_TURNS)):
                    yield next(sweep)
            except StopIteration as end:
                query.memory.claim("sweep", 0)
                if end.value is None:
                    return (yield from events)
                yield Unlisted(end.value - found)
                break
    return None
