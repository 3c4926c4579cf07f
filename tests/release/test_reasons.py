"""Kinds of reason, and their cells. Add to this file, but never change or remove an entry."""

import pytest

import gridwalk
from tests.release.outside import frog, slide

POND = frog("Ro./.oo")
ROOM = slide(".../..*")


@pytest.mark.parametrize(
    ("kind", "board", "cells"),
    [
        ("empty", slide("**"), []),
        ("split", slide("..*."), [(0, 3)]),
        ("dead_ends", slide(".S."), [(0, 0), (0, 2)]),
        ("colours", slide("*.../..../..../...*"), None),
        ("start_colour", slide(".S./.../..."), [(0, 1)]),
        ("dead_end_colour", slide("..**/.S.."), [(1, 3)]),
        ("lone_leaf", frog("oo./..o"), [(1, 2)]),
        ("no_first_jump", frog("Loo"), [(0, 0)]),
        ("core", frog("ooo./.ooo"), None),
        ("exhausted", slide("*..*/...."), []),
    ],
)
def test_why_there_is_no_solution(kind, board, cells):
    """None stands for cells that could rightly be chosen in several ways."""
    result = gridwalk.solve(board)
    assert (result.status, result.reason.kind) == ("unsolvable", kind)
    assert result.reason.cells if cells is None else result.reason.cells == tuple(cells)


@pytest.mark.parametrize(
    ("kind", "board", "walk", "legal_moves", "cells"),
    [
        ("backwards", POND, "RL", 1, [(0, 1)]),
        ("no_leaf", POND, "D", 0, [(0, 0)]),
        ("unfinished", POND, "RD", 2, [(1, 2)]),
        ("wrong_start", POND, "1,2:D", 0, [(0, 0)]),
        ("border", ROOM, "1,1:U", 0, [(0, 0)]),
        ("wall", ROOM, "1,1:RD", 1, [(1, 2)]),
        ("trail", ROOM, "1,1:RL", 1, [(0, 1)]),
        ("start_blocked", ROOM, "2,3:", 0, [(1, 2)]),
        ("start_outside", ROOM, gridwalk.Walk((-1, 0)), 0, []),
    ],
)
def test_the_first_fault_of_a_walk(kind, board, walk, legal_moves, cells):
    result = gridwalk.check(board, walk)
    assert (result.valid, result.legal_moves) == (False, legal_moves)
    assert (result.reason.kind, result.reason.cells) == (kind, tuple(cells))
