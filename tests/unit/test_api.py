import dataclasses
import json
import pickle

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, Walk, bridge, task
from gridwalk.questions.count import counting
from gridwalk.questions.solve import solving

POND = Board("frog", ["Ro.", ".oo"])
ROOM = Board("slide", ["...", "..*"])
OPEN = Board("slide", ["." * 40] * 40)


@pytest.mark.parametrize(
    ("board", "walk", "kind", "legal_moves"),
    [
        (POND, "RL", "backwards", 1),
        (POND, "D", "no_leaf", 0),
        (POND, "r d", "unfinished", 2),
        (POND, "1,2:D", "wrong_start", 0),
        (ROOM, "1,1:U", "border", 0),
        (ROOM, "1,1:RD", "wall", 1),
        (ROOM, "1,1:RL", "trail", 1),
        (ROOM, "2,3:", "start_blocked", 0),
        (ROOM, Walk((-1, 0)), "start_outside", 0),
    ],
)
def test_check_finds_the_first_fault(board, walk, kind, legal_moves):
    result = gridwalk.check(board, walk)
    assert (result.valid, result.reason.kind, result.legal_moves) == (False, kind, legal_moves)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gridwalk.solve("..."),
        lambda: gridwalk.solve(Board("chess", ["."])),
        lambda: gridwalk.solve(Board("slide", [".o"])),
        lambda: gridwalk.solve(Board("slide", ["SS"])),
        lambda: gridwalk.solve(ROOM, time_limit=float("nan")),
        lambda: gridwalk.count(ROOM, limit=0),
        lambda: gridwalk.check(ROOM, "RD"),
        lambda: gridwalk.check(POND, "RX"),
        lambda: gridwalk.parse(None),
        lambda: Board("slide", "..."),
        lambda: Board("slide", []),
        lambda: Board("slide", ["..", "."]),
        lambda: Walk((1,), ""),
    ],
)
def test_misuse_raises_our_own_error(call):
    with pytest.raises(GridwalkError) as caught:
        call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_results_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        gridwalk.solve(POND).optimal = False


def test_a_search_stopped_at_once_is_unknown():
    board = Board("slide", ["." * 100] * 100)
    result = task.run(solving(board, True, task.Memory()), watch=lambda _: task.TIME)
    assert (result.status, result.optimal, result.reason.kind) == ("unknown", False, "time")
    counted = task.run(counting(board, None, task.Memory()), watch=lambda _: task.TIME)
    assert (counted.count, counted.exact) == (0, False)


def test_a_search_stopped_with_a_walk_in_hand_is_solved_but_not_optimal():
    result = task.run(solving(OPEN, True, task.Memory()), watch=lambda progress: progress.best and task.TIME)
    assert (result.status, result.optimal) == ("solved", False)
    assert gridwalk.check(OPEN, result.walk).valid


def replies(**request):
    job = bridge.Job(json.dumps(request))
    found = [json.loads(job.run(0))]
    while "progress" in found[-1]:
        found.append(json.loads(job.run(0)))
    return found


def test_the_bridge_reports_the_best_walk_and_then_the_result():
    *progress, last = replies(op="solve", board={"puzzle": "slide", "rows": ["..."] * 3})
    best = [reply["progress"]["best"] for reply in progress if reply["progress"]["best"]]
    assert best[-1] == {"start": last["result"]["start"], "moves": last["result"]["moves"]}


def test_the_bridge_parses_within_the_limit_of_the_page():
    assert replies(op="parse", text="S#")[-1]["result"]["boards"] == [{"puzzle": "slide", "rows": ["S*"]}]
    error = replies(op="parse", text="." * 301)[-1]["error"]
    assert (error["kind"], error["values"]["limit"]) == ("too_many_cols", 300)
