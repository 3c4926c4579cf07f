"""Help for a stuck player: how much of a walk can be kept, and what to do next."""

from gridwalk.board import FREE_FACING, Board, Walk, with_marks
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.query import Query
from gridwalk.questions.check import checking, illegal_start
from gridwalk.questions.listing import Listing, best_reason, verifying
from gridwalk.result import HintResult, Reason
from gridwalk.task import WORKING, Memory, Progress, Stopped, Task, batches

YIELDS_TO_SHORTEN = 100  # any finish will do, but a short one is worth a moment
ITEMS_PER_YIELD = 1024


def hinting(board: Board, walk: Walk | None, memory: Memory) -> Task[HintResult]:
    try:
        if walk and not illegal_start(board, walk):
            legal = (yield from checking(board, walk)).legal_moves
            if kept := (yield from _longest_good_part(board, Walk(walk.start, walk.moves[:legal]), memory)):
                return kept
        found = yield from _solution(board, memory)
        if isinstance(found, Reason):
            return HintResult("unsolvable", reason=(yield from best_reason(board, found, memory)))
        return HintResult("solved", None, (yield from verifying(board, found)))
    except Stopped as stop:
        return HintResult("unknown", reason=stop.reason)


def _longest_good_part(board: Board, walk: Walk, memory: Memory) -> Task[HintResult | None]:
    """Bisects, since every beginning of a walk that can be finished can be finished too."""
    best = None
    good, lost = -1, len(walk.moves) + 1
    length = len(walk.moves)
    while lost - good > 1:
        part = walk.moves[:length]
        finish = yield from _solution((yield from remainder(board, Walk(walk.start, part))), memory)
        if isinstance(finish, Walk):
            best = Walk(walk.start, part + finish.moves)
            good = length
            while good < lost - 1 and best.moves[good] == walk.moves[good]:
                good += 1
        else:
            lost = length
        length = (good + lost) // 2
    return HintResult("solved", good, (yield from verifying(board, best))) if best else None


def remainder(board: Board, walk: Walk) -> Task[Board]:
    """A partly played walk is just another board: without its trail, and with its head as a fixed start."""
    puzzle = PUZZLES[board.puzzle]
    walker = puzzle.walker(board, walk.start)
    for moves in batches(walk.moves, ITEMS_PER_YIELD):
        for direction in moves:
            walker.move(direction)
        yield WORKING
    facing = walk.moves[-1:] or board.facing or FREE_FACING
    head = facing if facing in puzzle.starts else FREE_FACING
    return with_marks(Board(board.puzzle, walker.rows()), {walker.at: head})


def _solution(board: Board, memory: Memory) -> Task[Walk | Reason]:
    query = Query(memory)
    listing = Listing(board, query)
    best = None
    patience = YIELDS_TO_SHORTEN if PUZZLES[board.puzzle].moves_vary else 0
    for event in listing:
        if isinstance(event, Walk):
            best = event
            query.max_moves = len(best.moves) - 1
        elif isinstance(event, Progress):
            yield event
        if best and (patience := patience - 1) < 0:
            break
    return best or listing.reason
