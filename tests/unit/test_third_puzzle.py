"""A third puzzle needs only its own folder and a place in the list."""

import json
import os
import subprocess
import sys
from itertools import pairwise, permutations
from random import Random

import pytest

from gridwalk.puzzles import PUZZLES
from tests.toy.install import copy_with_toy

LETTERS = {(-1, 0): "U", (0, 1): "R", (1, 0): "D", (0, -1): "L"}
BRIDGE = """
import sys
from gridwalk.bridge import Job
for request in sys.stdin:
    print(Job(request).run(60))
"""


def brute_force(rows):
    """Every order of the cells in which each is beside the last, as (start, moves)."""
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "-"]
    found = []
    for order in permutations(cells) if cells else ():
        moves = [LETTERS.get((b[0] - a[0], b[1] - a[1])) for a, b in pairwise(order)]
        if all(moves) and ("S" not in "".join(rows) or rows[order[0][0]][order[0][1]] == "S"):
            found.append((list(order[0]), "".join(moves)))
    return sorted(found)


def random_rows(seed):
    rng = Random(seed)
    gaps = rng.randint(2, 4)
    cells = rng.sample("-" * gaps + rng.choice("S+") + "+" * (8 - gaps), 9)
    return ["".join(cells[at : at + 3]) for at in (0, 3, 6)]


