"""New boards, judged by brute force."""

import json
from itertools import product

import pytest

import gridwalk
from gridwalk import GridwalkError, Walk
from gridwalk.cli.main import main
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.generator import Uniqueness
from gridwalk.questions import generate
from gridwalk.questions.generate import generating
from gridwalk.questions.refute import refuting
from gridwalk.task import INTERRUPTED, MEMORY, Memory, Stopped, run
from tests import oracle

each_puzzle = pytest.mark.parametrize("puzzle", ["frog", "slide"])
each_start = pytest.mark.parametrize("fixed", [True, False], ids=["fixed", "free"])


def made(puzzle, size, seed=0, difficulty=None, fixed=False, solvable=False):
    return run(generating(puzzle, size, seed, difficulty, fixed, solvable, Memory()))


def solutions(board):
    return oracle.solutions(board.puzzle, board.rows)


def targets(board):
    non_target = PUZZLES[board.puzzle].non_target
    return [(r, c) for r, row in enumerate(board.rows) for c, cell in enumerate(row) if cell != non_target]


@each_puzzle
@each_start
def test_a_board_has_one_solution_and_the_size_and_start_asked_for(puzzle, fixed):
    for size, seed in product([(1, 1), (4, 5), (3, 8), (7, 7), (9, 6)], range(3)):
        board = made(puzzle, size, seed, fixed=fixed).board
        assert len(solutions(board)) == 1, board
        assert (board.height, board.width) == size
        assert (board.start is not None) == fixed
        assert (board.facing is not None) == (fixed and puzzle == "frog")


@each_puzzle
@pytest.mark.parametrize("size", [(1, 2), (1, 7), (6, 1), (2, 2), (2, 3), (3, 3), (2, 9)])
def test_a_fixed_start_fits_the_smallest_sizes(puzzle, size):
    board = made(puzzle, size, fixed=True).board
    assert len(solutions(board)) == 1
    assert len(targets(board)) > 1


@each_puzzle
@pytest.mark.parametrize("size", [(1, 6), (2, 2)])
def test_a_size_where_every_walk_has_a_rival_is_refused(puzzle, size):
    with pytest.raises(GridwalkError) as caught:
        made(puzzle, size)
    assert caught.value.kind == "cannot_generate"


@pytest.mark.parametrize("size", [(1, 2000), (2000, 2)])
def test_a_long_strip_with_a_free_start_is_refused_without_a_search(size, monkeypatch):
    monkeypatch.delattr(generate._DraftChecker, "checking_uniqueness")
    with pytest.raises(GridwalkError) as caught:
        made("slide", size)
    assert caught.value.kind == "cannot_generate"


@each_puzzle
@each_start
def test_a_solvable_board_has_a_solution_at_any_size(puzzle, fixed):
    for size, seed in product([(1, 1), (1, 6), (5, 1), (2, 2), (3, 4), (5, 5)], range(3)):
        board = made(puzzle, size, seed, fixed=fixed, solvable=True).board
        assert solutions(board), board
        assert (board.height, board.width, board.start is not None) == (*size, fixed)


@each_start
def test_a_pond_has_enough_leaves_and_touches_every_side(fixed):
    for seed in range(5):
        leaves = targets(made("frog", (7, 7), seed, "easy", fixed).board)
        assert len(leaves) >= 12
        assert all({0, 6} <= set(line) for line in zip(*leaves, strict=True))


def test_a_pond_too_long_to_grow_is_spread_and_stays_unique():
    board = made("frog", (1, 90), fixed=True).board
    assert "." not in board.rows[0][0] + board.rows[0][-1]
    assert len(solutions(board)) == 1


@each_start
def test_a_full_board_is_as_open_as_a_real_level(fixed):
    for seed in range(3):
        assert 68 <= len(targets(made("slide", (10, 10), seed, fixed=fixed).board)) <= 84


@each_puzzle
def test_the_seed_decides_the_board(puzzle):
    boards = [made(puzzle, (7, 7), seed, fixed=True).board for seed in (1, 2, -1, 1)]
    assert boards[0] == boards[3]
    assert len(set(boards)) == 3


