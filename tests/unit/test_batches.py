"""Walks from files, paired with boards."""

import json

import pytest

import gridwalk
from gridwalk import Board, GridwalkError

THREE = "2 3\n...\n*..\n1 3\n.*.\n3 2\nS.\n..\n.*\n"  # the second has no solution
PAIR = "1 2\nS.\n2 1\nS\n.\n"


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Writes files into a folder that is the current one until the test ends."""

    def write(**texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.txt").write_bytes(text if isinstance(text, bytes) else text.encode())

    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        write(three=THREE, pair=PAIR, room="S..\n*..")
        yield write


def rows(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


def verdicts(outcome):
    return [row["valid"] or row["reason"]["kind"] for row in rows(outcome)]


@pytest.mark.parametrize("form", ["coil", "json"])
def test_what_solve_prints_is_paired_with_its_boards(cli, files, form):
    answers = cli("solve", "three.txt", "--format", form).out
    files(answers=answers, windows=answers.replace("\n", "\r\n\r\n").encode("utf-16"))
    for walk in ("-", "answers.txt", "windows.txt", answers):
        outcome = cli("check", "three.txt", walk, "--format", "json", stdin=answers)
        assert (outcome.status, verdicts(outcome)) == (1, [True, "unreadable", True])
    assert cli("check", "three.txt", "answers.txt").out.endswith("\nSolved 2 of 3 boards.\n")
    for command in ("hint", "explain"):
        found = rows(cli(command, "three.txt", "answers.txt", "--format", "json"))
        assert [(row["status"], row["keep"]) for row in found] == [
            ("solved", 3),
            ("unsolvable", None),
            ("solved", 4),
        ]


@pytest.mark.parametrize(
    ("walks", "expected"),
    [
        ("R", [True, "border"]),
        ("R\nD", [True, True]),
        ("D\nR\n", ["border", "border"]),
        ("\nR\n\nD\n\n", [True, True]),
        ("\nD\n\n\n", ["unreadable", True]),
        ("R\n\n", [True, "border"]),
        ("```\nR\nD\n```\n", [True, True]),
        ("Hm.\u2028No.\nD", ["unreadable", True]),
        ('{\n"start": [0, 0],\n"moves": "R"\n}', [True, "border"]),
        ("I think it is R\nD", ["unreadable", True]),
        ('{"moves": "r"}\n{"start": "top", "moves": "D"}', [True, "unreadable"]),
        ("x=0&y=0&path=R x=0&y=0&path=L\n1,1:D", ["unreadable", True]),
    ],
)
def test_one_walk_is_for_all_and_as_many_are_paired(cli, files, walks, expected):
    assert verdicts(cli("check", "pair.txt", "-", "--format", "json", stdin=walks)) == expected


@pytest.mark.parametrize(
    ("boards", "walks", "complaint"),
    [
        ("pair", "R\nD\nR", "3 walks for 2 boards"),
        ("three", "x=0&y=0&path=RDL\n-1", "2 walks for 3 boards"),
        ("room", "RDL\nRDL", "2 walks for 1 board"),
        ("room", "1,1:R\n1,1:RDL", "2 walks for 1 board"),
        ("room", "x=0&y=0&path=R\nx=0&y=0&path=RDL", "2 walks for 1 board"),
        ("room", "RDL\nx=0&y=0&path=RD", "2 walks for 1 board"),
        ("room", '{"start": "0,0", "moves": "RD"}', "start must be [ROW, COL]"),
        ("pair", "Q", "'Q' in the walk is not a move"),
    ],
)
@pytest.mark.parametrize("command", ["check", "hint", "explain"])
def test_any_other_number_is_an_error(cli, files, command, boards, walks, complaint):
    status, out, err = cli(command, f"{boards}.txt", "-", stdin=walks)
    assert (status, out, complaint in err) == (2, "", True), err


def test_a_hint_is_not_given_for_a_line_that_is_no_walk(cli, files):
    status, out, err = cli("hint", "pair.txt", "-", stdin="R\nQ")
    assert (status, out, "line 2, column 1" in err) == (2, "", True)


@pytest.mark.parametrize(
    "walk", ["RD\nL\n", "1,1:\nR\nDL", "x=0\ny=0\npath=RDL", '{\n"start": [\n0,\n0],\n"moves": "RDL"}']
)
def test_the_walk_of_one_board_may_take_several_lines(cli, files, walk):
    files(walk=walk)
    assert cli("check", "room.txt", "walk.txt").status == 0


def test_a_file_is_not_taken_for_moves_nor_moves_for_a_file(cli, files, tmp_path):
    for name in ("answers.txt", "answers"):
        assert f"cannot read {name}" in cli("check", "room.txt", name).err
    (tmp_path / "RDL").write_text("D")
    (tmp_path / "answers").write_text("RDL")
    assert [cli("check", "room.txt", walk).status for walk in ("RDL", "./RDL", "answers")] == [0, 1, 0]


def test_a_walk_past_the_limit_is_not_cut_short(cli, files):
    assert "limit of 32 MiB" in cli("check", "room.txt", "-", stdin="RDL" + " " * (32 << 20) + "U").err


def test_the_library_does_not_take_the_first_of_several_walks():
    with pytest.raises(GridwalkError, match="2 walks"):
        gridwalk.check(Board("slide", [".."]), "x=0&y=0&path=R\nx=0&y=0&path=L")


@pytest.mark.parametrize("game", ["frog", "coil", "longcat"])
@pytest.mark.parametrize("flags", [["--difficulty", "hard"], ["--solvable", "--size", "6x6"]], ids=str)
def test_a_data_set_is_one_command_to_make_and_one_to_score(cli, files, game, flags):
    made = cli("generate", game, *flags, "--seed", 1, "--count", 2, "--format", "json")
    files(made=made.out)
    assert verdicts(cli("check", "made.txt", "made.txt", "--format", "json")) == [True, True]
    graded = rows(cli("grade", "made.txt", "--format", "json"))
    assert [(row["difficulty"], row["hardest"]) for row in rows(made)] == [
        (row["difficulty"], row["hardest"]) for row in graded
    ]
