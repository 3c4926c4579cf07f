"""What programs that import gridwalk rely on. Add to this file, but never change or remove an entry."""

import ast
import dataclasses
import inspect
import pickle
import re
from pathlib import Path

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, Walk
from tests.release.outside import frog, slide

LIMITS = {"time_limit": None, "memory_limit": 2048}
REQUIRED = inspect.Parameter.empty
# Each argument with its default: those that may go by position, in order, and then the rest.
FUNCTIONS = {
    "parse": ({"text": REQUIRED}, {"puzzle": None}),
    "solve": ({"board": REQUIRED}, {"shortest": True, **LIMITS}),
    "count": ({"board": REQUIRED}, {"limit": None, **LIMITS}),
    "check": ({"board": REQUIRED, "walk": REQUIRED}, {}),
    "hint": ({"board": REQUIRED, "walk": None}, LIMITS),
    "repair": ({"board": REQUIRED}, {"unique": False, **LIMITS}),
    "generate": (
        {"puzzle": REQUIRED},
        {"size": None, "seed": None, "difficulty": None, "fixed_start": False, "solvable": False, **LIMITS},
    ),
}
CLASSES = {
    "Board": {"puzzle": REQUIRED, "rows": REQUIRED},
    "Walk": {"start": REQUIRED, "moves": ""},
    "Reason": {"kind": REQUIRED, "cells": REQUIRED, "message": REQUIRED},
    "SolveResult": {"status": REQUIRED, "walk": None, "optimal": False, "reason": None},
    "CountResult": {"count": REQUIRED, "exact": REQUIRED, "reason": None},
    "CheckResult": {"valid": REQUIRED, "legal_moves": REQUIRED, "message": REQUIRED, "reason": None},
    "HintResult": {"status": REQUIRED, "keep": None, "solution": None, "reason": None},
    "RepairResult": {"status": REQUIRED, "board": REQUIRED, "changed": REQUIRED, "reason": None},
    "GenerateResult": {"board": REQUIRED, "difficulty": REQUIRED, "seed": REQUIRED},
}
SIGNATURES = {
    **FUNCTIONS,
    **{name: (fields, {}) for name, fields in CLASSES.items()},
    "GridwalkError": ({"kind": REQUIRED, "line": None, "column": None}, {}),
}
ROOM = slide("S../*..")
LARGE = Board("slide", ["." * 150] * 150)


def expect(value, kind, /, **attributes):
    """Types count too, since 0 == False."""
    assert isinstance(value, kind)
    for name, frozen in attributes.items():
        found = getattr(value, name)
        assert (found, isinstance(found, type(frozen))) == (frozen, True), name


