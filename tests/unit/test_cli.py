import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk import Board, Walk
from gridwalk.formats import link
from tests.endless import ENDLESS_PROOFS

ROOT = Path(__file__).parents[2]
LARGE = "\n".join(["." * 150] * 150)
INSTANT = "1e-9"


def test_judge_format(cli):
    cases = "3 3\n...\n...\n...\n1 3\n.*.\n1 1\n.\n"
    assert cli("solve", "--format", "judge", stdin=cases) == (0, "Case 1: 5\nCase 2: -1\nCase 3: 0\n", "")
    assert cli("solve", "--format", "judge", stdin="2 2\nD.\noo\n1 2\nLo\n").out == "DR\n-1\n"


def test_judge_format_stops_rather_than_print_an_unproved_number(cli):
    cases = f"1 1\n.\n150 150\n{LARGE}\n1 1\n.\n"
    status, out, err = cli("solve", "--format", "judge", "--time-limit", INSTANT, stdin=cases)
    assert (status, out) == (3, "Case 1: 0\n")
    assert "board 2" in err


def test_a_link_can_be_the_walk(cli):
    board = Board("slide", ["S..", "*.."])
    game = link.encode(board, Walk((0, 0), "RD"))
    assert json.loads(cli("hint", game, game, "--format", "json").out)["next"] == "L"
    status, _, err = cli("check", game, link.encode(board))
    assert (status, "no walk" in err) == (2, True)


def test_text_that_would_read_as_the_other_puzzle_says_so(cli):
    assert "--puzzle frog" in cli("convert", "--puzzle", "frog", "--to", "text", stdin="S.").err
    assert cli("convert", "--to", "text", stdin="So").err == ""


def test_json_format(cli):
    answer = json.loads(cli("solve", "--format", "json", stdin="S.\n#.").out)
    assert answer == {
        "puzzle": "slide",
        "board": ["S.", "*."],
        "status": "solved",
        "start": [0, 0],
        "moves": "RD",
        "optimal": True,
        "reason": None,
    }
    reason = json.loads(cli("solve", "--format", "json", stdin="..*.").out)["reason"]
    assert (reason["kind"], reason["cells"]) == ("split", [[0, 3]])


def test_text_format_draws_the_route(cli):
    assert cli("solve", stdin="S..\n*..").out.splitlines() == [
        "S───┐",
        "* E─┘",
        "Solved in 3 moves, proved shortest.",
        "Start: row 1, column 1",
        "Moves: RDL",
    ]
    assert cli("solve", stdin="R.o\n.oo").out.startswith("1 . 2\n. 4 3\nSolved in 3 jumps.")
    assert cli("solve", stdin="..*.").out.startswith(". . * !\nNo solution. The board is split")


def test_count(cli):
    assert cli("count", stdin="..\n..") == (0, "Exactly 8 solutions.\n", "")
    status, out, _ = cli("count", "--limit", 3, "--format", "json", stdin="..\n..")
    assert (status, json.loads(out)["count"], json.loads(out)["exact"]) == (0, 3, False)


@pytest.mark.parametrize("command", ["solve", "count"])
def test_running_out_of_time_exits_with_3(cli, command):
    status, out, _ = cli(command, "--time-limit", INSTANT, "--format", "json", stdin=LARGE)
    assert (status, json.loads(out)["reason"]["kind"]) == (3, "time")


