"""`gridwalk stress` against a solution with planted faults."""

import os
import re
import signal
import subprocess
import sys
import time
from itertools import permutations
from pathlib import Path

import pytest

import gridwalk
from gridwalk.formats import link
from gridwalk.puzzles.common.shapes import typed
from gridwalk.puzzles.frog import stress as frog_stress
from gridwalk.puzzles.slide.stress import edge_runs
from gridwalk.stress import plan
from gridwalk.stress.cases import cells_to_visit, expected_lines, fair_case
from gridwalk.stress.program import run_program
from gridwalk.stress.remote import Remote
from gridwalk.stress.shrink import Shrinker
from gridwalk.stress.slow import slow_batches
from gridwalk.stress.tester import Failure, Outcome, ProgramTester
from tests.unit import contestant

PYTHON = [sys.executable, "-IS"]
CONTESTANT = [*PYTHON, contestant.__file__]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it uses signals")


@pytest.fixture
def stress(cli):
    def run(puzzle, *fault, options=("--cases", 300)):
        return cli("stress", puzzle, *options, "--", *CONTESTANT, puzzle, *fault)

    return run


def section(report, title):
    return report.partition(f"{title}:\n")[2].partition("\n\n")[0]


def reported_boards(report):
    return gridwalk.parse(section(report, "Input"))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def have_ended(record):
    def is_running(pid):
        try:
            os.kill(int(pid), 0)
            return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return False

    pids = record.read_text().split()
    return bool(pids) and eventually(lambda: not any(map(is_running, pids)))


@pytest.mark.parametrize(("puzzle", "style", "cases"), [("frog", "", 22), ("slide", "spacing", 220)])
def test_a_right_program_passes(stress, puzzle, style, cases):
    status, out, err = stress(puzzle, style, options=("--cases", cases))
    assert (status, err) == (0, "")
    assert out.startswith(f"No fault found on {cases} boards")
    slowest = gridwalk.parse(section(out, " was"))
    assert slowest == gridwalk.parse(out.rpartition("Link: ")[2])
    assert fair_case(slowest[0])


def test_no_run_starts_after_the_duration(stress):
    assert "1 board in 1 run" in stress("frog", options=("--duration", "1e-9")).out


@pytest.mark.parametrize(
    ("puzzle", "fault", "most_cells"),
    [
        ("frog", "reverse", 8),
        ("frog", "hop", 3),
        ("slide", "one-cell", 1),
        ("slide", "border", 9),
        ("slide", "first", 6),
    ],
)
def test_a_wrong_answer_is_shrunk_to_one_small_fair_board(stress, puzzle, fault, most_cells):
    status, out, _ = stress(puzzle, fault)
    [board] = reported_boards(out)
    assert (status, out.splitlines()[0]) == (1, "Wrong answer.")
    assert board.height * board.width <= most_cells
    assert [section(out, "Expected output")] == expected_lines([fair_case(board)])
    moves = "".join(section(out, "Expected route").partition("Moves: ")[2].split())
    assert moves == (fair_case(board).result.moves or "")
    assert section(out, "Your output") not in ("", section(out, "Expected output"))
    assert f"Link: {link.encode(board)}\n" in out


@pytest.mark.parametrize("fault", ["reverse", "reverse-first", "reverse-later", "over"])
def test_an_illegal_jump_shows_in_every_order_of_directions(fault):
    small_ponds = [pond for pond in frog_stress.edge_ponds() if cells_to_visit(pond) < 10]
    answers = {pond.rows: gridwalk.solve(pond).moves for pond in small_ponds}
    for order in permutations("URDL"):
        assert all(contestant.frog_answer(rows, "", order) == moves for rows, moves in answers.items())
        assert any(contestant.frog_answer(rows, fault, order) != moves for rows, moves in answers.items())


def test_a_lone_frog_is_reported_only_if_no_later_board_fails(stress, monkeypatch):
    # This contestant's jumps are too short for the last pond, and it takes "no moves" for "no solution".
    ponds = [typed("frog", picture) for picture in ("U", "Ro", "R.o")]
    monkeypatch.setattr(frog_stress, "edge_ponds", lambda: ponds)
    for cases, culprit, run in ((2, ponds[0], 1), (3, ponds[2], 3)):
        status, out, _ = stress("frog", "lone-and-hop", options=("--cases", cases))
        assert (status, reported_boards(out)) == (1, (culprit,))
        assert out.endswith(f"Found in run {run}, with seed 0.\n")
        assert ("A lone frog" in out) == (run == 1)


def test_a_fault_between_cases_keeps_the_fewest_and_smallest(stress):
    out = stress("slide", "no-reset", options=("--site-url", "https://example.org/")).out
    manual = (Path(__file__).parents[2] / "docs" / "stress.md").read_text("utf-8")
    transcript = manual.partition("```text\n")[2].partition("```")[0]
    assert out == transcript.replace("gw1s", "https://example.org/#gw1s")
    assert [board.rows for board in reported_boards(stress("slide", "one-digit").out)] == [(".",)] * 10


def test_an_illegal_jump_is_told_and_its_cause_named(stress):
    out = stress("frog", "reverse-first").out
    assert "Your route: Move 1" in out
    assert out.endswith("Your answers match a program that lets the first jump go backwards.\n")
    assert "match a program" not in stress("frog", "hop").out


