"""Make a new board. The puzzle's generator drafts; nothing it says is believed without a proof."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar, cast

from gridwalk.board import Walk, check_size
from gridwalk.errors import GridwalkError
from gridwalk.generation.contract import BoardSpec, Draft, Uniqueness
from gridwalk.generation.stable_random import StableRandom
from gridwalk.puzzles import PUZZLES, puzzle_named
from gridwalk.questions.count import counting
from gridwalk.questions.grade import LEAST_LINES, grading_along, other_moves
from gridwalk.questions.listing import verifying
from gridwalk.result import DIFFICULTIES, Difficulty, GenerateResult
from gridwalk.search.argument import counting_lines
from gridwalk.search.backtracking import Backtracker
from gridwalk.search.query import Query
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped, Task

T = TypeVar("T")

ATTEMPTS = 8  # at least so many fail before the settings are called impossible
WORK_BEFORE_GIVING_UP = 2000  # and at least so many yields pass
RANDOM_SEEDS = 1_000_000  # few enough digits to read out


def random_seed() -> int:
    return SystemRandom().randrange(RANDOM_SEEDS)


def generating(
    puzzle: str,
    size: tuple[int, int] | None,
    seed: int,
    difficulty: str | None,
    fixed_start: bool,
    solvable: bool,
    memory: Memory,
) -> Task[GenerateResult]:
    """A board with exactly one solution, or if `solvable`, at least one.

    There is no partial answer, so `Stopped` passes through.
    """
    spec = _spec(puzzle, size, difficulty, fixed_start)
    # Python seeds by the absolute value, so the sign goes into the lowest bit.
    rng = StableRandom(Random(2 * abs(seed) + (seed < 0)))
    generator, checker = PUZZLES[puzzle].generator(), _DraftChecker(puzzle, spec.difficulty, memory)
    try:
        if solvable:
            draft = yield from _nearest(lambda: generator.solvable(spec, rng, memory), checker)
        else:
            draft = yield from _nearest(lambda: generator.unique(spec, rng, checker, memory), checker)
        if draft is None:
            raise GridwalkError("cannot_generate", rows=spec.height, cols=spec.width)
        yield from verifying(*draft)
        if not solvable:
            yield from _proving_unique(draft, memory)
        grade = yield from grading_along(*draft, memory, LEAST_LINES["hard"] - 1)
        assert grade.difficulty
        return GenerateResult(draft.board, grade.difficulty, seed)
    except MemoryError:
        raise Stopped(MEMORY) from None


def _spec(puzzle: str, size: tuple[int, int] | None, difficulty: str | None, fixed_start: bool) -> BoardSpec:
    generator = puzzle_named(puzzle).generator()
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise GridwalkError("bad_argument", name="difficulty", expected="easy, medium or hard")
    height, width = size or generator.default_sizes[difficulty or "medium"]
    check_size(height, width)
    return BoardSpec(height, width, fixed_start, difficulty)


class _DraftChecker:
    def __init__(self, puzzle: str, difficulty: Difficulty | None, memory: Memory) -> None:
        self.puzzle, self.memory = PUZZLES[puzzle], memory
        self.difficulty = difficulty

    def checking_uniqueness(self, draft: Draft, effort: int) -> Task[Uniqueness]:
        yield WORKING  # a short search never yields
        for event in self.puzzle.search(draft.board, Query(self.memory)):
            if isinstance(event, Progress):
                effort -= 1
                if effort < 0:
                    return Uniqueness(False)
                yield event
            elif isinstance(event, Walk) and event != draft.walk:
                return Uniqueness(False, event)
        return Uniqueness(True)

    def difficulty_gap(self, draft: Draft) -> Task[int]:
        if self.difficulty is None:
            return 0
        least, most = {"easy": (0, 2), "medium": (3, 5), "hard": (6, 12)}[self.difficulty]
        search = Backtracker((yield from self.puzzle.position(draft.board, self.memory)))
        hardest = 0
        for _ in other_moves(search, draft.walk):
            hardest = max(hardest, (yield from counting_lines(search, 2 * most)))
        return hardest - min(max(hardest, least), most)


def _nearest(attempt: Callable[[], Task[Draft | None]], checker: _DraftChecker) -> Task[Draft | None]:
    """The first draft of the wanted difficulty, or else the nearest to it."""
    meter = _Meter()
    patience = checker.puzzle.generator().patience
    best, least_miss, attempts = None, 0, 0
    while meter.work < patience if best else attempts < ATTEMPTS or meter.work < WORK_BEFORE_GIVING_UP:
        attempts += 1
        if draft := (yield from meter.running(attempt())):
            miss = abs((yield from meter.running(checker.difficulty_gap(draft))))
            if not miss:
                return draft
            if best is None or miss < least_miss:
                best, least_miss = draft, miss
    return best


class _Meter:
    """Counts the yields of the tasks that it runs, and one more for each."""

    def __init__(self) -> None:
        self.work = 0

    def running(self, task: Task[T]) -> Task[T]:
        progress = WORKING
        while True:
            self.work += 1
            yield progress
            try:
                progress = next(task)
            except StopIteration as end:
                return cast(T, end.value)


def _proving_unique(draft: Draft, memory: Memory) -> Task[None]:
    count = yield from counting(draft.board, 2, memory)
    if not count.exact and count.count < 2 and count.reason:
        raise Stopped(count.reason)
    if count.count != 1:
        raise AssertionError(f"gridwalk took a board for unique, please report it:\n{draft.board}")
