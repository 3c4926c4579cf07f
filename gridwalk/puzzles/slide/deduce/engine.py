"""The loop of the deduction engine: probe, finish, and move the endpoints after each contradiction."""

from collections.abc import Generator, Iterator

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.clauses import is_most_of_board
from gridwalk.puzzles.slide.deduce.cores import Core
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.finisher import Finisher
from gridwalk.puzzles.slide.deduce.nearby import Nearby
from gridwalk.puzzles.slide.deduce.network import build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.task import WORKING, Progress

HOPEFUL_ROUNDS = 6  # most boards give a first solution within so many
YIELDS_PER_REPORT = 16
BYTES_PER_INDEX = 60
BYTES_PER_CELL = 10
BYTES_PER_EDGE = 32  # with its share of the faces
BYTES_PER_ENTRY = 18  # of a log, with its share of the causes that are not shared
BYTES_PER_LESSON = 200
BYTES_PER_STEP = 400  # with its share of the tables of reasons
BYTES_PER_WEIGHT = 100


def search(board: Board, query: Query) -> Search:
    """For a connected board of two cells or more."""
    grid = Grid(board)
    edges = sum(number * grid.count_with_neighbours(number) for number in range(5)) // 2
    size = BYTES_PER_INDEX * len(grid.free) + BYTES_PER_CELL * grid.size + BYTES_PER_EDGE * edges
    query.memory.claim("network", size)
    yield WORKING
    network = yield from build(grid)
    prober, choice = Prober(Endpoints(network), grid.free), Choice(grid)
    for number, event in enumerate(solutions(prober, choice, query)):
        if event is WORKING and not number % YIELDS_PER_REPORT:
            query.memory.claim("deductions", bytes_learnt(prober, choice))
            yield Progress(prober.settled_share(), settled_cells=prober.settled_cells)
        else:
            yield event
    return None


def bytes_learnt(prober: Prober, choice: Choice) -> int:
    return (
        BYTES_PER_ENTRY * (len(prober.network.log.nodes) + prober.lesson_entries)
        + BYTES_PER_LESSON * prober.lessons
        + BYTES_PER_STEP * prober.network.steps.size
        + BYTES_PER_WEIGHT * choice.size
    )


def solutions(prober: Prober, choice: Choice, query: Query) -> Iterator[Progress | Walk]:
    nearby = Nearby(prober.network, query.memory)
    expects_solutions = True
    while True:
        core = None if expects_solutions else (yield from nearby.core(choice.allowed))
        if not core and (core := (yield from _round(prober, choice, query))):
            nearby.sites.add(core.near)
        yield from choice.note(core) if core else choice.note_exhausted()
        if not core and len(choice.exhausted) == 1:
            for post in (yield from nearby.fence()):
                yield from choice.note(post)
        if not (yield from choice.move_on()):
            return
        if choice.exhausted:
            expects_solutions = choice.is_loose and not core
        else:
            expects_solutions = choice.cores.count < HOPEFUL_ROUNDS


def _round(prober: Prober, choice: Choice, query: Query) -> Generator[Progress | Walk, None, Core | None]:
    """Yields the solutions between the chosen endpoints, or returns the core that shows there is none."""
    network, endpoints = prober.network, prober.endpoints
    prober.reopen((yield from endpoints.allow(choice.allowed)))
    failure: Contradiction | None
    if (stuck := (yield from prober.run())) is not None:
        failure = Contradiction([network.contradiction(stuck)], stuck)
    else:
        finisher = Finisher(endpoints, choice, query)
        failure = yield from finisher.solutions()
        if failure and any(is_most_of_board(network.grid, patch.cells) for patch in finisher.patches):
            choice.blind_rounds += 1
    return (yield from endpoints.trace(failure, choice.ranking.radius)) if failure else None
