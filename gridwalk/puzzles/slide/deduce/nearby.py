"""Finding a contradiction again from nothing, close to where one showed before.

On the whole board each deduction leans on those made before it, so a core soon names half of the cells.
One that is derived afresh names only a few hundred, and rules out far more pairs.
"""

from collections.abc import Iterator

from gridwalk.puzzles.slide.deduce.cores import Candidate, Core
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.network import Network
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import Task

MAX_CELLS = 1000
CELLS_PER_CANDIDATE = 4
RING = 50


def refuting(network: Network, sites: list[Index], allowed: set[Candidate]) -> Task[Core | None]:
    """`network` must know nothing yet."""
    grid = network.grid
    endpoints = Endpoints(network)
    yield from endpoints.allow(allowed)
    prober = Prober(endpoints, bytes(len(grid.free)))
    cells_left = min(MAX_CELLS + CELLS_PER_CANDIDATE * len(allowed), grid.size // 2)
    for ring in _rings(grid, sites):
        network.queue += ring
        prober.reopen(ring)
        if (stuck := (yield from prober.run())) is not None:
            contradiction = Contradiction([network.contradiction(stuck)], stuck)
            return (yield from endpoints.trace(contradiction, grid.longest_side))
        if (cells_left := cells_left - len(ring)) < 0:
            break
    return None


def _rings(grid: Grid, sites: list[Index]) -> Iterator[list[Index]]:
    """The free cells, by their distance from the nearest site."""
    seen: set[Index] = set()
    ring = sorted(set(sites))
    out = []
    while ring:
        out += ring
        if len(out) > RING:
            yield out
            out = []
        seen.update(ring)
        ring = sorted({cell + step for cell in ring for step in grid.steps if grid.free[cell + step]} - seen)
