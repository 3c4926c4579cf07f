"""The best attempt at a board, against brute force."""

import json
from itertools import count
from unittest import mock

import pytest

import gridwalk
from gridwalk import Board, LongestResult
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.longest import finding_longest
from gridwalk.task import TIME, Memory, run
from tests import oracle
from tests.boards import random_board, scribble


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("starts_per_width", [1000, 2])
def test_it_visits_as_many_cells_as_brute_force(puzzle, starts_per_width):
    boards = [random_board(puzzle, seed, 4) for seed in range(120)]
    boards += [scribble(puzzle, 6, 0.25, seed, "S" * (seed % 2)) for seed in range(20)]
    missed = set()
    for board in boards:
        with mock.patch("gridwalk.puzzles.common.edit_search.STARTS_PER_WIDTH", starts_per_width):
            result = gridwalk.longest(board)
        left = {walk: len(cells) for walk, (_, cells, _) in oracle.positions(puzzle, board.rows).items()}
        if left:
            assert result.cells - result.visited == left[result.start, result.moves] == min(left.values()), (
                board
            )
        assert (result.optimal, result.reason) == (True, None)
        missed.add(result.cells - result.visited)
    assert missed >= {0, 1, 2, 3}


def test_a_walk_is_called_the_longest_only_once_that_is_proved():
    board = scribble("slide", 7, 0.1, 1)
    most, seen = gridwalk.longest(board).visited, set()
    for patience in (0, 3, 6, 12):
        yields = count()
        result = run(
            finding_longest(board, Memory()),
            watch=lambda _, y=yields, n=patience: TIME if next(y) == n else None,
        )
        assert (result.optimal, result.reason) == (False, TIME)
        seen.add(result.visited)
    assert 0 < max(seen) <= most


def test_a_board_with_nothing_to_visit_has_no_walk():
    assert gridwalk.longest(Board("frog", [".."])) == LongestResult(None, 0, 0, True)


def test_the_command(cli):
    assert "The longest walk visits 3 of 4 cells." in cli("longest", stdin="...\n*.*\n").out
    assert json.loads(cli("longest", "--format", "json", stdin="oRoo\n").out) == {
        "start": [0, 1],
        "moves": "RR",
        "visited": 3,
        "cells": 4,
        "optimal": True,
        "reason": None,
    }
