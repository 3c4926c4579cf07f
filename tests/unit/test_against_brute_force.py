"""The public answers, on seeded boards, against a brute force that shares no code with them."""

import pytest

import gridwalk
from gridwalk import Board, Walk
from tests import oracle
from tests.boards import random_board, symmetries

EDGE_CASES = {
    "slide": [["."], ["S"], ["*"], ["**", "**"], ["....."], ["..S.."], ["S...."], [".", ".", "."], [".*."]],
    "frog": [["o"], ["U"], ["S"], ["."], ["..", ".."], ["o.oo"], ["oRo"], ["L.oo"], ["o", "S", "o"], ["Ro"]],
}


def boards(puzzle):
    yield from (Board(puzzle, rows) for rows in EDGE_CASES[puzzle])
    yield from (random_board(puzzle, seed, 6) for seed in range(400))


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_solvability_fewest_moves_and_counts(puzzle):
    counts = set()
    for board in boards(puzzle):
        expected = oracle.solutions(puzzle, board.rows)
        counts.add(min(len(expected), 2))
        best, first = gridwalk.solve(board), gridwalk.solve(board, shortest=False)
        counted = gridwalk.count(board)
        assert (counted.count, counted.exact) == (len(expected), True), board
        assert best.status == first.status == ("solved" if expected else "unsolvable"), board
        if expected:
            fewest = min(len(moves) for _, moves in expected)
            assert (best.start, best.moves) in expected, board
            assert (first.start, first.moves) in expected, board
            assert (len(best.moves), best.optimal) == (fewest, True), board
            assert len(first.moves) == fewest or not first.optimal, board
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_a_limit_stops_the_count(puzzle):
    for board in boards(puzzle):
        total = len(oracle.solutions(puzzle, board.rows))
        counted = gridwalk.count(board, limit=2)
        assert (counted.count, counted.exact) == (min(total, 2), total < 2), board


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_check_accepts_exactly_the_solutions(puzzle):
    verdicts = set()
    for seed in range(150):
        board = random_board(puzzle, seed)
        for start, moves in oracle.solutions(puzzle, board.rows)[:3]:
            for variant in (moves, moves[:-1], moves + "U", moves[::-1], moves.replace("R", "L", 1)):
                valid = gridwalk.check(board, Walk(start, variant)).valid
                assert valid == oracle.is_solution(puzzle, board.rows, start, variant), (board, variant)
                verdicts.add(valid)
    assert verdicts == {True, False}


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_answers_do_not_change_under_rotation_or_reflection(puzzle):
    for seed in range(40):
        answers = {
            (gridwalk.count(board).count, len(gridwalk.solve(board).moves or ""))
            for board in symmetries(random_board(puzzle, seed, 7))
        }
        assert len(answers) == 1, seed


def test_an_empty_three_by_three_takes_five_moves():
    assert len(gridwalk.solve(Board("slide", ["..."] * 3)).moves) == 5