def test_input_from_a_file_or_a_link(cli, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("Ro\n")
    address = f"https://gw2.example.org/gridwalk/%23{link.encode(Board('frog', ['Ro']))}"
    assert (
        cli("solve", path, "--format", "judge").out == cli("solve", address, "--format", "judge").out == "R\n"
    )


@pytest.mark.parametrize(
    ("arguments", "stdin", "complaint"),
    [
        (["solve"], "..\n.q", "line 2, column 2"),
        (["solve", "--puzzle", "frog"], ".*", "line 1, column 2"),
        (["solve", "no-such-file"], "", "cannot read no-such-file"),
        (["solve", "gw1.txt"], "", "cannot read gw1.txt"),
        (["solve", "--puzzle", "frog", link.encode(Board("slide", [".."]))], "", "not of Kaeru Jump"),
        (["solve", "--format", "judge", "--any"], "..", "--any"),
        (["solve", "--format", "judge"], "oo", "needs a frog"),
        (["solve", "--time-limit", "nan"], "..", "seconds"),
        (["count", "--limit", "0"], "..", "above 0"),
        ([], "", "COMMAND"),
    ],
)
def test_bad_input_or_usage_exits_with_2(cli, arguments, stdin, complaint):
    status, out, err = cli(*arguments, stdin=stdin)
    assert (status, out) == (2, "")
    assert complaint in err


def test_coil_board_in_and_answer_out(cli):
    assert cli("solve", "--format", "coil", stdin="x=3&y=2&board=...X..").out == "x=0&y=0&path=RDL\n"
    assert cli("solve", "--format", "coil", stdin="x=3&y=1&board=.X.").out == "-1\n"
    assert "4 cells, not 6" in cli("solve", stdin="x=3&y=2&board=...X").err


def test_running_out_of_memory_exits_with_3(cli):
    status, out, _ = cli("solve", "--memory-limit", 1, stdin=LARGE)
    assert status == 3
    assert "No answer yet" in out
    assert "memory" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_keeps_the_best_walk():
    import pty

    terminal, device = pty.openpty()
    command = [
        sys.executable,
        "-c",
        ENDLESS_PROOFS + "import runpy; runpy.run_module('gridwalk', run_name='__main__')",
    ]
    with subprocess.Popen(
        [*command, "solve", "--format", "json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=device,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as child:
        child.stdin.write(f"150 150\n{LARGE}\n1 1\n.\n".encode())
        child.stdin.close()
        shown = b""
        while b"best 299 moves" not in shown:
            shown += os.read(terminal, 999)
        child.send_signal(signal.SIGINT)
        [answer] = map(json.loads, child.stdout)
    os.close(terminal)
    os.close(device)
    assert (child.returncode, answer["status"], answer["optimal"]) == (130, "solved", False)


def test_a_flag_may_stand_between_input_and_walk(cli):
    assert json.loads(cli("hint", "-", "--format", "json", "1,1:R", stdin="..").out)["keep"] == 1


@pytest.mark.parametrize(("arguments", "status"), [(["solve"], 0), (["check", "-", "1,1:L"], 141)])
def test_a_closed_pipe_is_no_traceback(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "gridwalk", *arguments]
    run = subprocess.run(command, input=b"..", stdout=writer, stderr=subprocess.PIPE, cwd=ROOT, check=False)
    os.close(writer)
    assert (run.returncode, run.stderr) == (status, b"")


def test_a_console_without_unicode_gets_ascii():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "gridwalk", "solve"]
    run = subprocess.run(
        command, input=b"S..\n*..", env=environment, capture_output=True, cwd=ROOT, check=True
    )
    assert run.stdout.startswith(b"S---+\n* E-+\n")


@pytest.mark.parametrize(
    ("arguments", "board", "status", "said"),
    [
        (["explain", "-", "R"], "S..\n*..", 0, "can still be finished"),
        (["explain", "-", "RDL"], "S..\n*..", 0, "solves the board"),
        (["explain", "-", "RU"], "S..\n*..", 0, "is illegal"),
        (["explain", "-"], "S..\n*..", 0, "nothing to explain"),
        (["explain", "-", "1,2:R"], "...", 0, "Starting at row 1, column 2 loses."),
        (["explain", "-"], "...\n*.*", 0, "4. From row 2, column 2, at once"),
        (["explain", "-", "--max-lines", 3], "...\n*.*", 0, "No solution. There are 3 dead ends"),
        (["explain", "-", "--max-lines", 3], "*..*\n....", 0, "more than 3 lines. See --max-lines."),
        (["grade"], "S..", 0, "Easy: no move along the solution is wrong."),
        (["grade"], "S.\n..\n.*", 0, "going down, is that move. To see why, explain the walk 1,1:D"),
        (["grade"], "...\n*.*", 0, "No solution."),
        (["grade", "--time-limit", 1e-9], "....\n" * 4, 3, "No answer yet."),
        (["trace", "--limit", 1], "S..\n*..", 0, "1 position and has no answer yet"),
        (["trace", "--without", "stuck"], "S..", 2, "split, dead_ends"),
    ],
)
def test_each_outcome_of_teaching_is_put_in_words(cli, arguments, board, status, said):
    outcome = cli(*arguments, stdin=board)
    assert (outcome.status, said in outcome.out + outcome.err) == (status, True), outcome