def test_the_public_names():
    assert set(SIGNATURES) <= set(gridwalk.__all__) & set(dir(gridwalk))
    assert re.match(r"\d+\.\d+\.\d+", gridwalk.__version__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_every_call_still_fits(name):
    positional, named = SIGNATURES[name]
    signature = inspect.signature(getattr(gridwalk, name))
    frozen = positional | named
    assert {each: signature.parameters[each].default for each in frozen} == frozen
    required = {each: each for each, default in frozen.items() if default is REQUIRED}
    assert signature.bind(**required).arguments == required
    assert signature.bind(*positional).arguments == {each: each for each in positional}
    assert signature.bind(**frozen).arguments == frozen


def test_a_board():
    pond = Board("frog", ["o.o", ".Lo"])
    expect(pond, Board, puzzle="frog", rows=("o.o", ".Lo"), height=2, width=3, start=(1, 1), facing="L")
    expect(ROOM, Board, start=(0, 0), facing=None)
    expect(frog("oo"), Board, start=None, facing=None)
    assert str(pond) == "2 3\no.o\n.Lo"


def test_parse():
    assert gridwalk.parse("S.") == gridwalk.parse(b"S.") == (slide("S."),)
    assert gridwalk.parse("S.", puzzle="frog") == (frog("S."),)


def test_solve():
    solved = {"status": "solved", "walk": Walk([0, 0], "RDL"), "start": (0, 0), "moves": "RDL"}
    expect(gridwalk.solve(ROOM), gridwalk.SolveResult, **solved, optimal=True, reason=None)
    expect(gridwalk.solve(ROOM, shortest=False), gridwalk.SolveResult, **solved)
    assert len(gridwalk.solve(slide(".../.../...")).moves) == 5
    result = gridwalk.solve(slide("..*."))
    expect(result, gridwalk.SolveResult, status="unsolvable", walk=None, start=None, moves=None)
    expect(result.reason, gridwalk.Reason, kind="split", cells=((0, 3),))
    assert isinstance(result.reason.message, str)


def test_count():
    expect(gridwalk.count(slide("../..")), gridwalk.CountResult, count=8, exact=True, reason=None)
    expect(gridwalk.count(slide("../.."), limit=3), gridwalk.CountResult, count=3, exact=False)


def test_check():
    for walk in ("RDL", Walk((0, 0), "RDL")):
        expect(gridwalk.check(ROOM, walk), gridwalk.CheckResult, valid=True, legal_moves=3, reason=None)
    result = gridwalk.check(ROOM, "RU")
    expect(result, gridwalk.CheckResult, valid=False, legal_moves=1)
    assert isinstance(result.message, str)


@pytest.mark.parametrize(
    ("walk", "keep", "move"), [(None, None, "R"), ("1,2:", None, "R"), ("RU", 1, "D"), ("RDL", 3, None)]
)
def test_hint(walk, keep, move):
    solved = {"status": "solved", "start": (0, 0), "solution": Walk((0, 0), "RDL"), "reason": None}
    expect(gridwalk.hint(ROOM, walk), gridwalk.HintResult, **solved, keep=keep, next=move)


def test_repair():
    result = gridwalk.repair(frog("Lo"))
    expect(result, gridwalk.RepairResult, status="solved", board=frog("L."), changed=((0, 1),), reason=None)
    assert gridwalk.repair(slide("..")).changed == ()
    assert gridwalk.count(gridwalk.repair(slide(".."), unique=True).board).count == 1


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
@pytest.mark.parametrize("fixed_start", [False, True])
def test_generate(puzzle, fixed_start):
    options = {"size": (5, 6), "seed": 7, "difficulty": "easy", "fixed_start": fixed_start}
    made = gridwalk.generate(puzzle, **options)
    expect(made, gridwalk.GenerateResult, seed=7)
    expect(made.board, Board, puzzle=puzzle, height=5, width=6)
    assert made.difficulty in ("easy", "medium", "hard")
    assert (made.board.start is not None, gridwalk.count(made.board).count) == (fixed_start, 1)
    assert gridwalk.generate(puzzle, **options) == made
    assert gridwalk.solve(gridwalk.generate(puzzle, **options, solvable=True).board).status == "solved"


@pytest.mark.parametrize("name", ["solve", "count", "hint", "repair"])
@pytest.mark.parametrize("kind", ["time", "memory"])
def test_a_limit_is_an_answer(name, kind):
    result = getattr(gridwalk, name)(LARGE, **{f"{kind}_limit": 1e-9})
    assert result.reason.kind == kind
    assert result.exact is False if name == "count" else result.status == "unknown"


def test_values_are_frozen_dataclasses_that_hash_and_pickle():
    values = [ROOM, Walk((0, 0)), gridwalk.solve(frog("Lo")).reason, gridwalk.check(ROOM, "R")]
    values += [ask(ROOM) for ask in (gridwalk.solve, gridwalk.count, gridwalk.hint, gridwalk.repair)]
    values.append(gridwalk.generate("frog", seed=1))
    for value in values:
        fields = CLASSES[type(value).__name__]
        assert set(fields) <= set(dataclasses.asdict(value))
        assert pickle.loads(pickle.dumps(value)) in {value}
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, next(iter(fields)), None)


def test_an_error_is_a_value_error_with_a_place():
    with pytest.raises(GridwalkError) as caught:
        gridwalk.parse("...\n..q")
    expect(caught.value, ValueError, line=2, column=3)
    assert str(GridwalkError("novel", 2, 3)) == "line 2, column 3: novel"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("cannot_generate", {"size": (1, 5)}),
        ("too_large", {"size": (1, 2001)}),
        ("bad_argument", {"seed": True}),
        ("out_of_time", {"size": (99, 99), "time_limit": 1e-9}),
        ("out_of_memory", {"size": (99, 99), "memory_limit": 0.001}),
    ],
)
def test_the_stable_kinds_of_error(kind, options):
    with pytest.raises(GridwalkError) as caught:
        gridwalk.generate("slide", **options)
    assert caught.value.kind == kind


def test_these_tests_import_nothing_private():
    for path in Path(__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for name in (prefix + each.name for each in node.names):
                    package, _, inside = name.partition(".")
                    assert package != "gridwalk" or inside in ("", *gridwalk.__all__), (path.name, name)
