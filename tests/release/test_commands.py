"""What scripts that run gridwalk rely on. Add to this file, but never change or remove an entry."""

import json
import os
import signal
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest

import gridwalk
from tests.release.outside import COMMAND, HOME, INSTANT, LARGE, answers, frog, holds, run, slide

ROOM = "2 3\nS..\n*..\n"
POND = "2 3\nR.o\n.oo\n"
FORK = "3 2\nS.\n..\n.*\n"  # going down first loses
SPLIT = "1 4\n..*.\n"
GAME = "gw1s020348003y00000006RsDJLk9S"  # ROOM, with its solution
SEARCH = ["--time-limit", "60.5", "--memory-limit", "64"]
WHY_SPLIT = {"kind": "split", "cells": [[0, 3]], "message": str}
SVG = "{http://www.w3.org/2000/svg}svg"
SILENT_PROGRAM = [sys.executable, "-c", ""]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def cut_short(kind):
    return {"kind": kind, "cells": [], "message": str}


def test_version():
    assert run("--version") == (0, f"gridwalk {gridwalk.__version__}\n")


@pytest.mark.parametrize(
    "command",
    [
        "",
        "solve",
        "count",
        "check",
        "hint",
        "explain",
        "grade",
        "trace",
        "repair",
        "generate",
        "convert",
        "stress",
    ],
)
def test_help(command):
    status, out = run(*command.split(), "--help")
    assert (status, f"gridwalk {command}" in out) == (0, True)


@pytest.mark.parametrize("flags", [[], ["--any", *SEARCH]])
def test_solve(flags):
    solved = {"status": "solved", "start": [0, 0], "moves": "RDL", "optimal": bool if flags else True}
    unsolvable = {"status": "unsolvable", "start": None, "moves": None, "optimal": False}
    assert holds(
        answers("solve", *flags, stdin=ROOM + POND + SPLIT),
        [
            {"puzzle": "slide", "board": ["S..", "*.."], **solved, "reason": None},
            {"puzzle": "frog", "board": ["R.o", ".oo"], **solved, "reason": None},
            {"puzzle": "slide", "board": ["..*."], **unsolvable, "reason": WHY_SPLIT},
        ],
    )


def test_count():
    assert holds(
        answers("count", "--limit", 3, *SEARCH, stdin=f"{ROOM}{SPLIT}2 2\n..\n.."),
        [
            {"count": 1, "exact": True, "reason": None},
            {"count": 0, "exact": True, "reason": WHY_SPLIT},
            {"count": 3, "exact": False, "reason": cut_short("limit")},
        ],
    )


def test_check():
    valid = [{"valid": True, "legal_moves": 3, "message": str, "reason": None}]
    assert holds(answers("check", "-", "RDL", stdin=ROOM), valid)
    assert holds(answers("check", GAME, "-", stdin="1,1:RDL\n"), valid)
    assert holds(answers("check", GAME, GAME), valid)
    wall = {"kind": "wall", "cells": [[1, 0]], "message": str}
    assert holds(
        answers("check", GAME, "D", status=1),
        [{"valid": False, "legal_moves": 0, "message": str, "reason": wall}],
    )


def test_hint():
    solved = {"status": "solved", "start": [0, 0], "reason": None}
    lost = {"status": "unsolvable", "keep": None, "start": None, "next": None, "reason": WHY_SPLIT}
    assert holds(answers("hint", "-", stdin=ROOM + SPLIT), [{**solved, "keep": None, "next": "R"}, lost])
    assert holds(answers("hint", GAME, "RU"), [{**solved, "keep": 1, "next": "D"}])
    assert holds(answers("hint", GAME, *SEARCH, GAME), [{**solved, "keep": 3, "next": None}])