@each_puzzle
@each_start
@pytest.mark.parametrize(
    ("difficulty", "least", "most", "traps"),
    [("easy", 0, 2, 0), ("medium", 3, 5, 1), ("hard", 6, 12, 2), (None, 0, 12, 0)],
)
def test_the_default_size_meets_the_difficulty_without_guesswork(
    puzzle, fixed, difficulty, least, most, traps
):
    result = made(puzzle, None, 1, difficulty, fixed)
    board = result.board
    assert gridwalk.grade(board).difficulty == result.difficulty == (difficulty or result.difficulty)
    solution = gridwalk.solve(board).walk
    wrong = [
        Walk(solution.start, solution.moves[:made] + move)
        for made, right in enumerate(solution.moves)
        for move in "URDL".replace(right, "")
    ]
    lengths = [
        len(run(refuting(board, walk, most, Memory())))
        for walk in wrong
        if gridwalk.check(board, walk).legal_moves == len(walk.moves)
    ]
    assert all(lengths)
    assert sum(length >= least for length in lengths) >= traps


@pytest.mark.parametrize(("puzzle", "difficulty"), [("frog", "hard"), ("slide", "easy")])
def test_no_wrong_start_among_a_few_is_guesswork(puzzle, difficulty):
    for seed in range(3):
        board = made(puzzle, None, seed, difficulty).board
        for start in set(targets(board)) - {gridwalk.solve(board).start}:
            assert run(refuting(board, Walk(start), 12, Memory())), board


@each_puzzle
def test_a_solvable_board_is_labelled_by_its_wrong_moves_alone(puzzle):
    assert {made(puzzle, None, seed, "hard", True, True).difficulty for seed in range(3)} == {"hard"}


@each_puzzle
@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_solvable_board_has_the_label_that_grade_gives_it(puzzle, difficulty):
    for seed in range(3):
        result = made(puzzle, None, seed, difficulty, seed != 2, True)
        assert result.difficulty == gridwalk.grade(result.board).difficulty, result.board


def test_a_free_start_among_many_lies_in_a_dead_end():
    for seed in range(3):
        board = made("slide", (9, 9), seed).board
        row, col = gridwalk.solve(board).start
        assert sum(abs(row - r) + abs(col - c) == 1 for r, c in targets(board)) == 1


@each_start
def test_a_large_full_board_can_be_easy(fixed):
    assert {made("slide", (20, 20), seed, "easy", fixed).difficulty for seed in range(4)} == {"easy"}


@each_puzzle
def test_a_difficulty_out_of_reach_is_labelled_as_what_it_is(puzzle):
    assert made(puzzle, (2, 3), difficulty="hard", fixed=True).difficulty == "easy"


def test_a_board_wrongly_taken_for_unique_is_never_returned(monkeypatch):
    def credulous(*_):
        yield from ()
        return Uniqueness(True)

    monkeypatch.setattr(generate._DraftChecker, "checking_uniqueness", credulous)
    with pytest.raises(AssertionError, match="took a board for unique"):
        made("slide", (6, 6))


@each_puzzle
def test_a_stop_passes_through_wherever_it_comes(puzzle):
    def task():
        return generating(puzzle, (5, 5), 0, None, True, False, Memory())

    for yields in range(1, len(list(task())) + 1):
        stopped = task()
        for _ in range(yields):
            next(stopped)
        with pytest.raises(Stopped) as caught:
            stopped.throw(Stopped(INTERRUPTED))
        assert caught.value.reason == INTERRUPTED


@each_puzzle
def test_the_memory_budget_is_checked_first(puzzle):
    with pytest.raises(Stopped) as caught:
        run(generating(puzzle, (2000, 2000), 0, None, False, True, Memory(1)))
    assert caught.value.reason == MEMORY


@pytest.mark.parametrize(
    ("puzzle", "size", "difficulty", "kind"),
    [
        ("chess", None, None, "unknown_puzzle"),
        ("frog", None, "fiendish", "bad_argument"),
        ("frog", (0, 4), None, "zero_size"),
        ("slide", (4, 2001), None, "too_large"),
    ],
)
def test_bad_settings_are_refused(puzzle, size, difficulty, kind):
    with pytest.raises(GridwalkError) as caught:
        made(puzzle, size, difficulty=difficulty)
    assert caught.value.kind == kind


def test_the_command_gives_each_board_the_next_seed(capsys):
    command = ["generate", "frog", "--size", "5x6", "--seed", "7", "--count", "2", "--fixed-start"]
    boards = [made("frog", (5, 6), seed, fixed=True).board for seed in (7, 8)]
    assert main(command) == 0
    assert capsys.readouterr().out == "".join(f"{board}\n" for board in boards)
    assert main([*command, "--format", "json"]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(answer["seed"], tuple(answer["board"])) for answer in answers] == [
        (7, boards[0].rows),
        (8, boards[1].rows),
    ]


def test_the_command_gives_up_when_its_time_is_out(capsys):
    assert main(["generate", "slide", "--size", "200x200", "--time-limit", "0.001"]) == 3
    output = capsys.readouterr()
    assert (output.out, "time limit" in output.err) == ("", True)
