"""How the work on a Full Board is shared between a depth-first search and deduction.

Turns are measured in yields, not by the clock, so a board gets the same answer on every run.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped

SMALL = 800  # cells; up to here the search usually wins
OPEN = 0.3  # the share of cells with four free neighbours from which deduction finds few footholds
WIDE_OPEN = 0.55  # the share from which slides are long enough for `open_search`
NEARLY_EMPTY = 0.995  # the share of free cells from which deduction has nothing to begin with
EMPTY_HEAD_START = 2000  # yields
CORRIDORS = 0.1  # the share of cells with three below which the search has few choices
MAX_RIM = 2000  # cells; on more, the wrong cases take longer to refute than a solution to find
MAX_SEEN = 64  # walks that a count remembers, to tell those of the two engines apart
HEAD_START = 50  # yields; most small boards need no more
CELLS_PER_SEARCH_YIELD = 400  # for a run straight through the board, set-up included
CELLS_PER_DEDUCE_YIELD = 20  # a generous allowance for a board that suits deduction
LEAD = 15  # turns of the engine that seems nearer its end, for one of the other
GRACE = 500  # yields for which a search that is left alone is not judged
HOPELESS = 50_000  # yields, a minute or two


@dataclass(eq=False)
class Engine:
    events: Search
    yields: int = 0
    done: float = WORKING.done
    solutions: int = 0
    is_out_of_memory: bool = False

    @property
    def yields_to_come(self) -> float:
        """If it goes on as it began."""
        return self.yields * (1 - self.done) / self.done

    def advance(self, memory: Memory) -> Progress | Walk:
        """Work up to the next yield. If that would pass the budget, give it all back."""
        memory.claimant = self
        try:
            event = next(self.events)
        except (Stopped, MemoryError):  # any other stop is thrown in further out
            self.is_out_of_memory = True
            memory.release(self)
            return WORKING
        finally:
            memory.claimant = None
        if isinstance(event, Walk):
            return event
        assert isinstance(event, Progress)
        self.yields, self.done = self.yields + 1, event.done
        return event


def search(board: Board, query: Query) -> Search:
    grid = Grid(board)
    if grid.size == 1:
        yield Walk(grid.cell(grid.free.index(1)))
        return None
    searcher, deducer = Engine(_search(board, grid, query)), Engine(_deduce(board, grid, query))
    understudy = Engine(_search(board, grid, query))  # it costs nothing until its first turn

    def order() -> Iterator[Engine]:
        if grid.size >= NEARLY_EMPTY * grid.height * grid.width:
            yield from repeat(searcher, EMPTY_HEAD_START)
        yield from _order(grid, searcher, deducer)
        # The search may have been refused only what deduction has now given back.
        yield from _alone(grid, understudy if searcher.is_out_of_memory else searcher)

    try:
        return (yield from _take_turns(order(), query))
    finally:
        for engine in (searcher, deducer, understudy):
            query.memory.release(engine)


def _take_turns(order: Iterable[Engine], query: Query) -> Search:
    """One search made of several, each of which would list every solution. The first to finish ends it.

    `order` names the engine that works up to its next yield, until none is left that fits in memory.
    """
    seen: set[Walk] = set()
    reported = 0
    for engine in order:
        if engine.is_out_of_memory:
            continue
        try:
            event = engine.advance(query.memory)
        except StopIteration:
            return None
        if isinstance(event, Progress):
            yield event
        elif query.count_only and len(seen) >= MAX_SEEN:  # now the engine that has counted furthest speaks
            engine.solutions += 1
            if engine.solutions > reported:
                reported += 1
                yield event
        elif len(event.moves) <= query.max_moves:
            engine.solutions += 1
            if event not in seen:
                seen.add(event)
                reported += 1
                yield event
    raise Stopped(MEMORY)


# An engine is loaded at its first turn, since most boards need only one.
def _search(board: Board, grid: Grid, query: Query) -> Search:
    if grid.count_with_neighbours(4) >= WIDE_OPEN * grid.size:
        from gridwalk.puzzles.slide import open_search

        if open_search.bytes_needed(grid) < query.memory.spare / 2:
            return (yield from open_search.search(board, query))
    from gridwalk.puzzles.slide import depth_first

    return (yield from depth_first.search(board, query))


def _deduce(board: Board, grid: Grid, query: Query) -> Search:
    from gridwalk.puzzles.slide import rim
    from gridwalk.puzzles.slide.deduce import engine

    has_cases = grid.size <= MAX_RIM and rim.is_plain(grid)
    return (yield from (rim.search if has_cases else engine.search)(board, query))


def _order(grid: Grid, searcher: Engine, deducer: Engine) -> Iterator[Engine]:
    """While deduction fits: first what suits the kind of board, then what the engines' progress suggests."""
    run_through = _run_through(grid)
    allowance = HEAD_START + grid.size // CELLS_PER_DEDUCE_YIELD
    if grid.size <= SMALL or grid.count_with_neighbours(4) >= OPEN * grid.size:
        yield from repeat(searcher, HEAD_START + run_through)
        yield from repeat(deducer, HEAD_START)
    else:
        if grid.count_with_neighbours(3) < CORRIDORS * grid.size:
            yield from repeat(searcher, run_through)
        yield from repeat(deducer, allowance)
    while not (searcher.is_out_of_memory or deducer.is_out_of_memory):
        leader, other = sorted((deducer, searcher), key=lambda engine: engine.yields_to_come)
        yield from [*[leader] * LEAD, other]
    while not deducer.is_out_of_memory:
        yield deducer


def _alone(grid: Grid, searcher: Engine) -> Iterator[Engine]:
    """On a board that needed deduction, the search alone could go on for ever."""
    yield from repeat(searcher, GRACE + _run_through(grid))
    while not searcher.is_out_of_memory and searcher.yields_to_come < HOPELESS:
        yield searcher


def _run_through(grid: Grid) -> int:
    return (grid.size + len(grid.free)) // CELLS_PER_SEARCH_YIELD
