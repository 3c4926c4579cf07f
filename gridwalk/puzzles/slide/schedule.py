"""How the work on a Full Board is shared between the depth-first search and the deduction engine.

Turns are measured in yields, not by the clock, so a board gets the same answer on every run.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, repeat

from gridwalk.board import Board, Walk
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.search.query import UNBOUNDED, Query, Search
from gridwalk.task import Progress

SEARCH, DEDUCE = 0, 1
SMALL = 800  # cells; up to here the search usually wins
OPEN = 0.3  # the share of cells with four free neighbours from which deduction finds few footholds
CORRIDORS = 0.1  # the share of cells with three below which the search has few choices
MAX_SEEN = 64  # walks that a count remembers, to tell those of the two engines apart
HEAD_START = 50  # yields; most small boards need no more
CELLS_PER_SEARCH_YIELD = 400  # for a run straight through the board, set-up included
CELLS_PER_DEDUCE_YIELD = 20  # a generous allowance for a board that suits deduction


def search(board: Board, query: Query) -> Search:
    grid = Grid(board)
    if grid.size == 1:
        yield Walk(grid.cell(grid.free.index(1)))
        return None
    engines = [_search(board, query), _deduce(board, query)]
    return (yield from _take_turns(engines, _order(grid, query), query))


def _take_turns(engines: Sequence[Search], order: Iterable[int], query: Query) -> Search:
    """One search made of several, each of which would list every solution. The first to finish ends it.

    `order` names, without end, the engine that works up to its next yield.
    """
    seen: set[Walk] = set()
    tallies = [0] * len(engines)
    reported = 0
    for turn in order:
        try:
            event = next(engines[turn])
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]
        if isinstance(event, Progress):
            yield event
        elif query.count_only and len(seen) >= MAX_SEEN:  # now the engine that has counted furthest speaks
            tallies[turn] += 1
            if tallies[turn] > reported:
                reported += 1
                yield event
        elif isinstance(event, Walk) and len(event.moves) <= query.max_moves:
            tallies[turn] += 1
            if event not in seen:
                seen.add(event)
                reported += 1
                yield event
    raise AssertionError("the order of turns must not end")


# An engine is loaded at its first turn, since most boards need only one.
def _search(board: Board, query: Query) -> Search:
    from gridwalk.puzzles.slide import depth_first

    return (yield from depth_first.search(board, query))


def _deduce(board: Board, query: Query) -> Search:
    from gridwalk.puzzles.slide.deduce import engine

    return (yield from engine.search(board, query))


def _order(grid: Grid, query: Query) -> Iterator[int]:
    run_through = repeat(SEARCH, (grid.size + len(grid.free)) // CELLS_PER_SEARCH_YIELD)
    allowance = HEAD_START + grid.size // CELLS_PER_DEDUCE_YIELD
    is_open = grid.count_with_neighbours(4) >= OPEN * grid.size
    if grid.size <= SMALL or is_open:
        yield from chain(repeat(SEARCH, HEAD_START), run_through)
        if is_open and query.max_moves != UNBOUNDED:  # deduction is at its worst on a solvable open board
            yield from chain(repeat(SEARCH, 10 * allowance), cycle([SEARCH] * 15 + [DEDUCE]))
        # Otherwise it gets one fair try, since it often refutes such a board at once.
        yield from chain([SEARCH, DEDUCE] * allowance, cycle([SEARCH] * 5 + [DEDUCE]))
    if grid.count_with_neighbours(3) < CORRIDORS * grid.size:
        yield from run_through
    yield from chain(repeat(DEDUCE, allowance), cycle([SEARCH, DEDUCE, DEDUCE]))
