"""Halving the cases of a rim loses no solution, though each half keeps the cores of its case."""

from itertools import product

from gridwalk.puzzles.slide import rim
from tests.boards import framed, lattice, random_board, with_cell
from tests.unit.test_deduction import needs_a_search
from tests.unit.test_engines import assert_agrees, empty, has_rim, solutions


def test_cases_that_are_always_halved_agree_with_brute_force(monkeypatch):
    monkeypatch.setattr(rim, "SETTLED", 2)
    boards = [framed(random_board("slide", seed, 4)) for seed in range(12, 24)]
    boards += [with_cell(empty(4, 6), cell, mark) for cell, mark in product([(0, 0), (0, 2), (1, 2)], "*S")]
    boards += [lattice(8, 9, 5, shift) for shift in range(5)]
    boards = [
        each for each in boards if needs_a_search(each) and has_rim(each) and len(solutions(each)) <= 12
    ]
    for board in boards:
        assert_agrees(rim.search, board, solutions(board))
    assert sum(bool(solutions(board)) for board in boards) >= 5
