"""What programs may rely on. Add to these lists, but never change or remove an entry."""

import inspect
import json
import re

import pytest

import gridwalk
from gridwalk.cli.status import Exit

LIMITS = "time_limit=None, memory_limit=2048"
SIGNATURES = {
    "parse": "text, *, puzzle=None",
    "solve": f"board, *, shortest=True, {LIMITS}",
    "count": f"board, *, limit=None, {LIMITS}",
    "check": "board, walk",
    "hint": f"board, walk=None, *, {LIMITS}",
    "repair": f"board, *, unique=False, {LIMITS}",
    "generate": "puzzle, *, size=None, seed=None, difficulty=None, fixed_start=False, solvable=False, "
    + LIMITS,
}
# The fields in order, then the properties.
CLASSES = {
    "Board": ("puzzle rows", "facing height start width"),
    "Walk": ("start moves", ""),
    "Reason": ("kind cells message", ""),
    "SolveResult": ("status walk optimal reason", "moves start"),
    "CountResult": ("count exact reason", ""),
    "CheckResult": ("valid legal_moves message reason", ""),
    "HintResult": ("status keep solution reason", "next start"),
    "RepairResult": ("status board changed reason", ""),
    "GenerateResult": ("board difficulty seed", ""),
}
SEARCH = "--format --memory-limit --time-limit"
FLAGS = {
    "solve": f"{SEARCH} --puzzle --any",
    "count": f"{SEARCH} --puzzle --limit",
    "check": "--format --puzzle",
    "hint": f"{SEARCH} --puzzle",
    "repair": f"{SEARCH} --puzzle --unique",
    "generate": f"{SEARCH} --size --seed --count --difficulty --fixed-start --solvable",
    "convert": "--puzzle --to --site-url",
    "stress": "--seed --cases --duration --time-limit --site-url",
}
JSON_FIELDS = {
    "solve -": "puzzle board status start moves optimal reason",
    "count -": "count exact reason",
    "check - R": "valid legal_moves message reason",
    "hint -": "status keep start next reason",
    "repair -": "status puzzle board changed reason",
    "generate frog --seed 1": "puzzle board difficulty seed",
}


def test_the_public_names():
    assert sorted(gridwalk.__all__) == sorted([*SIGNATURES, *CLASSES, "GridwalkError"])
    assert set(dir(gridwalk)) == {*gridwalk.__all__, "__version__"}


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    parameters = inspect.signature(getattr(gridwalk, name)).parameters.values()
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(plain) == f"({SIGNATURES[name]})"


@pytest.mark.parametrize("name", CLASSES)
def test_classes(name):
    kind = getattr(gridwalk, name)
    fields = list(inspect.signature(kind).parameters)
    properties = [each for each in dir(kind) if not each.startswith("_") and each not in fields]
    assert (" ".join(fields), " ".join(properties)) == CLASSES[name]


def test_errors():
    error = gridwalk.GridwalkError("novel", 2, 3)
    assert {each for each in dir(error) if each[0] != "_"} - set(dir(ValueError)) == {
        "kind",
        "line",
        "column",
    }
    assert isinstance(error, ValueError)
    assert str(error) == "line 2, column 3: novel"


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
    with pytest.raises(gridwalk.GridwalkError) as caught:
        gridwalk.generate("slide", **options)
    assert caught.value.kind == kind


@pytest.mark.parametrize("command", FLAGS)
def test_flags(cli, command):
    assert set(re.findall(r"(?m)^  (--[a-z-]+)", cli(command, "--help").out)) == set(FLAGS[command].split())


@pytest.mark.parametrize("command", JSON_FIELDS)
def test_json_fields(cli, command):
    answer = json.loads(cli(*command.split(), "--format", "json", stdin="S.*.").out)
    assert set(answer) == set(JSON_FIELDS[command].split())
    assert answer.get("reason") is None or set(answer["reason"]) == {"kind", "cells", "message"}


def test_exit_statuses():
    assert {status.name: status for status in Exit} == {
        "OK": 0,
        "FAULT": 1,
        "BAD_INPUT": 2,
        "GAVE_UP": 3,
        "INTERRUPTED": 130,
        "CLOSED_PIPE": 141,
    }
