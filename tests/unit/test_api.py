import pickle

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, Walk, task
from gridwalk.questions.count import counting
from gridwalk.questions.solve import solving

POND = Board("frog", ["Ro.", ".oo"])
ROOM = Board("slide", ["...", "..*"])
OPEN = Board("slide", ["." * 40] * 40)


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
