"""Make a new board. The puzzle's generator drafts; nothing it says is believed without a proof."""

from collections.abc import Callable
from math import inf
from random import Random, SystemRandom
from typing import TypeVar, cast

from gridwalk.board import Walk, check_size
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import PUZZLES, puzzle_named
from gridwalk.puzzles.common.generator import BoardSpec, Draft, Uniqueness
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.questions.aim import missing
from gridwalk.questions.count import counting
from gridwalk.questions.grade import LABEL_LINES, MAX_LINES, grading, grading_along
from gridwalk.questions.listing import verifying
from gridwalk.result import DIFFICULTIES, GenerateResult, GradeResult
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped, Task, within

T = TypeVar("T")

ATTEMPTS = 8  # at least so many fail before the settings are called impossible
WORK_BEFORE_GIVING_UP = 2000  # and at least so many yields pass
GRADING_WORK = 400  # yields, for a draft
FAR = 200  # lines from the difficulty; a draft that is further off, or too slow to grade, counts as this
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
    is_graded: bool = True,
) -> Task[GenerateResult]:
    """A board with exactly one solution, or if `solvable`, at least one.

    Unless it `is_graded`, `hardest` is only counted as far as the difficulty needs.
    There is no partial answer, so `Stopped` passes through.
    """
    spec = _spec(puzzle, size, difficulty, _has_fixed_start(puzzle, fixed_start))
    puzzle = puzzle_named(puzzle).name
    # Python seeds by the absolute value, so the sign goes into the lowest bit.
    rng = StableRandom(Random(2 * abs(seed) + (seed < 0)))
    generator, checker = PUZZLES[puzzle].generator(), _DraftChecker(puzzle, spec, solvable, memory)
    # At a default size the difficulty is known to be within reach, so nothing less will do.
    is_default = (spec.height, spec.width) == generator.default_sizes[spec.difficulty or "medium"]
    patience = inf if is_default and not solvable else generator.patience
    try:
        if solvable:
            draft = yield from _nearest(lambda: generator.solvable(spec, rng, memory), checker, patience)
        else:
            draft = yield from _nearest(
                lambda: generator.unique(spec, rng, checker, memory), checker, patience
            )
        if draft is None:
            raise GridwalkError("cannot_generate", rows=spec.height, cols=spec.width)
        yield from verifying(*draft)
        if not solvable:
            yield from _proving_unique(draft, memory)
        grade = yield from _grading(draft, solvable, LABEL_LINES, memory)
        label = grade.difficulty or "hard"
        if is_graded and grade.hardest and not grade.exact:
            grade = yield from _grading(draft, solvable, MAX_LINES, memory)
        return GenerateResult(draft.board, label, seed, draft.walk, grade.hardest)
    except MemoryError:
        raise Stopped(MEMORY) from None


def _has_fixed_start(name: str, is_asked: bool) -> bool:
    """The name of a game decides, unless it is the puzzle's own."""
    free, fixed = puzzle_named(name).games
    if name in PUZZLES:
        return is_asked
    if name == free.name and is_asked:
        raise GridwalkError(
            "bad_argument", name=f"the start of {name}", expected=f"free; ask for {fixed.name}"
        )
    return name == fixed.name


def _spec(puzzle: str, size: tuple[int, int] | None, difficulty: str | None, fixed_start: bool) -> BoardSpec:
    generator = puzzle_named(puzzle).generator()
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise GridwalkError("bad_argument", name="difficulty", expected="easy, medium or hard")
    height, width = size or generator.default_sizes[difficulty or "medium"]
    check_size(height, width)
    return BoardSpec(height, width, fixed_start, difficulty)


class _DraftChecker:
    def __init__(self, puzzle: str, spec: BoardSpec, solvable: bool, memory: Memory) -> None:
        self.puzzle, self.memory = PUZZLES[puzzle], memory
        self.spec, self.solvable = spec, solvable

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

    def missing_difficulty(self, draft: Draft, tolerance: float = inf) -> Task[int]:
        if self.solvable:  # not every other move is wrong, so only the full grading will do
            if self.spec.difficulty is None:
                return 0
            found = (yield from _grading(draft, True, LABEL_LINES, self.memory)).difficulty or "hard"
            return abs(DIFFICULTIES.index(found) - DIFFICULTIES.index(self.spec.difficulty))
        miss = yield from within(missing(draft, self.spec, min(tolerance, FAR), self.memory), GRADING_WORK)
        return FAR if miss is None else min(miss, FAR)


def _nearest(
    attempt: Callable[[], Task[Draft | None]], checker: _DraftChecker, patience: float
) -> Task[Draft | None]:
    """The first draft of the wanted difficulty, or else the nearest to it."""
    meter = _Meter()
    best, least_miss, attempts = None, inf, 0
    while meter.work < patience if best else attempts < ATTEMPTS or meter.work < WORK_BEFORE_GIVING_UP:
        attempts += 1
        if draft := (yield from meter.running(attempt())):
            miss = yield from meter.running(checker.missing_difficulty(draft, least_miss))
            if not miss:
                return draft
            if miss < least_miss:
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


def _grading(draft: Draft, solvable: bool, limit: int, memory: Memory) -> Task[GradeResult]:
    """As `grade` would. With many solutions that may take too long a search, which counts as hard."""
    if not solvable:
        return (yield from grading_along(*draft, memory, limit))
    # The draft's own walk may not be the one that `grade` follows.
    return (yield from within(grading(draft.board, memory, limit), GRADING_WORK)) or GradeResult("unknown")


def _proving_unique(draft: Draft, memory: Memory) -> Task[None]:
    count = yield from counting(draft.board, 2, memory)
    if not count.exact and count.count < 2 and count.reason:
        raise Stopped(count.reason)
    if count.count != 1:
        raise AssertionError(f"gridwalk took a board for unique, please report it:\n{draft.board}")
