"""The Full Boards on which `gridwalk stress` tries a program."""

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random

from gridwalk import task
from gridwalk.board import Board, Walk, count_other_than, with_marks
from gridwalk.puzzles.common.shapes import in_far_corner, random_size, rotations, scattered, typed
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.common.stress import SEEDS, VISITED, StressTools, flattened, grown, paced
from gridwalk.puzzles.slide import mistakes
from gridwalk.puzzles.slide.generate.solvable import solvable_walk
from gridwalk.puzzles.slide.rules import FREE, WALL, Ball
from gridwalk.puzzles.slide.slow_boards import SLOW_BOARDS

MAX_SIDE = 30
SMALL_SIDE = 4
USUAL_SIDE = 9  # faults of logic show on boards as small as this, and many fit in a run
CASES_TO_A_RUN = 24
OPENING_MOVES = range(10, 40)

INNER_START = ".** ... ... *.."  # no shortest walk starts on the border
OPEN_START = "**. ... ... ... ..*"  # nor next to a wall
TINY_SLIDES = (".", ". .", "...", ".*", "* .", ".*.", ".* *.", ".. ..", ".. .*", "... *.*", "... ...")
SMALL_SLIDES = ("*** *.* ***", "**** *..* ****", "... ... ...", "... .*. ...", "*.* ... *.*", ".*. .*. .*.")
MANY_CASES = 120  # the numbers reach three digits


class StressFullBoards:
    promises_one_solution = False
    has_many_cases = True
    tiny: tuple[str, ...] = (".", "..", ". .", ".*.", ".. ..")
    judge_seconds = 30
    variants = mistakes.VARIANTS
    probes = mistakes.PROBES
    slow = SLOW_BOARDS

    def walk_in(self, board: Board, line: str) -> Walk | None:
        return None  # the judge asks only for the number of moves

    def is_within_limits(self, board: Board) -> bool:
        fits = max(board.height, board.width) <= MAX_SIDE
        return fits and board.start is None and count_other_than(board, WALL) > 0

    def caveat(self, board: Board) -> str | None:
        return None

    def backtracking_steps(self, board: Board, limit: int) -> int:
        cells, offsets = flattened(board)
        steps = 0

        def slide(at: int) -> None:
            nonlocal steps
            for offset in offsets.values():
                end = at
                while cells[end + offset] == FREE:
                    end += offset
                    cells[end] = VISITED
                steps += 1 + (end - at) // offset
                if end != at and steps <= limit:
                    slide(end)
                for cell in range(end, at, -offset):
                    cells[cell] = FREE

        for start, content in enumerate(cells):
            if content == FREE and steps <= limit:
                cells[start] = VISITED
                slide(start)
                cells[start] = FREE
        return steps

    def runs(self, rng: StableRandom, tools: StressTools) -> Iterator[Iterable[Board]]:
        return paced(edge_runs(), (_random_run(number, rng, tools) for number in count()), tools)


def edge_runs() -> list[list[Board]]:
    """Each is aimed at a common mistake. The first has one case, to tell broken from forgetful."""
    tiny = [typed("slide", rows) for rows in TINY_SLIDES]
    small = [typed("slide", rows) for rows in SMALL_SLIDES]
    starts = [board for rows in (INNER_START, OPEN_START) for board in rotations(typed("slide", rows))]
    side = MAX_SIDE
    extremes = [
        typed("slide", "." * side),
        typed("slide", ". " * side),
        *rotations(in_far_corner(typed("slide", OPEN_START), side, WALL)),
        _serpentine(side),
    ]
    return [
        [typed("slide", "..")],
        tiny,
        [*small, *starts, *reversed(tiny)],  # what a larger board leaves behind shows on a smaller
        [*extremes, *small],
        [tiny[number % len(tiny)] for number in range(MANY_CASES)],
    ]


def _serpentine(side: int) -> Board:
    """One corridor that winds over the whole square."""
    wall = "*" * (side - 1)
    period = ("." * side, wall + ".", "." * side, "." + wall)
    return Board("slide", tuple(period[row % len(period)] for row in range(side)))


def _random_run(run_number: int, rng: StableRandom, tools: StressTools) -> Iterator[Board]:
    usual_side = grown(SMALL_SIDE + run_number, USUAL_SIDE, tools)
    for number in range(CASES_TO_A_RUN):
        size = random_size(2, usual_side, rng)
        if number == CASES_TO_A_RUN // 2:
            yield _sparse_slide(grown(SMALL_SIDE * (run_number + 1), MAX_SIDE, tools), rng)
        elif number % 3 == 0:  # scattered walls seldom leave a solution
            yield tools.generated(size, rng.below(SEEDS), fixed_start=False, solvable=True)
        else:
            yield scattered("slide", size, "*" + "." * (3 + rng.below(12)), rng)


def _sparse_slide(side: int, rng: StableRandom) -> Board:
    """A large level is beyond plain backtracking, so all but the opening of its solution is walled up."""
    rows, walk = task.run(solvable_walk(*random_size(side // 2, side, rng), Random(rng.below(SEEDS))))
    level = Board("slide", rows)
    ball = Ball(level, walk.start)
    for direction in walk.moves[: rng.pick(OPENING_MOVES)]:
        ball.move(direction)
    return with_marks(level, dict.fromkeys(ball.unvisited(), WALL))