def test_the_costliest_boards_are_timed_until_one_fails(stress):
    [[first], [second], *_] = slow_batches("frog")
    status, out, _ = stress("frog", options=("--slow", "--cases", 2, "--time-limit", 100))
    assert status == 0
    assert re.findall(r"s on .* takes (.*) steps", out) == [f"{first.steps:,}", f"{second.steps:,}"]
    assert gridwalk.parse(section(out, " was")) in ((first.board,), (second.board,))
    status, out, _ = stress("frog", "hang", options=("--slow", "--time-limit", 0.1))
    assert (status, reported_boards(out)) == (1, (first.board,))


def test_the_page_is_told_of_no_one_board_until_a_hang_is_shrunk_to_it():
    remote = Remote("slide", is_slow=False)
    remote.exam.settings = remote.exam.settings._replace(duration=1e6, max_boards=300)
    findings, cases = remote.advance(None), []
    while run := findings["run"]:
        batch = [fair_case(board) for board in gridwalk.parse(run["text"], puzzle="slide")]
        hangs = any(case.board.height == case.board.width == 3 for case in batch)
        outcome = {"status": None if hangs else 0, "output": " ".join(expected_lines(batch))}
        findings = remote.advance(outcome | {"errors": "", "has_flooded": False, "seconds": 0})
        if failure := findings["failure"]:
            cases.append(failure["case"])
    assert (cases[0], cases[-1]) == (None, 1)
    assert (failure["board"].height, failure["board"].width) == (3, 3)


def test_a_crash_shows_standard_error_made_safe(stress):
    status, out, _ = stress("slide", "crash")
    assert (status, out.splitlines()[0]) == (1, "Crash: your program exited with status 1.")
    assert [(board.height, board.width) for board in reported_boards(out)] == [(1, 3)]
    assert "IndexError: \\x1b[31mtoo wide" in section(out, "Your standard error")


def test_a_hang_is_ended_and_shrunk(stress):
    status, out, _ = stress("slide", "hang", options=("--time-limit", 1))
    assert (status, out.splitlines()[0]) == (1, "Time-out: your program was still running after 1 s.")
    assert [(board.height, board.width) for board in reported_boards(out)] == [(1, 3)]


@pytest.mark.parametrize("stream", [1, 2])
def test_a_flood_is_ended_and_shown_in_part(stress, stream):
    status, out, _ = stress("slide", "flood", stream)
    assert (status, out.partition(":")[0]) == (1, "Too much output")
    assert [(board.height, board.width) for board in reported_boards(out)] == [(1, 3)]
    assert len(out) < 1000
    assert "\\x07more" in out


def test_shrinking_stops_when_its_time_is_up():
    fault = Failure("crash", (fair_case(typed("slide", ".... ....")),), Outcome(1, b"", b"", False, 0))
    shrinker = Shrinker(ProgramTester(30), fault)
    assert list(shrinker.shrink(0)) == []
    assert (shrinker.failure, shrinker.is_finished) == (fault, False)


def test_a_program_need_not_read_its_input():
    outcome = run_program([*PYTHON, "-c", "print(7)"], "." * 1_000_000, 30)
    assert (outcome.status, outcome.output.split()) == (0, [b"7"])


def test_a_program_that_cannot_start_is_bad_usage(cli, tmp_path):
    status, out, err = cli("stress", "frog", "--", tmp_path / "missing")
    assert (status, out) == (2, "")
    assert "cannot start" in err


@posix_only
def test_a_child_that_holds_the_pipes_is_ended(stress, tmp_path):
    assert stress("slide", "child", tmp_path / "pids", options=("--cases", 5)).status == 0
    assert have_ended(tmp_path / "pids")


@posix_only
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_a_signal_leaves_nothing_running(tmp_path, number, status):
    record = tmp_path / "pids"
    program = [*CONTESTANT, "slide", "child-and-hang", record]
    with subprocess.Popen(
        [sys.executable, "-m", "gridwalk", "stress", "slide", "--time-limit", "50", "--", *program],
        cwd=Path(__file__).parents[2],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    ) as process:
        assert eventually(lambda: record.exists() and record.read_text())
        process.send_signal(number)
        assert (process.communicate()[1], process.returncode) == (b"", status)
    assert have_ended(record)


def test_every_edge_case_is_used():
    ponds = frog_stress.edge_ponds()
    assert [case.board for [case] in plan.planned_batches("frog", 0, len(ponds))] == ponds
    runs = edge_runs()
    assert [
        [case.board for case in batch] for batch in plan.planned_batches("slide", 0, sum(map(len, runs)))
    ] == runs


def test_ponds_keep_the_promises_of_the_judge():
    ponds = [case.board for [case] in plan.planned_batches("frog", 0, 40)]
    assert all(pond.facing and gridwalk.count(pond).count == 1 for pond in ponds)
    assert max(max(pond.height, pond.width) for pond in ponds) == 10
    assert max(map(cells_to_visit, ponds)) == 30


def test_the_seed_decides_the_boards():
    first, again, other = (list(plan.planned_batches("slide", seed, 200)) for seed in (1, 1, -1))
    assert first == again != other
    assert {case.result.status for case in first[-1]} == {"solved", "unsolvable"}


@pytest.mark.parametrize(
    ("puzzle", "picture"),
    [
        ("frog", "So"),
        ("frog", "oR"),
        ("frog", "oUo o.o"),
        ("frog", "R.........o"),
        ("slide", "*"),
        ("slide", "S."),
    ],
)
def test_a_broken_promise_is_unfair(puzzle, picture):
    assert fair_case(typed(puzzle, picture)) is None


def test_a_board_beyond_plain_backtracking_is_unfair():
    assert fair_case(typed("slide", ("." * 30 + " ") * 30)) is None