def test_explain():
    solved = {"status": "solved", "lines": [], "complete": True, "reason": None}
    assert holds(answers("explain", "-", *SEARCH, stdin=ROOM), [{**solved, "keep": None}])
    assert holds(answers("explain", GAME, "R"), [{**solved, "keep": 1}])
    border = {"kind": "border", "cells": [[0, 2]], "message": str}
    assert holds(answers("explain", GAME, "RU"), [{**solved, "keep": 1, "reason": border}])
    line = {"start": [0, 0], "moves": str, "reason": {"kind": str, "cells": list, "message": str}}
    [answer] = answers("explain", "-", "D", stdin=FORK)
    assert holds(answer, {**solved, "keep": 0, "lines": [line]})
    assert answer["lines"][0]["moves"].startswith("D")


def test_an_argument_that_is_too_long_has_no_lines():
    too_long = {"status": "unsolvable", "lines": [], "complete": False, "reason": cut_short("limit")}
    assert holds(answers("explain", "-", "--max-lines", 1, stdin="*..*\n...."), [too_long])


def test_grade():
    easy = {"status": "solved", "difficulty": "easy", "exact": True, "reason": None}
    assert holds(
        answers("grade", *SEARCH, stdin=ROOM + FORK + SPLIT),
        [
            {**easy, "hardest": 0, "walk": None},
            {**easy, "hardest": 1, "walk": {"start": [0, 0], "moves": "D"}},
            {"status": "unsolvable", "difficulty": None, "hardest": None, "walk": None, "reason": WHY_SPLIT},
        ],
    )


def test_trace():
    cuts = dict.fromkeys(["stuck", "split", "dead_ends"], 0)
    solved = {"status": "solved", "nodes": 4, "cuts": cuts, "reason": None}
    assert holds(answers("trace", *SEARCH, stdin=ROOM + POND), [solved, solved])
    assert holds(answers("trace", "--without", "split", "--without", "dead_ends", stdin=ROOM), [solved])
    stopped = {"status": "unknown", "nodes": 2, "reason": cut_short("limit")}
    assert holds(answers("trace", "--limit", 2, stdin=ROOM), [stopped])


def test_repair():
    assert holds(
        answers("repair", *SEARCH, stdin="1 2\nLo\n1 2\n.."),
        [
            {"status": "solved", "puzzle": "frog", "board": ["L."], "changed": [[0, 1]], "reason": None},
            {"status": "solved", "puzzle": "slide", "board": [".."], "changed": [], "reason": None},
        ],
    )
    [answer] = answers("repair", "--unique", stdin="..")
    assert answer["board"] in (["*."], [".*"])


@pytest.mark.parametrize(("puzzle", "difficulty"), [("frog", "easy"), ("slide", "medium"), ("frog", "hard")])
def test_generate(puzzle, difficulty):
    flags = ["--size", "5x6", "--seed", 7, "--count", 2, "--difficulty", difficulty, "--fixed-start", *SEARCH]
    made = answers("generate", puzzle, *flags)
    assert holds(
        made, [{"puzzle": puzzle, "board": [str] * 5, "difficulty": str, "seed": seed} for seed in (7, 8)]
    )
    boards = tuple(gridwalk.Board(puzzle, each["board"]) for each in made)
    for board in boards:
        assert (board.width, board.start is not None, gridwalk.count(board).count) == (6, True, 1)
    assert gridwalk.parse(run("generate", puzzle, *flags).out) == boards


@pytest.mark.parametrize(
    ("game", "puzzle", "has_start"),
    [("hiroimono", "frog", False), ("coil", "slide", False), ("longcat", "slide", True)],
)
def test_a_game_names_its_puzzle(game, puzzle, has_start):
    [board] = gridwalk.parse(run("generate", game, "--size", "5x5", "--seed", 1).out)
    assert (board.puzzle, board.start is not None) == (puzzle, has_start)
    assert holds(answers("solve", "--puzzle", game, stdin="S."), [{"puzzle": puzzle}])


