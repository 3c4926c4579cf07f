"""Freeing a chain of a few thousand objects overflows Pyodide's stack and kills it. No search holds one."""

import gc
import weakref
from itertools import islice

import pytest

from gridwalk import Board, Walk
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.frog import schedule as frog_schedule
from gridwalk.puzzles.slide import depth_first
from gridwalk.puzzles.slide.deduce import engine
from gridwalk.task import TIME, Stopped
from tests import oracle
from tests.boards import generated_board, with_cell

MANY_MOVES = 5000


def full_pond():
    return Board("frog", ["o" * 75] * 75)


def winding_corridor():
    """Bands of a square wave, each joined to the next at alternate sides."""
    crests, troughs = "..*." * 50 + "..*", "*..." * 50 + "*.."
    rightward = [crests, troughs, ".".rjust(len(crests), "*")]
    leftward = [row[::-1] for row in rightward]
    return Board("slide", (rightward + leftward) * 14)


def level():
    board, walk = generated_board(130, 1)
    return with_cell(board, walk.start, "S")


@pytest.mark.parametrize(
    ("search", "make_board"),
    [(frog_schedule.search, full_pond), (depth_first.search, winding_corridor), (engine.search, level)],
    ids=["frog", "depth-first", "deduction"],
)
def test_a_long_walk_is_built_stopped_and_freed(search, make_board):
    board = make_board()
    finished = search(board, Query())
    yields, walk = next((rank, event) for rank, event in enumerate(finished) if isinstance(event, Walk))
    assert len(walk.moves) > MANY_MOVES
    assert oracle.is_solution(board.puzzle, board.rows, walk.start, walk.moves)

    stopped = search(board, Query())
    assert not any(isinstance(event, Walk) for event in islice(stopped, yields * 9 // 10))
    with pytest.raises(Stopped):
        stopped.throw(Stopped(TIME))

    searches = [weakref.ref(finished), weakref.ref(stopped)]
    del finished, stopped
    gc.collect()
    assert [reference() for reference in searches] == [None, None]
