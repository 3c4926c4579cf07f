"""When the search of a pond pauses to look for a core."""

from gridwalk.board import Board
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.frog import depth_first, impossible_leaves
from gridwalk.puzzles.frog.pond import survey
from gridwalk.task import Progress

HEAD_START = 30  # yields; most ponds need no more
LEAVES_PER_YIELD = 64  # for a run straight through the pond


def search(board: Board, query: Query) -> Search:
    pond = yield from survey(board, query.memory)
    may_have_core = True
    for number, event in enumerate(depth_first.search(pond, query)):
        yield event
        may_have_core &= isinstance(event, Progress)
        if may_have_core and number == HEAD_START + pond.size // LEAVES_PER_YIELD:
            if reason := (yield from impossible_leaves.find(pond)):
                return reason
            may_have_core = False
    return None
