"""The loop of the deduction engine: probe, finish, and move the endpoints after each contradiction."""

from collections.abc import Iterator
from itertools import islice

from gridwalk.board import Board, Walk
from gridwalk.puzzles.slide.deduce import nearby
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.finisher import Finisher
from gridwalk.puzzles.slide.deduce.network import blank, build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.search.query import Query, Search
from gridwalk.task import WORKING, Progress

FIRST_ROUNDS = 3
MIN_CELLS = 1000
YIELDS_PER_REPORT = 16
SAMPLED_CELLS = 256  # for the share of the board that is settled
BYTES_PER_INDEX = 110
BYTES_PER_CELL = 260
BYTES_PER_ENTRY = 70
BYTES_PER_LESSON = 2000
BYTES_PER_TABLE_ENTRY = 300  # with its share of the tables of reasons
BYTES_PER_WEIGHT = 100


def search(board: Board, query: Query) -> Search:
    """For a connected board of two cells or more."""
    grid = Grid(board)
    query.memory.claim("network", BYTES_PER_INDEX * len(grid.free) + BYTES_PER_CELL * grid.size)
    network = yield from build(grid)
    prober, choice = Prober(Endpoints(network), grid.free), Choice(grid)
    sample = list(islice(grid.free_cells(), 0, None, 1 + grid.size // SAMPLED_CELLS))
    for number, event in enumerate(_solutions(prober, choice, query)):
        if event is WORKING and not number % YIELDS_PER_REPORT:
            record = BYTES_PER_ENTRY * len(network.log.nodes) + BYTES_PER_LESSON * prober.lessons
            query.memory.claim(
                "deductions",
                record
                + BYTES_PER_WEIGHT * choice.size
                + BYTES_PER_TABLE_ENTRY * len(network.steps.of_cell),
            )
            settled = sum(not prober.is_open[cell] for cell in sample) / len(sample)
            yield Progress(settled, settled_cells=prober.settled_cells)
        else:
            yield event
    return None


def _solutions(prober: Prober, choice: Choice, query: Query) -> Iterator[Progress | Walk]:
    network, endpoints = prober.network, prober.endpoints
    sites: list[Index] = []
    while True:
        core = None
        if choice.cores.count >= FIRST_ROUNDS and sites and network.grid.size >= MIN_CELLS:
            fresh = yield from blank(network.grid, network.steps)
            core = yield from nearby.refuting(fresh, sites, choice.allowed)
        if not core:
            prober.reopen((yield from endpoints.allow(choice.allowed)))
            failure: Contradiction | None
            if (stuck := (yield from prober.run())) is not None:
                failure = Contradiction([network.contradiction(stuck)], stuck)
            else:
                failure = yield from Finisher(endpoints, choice, query).solutions()
            if failure:
                sites.append(failure.near)
                core = yield from endpoints.trace(failure, choice.ranking.radius)
        yield from choice.note(core) if core else choice.note_exhausted()
        if not (yield from choice.move_on()):
            return
