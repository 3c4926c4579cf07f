import pytest

import gridwalk
from gridwalk import Board


@pytest.mark.parametrize(
    ("puzzle", "rows", "kind", "cells"),
    [
        ("slide", "** **", "empty", []),
        ("slide", "..*. ..*.", "split", [(0, 3), (1, 3)]),
        ("slide", "... *.*", "dead_ends", [(0, 0), (0, 2), (1, 1)]),
        ("slide", ".S.", "dead_ends", [(0, 0), (0, 2)]),
        (
            "slide",
            "*... .... .... ...*",
            "colours",
            [(0, 1), (0, 3), (1, 0), (1, 2), (2, 1), (2, 3), (3, 0), (3, 2)],
        ),
        ("slide", ".S. ... ...", "start_colour", [(0, 1)]),
        ("slide", "S.. ..* ...", "dead_ends", [(0, 2), (2, 2)]),
        ("slide", "..** .S..", "dead_end_colour", [(1, 3)]),
        ("frog", ".. ..", "empty", []),
        ("frog", "oo. ..o", "lone_leaf", [(1, 2)]),
        ("frog", "ooo.. ...oo", "split", [(1, 3), (1, 4)]),
        ("frog", "Loo", "no_first_jump", [(0, 0)]),
        ("frog", "ooo .o.", "dead_ends", [(0, 0), (0, 2), (1, 1)]),
        ("frog", "oSo", "dead_ends", [(0, 0), (0, 2)]),
    ],
)
def test_a_simple_reason_names_its_cells(puzzle, rows, kind, cells):
    result = gridwalk.solve(Board(puzzle, rows.split()))
    assert (result.status, result.reason.kind, list(result.reason.cells)) == ("unsolvable", kind, cells)


def test_without_a_simple_reason_the_search_was_exhaustive():
    reason = gridwalk.solve(Board("slide", ["*..*", "...."])).reason
    assert reason.kind == "exhausted"
    assert "exhaustive" in reason.message
