"""The loop of the deduction engine: probe, finish, and move the endpoints after each contradiction."""

from collections.abc import Iterator
from itertools import islice

from gridwalk.board import Board, Walk
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.finisher import Finisher
from gridwalk.puzzles.slide.deduce.network import build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.search.query import Query, Search
from gridwalk.task import WORKING, Progress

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
    endpoints = Endpoints(network)
    prober = Prober(network, endpoints)
    sample = list(islice(grid.free_cells(), 0, None, 1 + grid.size // SAMPLED_CELLS))
    for number, event in enumerate(_solutions(prober, query)):
        if event is WORKING and not number % YIELDS_PER_REPORT:
            record = BYTES_PER_ENTRY * len(network.log.nodes) + BYTES_PER_LESSON * prober.lessons
            query.memory.claim(
                "deductions",
                record
                + BYTES_PER_WEIGHT * endpoints.size
                + BYTES_PER_TABLE_ENTRY * len(network.steps.of_cell),
            )
            settled = sum(not prober.is_open[cell] for cell in sample) / len(sample)
            yield Progress(settled, settled_cells=prober.settled_cells)
        else:
            yield event
    return None


def _solutions(prober: Prober, query: Query) -> Iterator[Progress | Walk]:
    network, endpoints = prober.network, prober.endpoints
    while True:
        failure: Contradiction | None
        if (stuck := (yield from prober.run())) is not None:
            failure = Contradiction([network.contradiction(stuck)], stuck)
        else:
            failure = yield from Finisher(network, endpoints, query).solutions()
        if failure:
            yield from endpoints.note_contradiction(failure)
        else:
            yield from endpoints.note_exhausted()
        reopened = yield from endpoints.move_on()
        if reopened is None:
            return
        prober.reopen(reopened)
