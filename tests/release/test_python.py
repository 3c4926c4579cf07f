"""What programs that import gridwalk rely on. Add to this file, but never change or remove an entry."""

import ast
import dataclasses
import inspect
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, Walk
from tests.release.outside import HOME, frog, slide

LIMITS = {"time_limit": None, "memory_limit": 2048}
REQUIRED = inspect.Parameter.empty
# Each argument with its default: those that may go by position, in order, and then the rest.
FUNCTIONS = {
    "parse": ({"text": REQUIRED}, {"puzzle": None}),
    "solve": ({"board": REQUIRED}, {"shortest": True, **LIMITS}),
    "count": ({"board": REQUIRED}, {"limit": None, **LIMITS}),
    "check": ({"board": REQUIRED, "walk": REQUIRED}, {}),
    "hint": ({"board": REQUIRED, "walk": None}, LIMITS),
    "solutions": ({"board": REQUIRED}, LIMITS),
    "explain": ({"board": REQUIRED, "walk": None}, {"max_lines": 50, **LIMITS}),
    "grade": ({"board": REQUIRED}, LIMITS),
    "trace": ({"board": REQUIRED}, {"without": (), "limit": None, **LIMITS}),
    "convert": (
        {"boards": REQUIRED, "to": REQUIRED},
        {"title": "", "author": "", "solution": False, "site_url": None, **LIMITS},
    ),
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
    "Line": {"start": REQUIRED, "moves": REQUIRED, "reason": REQUIRED},
    "ExplainResult": {"status": REQUIRED, "keep": None, "lines": (), "complete": False, "reason": None},
    "GradeResult": {
        "status": REQUIRED,
        "difficulty": None,
        "hardest": None,
        "exact": False,
        "walk": None,
        "reason": None,
    },
    "TraceResult": {"status": REQUIRED, "nodes": REQUIRED, "cuts": REQUIRED, "reason": None},
    "RepairResult": {"status": REQUIRED, "board": REQUIRED, "changed": REQUIRED, "reason": None},
    "GenerateResult": {"board": REQUIRED, "difficulty": REQUIRED, "seed": REQUIRED},
}
SIGNATURES = {
    **FUNCTIONS,
    **{name: (fields, {}) for name, fields in CLASSES.items()},
    "GridwalkError": ({"kind": REQUIRED, "line": None, "column": None}, {}),
}
ROOM = slide("S../*..")
FORK = slide("S./../.*")  # going down first loses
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


def test_solutions():
    found = gridwalk.solutions(slide(".."))
    assert {next(found), *found} == {Walk((0, 0), "R"), Walk((0, 1), "L")}
    assert isinstance(next(gridwalk.solutions(slide("/".join(["." * 30] * 30)))), Walk)
    with pytest.raises(GridwalkError) as caught:
        next(gridwalk.solutions(LARGE, time_limit=1e-9))
    assert caught.value.kind == "out_of_time"


def test_explain():
    result = gridwalk.explain(FORK, "D", max_lines=1)
    expect(result, gridwalk.ExplainResult, status="solved", keep=0, complete=True, reason=None)
    [line] = result.lines
    expect(line, gridwalk.Line, start=(0, 0))
    assert (line.moves[0], type(line.reason)) == ("D", gridwalk.Reason)
    expect(gridwalk.explain(ROOM), gridwalk.ExplainResult, status="solved", lines=(), complete=True)


def test_grade():
    graded = {"difficulty": "easy", "hardest": 1, "exact": True, "walk": Walk((0, 0), "D")}
    expect(gridwalk.grade(FORK), gridwalk.GradeResult, status="solved", **graded, reason=None)


def test_trace():
    result = gridwalk.trace(ROOM, without=["split"])
    expect(result, gridwalk.TraceResult, status="solved", nodes=4, reason=None)
    assert result.cuts["stuck"] == 0
    expect(gridwalk.trace(ROOM, limit=2), gridwalk.TraceResult, status="unknown", nodes=2)


@pytest.mark.parametrize(
    ("puzzle", "rules"),
    [
        (slide, "split dead_ends colours dead_end_colour rooms corridor_colour junction two_corridors"),
        (frog, "lone_leaf split dead_ends next_or_last rooms"),
    ],
)
def test_the_rules_of_a_trace(puzzle, rules):
    assert set(gridwalk.trace(puzzle("S"), without=rules.split()).cuts) >= {"stuck", *rules.split()}


def test_convert():
    assert gridwalk.convert(ROOM, "text") == str(ROOM)
    assert gridwalk.convert([ROOM, FORK], "coil") == "x=3&y=2&board=...X..\nx=2&y=3&board=.....X"
    address = gridwalk.convert([ROOM, FORK], "pack", title="T", author="A", site_url="https://example.org/")
    assert (address.startswith("https://example.org/#gw2p"), gridwalk.parse(address)) == (True, (ROOM, FORK))
    assert gridwalk.convert(ROOM, "svg", solution=True) != gridwalk.convert(ROOM, "svg")
    assert gridwalk.convert([ROOM, FORK], "sheet").count("<svg") == 4


def test_boards_and_results_draw_themselves_in_a_notebook():
    """In a new process, where no function has been used before the board is shown."""
    program = "import gridwalk; print(gridwalk.Board('frog', ['Ro'])._repr_svg_())"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=HOME).startswith(b"<svg")
    questions = ["solve", "count", "hint", "explain", "grade", "trace", "repair"]
    results = [getattr(gridwalk, name)(FORK) for name in questions]
    for result in (*results, gridwalk.check(FORK, "D"), gridwalk.generate("frog", seed=1)):
        assert result._repr_svg_().startswith("<svg")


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


@pytest.mark.parametrize("name", ["solve", "count", "hint", "repair", "explain", "grade"])
@pytest.mark.parametrize("kind", ["time", "memory"])
def test_a_limit_is_an_answer(name, kind):
    result = getattr(gridwalk, name)(LARGE, **{f"{kind}_limit": 1e-9})
    assert result.reason.kind == kind
    assert result.exact is False if name == "count" else result.status == "unknown"


def test_values_are_frozen_dataclasses_that_hash_and_pickle():
    values = [ROOM, Walk((0, 0)), gridwalk.solve(frog("Lo")).reason, gridwalk.check(ROOM, "R")]
    values += [ask(ROOM) for ask in (gridwalk.solve, gridwalk.count, gridwalk.hint, gridwalk.repair)]
    values.append(gridwalk.generate("frog", seed=1))
    values += [gridwalk.explain(FORK, "D"), *gridwalk.explain(FORK, "D").lines, gridwalk.grade(FORK)]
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
