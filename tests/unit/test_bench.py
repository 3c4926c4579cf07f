"""The benchmark runs, and tells agreement, time-outs and wrong answers apart."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk import Board
from tests import oracle
from tests.bench import arguments, backtracking, generating, repairing, report, suites
from tests.bench.trial import FAILED, TIMED_OUT, Run, Trial
from tests.boards import random_board

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the benchmark needs wait4")

ROOT = Path(__file__).parents[2]
GRIDWALK = shlex.join([sys.executable, "-m", "gridwalk", "solve", "--format", "judge"])
# It knows the board of one move. Of the others it gets the 3×3 wrong and hangs on the rest.
POOR_PEER = """
import time
size = input()
if size not in ("1 2", "3 3"):
    time.sleep(600)
print("Case 1:", 1 if size == "1 2" else 4)
"""


def bench(*arguments):
    command = [sys.executable, "-m", "tests.bench", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_every_kind_of_solver_answers_a_file(tmp_path):
    boards = tmp_path / "boards.txt"
    boards.write_text("3 3\n...\n...\n...\n1 3\n.*.\n2 2\nRo\noo\n")
    finished = bench(boards, "--peer", GRIDWALK, "--rival-limit", 60)
    assert finished.returncode == 0, finished
    for solver in ("gridwalk, CPython", "gridwalk, Pyodide", "backtracking, CPython", "peer judge"):
        assert f"| {solver} | 3 of 3 |" in finished.stdout
    assert finished.stdout.endswith("All answers agree.\n")


def test_a_seeded_suite_runs():
    finished = bench("--suite", "pond", "--no-pyodide", "--rival-limit", 0.05)
    assert finished.returncode == 0, finished
    assert "| gridwalk, CPython | 9 of 9 |" in finished.stdout


def test_a_wrong_answer_is_a_fault_and_a_time_out_is_not(tmp_path):
    boards, peer = tmp_path / "boards.txt", tmp_path / "poor.py"
    boards.write_text("2 2\n..\n..\n3 3\n...\n...\n...\n")
    peer.write_text(POOR_PEER)
    command = shlex.join([sys.executable, str(peer)])
    finished = bench(boards, "--no-pyodide", "--peer", command, "--rival-limit", 3)
    assert finished.returncode == 1, finished
    assert "| peer poor.py | 1 of 2, 1 timed out | > " in finished.stdout
    [fault] = [line for line in finished.stdout.splitlines() if line.startswith("FAULT")]
    assert fault.startswith("FAULT on board 2")
    assert fault.endswith("backtracking, CPython: 5; peer poor.py: 4")


@pytest.mark.parametrize(("answer", "ratio"), [("5", "3"), (TIMED_OUT, "> 3"), (FAILED, "unknown")])
def test_a_time_out_bounds_the_ratio_and_a_failure_does_not(answer, ratio):
    (suite,) = suites.seeded(["pond"])
    runs = {"ours": Run([Trial("5", 1)], 0), "theirs": Run([Trial(answer, 3)], 0)}
    assert report.rows(suite, runs).endswith(f"| {ratio} |")


def test_a_peer_that_speaks_neither_format_is_refused():
    finished = bench("--no-pyodide", "--peer", shlex.join([sys.executable, "-c", "print('hello')"]))
    assert finished.returncode == 2
    assert "neither judge's format" in finished.stderr


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_backtracking_agrees_with_brute_force(puzzle):
    for seed in range(100):
        board = random_board(puzzle, seed)
        lengths = [len(moves) for _, moves in oracle.solutions(puzzle, board.rows)]
        fewest = "none" if not lengths else "solved" if puzzle == "frog" else str(min(lengths))
        assert backtracking.answer(board, "fewest", 60) == fewest, board
        assert backtracking.answer(board, "unique", 60) == ("none", "one", "many")[min(len(lengths), 2)], (
            board
        )


def test_arguments_are_measured_with_and_without_each_rule():
    # Going down first is the one wrong move, and ends stuck.
    table = arguments.table([Board("slide", ["S.", "..", ".*"])])
    assert "| all rules | 1 | 100.0% | 100.0% | 100.0% |" in table
    assert "| without `split` | 1 |" in table


def test_generating_is_measured_against_another_copy(monkeypatch, tmp_path):
    boards = [rows for _, rows in generating.made_by(ROOT, "frog", "easy", True, 2)]
    seconds = {ROOT: (1, 2), tmp_path: (3, 3)}
    monkeypatch.setattr(generating, "made_by", lambda copy, *_: list(zip(seconds[copy], boards, strict=True)))
    name, hits, _, *times = generating.row("frog", "easy", True, 2, tmp_path).strip("| ").split(" | ")
    assert (name, hits, times) == ("frog, easy, fixed start", "2 of 2", ["1.50 s", "2.00 s", "0.5"])


def test_repairs_are_measured():
    assert repairing.drawings_row("solvable", "frog", "S", 2).startswith(
        "| solvable | Kaeru Jump | fixed | 2 of 2 |"
    )
    assert repairing.large_row("split", Board("slide", ["S.*.."]), "unique").startswith(
        "| split | unique | 1 |"
    )
