"""One solution for a board that has a great many: take it all away, and put back as much as stays unique.

The *dear* cells are those that cost most to remove, such as an outline. Counts stay low all the while, so
each trial is quick. One that is worse is sometimes accepted too (simulated annealing), since most ways to put
back a dear cell first need a rival solution or a sacrifice.
"""

from itertools import count, islice, product, takewhile
from math import exp, log
from random import Random

from gridwalk.board import Cell
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.questions.trials import Trials, changed
from gridwalk.task import WORKING, Task

DEAR_WORTH = 1.5  # of a dear cell, where halving the solutions is worth log(2)
TEMPERATURE = 0.5
FEW = 4  # solutions; a board with so many is turned down
FLIPS = (1, 2, 2, 3)  # cells in one trial
MISSING_SHARE = 0.4  # of those cells, that are picked among the dear ones that are missing
RASH_SHARE = 0.2  # of the trials that only put back several cells, that are made; they seldom succeed
PATIENCE, PATIENCE_PER_CELL = 500, 5  # trials, since one more dear cell was put back
SHAPE_WORK, PLAIN_WORK = 2500, 1200  # yields in all, with an outline to keep and without
MORE_WORK = 6000  # while there is no repair at all
YIELDS_PER_TRIAL = 12
DRAWS_PER_TRIAL = 10  # at most, since a small board soon has nothing new to try
CELLS_PER_YIELD = 4000  # a trial that is skipped still costs a pass over the cells
FIRST_WALK_WORK = 20_000


def regrowing(trials: Trials, seed: int, is_shape: bool) -> Task[None]:
    board, terms = trials.board, trials.terms
    blank = PUZZLES[board.puzzle].non_target
    everywhere = product(range(board.height), range(board.width))
    targets = {(row, col) for row, col in everywhere if board.rows[row][col] != blank}
    cells = [cell for cell in sorted(targets) if terms.may_change(cell)]
    if not cells:
        return
    # What may not change needs a walk through it. With nothing of the kind, one cell is left.
    changes = frozenset(cells if len(cells) < len(targets) else cells[1:])
    for proposal in (
        yield from trials.repairer.proposals(changed(board, changes), terms, FIRST_WALK_WORK, trials.memory)
    )[:1]:
        changes ^= proposal.changes
    search = _annealing(trials, targets, cells, changes, Random(seed))
    yield from islice(search, SHAPE_WORK if is_shape else PLAIN_WORK)
    yield from takewhile(lambda _: trials.best is None, islice(search, MORE_WORK))


def _annealing(
    trials: Trials, targets: set[Cell], cells: list[Cell], changes: Changes, random: Random
) -> Task[None]:
    rng, price = StableRandom(random), trials.terms.price
    dearest = max(map(price, cells))
    dear = frozenset(cell for cell in cells if 2 * price(cell) > dearest)
    known: dict[Changes, int] = {}  # flips of the present board, and the solutions that they leave at least
    solutions = (yield from trials.attempt(changes, YIELDS_PER_TRIAL, FEW)) or FEW
    patience = PATIENCE + PATIENCE_PER_CELL * len(cells)
    least_missing, deadline = len(dear), patience
    missing, tried = sorted(changes & dear), 0
    for drawn in count():
        if solutions == 1 and len(missing) < least_missing:
            least_missing, deadline = len(missing), tried + patience
        if tried > deadline or drawn > DRAWS_PER_TRIAL * deadline or not least_missing:
            return
        pools = (
            missing if missing and random.random() < MISSING_SHARE else cells for _ in range(rng.pick(FLIPS))
        )
        flips = frozenset(map(rng.pick, pools))
        other = changes ^ flips
        room = DEAR_WORTH * (len(missing) - len(other & dear)) - TEMPERATURE * log(1 - random.random())
        limit = min(int(solutions * exp(room)) + 1, FEW)
        is_rash = len(flips) > 1 and flips <= changes and random.random() > RASH_SHARE
        if is_rash or not 0 < known.get(flips, 1) < limit or _has_stray(flips - other, targets - other):
            if drawn % (1 + CELLS_PER_YIELD // len(targets)) == 0:
                yield WORKING
            continue
        tried += 1
        found = known[flips] = (yield from trials.attempt(other, YIELDS_PER_TRIAL, limit)) or 0
        if found and (found < limit or found == solutions == FEW):
            changes, missing, solutions, known = other, sorted(other & dear), found, {}


def _has_stray(added: Changes, targets: set[Cell]) -> bool:
    """Whether an added cell shares no row or column with another to visit."""
    return any(sum(row == at[0] or col == at[1] for row, col in targets) == 1 for at in added)
