"""The engines together: taking turns, progress and the memory budget."""

import tracemalloc
from itertools import cycle, islice, repeat

import pytest

import gridwalk
from gridwalk import Board, Walk, task
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.frog import depth_first, position
from gridwalk.puzzles.slide import schedule
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.questions.listing import Listing
from gridwalk.questions.solve import solving
from tests import oracle
from tests.boards import generated_board, random_board, with_cell


class Strict(task.Memory):
    """Refuses any claim for these purposes."""

    def __init__(self, *purposes):
        super().__init__()
        self.purposes, self.refused = purposes, set()

    def claim(self, purpose, size):
        if size and purpose in self.purposes:
            self.refused.add(purpose)
            size = 1 << 40
        super().claim(purpose, size)


def test_engines_that_take_turns_report_each_solution_once(monkeypatch):
    monkeypatch.setattr(schedule, "_order", lambda _, searcher, deducer: cycle([searcher] + [deducer] * 20))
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
    result, counted = gridwalk.solve(board, memory_limit=0.5), gridwalk.count(board, memory_limit=0.5)
    assert (result.status, result.reason.kind) == ("unknown", "memory")
    assert (counted.exact, counted.reason.kind) == (False, "memory")
    assert gridwalk.solve(board, shortest=False, memory_limit=16).status == "solved"


def test_a_walk_that_the_bound_has_overtaken_is_not_passed_on():
    query = Query()
    query.max_moves = 2
    engines = [schedule.Engine(iter([walk])) for walk in (Walk((0, 0), "RDL"), Walk((0, 1), "LD"))]
    assert list(schedule._take_turns(cycle(engines), query)) == [Walk((0, 1), "LD")]


@pytest.mark.parametrize("purpose", ["deductions", "clauses"])
def test_deduction_claims_memory_as_it_grows(purpose):
    result = task.run(solving(generated_board(40, 3)[0], True, Strict(purpose, "search")))
    assert (result.optimal, result.reason.kind) == (False, "memory")


@pytest.mark.parametrize("purpose", ["search", "network", "deductions"])
def test_an_engine_that_runs_out_of_memory_leaves_the_board_to_the_other(purpose, monkeypatch):
    board, memory = generated_board(16, 1)[0], Strict(purpose)
    fewest = len(gridwalk.solve(board).moves)
    monkeypatch.setattr(schedule, "HEAD_START", 1)
    monkeypatch.setattr(schedule, "CELLS_PER_SEARCH_YIELD", 10**6)
    result = task.run(solving(board, True, memory))
    assert (len(result.moves), result.optimal, memory.refused) == (fewest, True, {purpose})
    assert {claimant for claimant, _ in memory._claims} == {None}


def test_a_search_left_alone_gives_up_where_it_would_never_end(monkeypatch):
    monkeypatch.setattr(schedule, "GRACE", 10)
    monkeypatch.setattr(schedule, "HOPELESS", 100)
    result = task.run(solving(generated_board(80, 2)[0], True, Strict("network")))
    assert (result.optimal, result.reason.kind) == (False, "memory")


@pytest.mark.parametrize("is_search_ahead", [True, False])
def test_most_turns_go_to_the_engine_that_is_nearer_its_end(is_search_ahead):
    searcher = schedule.Engine(repeat(task.Progress(done=0.99 if is_search_ahead else 0.001)))
    deducer = schedule.Engine(repeat(task.WORKING))
    order = schedule._order(Grid(Board("slide", ["...."] * 4)), searcher, deducer)
    list(islice(schedule._take_turns(order, Query()), 2000))
    leader, other = (searcher, deducer) if is_search_ahead else (deducer, searcher)
    assert leader.yields > 5 * other.yields > 500


def test_a_full_pond_holds_no_more_than_it_claims(monkeypatch):
    monkeypatch.setattr(depth_first, "MEMO_BYTES", 1 << 16)  # or its slack would hide the rest
    monkeypatch.setattr(position, "MAX_LEAVES_FOR_KEY", 0)
    board, memory = Board("frog", ["o" * 600] * 3), task.Memory(64)
    tracemalloc.start()
    try:
        assert task.run(solving(board, False, memory)).status == "solved"
        _, held = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held <= (64 << 20) - memory.spare <= 2 * held


def test_a_stop_while_looking_for_a_better_reason_keeps_the_proof():
    board = Board("frog", ["..o..o", "oo.o.o", ".o.ooo"])
    yields = len(list(Listing(board, Query())))
    stops = iter([None] * yields + [task.TIME])
    result = task.run(solving(board, True, task.Memory()), watch=lambda _: next(stops))
    assert (result.status, result.reason.kind) == ("unsolvable", "exhausted")


def test_more_memory_never_costs_a_proof():
    board, walk = generated_board(36, 1)
    board = with_cell(board, walk.start, "S")
    counts = {gridwalk.count(board, memory_limit=tenths / 10) for tenths in (2, 14, 15, 16, 17, 18, 25)}
    assert counts == {gridwalk.CountResult(2, True)}
