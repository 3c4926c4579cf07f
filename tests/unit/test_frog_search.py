"""Each pruning rule of the frog's search, pushed to act as often as it can."""

from itertools import product

import pytest

from gridwalk import Board, Walk
from gridwalk.frog import depth_first, turns
from gridwalk.puzzle import Query, Unlisted
from gridwalk.questions.listing import Listing
from tests import oracle
from tests.boards import random_board, thin_pond

SETTINGS = {
    "as shipped": {},
    "graph test after every failure": {"COSTLY_FAILURE": -1},
    "no graph test": {"MAX_LEAVES_FOR_GRAPH": 0},
    "frequent retreats": {"STEPS_PER_LUBY_UNIT": 1},
    "a memo that is always full": {"MEMO_BYTES": 500},
}


@pytest.fixture(scope="module")
def ponds():
    boards = [random_board("frog", seed, 6) for seed in range(150)]
    boards += [thin_pond(seed, 8 + seed % 8) for seed in range(100)]
    return [(board, oracle.solutions("frog", board.rows)) for board in boards]


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_solution_is_reported_exactly_once(ponds, setting, monkeypatch):
    for name, value in SETTINGS[setting].items():
        monkeypatch.setattr(depth_first, name, value)
    for board, expected in ponds:
        walks = [event for event in Listing(board, Query()) if isinstance(event, Walk)]
        assert sorted((walk.start, walk.moves) for walk in walks) == expected, board
        events = list(Listing(board, Query(count_only=True)))
        bulk = sum(event.solutions for event in events if isinstance(event, Unlisted))
        assert bulk + sum(isinstance(event, Walk) for event in events) == len(expected), board


def test_the_line_rule_keeps_every_role_that_a_legal_line_uses():
    def is_legal(roles):
        at = [rank for rank, role in enumerate(roles) if role == turns.TURN]
        passed = [rank for rank, role in enumerate(roles) if role == turns.ALONG]
        return len(at) % 2 == 0 and all(at and at[0] < rank < at[-1] for rank in passed)

    def pack(digits):
        return sum(digit << 3 * rank for rank, digit in enumerate(digits))

    refuted = 0
    for digits in product(range(8), repeat=4):
        choices = [[role for role in (1, 2, 4) if role & digit] or [0] for digit in digits]
        narrowed = turns.narrow(pack(digits))
        refuted += narrowed is None
        for roles in filter(is_legal, product(*choices)):
            assert narrowed is not None, digits
            assert not pack(roles) & ~narrowed, digits
    assert refuted


def test_a_walk_of_thousands_of_jumps_needs_no_recursion():
    board = Board("frog", ["o" * 60] * 60)
    walk = next(event for event in Listing(board, Query()) if isinstance(event, Walk))
    assert oracle.is_solution("frog", board.rows, walk.start, walk.moves)


def test_luby_sequence():
    assert "".join(str(depth_first.luby(index)) for index in range(1, 16)) == "112112411211248"