def test_generate_can_settle_for_solvable():
    # No row of cells with a free start has exactly one solution.
    assert run("generate", "slide", "--size", "1x5").status == 2
    [board] = gridwalk.parse(run("generate", "slide", "--size", "1x5", "--solvable").out)
    assert gridwalk.solve(board).status == "solved"


@pytest.mark.parametrize(
    ("flags", "board", "out"),
    [
        ("--to text", slide("S../*.."), ROOM),
        ("--to coil", slide("S../*.."), "x=3&y=2&board=...X..\n"),
        ("--to puzzlink", frog("o.o/.oo"), "https://puzz.link/p?goishi/3/2/a0\n"),
    ],
)
def test_convert(flags, board, out):
    assert run("convert", *flags.split(), stdin=str(board)) == (0, out)


def test_convert_to_a_link():
    status, code = run("convert", "--to", "link", stdin=ROOM)
    assert (status, code.rstrip("\n").isalnum(), gridwalk.parse(code)) == (0, True, gridwalk.parse(ROOM))
    site = "https://example.org/gridwalk/"
    assert run("convert", "--to", "link", "--site-url", site, stdin=ROOM) == (0, f"{site}#{code}")


def test_convert_to_a_pack_a_picture_and_a_sheet():
    names = ["--title", "Week <1>", "--author", "3年B組"]
    status, code = run("convert", "--to", "pack", *names, stdin=ROOM + POND)
    assert (status, code[:4], gridwalk.parse(code)) == (0, "gw2p", gridwalk.parse(ROOM + POND))
    status, sheet = run("convert", "--to", "sheet", *SEARCH, stdin=code)
    assert (status, sheet.count("<svg"), "Week &lt;1&gt;" in sheet, "3年B組" in sheet) == (0, 4, True, True)
    assert "Week" not in run("convert", "--to", "sheet", "--title", "Other", stdin=code).out
    plain, solved = (run("convert", "--to", "svg", *flags, stdin=ROOM) for flags in ([], ["--solution"]))
    assert (plain.status, solved.status, plain.out == solved.out) == (0, 0, False)
    assert {ElementTree.fromstring(each.out).tag for each in (plain, solved)} == {SVG}


@pytest.mark.parametrize(
    "command",
    [
        "explain -",
        "grade -",
        "trace -",
        "solve -",
        "count -",
        "check - 1,1:",
        "hint -",
        "repair -",
        "convert - --to text",
    ],
)
def test_the_puzzle_can_be_named(command):
    assert run(*command.split(), "--puzzle", "slide", stdin="S*").status == 0
    assert run(*command.split(), "--puzzle", "frog", stdin="S*").status == 2


def test_the_text_format_can_be_named():
    assert run("solve", "--format", "text", stdin=ROOM) == run("solve", stdin=ROOM)


def test_the_judge_format(tmp_path):
    cases = tmp_path / "cases.txt"
    cases.write_text("3 3\n...\n...\n...\n1 3\n.*.\n1 1\n.\n")
    assert run("solve", cases, "--format", "judge") == (0, "Case 1: 5\nCase 2: -1\nCase 3: 0\n")
    assert run("solve", "--format", "judge", stdin=f"{POND}1 2\nLo\n1 1\nU\n") == (0, "RDL\n-1\n\n")


def test_the_coil_format():
    boards = "x=3&y=1&board=.X.\n3 3\n***\nS..\n*.."
    assert run("solve", "--format", "coil", stdin=boards) == (0, "-1\nx=0&y=1&path=RDL\n")
    assert run("solve", "--format", "coil", "x=1&y=1&board=.") == (0, "x=0&y=0&path=\n")


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_stress(puzzle):
    site = "https://example.org/gridwalk/"
    flags = ["--seed", 3, "--cases", 2, "--duration", 60, "--time-limit", 60, "--site-url", site]
    assert run("stress", puzzle, *flags, "--", *COMMAND, "solve", "--format", "judge").status == 0
    status, out = run("stress", puzzle, *flags, "--", *SILENT_PROGRAM)
    assert (status, f"{site}#gw" in out) == (1, True)


