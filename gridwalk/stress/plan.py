"""The inputs in their fixed order: the edge cases, then seeded boards of growing size, without end."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, product
from random import Random

from gridwalk import task
from gridwalk.board import DIRECTIONS, Board, with_marks
from gridwalk.generation.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.solvable import solvable_walk
from gridwalk.puzzles.slide.rules import WALL, Ball
from gridwalk.questions.generate import generating
from gridwalk.stress.cases import (
    MAX_LEAVES,
    MAX_SIDES,
    MAX_STEPS,
    Batch,
    Case,
    cells_to_visit,
    fair_case,
    keeps_promises,
)
from gridwalk.stress.edges import edge_ponds, edge_runs

SEEDS = 1 << 32
OPENING_MOVES = range(10, 40)
SMALL_SIDE = 4
PONDS_TO_A_SIZE = 4
CASES_TO_A_RUN = 24
USUAL_SLIDE_SIDE = 9  # faults of logic show on boards as small as this, and many fit in a run


def planned_batches(puzzle: str, seed: int, max_boards: int | None) -> Iterator[Batch]:
    rng = StableRandom(Random(f"stress {seed}"))
    for batch in _frog_batches(rng) if puzzle == "frog" else _slide_batches(rng):
        yield batch[:max_boards]
        if max_boards is not None and (max_boards := max_boards - len(batch)) <= 0:
            return


def _frog_batches(rng: StableRandom) -> Iterator[Batch]:
    seen = set()
    for board in chain(edge_ponds(), _random_ponds(rng)):
        if board not in seen and (case := fair_case(board)):
            seen.add(board)
            yield (case,)


def _random_ponds(rng: StableRandom) -> Iterator[Board]:
    for number in count():
        side = min(SMALL_SIDE + number // PONDS_TO_A_SIZE, MAX_SIDES["frog"])
        kind = number % PONDS_TO_A_SIZE
        if kind == 0:
            yield _scattered_pond(rng)
        elif kind == 1:
            yield _crowded(_generated("frog", (side, side), rng), rng)
        else:
            yield _generated("frog", _size(SMALL_SIDE - 1, side, rng), rng)


def _scattered_pond(rng: StableRandom) -> Board:
    """Small, and free of the generator's habits."""
    while True:
        height, width = size = _size(2, SMALL_SIDE + 1, rng)
        frog = {(rng.below(height), rng.below(width)): rng.pick(DIRECTIONS)}
        pond = with_marks(_scattered("frog", size, "ooo..", rng), frog)
        if cells_to_visit(pond) > SMALL_SIDE and fair_case(pond):
            return pond


def _crowded(pond: Board, rng: StableRandom) -> Board:
    """With more leaves, up to the judge's limit, wherever they leave just one solution."""
    cells = list(product(range(pond.height), range(pond.width)))
    for row, col in chain(rng.shuffled(cells), rng.shuffled(cells)):
        if pond.rows[row][col] == "." and cells_to_visit(pond) < MAX_LEAVES:
            fuller = with_marks(pond, {(row, col): "o"})
            pond = fuller if keeps_promises(fuller) else pond
    return pond


def _slide_batches(rng: StableRandom) -> Iterator[Batch]:
    yield from map(_affordable, edge_runs())
    for number in count():
        if batch := _affordable(_random_slides(number, rng)):
            yield batch


def _random_slides(run_number: int, rng: StableRandom) -> Iterator[Board]:
    usual_side = min(SMALL_SIDE + run_number, USUAL_SLIDE_SIDE)
    for number in range(CASES_TO_A_RUN):
        size = _size(2, usual_side, rng)
        if number == CASES_TO_A_RUN // 2:
            yield _sparse_slide(min(SMALL_SIDE * (run_number + 1), MAX_SIDES["slide"]), rng)
        elif number % 3 == 0:  # scattered walls seldom leave a solution
            yield _generated("slide", size, rng)
        else:
            yield _scattered("slide", size, "*" + "." * (3 + rng.below(12)), rng)


def _sparse_slide(side: int, rng: StableRandom) -> Board:
    """A large level is beyond plain backtracking, so all but the opening of its solution is walled up."""
    rows, walk = task.run(solvable_walk(*_size(side // 2, side, rng), Random(rng.below(SEEDS))))
    level = Board("slide", rows)
    ball = Ball(level, walk.start)
    for direction in walk.moves[: rng.pick(OPENING_MOVES)]:
        ball.move(direction)
    return with_marks(level, dict.fromkeys(ball.unvisited(), WALL))


def _affordable(boards: Iterable[Board]) -> Batch:
    """Those that are fair. None may take more than half of the effort that the run has left."""
    cases: list[Case] = []
    for board in boards:
        if case := fair_case(board, (MAX_STEPS - sum(case.steps for case in cases)) // 2):
            cases.append(case)
    return tuple(cases)


def _size(least: int, most: int, rng: StableRandom) -> tuple[int, int]:
    sides = range(least, most + 1)
    return rng.pick(sides), rng.pick(sides)


def _scattered(puzzle: str, size: tuple[int, int], cells: str, rng: StableRandom) -> Board:
    height, width = size
    return Board(puzzle, tuple("".join(rng.pick(cells) for _ in range(width)) for _ in range(height)))


def _generated(puzzle: str, size: tuple[int, int], rng: StableRandom) -> Board:
    """A pond has a frog and one solution; a Full Board has no start and at least one."""
    is_pond = puzzle == "frog"
    seed = rng.below(SEEDS)
    return task.run(generating(puzzle, size, seed, None, is_pond, not is_pond, task.Memory())).board
