"""The cells that may have been copied wrongly."""

from itertools import product
from random import Random

import pytest

import gridwalk
from gridwalk import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.slips import finding_slips
from gridwalk.questions.trials import changed
from gridwalk.task import Memory, run
from tests import oracle
from tests.boards import generated_board


def is_solvable(board):
    return bool(oracle.solutions(board.puzzle, board.rows))


def moves_on(board):
    """From each wall or leaf to each neighbour that has none."""
    cells = {
        (row, col): board.rows[row][col] for row, col in product(range(board.height), range(board.width))
    }
    return [
        ((row, col), other)
        for (row, col), mark in cells.items()
        for other in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
        if mark in "*o" and cells.get(other) == "."
    ]


@pytest.mark.parametrize(("puzzle", "marks"), [("slide", ".*"), ("frog", "o.")])
def test_they_are_exactly_the_slips_that_brute_force_solves(puzzle, marks):
    rng = Random(1)
    flipped = moved = 0
    for _ in range(200):
        grid = [rng.choices(marks, (2, 1), k=4) for _ in range(3)]
        grid[rng.randrange(3)][rng.randrange(4)] = rng.choice(("S", marks[0]))
        board = Board(puzzle, ["".join(row) for row in grid])
        if is_solvable(board):
            continue
        others = (cell for cell in product(range(3), range(4)) if cell != board.start)
        cells = [cell for cell in others if is_solvable(changed(board, [cell]))]
        moves = [
            move for move in moves_on(board) if not {*move} & {*cells} and is_solvable(changed(board, move))
        ]
        assert run(finding_slips(board, Memory())) == (cells, moves, True)
        flipped, moved = flipped + bool(cells), moved + bool(moves)
    assert min(flipped, moved) >= 5


@pytest.mark.parametrize("seed", range(4))
def test_a_wall_one_cell_off_on_a_large_board_is_among_the_first_suspects(seed):
    level, _ = generated_board(40, seed)
    move = Random(seed).choice(moves_on(level))
    board, repairer = changed(level, move), PUZZLES["slide"].repairer()
    suspects = run(repairer.suspects(board, True, Memory()))
    ranked = [each.cells for each in run(repairer.likeliest(board, suspects))]
    assert ranked.index(frozenset(move)) < 20 < len(ranked) / 2
    assert 0 < len(gridwalk.repair(board).changed) <= 2


def test_a_search_that_is_cut_short_says_so():
    assert run(finding_slips(Board("slide", [".S."]), Memory()), time_limit=0) == ([], [], False)
