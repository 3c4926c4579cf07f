"""The engines together: taking turns, progress and the memory budget."""

from itertools import cycle

import pytest

import gridwalk
from gridwalk import Board, Walk, task
from gridwalk.puzzles.slide import schedule
from gridwalk.questions.listing import Listing
from gridwalk.questions.solve import solving
from gridwalk.search.query import Query
from tests import oracle
from tests.boards import generated_board, random_board


def test_engines_that_take_turns_report_each_solution_once(monkeypatch):
    monkeypatch.setattr(schedule, "_order", lambda *_: cycle([schedule.SEARCH] + [schedule.DEDUCE] * 20))
    monkeypatch.setattr(schedule, "MAX_SEEN", 2)
    for seed in range(80):
        board = random_board("slide", seed)
        expected = oracle.solutions("slide", board.rows)
        walks = [(event.start, event.moves) for event in Listing(board, Query()) if isinstance(event, Walk)]
        assert sorted(walks) == expected, board
        assert gridwalk.count(board).count == len(expected), board
        assert len(gridwalk.solve(board).moves or "") == min((len(moves) for _, moves in expected), default=0)


def test_a_large_board_reports_its_settled_share_and_then_a_first_walk():
    board, _ = generated_board(80, 2)
    shares = []

    def watch(progress):
        if progress.settled is not None:
            shares.append(progress.settled)
        return progress.best and task.INTERRUPTED

    result = task.run(solving(board, True, task.Memory()), watch=watch)
    assert shares[0] < 0.2 < 0.6 < max(shares) <= 1
    assert (result.status, result.optimal, result.reason.kind) == ("solved", False, "interrupted")
    assert oracle.is_solution("slide", board.rows, result.start, result.moves)


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_passing_the_memory_budget_is_unknown(puzzle):
    board = Board("frog", ["o" * 50] * 50) if puzzle == "frog" else generated_board(80, 2)[0]
    result, counted = gridwalk.solve(board, memory_limit=1), gridwalk.count(board, memory_limit=1)
    assert (result.status, result.reason.kind) == ("unknown", "memory")
    assert (counted.exact, counted.reason.kind) == (False, "memory")
    assert gridwalk.solve(board, shortest=False, memory_limit=16).status == "solved"


def test_a_walk_that_the_bound_has_overtaken_is_not_passed_on():
    query = Query()
    query.max_moves = 2
    engines = [iter([Walk((0, 0), "RDL")]), iter([Walk((0, 1), "LD")])]
    assert list(schedule._take_turns(engines, cycle([0, 1]), query)) == [Walk((0, 1), "LD")]


@pytest.mark.parametrize("purpose", ["deductions", "clauses"])
def test_deduction_claims_memory_as_it_grows(purpose):
    class Strict(task.Memory):
        def claim(self, claimed_for, size):
            super().claim(claimed_for, size << 30 if claimed_for == purpose else size)

    result = task.run(solving(generated_board(40, 3)[0], True, Strict()))
    assert (result.optimal, result.reason.kind) == (False, "memory")


def test_a_stop_while_looking_for_a_better_reason_keeps_the_proof():
    board = Board("frog", ["..o..o", "oo.o.o", ".o.ooo"])
    yields = len(list(Listing(board, Query())))
    stops = iter([None] * yields + [task.TIME])
    result = task.run(solving(board, True, task.Memory()), watch=lambda _: next(stops))
    assert (result.status, result.reason.kind) == ("unsolvable", "exhausted")
