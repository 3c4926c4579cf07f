"""Make a new board. The puzzle's designer drafts; nothing it says is believed without a proof."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar, cast

from gridwalk.board import Walk, check_size
from gridwalk.designer import Brief, Chance, Draft, Verdict
from gridwalk.errors import GridwalkError
from gridwalk.puzzle import Query
from gridwalk.questions.count import counting
from gridwalk.questions.difficulty import choice_ranges, choices, rating
from gridwalk.questions.listing import verifying
from gridwalk.registry import PUZZLES, puzzle_named
from gridwalk.result import DIFFICULTIES, Difficulty, GenerateResult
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
    brief = _brief(puzzle, size, difficulty, fixed_start)
    # Python seeds by the absolute value, so the sign goes into the lowest bit.
    chance = Chance(Random(2 * abs(seed) + (seed < 0)))
    designer, critic = PUZZLES[puzzle].designer(), _Critic(puzzle, brief.difficulty, memory)
    try:
        if solvable:
            draft = yield from _nearest(lambda: designer.solvable(brief, chance, memory), critic)
        else:
            draft = yield from _nearest(lambda: designer.unique(brief, chance, critic, memory), critic)
        if draft is None:
            raise GridwalkError("cannot_generate", rows=brief.height, cols=brief.width)
        yield from verifying(*draft)
        if not solvable:
            yield from _proving_unique(draft, memory)
        return GenerateResult(draft.board, (yield from rating(*draft)), seed)
    except MemoryError:
        raise Stopped(MEMORY) from None


def _brief(puzzle: str, size: tuple[int, int] | None, difficulty: str | None, fixed_start: bool) -> Brief:
    designer = puzzle_named(puzzle).designer()
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise GridwalkError("bad_argument", name="difficulty", expected="easy, medium or hard")
    height, width = size or designer.default_sizes[difficulty or "medium"]
    check_size(height, width)
    return Brief(height, width, fixed_start, difficulty)


class _Critic:
    def __init__(self, puzzle: str, difficulty: Difficulty | None, memory: Memory) -> None:
        self.puzzle, self.memory = PUZZLES[puzzle], memory
        self.ranges = choice_ranges(puzzle)
        self.difficulty = difficulty

    def examining(self, draft: Draft, effort: int) -> Task[Verdict]:
        yield WORKING  # a short search never yields
        for event in self.puzzle.search(draft.board, Query(self.memory)):
            if isinstance(event, Progress):
                effort -= 1
                if effort < 0:
                    return Verdict(False)
                yield event
            elif isinstance(event, Walk) and event != draft.walk:
                return Verdict(False, event)
        return Verdict(True)

    def difficulty_gap(self, draft: Draft) -> Task[int]:
        if self.difficulty is None:
            return 0
        wanted = self.ranges[self.difficulty]
        limit = wanted.start if self.difficulty == "hard" else self.ranges["hard"].start ** 3
        product = yield from choices(*draft, limit)
        return product - min(max(product, wanted.start), wanted[-1])


def _nearest(attempt: Callable[[], Task[Draft | None]], critic: _Critic) -> Task[Draft | None]:
    """The first draft of the wanted difficulty, or else the nearest to it."""
    meter = _Meter()
    patience = critic.puzzle.designer().patience
    best, least_miss, attempts = None, 0, 0
    while meter.work < patience if best else attempts < ATTEMPTS or meter.work < WORK_BEFORE_GIVING_UP:
        attempts += 1
        if draft := (yield from meter.running(attempt())):
            miss = abs((yield from meter.running(critic.difficulty_gap(draft))))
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