@pytest.mark.parametrize(
    ("command", "stdin"),
    [
        ("", ""),
        ("solve --no-such-flag", ROOM),
        ("solve no-such-file", ""),
        ("solve", "..\n.q"),
        ("solve", "2001 1\n."),
        ("solve --format judge --any", ROOM),
        ("solve --format judge", "oo"),
        ("solve --format coil", POND),
        ("count --limit 0", ROOM),
        ("check - RX", ROOM),
        ("convert --to puzzlink", ROOM),
        ("stress frog -- no-such-program", ""),
    ],
)
def test_bad_input_or_usage_exits_with_2(command, stdin):
    assert run(*command.split(), stdin=stdin) == (2, "")


@pytest.mark.parametrize(("kind", "limit"), [("time", INSTANT), ("memory", 1)])
@pytest.mark.parametrize(
    ("command", "known"),
    [
        ("solve", {"status": "unknown", "start": None, "moves": None, "optimal": False}),
        ("count", {"count": 0, "exact": False}),
        ("hint", {"status": "unknown", "keep": None, "start": None, "next": None}),
        ("repair", {"status": "unknown", "changed": []}),
        ("explain", {"status": "unknown", "keep": None, "lines": [], "complete": False}),
        ("grade", {"status": "unknown", "difficulty": None, "hardest": None}),
    ],
)
def test_a_limit_exits_with_3(command, known, kind, limit):
    found = answers(command, "-", f"--{kind}-limit", limit, stdin=LARGE, status=3)
    assert holds(found, [{**known, "reason": cut_short(kind)}])


def test_finding_no_repair_exits_with_3():
    """The release gives up on this scribble. A later version may mend it instead."""
    chance = Random(0).random
    scribble = "\n".join("".join(".*"[chance() < 0.3] for _ in range(300)) for _ in range(300))
    status, out = run("repair", "--format", "json", stdin=scribble)
    gave_up = [3, {"status": "unknown", "changed": [], "reason": cut_short("no_repair")}]
    assert any(holds([status, json.loads(out)], each) for each in (gave_up, [0, {"status": "solved"}]))


def test_what_is_not_proved_is_not_printed():
    assert run("solve", "--format", "judge", "--time-limit", INSTANT, stdin=LARGE) == (3, "")
    assert run("solve", "--format", "coil", "--time-limit", INSTANT, stdin=LARGE) == (3, "")
    assert run("generate", "slide", "--size", "99x99", "--time-limit", INSTANT) == (3, "")


@posix_only
def test_ctrl_c_exits_with_130(tmp_path):
    """The count would never end. Its progress, which only a terminal gets, shows that it is under way."""
    path = tmp_path / "board.txt"
    pillars = {(row, col) for row in range(3, 147) for col in range(3, 147) if (3 * row + col) % 5 == 0}
    path.write_text(
        "\n".join("".join(".*"[(row, col) in pillars] for col in range(150)) for row in range(150))
    )
    terminal, device = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "count", path, "--format", "json"],
        stdout=subprocess.PIPE,
        stderr=device,
        cwd=HOME,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as child:
        os.close(device)
        try:
            os.read(terminal, 1)
            child.send_signal(signal.SIGINT)
            found = [json.loads(line) for line in child.stdout]
            assert child.wait() == 130
        finally:
            child.kill()
            os.close(terminal)
    assert holds(found, [{"count": int, "exact": False, "reason": cut_short("interrupted")}])


@posix_only
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["solve", GAME], 0),
        (["check", GAME, GAME], 141),
        (["stress", "frog", "--cases", "1", "--", *SILENT_PROGRAM], 141),
    ],
)
def test_a_verdict_that_meets_a_closed_pipe_exits_with_141(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert subprocess.run([*COMMAND, *arguments], stdout=pipe, cwd=HOME, check=False).returncode == status
