"""The fix that is shown while someone draws."""

import pytest

from gridwalk import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.fix import finding_fix
from gridwalk.questions.trials import changed
from gridwalk.task import Memory, run
from tests import oracle
from tests.boards import generated_board, scribble


def fix(board, last=(), refused=(), keep=()):
    return run(finding_fix(board, frozenset(last), refused, frozenset(keep), Memory()))


def drawings(puzzle):
    boards = (scribble(puzzle, 6, 0.15, seed, "S" * (seed % 2)) for seed in range(6))
    return [board for board in boards if not oracle.solutions(puzzle, board.rows)]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_way_only_adds_gives_a_solution_and_differs_from_the_last(puzzle):
    assert len(drawings(puzzle)) > 3
    for board in drawings(puzzle):
        first = fix(board)
        second = fix(board, refused=[first])
        assert not second >= first
        for way in (first, second):
            assert all(board.rows[row][col] == "." for row, col in way)
            assert oracle.solutions(puzzle, changed(board, way).rows)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_drawing_on_a_mark_leaves_the_others_where_they_were(puzzle):
    for board in drawings(puzzle):
        drawn, *others = last = sorted(fix(board))
        assert fix(changed(board, [drawn]), last) == set(others)


def test_it_removes_only_where_adding_fails_or_needs_far_more():
    assert fix(Board("frog", ["Lo"])) == {(0, 1)}
    assert fix(Board("slide", ["S.*.."])) == {(0, 3), (0, 4)}
    assert fix(Board("slide", ["S.*" + "." * 9])) == {(0, 2)}
    assert len(fix(Board("slide", ["S.*" + "." * 9]), keep=[(0, 2)])) == 9


def test_a_slip_in_a_large_drawing_is_its_fix():
    level, _ = generated_board(24, 0)
    wall = next((row, 12) for row in range(8, 24) if level.rows[row][12] == "*")
    assert 0 < len(fix(changed(level, [wall]))) <= 2
