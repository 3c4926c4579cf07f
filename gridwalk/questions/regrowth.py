"""One solution for a board that has a great many: take it all away, and put back as much as stays unique.

The *dear* cells are those that cost most to remove, such as an outline. Counts stay low all the while, so
each trial is quick. One that is worse is sometimes accepted too (simulated annealing), since most ways to put
back a dear cell first need a rival solution or a sacrifice.
"""

from itertools import product
from math import exp, log
from random import Random

from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.questions.trials import Trials, changed
from gridwalk.task import WORKING, Task

DEAR_WORTH = 1.5  # of a dear cell, where halving the solutions is worth log(2)
TEMPERATURE = 0.5
FEW = 4  # solutions; a board with so many is turned down
FLIPS = (1, 2, 2, 3)  # cells in one trial
MISSING_SHARE = 0.4  # of those cells, that are picked among the dear ones that are missing
MOST_TRIALS, PATIENCE = 6000, 1500  # in all, and since one more dear cell was put back
YIELDS_PER_TRIAL = 12
WORK = 20_000  # of the search for a first walk


def regrowing(trials: Trials, seed: int) -> Task[None]:
    board, terms, random = trials.board, trials.terms, Random(seed)
    rng, blank = StableRandom(random), PUZZLES[board.puzzle].non_target
    everywhere = product(range(board.height), range(board.width))
    targets = [(row, col) for row, col in everywhere if board.rows[row][col] != blank]
    cells = [cell for cell in targets if terms.may_change(cell)]
    if not cells:
        return
    dearest = max(map(terms.price, cells))
    dear = frozenset(cell for cell in cells if 2 * terms.price(cell) > dearest)
    # What may not change needs a walk through it. With nothing of the kind, one cell is left.
    changes = frozenset(cells if len(cells) < len(targets) else cells[1:])
    for proposal in (
        yield from trials.repairer.proposals(changed(board, changes), terms, WORK, trials.memory)
    )[:1]:
        changes ^= proposal.changes
    solutions = (yield from trials.attempt(changes, YIELDS_PER_TRIAL, FEW)) or FEW
    least_missing, deadline = len(dear), PATIENCE
    for tried in range(MOST_TRIALS):
        missing = sorted(changes & dear)
        if solutions == 1 and len(missing) < least_missing:
            least_missing, deadline = len(missing), tried + PATIENCE
        if tried > deadline or not least_missing:
            return
        pools = (
            missing if missing and random.random() < MISSING_SHARE else cells for _ in range(rng.pick(FLIPS))
        )
        other = changes ^ set(map(rng.pick, pools))
        room = DEAR_WORTH * (len(missing) - len(other & dear)) - TEMPERATURE * log(1 - random.random())
        limit = min(int(solutions * exp(room)) + 1, FEW)
        if limit < 2:
            yield WORKING
            continue
        found = yield from trials.attempt(other, YIELDS_PER_TRIAL, limit)
        if found and (found < limit or found == solutions == FEW):
            changes, solutions = other, found