BOARDS = [["-"], ["+"], ["S+", "++"], *map(random_rows, range(30))]
CASES = [(rows, brute_force(rows)) for rows in BOARDS]
TEXT = "".join(f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n" for rows in BOARDS)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    copy = copy_with_toy(tmp_path_factory.mktemp("toy"))
    env = os.environ | {"PYTHONPATH": str(copy), "PYTHONUTF8": "1"}

    def run(*arguments, stdin=""):
        command = [sys.executable, *arguments]
        return subprocess.run(command, input=stdin, cwd=copy, env=env, capture_output=True, encoding="utf-8")

    return run


@pytest.fixture
def command(python):
    return lambda *arguments, stdin="": python("-m", "gridwalk", *arguments, stdin=stdin)


@pytest.fixture
def bridge(python):
    def ask(requests):
        done = python("-c", BRIDGE, stdin="\n".join(map(json.dumps, requests)))
        assert not done.stderr
        return [reply.get("result", reply) for reply in lines_of(done)]

    return ask


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def request(op, rows, **fields):
    return {"op": op, "board": {"puzzle": "step", "rows": rows}, **fields}


def test_the_boards_have_no_solution_one_and_several():
    assert {min(len(walks), 2) for _, walks in CASES} == {0, 1, 2}


def test_the_command_line_solves_and_lists(command):
    solved, counted = (lines_of(command(verb, "--format", "json", stdin=TEXT)) for verb in ("solve", "count"))
    for (rows, walks), answer, count in zip(CASES, solved, counted, strict=True):
        assert (answer["puzzle"], answer["board"]) == ("step", rows)
        assert (answer["start"], answer["moves"]) in walks if walks else answer["status"] == "unsolvable"
        assert (count["count"], count["exact"]) == (len(walks), True)


def test_the_command_line_draws_checks_and_hints(command):
    assert command("solve", stdin="S+\n-+").stdout.startswith("S─┐\n- E\nSolved in 2 steps.\n")
    assert command("check", "-", "RD", stdin="S+\n-+").returncode == 0
    [blocked] = lines_of(command("check", "-", "RR", "--format", "json", stdin="S+\n-+"))
    assert (blocked["valid"], blocked["reason"]["kind"]) == (False, "blocked")
    assert "Take back 1 step, keeping 0 steps. Go down" in command("hint", "-", "R", stdin="S++\n++-").stdout
    assert "step:   + to visit" in command("--help").stdout


def test_a_link_holds_it(command, bridge, cli):
    links = command("convert", "--to", "link", stdin=TEXT).stdout
    assert {code[:4] for code in links.split()} == {"gw1t"}
    assert command("convert", "--to", "text", stdin=links).stdout == TEXT
    written = bridge(request("convert", rows, to="link") for rows in BOARDS)
    assert [reply["text"] for reply in written] == links.split()
    assert "newer gridwalk" in cli("solve", links.split()[0]).err


def test_the_bridge_parses_solves_and_counts(bridge):
    [parsed] = bridge([{"op": "parse", "text": TEXT}])
    assert parsed["boards"] == [{"puzzle": "step", "rows": rows} for rows in BOARDS]
    replies = (bridge(request(op, rows, limit=999) for rows in BOARDS) for op in ("solve", "solutions"))
    for (_, walks), answer, listed in zip(CASES, *replies, strict=True):
        assert (answer["start"], answer["moves"]) in walks if walks else answer["status"] == "unsolvable"
        assert sorted((walk["start"], walk["moves"]) for walk in listed["walks"]) == walks


def test_the_bridge_checks_and_hints(bridge):
    trials = [
        (rows, walks, start, moves[:at] + move + moves[at + 1 :])
        for rows, walks in CASES
        for start, moves in walks[:2]
        for at in range(len(moves))
        for move in "URDL"
    ]
    checks = bridge(
        request("check", rows, text=f"{r + 1},{c + 1}:{moves}") for rows, _, (r, c), moves in trials
    )
    hints = bridge(
        request("hint", rows, walk={"start": start, "moves": moves}) for rows, _, start, moves in trials
    )
    for (_, walks, start, moves), check, hint in zip(trials, checks, hints, strict=True):
        assert check["valid"] == ((start, moves) in walks)
        good = [other for first, other in walks if first == start]
        keep = max(at for at in range(len(moves) + 1) if any(other.startswith(moves[:at]) for other in good))
        assert hint["keep"] == keep
        assert hint["solution"]["moves"] in [other for other in good if other.startswith(moves[:keep])]


def test_the_bridge_grades(bridge):
    # With no fault but being stuck, the arguments grow with the room.
    walks = {("S+++",): "RRR", ("++++",) * 4: "RRRDLLLDRRRDLLL", ("+++++",) * 5: "RRRRDLLLLD" * 2 + "RRRR"}
    replies = bridge(
        request("difficulty", rows, walk={"start": [0, 0], "moves": walks[rows]}) for rows in walks
    )
    assert [reply["difficulty"] for reply in replies] == ["easy", "medium", "hard"]


def test_the_command_line_explains_and_traces(command):
    [why] = lines_of(command("explain", "-", "R", "--format", "json", stdin="S++\n++-"))
    assert [(line["moves"], line["reason"]["kind"]) for line in why["lines"]] == [
        ("RR", "stuck"),
        ("RDL", "stuck"),
    ]
    [trace] = lines_of(command("trace", "--format", "json", stdin="S++\n++-"))
    assert (trace["status"], trace["nodes"], trace["cuts"]) == ("solved", 9, {"stuck": 2})


@pytest.mark.parametrize(
    ("arguments", "part"),
    [
        (("generate", "step"), "a generator"),
        (("repair",), "repairs"),
        (("solve", "--format", "judge"), "a judge"),
        (("stress", "step", "--", "unused"), "stress tests"),
    ],
)
def test_a_command_says_what_the_puzzle_lacks(command, arguments, part):
    done = command(*arguments, stdin="S+")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"gridwalk: the puzzle must be one with {part}, which Step lacks\n"


def test_the_bridge_says_what_the_puzzle_lacks(bridge):
    generate = {"op": "generate", "puzzle": "step", "rows": 3, "cols": 3, "seed": 0, "fixed_start": False}
    replies = bridge(
        [generate, request("repair", ["S+"], unique=False, keep=[]), request("judge", ["S+"], case=1)]
    )
    assert [reply["error"]["message"].endswith("which Step lacks") for reply in replies] == [True] * 3


def test_the_formats_of_other_puzzles_refuse_it(command):
    for arguments in (
        ("convert", "--to", "coil"),
        ("convert", "--to", "puzzlink"),
        ("check", "-", "x=0&y=0&qpath=R"),
    ):
        done = command(*arguments, stdin="S+")
        assert (done.returncode, "this is a board of Step" in done.stderr) == (2, True)


def test_each_puzzle_has_the_name_of_its_folder_and_a_link_letter_of_its_own():
    assert [puzzle.name for puzzle in PUZZLES.values()] == list(PUZZLES)
    assert len({puzzle.link_letter for puzzle in PUZZLES.values()}) == len(PUZZLES)
