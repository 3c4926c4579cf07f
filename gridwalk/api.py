"""The public functions: they check their arguments and run a question to its end."""

import sys
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from gridwalk import task
from gridwalk.board import Board, Cell, Walk
from gridwalk.errors import GridwalkError
from gridwalk.formats.packs import Pack
from gridwalk.formats.reader import read_boards
from gridwalk.formats.rows import validated
from gridwalk.formats.walk import read_walk
from gridwalk.formats.writer import FORMS, write_board
from gridwalk.paper.notebook import about
from gridwalk.questions.check import checking
from gridwalk.questions.count import counting
from gridwalk.questions.explain import explaining
from gridwalk.questions.generate import generating, random_seed
from gridwalk.questions.grade import grading
from gridwalk.questions.hint import hinting
from gridwalk.questions.longest import finding_longest
from gridwalk.questions.publish import publish
from gridwalk.questions.repair import repairing
from gridwalk.questions.solutions import Finder
from gridwalk.questions.solve import solving
from gridwalk.questions.trace import tracing
from gridwalk.questions.wishes import Wishes
from gridwalk.result import (
    DEFAULT_MAX_LINES,
    CheckResult,
    CountResult,
    ExplainResult,
    GenerateResult,
    GradeResult,
    HintResult,
    LongestResult,
    RepairResult,
    SolveResult,
    TraceResult,
)
from gridwalk.task import DEFAULT_MEMORY_MIB, Memory


def parse(text: str | bytes, *, puzzle: str | None = None) -> tuple[Board, ...]:
    """Every board in the text. `puzzle` is the name of one; by default the cells decide."""
    _require(isinstance(text, str | bytes), "text", "a string or bytes")
    return tuple(read_boards(text, puzzle))


