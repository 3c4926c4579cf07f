"""Find a solution, by default one with the fewest moves."""

from gridwalk.board import Board, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.query import Query
from gridwalk.questions.listing import Listing, best_reason, verifying
from gridwalk.result import SolveResult
from gridwalk.task import Memory, Progress, Stopped, Task


def solving(board: Board, shortest: bool, memory: Memory) -> Task[SolveResult]:
    query = Query(memory)
    listing = Listing(board, query)
    best = None
    try:
        for event in listing:
            if isinstance(event, Progress):
                yield event
            elif isinstance(event, Walk):
                best = yield from verifying(board, event)
                if not PUZZLES[board.puzzle].moves_vary or len(best.moves) <= 1:
                    break
                if not shortest:
                    return SolveResult("solved", best)
                query.max_moves = len(best.moves) - 1
                yield Progress(best=best)
    except Stopped as stop:
        return SolveResult("solved" if best else "unknown", best, reason=stop.reason)
    if best is None:
        return SolveResult("unsolvable", reason=(yield from best_reason(board, listing.reason, memory)))
    return SolveResult("solved", best, optimal=True)
