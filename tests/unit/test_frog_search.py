"""Each pruning rule of the frog's search, pushed to act as often as it can."""

from itertools import islice, product
from pathlib import Path

import pytest

from gridwalk import Board, Walk, count, solve, task
from gridwalk.board import with_marks
from gridwalk.puzzles.common.query import Query, Unlisted
from gridwalk.puzzles.common.restarts import luby
from gridwalk.puzzles.frog import depth_first, ends, impossible_leaves, position, schedule, sweep, turns
from gridwalk.puzzles.frog.pond import NO_LEAF, survey
from gridwalk.questions.listing import Listing
from tests import oracle
from tests.boards import random_board, thin_pond

SETTINGS = {
    "as shipped": {},
    "graph test after every failure": {"COSTLY_FAILURE": -1},
    "no graph test": {"MAX_LEAVES_FOR_GRAPH": 0},
    "frequent retreats": {"STEPS_PER_LUBY_UNIT": 1},
    "ends narrowed early": {"STEPS_PER_LUBY_UNIT": 1, "STEPS_BEFORE_NARROWING": -99},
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


def test_a_sweep_alone_agrees_with_brute_force(ponds):
    for board, expected in ponds:
        pond = task.run(survey(board, task.Memory()))
        if pond.size > 1:
            assert task.run(sweep.Sweep(pond, task.Memory()).counting()) == len(expected), board


@pytest.mark.parametrize("room", [0, 20_000, 1 << 20])
def test_a_count_is_the_same_whether_a_sweep_ends_it_or_gives_up(ponds, room, monkeypatch):
    monkeypatch.setattr(depth_first, "STEPS_PER_YIELD", 4)
    monkeypatch.setattr(schedule, "SOLUTIONS_BEFORE_SWEEP", 2)
    monkeypatch.setattr(schedule, "YIELDS_PER_TURN", 1)
    monkeypatch.setattr(sweep, "POSITIONS_PER_YIELD", 8)
    monkeypatch.setattr(sweep, "MOST_BYTES", room)
    for board, expected in ponds:
        assert count(board).count == len(expected), board


def two_blocks(side, spacing):
    """Blocks of 2×3 and 2×2 leaves, spread over a large pond, that share only the line of one more leaf."""
    leaves = {*product((0, spacing), (0, spacing, 2 * spacing)), *product((1, side - 1), (1, side - 1))}
    return with_marks(Board("frog", ["." * side] * side), dict.fromkeys([*leaves, (0, side - 1)], "o"))


@pytest.mark.parametrize("has_key", [True, False])
def test_large_ponds_and_large_counts_agree_with_brute_force(has_key, monkeypatch):
    monkeypatch.setattr(depth_first, "COSTLY_FAILURE", 2)
    if not has_key:
        monkeypatch.setattr(position, "MAX_LEAVES_FOR_KEY", 0)
    boards = [two_blocks(side, spacing) for side in (8, 13, 20) for spacing in (2, 3)]
    boards += [
        Board("frog", ["oooo"] * 3),
        Board("frog", ["o.o.o.o.", "." * 8, "ooo.....", *["......oo"] * 2]),
    ]
    boards += [thin_pond(seed, 16) for seed in range(4)]
    totals = [len(oracle.solutions("frog", board.rows)) for board in boards]
    assert [count(board).count for board in boards] == totals
    assert max(totals) > 64


def test_two_dense_parts_with_one_bridge_are_solved_in_little_work():
    checkerboard = Board("frog", ["o." * 15, ".o" * 15] * 15)
    events = islice(Listing(with_marks(checkerboard, {(0, 29): "o"}), Query()), 100)
    assert any(isinstance(event, Walk) for event in events)


def test_narrowed_roots_share_out_every_solution(ponds, monkeypatch):
    narrowings = 0
    for board, expected in ponds:
        pond = task.run(survey(board, task.Memory()))
        roots = task.run(ends.narrowed(turns.Turns(pond, 1 << 20))) if pond.size > 1 else None
        if roots is not None:
            narrowings += any(root.last != NO_LEAF for root in roots)
            monkeypatch.setattr(ends, "every_start", lambda _, roots=roots: roots)
            monkeypatch.setattr(depth_first, "STEPS_BEFORE_NARROWING", 1 << 60)
            walks = [event for event in depth_first.search(pond, Query()) if isinstance(event, Walk)]
            assert sorted((walk.start, walk.moves) for walk in walks) == expected, board
    assert narrowings > 20


def test_only_an_unsolvable_pond_has_a_core_and_no_leaf_of_it_is_spare(ponds, monkeypatch):
    monkeypatch.setattr(impossible_leaves, "SIZES", (4, 8))
    cores = 0
    for board, expected in ponds:
        pond = task.run(survey(board, task.Memory()))
        if pond.size > 1 and (reason := task.run(impossible_leaves.find(pond))):
            cores += 1
            assert not expected, board
            kept = [pond.cells.index(cell) for cell in reason.cells]
            assert not any(
                task.run(impossible_leaves._is_refuted(pond, kept[:at] + kept[at + 1 :]))
                for at in range(len(kept))
            )
    assert cores > 10


def test_a_core_is_given_as_the_reason(ponds):
    reasons = [solve(board).reason for board, expected in ponds if not expected]
    assert any(reason.kind == "core" and reason.cells for reason in reasons)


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
    assert "".join(str(luby(index)) for index in range(1, 16)) == "112112411211248"


def test_the_knot_in_the_manual_needs_an_end():
    manual = (Path(__file__).parents[2] / "docs" / "solvers.md").read_text("utf-8")
    drawn = manual.partition("### Knots")[2].partition("```text\n")[2].partition("\n```")[0]
    pond = task.run(survey(Board("frog", drawn.replace(" ", "").split()), task.Memory()))
    assert not pond.dead_ends()
    assert ends._knot(turns.Turns(pond, 1 << 20), [], []) == list(range(6))