def solve(
    board: Board,
    *,
    shortest: bool = True,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> SolveResult:
    """A solution with the fewest moves, or with `shortest=False` the first one found."""
    board = _board(board)
    return about(task.run(solving(board, shortest, _memory(memory_limit)), _seconds(time_limit)), board)


def longest(
    board: Board, *, time_limit: float | None = None, memory_limit: float = DEFAULT_MEMORY_MIB
) -> LongestResult:
    """The walk that visits the most cells, which is a solution if there is one."""
    board = _board(board)
    return about(task.run(finding_longest(board, _memory(memory_limit)), _seconds(time_limit)), board)


def solutions(
    board: Board, *, time_limit: float | None = None, memory_limit: float = DEFAULT_MEMORY_MIB
) -> Iterator[Walk]:
    """Each solution once, as it is found. The time limit is for each; a limit that is reached raises."""
    return _found(Finder(_board(board), _memory(memory_limit)), _seconds(time_limit))


def _found(finder: Finder, seconds: float | None) -> Iterator[Walk]:
    try:
        while walk := task.run(finder.advancing(), seconds):
            yield walk
    except task.Stopped as stop:  # or the list would pass for complete
        raise stop.as_error() from None


def count(
    board: Board,
    *,
    limit: int | None = None,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> CountResult:
    """The number of solutions, stopping at `limit`. `limit=2` tells none, one and several apart."""
    limit = None if limit is None else _whole_number(limit, "limit")
    board = _board(board)
    return about(task.run(counting(board, limit, _memory(memory_limit)), _seconds(time_limit)), board)


def check(board: Board, walk: Walk | str) -> CheckResult:
    """Whether the walk solves the board. As text it is "RDLU", or "ROW,COL:RDLU" counting from 1."""
    board = _board(board)
    walk = _walk(board, walk)
    return about(task.run(checking(board, walk)), board, walk)


def hint(
    board: Board,
    walk: Walk | str | None = None,
    *,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> HintResult:
    """How much of the walk can be kept, and a good move from there."""
    board = _board(board)
    search = hinting(board, None if walk is None else _walk(board, walk), _memory(memory_limit))
    return about(task.run(search, _seconds(time_limit)), board)


def explain(
    board: Board,
    walk: Walk | str | None = None,
    *,
    max_lines: int = DEFAULT_MAX_LINES,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> ExplainResult:
    """Why the walk's first losing move loses, or without a walk, why the board has no solution."""
    board = _board(board)
    walk = None if walk is None else _walk(board, walk)
    search = explaining(board, walk, _whole_number(max_lines, "max_lines"), _memory(memory_limit))
    return about(task.run(search, _seconds(time_limit)), board)


def grade(
    board: Board, *, time_limit: float | None = None, memory_limit: float = DEFAULT_MEMORY_MIB
) -> GradeResult:
    """The difficulty, from the longest argument against a wrong move along the solution."""
    board = _board(board)
    return about(task.run(grading(board, _memory(memory_limit)), _seconds(time_limit)), board)


def trace(
    board: Board,
    *,
    without: Collection[str] = (),
    limit: int | None = None,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> TraceResult:
    """What plain backtracking visits and cuts, `without` some rules, in at most `limit` positions."""
    is_list = isinstance(without, Collection) and not isinstance(without, str)
    _require(is_list and all(isinstance(rule, str) for rule in without), "without", "a list of rules")
    limit = None if limit is None else _whole_number(limit, "limit")
    board = _board(board)
    return about(task.run(tracing(board, without, limit, _memory(memory_limit)), _seconds(time_limit)), board)


def repair(
    board: Board,
    *,
    unique: bool = False,
    add_only: bool = False,
    keep: Iterable[Cell] = (),
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> RepairResult:
    """The board with a few cells changed, so that it has a solution, or with `unique` exactly one.

    With `add_only` no wall or leaf is removed. The cells in `keep` do not change. A seed varies the repair.
    """
    board = _board(board)
    _require(seed is None or type(seed) is int, "seed", "a whole number")
    kept = list(keep) if isinstance(keep, Iterable) else [keep]
    _require(all(map(_is_pair, kept)), "keep", "a list of cells, each a row and a column")
    wishes = Wishes(unique, add_only, frozenset((row, col) for row, col in kept), seed)
    return task.run(repairing(board, wishes, _memory(memory_limit)), _seconds(time_limit))


def generate(
    puzzle: str,
    *,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    fixed_start: bool = False,
    solvable: bool = False,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> GenerateResult:
    """A new board with exactly one solution, or with `solvable` at least one. A seed repeats it."""
    _require(size is None or _is_pair(size), "size", "a number of rows and a number of columns")
    _require(seed is None or type(seed) is int, "seed", "a whole number")
    seed = random_seed() if seed is None else seed
    search = generating(puzzle, size, seed, difficulty, fixed_start, solvable, _memory(memory_limit))
    try:
        return task.run(search, _seconds(time_limit))
    except task.Stopped as stop:  # there is no half of a puzzle to return
        raise stop.as_error() from None


def convert(
    boards: Board | Iterable[Board],
    to: str,
    *,
    title: str = "",
    author: str = "",
    solution: bool = False,
    site_url: str | None = None,
    time_limit: float | None = None,
    memory_limit: float = DEFAULT_MEMORY_MIB,
) -> str:
    """What `gridwalk convert --to` prints: text, coil, puzzlink, link, pack, svg or sheet."""
    each = tuple(map(_board, boards if isinstance(boards, Iterable) else [boards]))
    _require(to in (*FORMS, "pack", "svg", "sheet"), "to", f"{', '.join(FORMS)}, pack, svg or sheet")
    _require(to == "svg" or not solution, "to", "svg for a solution")
    _require(site_url is None or isinstance(site_url, str), "site_url", "a string")
    if to in FORMS:
        _require(not title and not author, "to", "pack, svg or sheet for a title or an author")
        return "\n".join(write_board(board, to, site_url).text for board in each)
    run = partial(task.run, time_limit=_seconds(time_limit))
    return publish(Pack(each, title, author), to, run, partial(_memory, memory_limit), solution, site_url)


def _require(holds: bool, name: str, expected: str) -> None:
    if not holds:
        raise GridwalkError("bad_argument", name=name, expected=expected)


def _is_pair(numbers: object) -> bool:
    return isinstance(numbers, tuple | list) and [type(each) for each in numbers] == [int, int]


def _whole_number(number: int, name: str) -> int:
    _require(type(number) is int and number > 0, name, "a whole number above 0")
    return number


def _board(board: Board) -> Board:
    _require(isinstance(board, Board), "board", "one Board, as in: [board] = parse(text)")
    return validated(board)


def _walk(board: Board, walk: Walk | str) -> Walk:
    _require(isinstance(walk, Walk | str), "walk", "a Walk or a string")
    return walk if isinstance(walk, Walk) else read_walk(walk, board)


def _memory(mebibytes: float) -> Memory:
    _require(isinstance(mebibytes, int | float) and mebibytes > 0, "memory_limit", "a number of MiB above 0")
    return Memory(min(mebibytes, sys.maxsize))


def _seconds(limit: float | None) -> float | None:
    _require(
        limit is None or (isinstance(limit, int | float) and limit > 0),
        "time_limit",
        "a number of seconds above 0",
    )
    return limit and min(limit, sys.float_info.max)
