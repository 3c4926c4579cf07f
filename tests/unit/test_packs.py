"""Packs, pictures and sheets, the names of the games, and the rest of the API."""

import dataclasses
import pickle
import re
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridwalk
from gridwalk import Board, GridwalkError
from gridwalk.formats import link, packs
from gridwalk.formats.bits import sealed
from gridwalk.formats.packs import NOT_TEXT, Pack
from tests import oracle

ROOM, POND = Board("slide", ["S..", "*.."]), Board("frog", ["R.o", ".oo"])
TITLES = [
    '</title><script>alert("x")</script>',
    'A & B\'s "week" {0}',
    "\u202eשמש مرحبا",
    "🐸" * 100,
    "\ufeff",
]
SVG = "{http://www.w3.org/2000/svg}"
seeded = settings(derandomize=True, deadline=None, max_examples=200)
texts = st.text(max_size=100).filter(lambda text: not NOT_TEXT.search(text))


def command(*arguments, stdin=""):
    done = subprocess.run(
        [sys.executable, "-m", "gridwalk", *arguments], input=stdin, capture_output=True, encoding="utf-8"
    )
    return done.returncode, done.stdout, done.stderr


class Sheet(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


@seeded
@given(st.lists(st.sampled_from([ROOM, POND]), min_size=1, max_size=5), texts, texts, st.data())
def test_a_pack_comes_back_whole_and_a_cut_one_never(boards, title, author, data):
    pack = Pack(tuple(boards), title, author)
    code = packs.encode(pack)
    assert (code.isalnum(), packs.decode(code), gridwalk.parse(f"See {code}.")) == (
        True,
        pack,
        pack.boards,
    )
    with pytest.raises(GridwalkError):
        packs.decode(code[: data.draw(st.integers(0, len(code) - 1))])


@seeded
@given(st.data())
def test_altered_bits_with_a_right_check_give_a_pack_or_our_error(data):
    boards = "".join(
        f"{ord(letter) - 97:05b}" + link.board_bits(each) for letter, each in (("s", ROOM), ("f", POND))
    )
    bits = list(f"{2:09b}{0xC3A9:016b}{0:09b}{2:08b}{boards}")
    assert packs.decode(sealed("gw2p", "".join(bits))) == Pack((ROOM, POND), "é")
    for at in data.draw(st.lists(st.integers(0, len(bits) - 1), min_size=1, max_size=3)):
        bits[at] = data.draw(st.sampled_from(["", "0", "1", "11"]))
    code = sealed("gw2p", "".join(bits))
    try:
        outcome = packs.encode(packs.decode(code))
    except GridwalkError as error:
        outcome = error.kind
    assert outcome in (code, "link_damaged", "link_too_new", "too_large", "zero_size")


def test_one_plain_board_keeps_its_short_code_and_limits_are_stated():
    assert gridwalk.convert(ROOM, "pack") == gridwalk.convert(ROOM, "link")
    assert len(gridwalk.parse(gridwalk.convert([ROOM] * 200, "pack"))) == 200
    for boards, title, limit in (
        ([ROOM] * 201, "", "200"),
        (ROOM, "x" * 101, "100"),
        (ROOM, "a\nb", "one line"),
    ):
        with pytest.raises(GridwalkError, match=limit):
            gridwalk.convert(boards, "pack", title=title)


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_text_in_the_sheet_and_the_picture(title):
    plain = Sheet(gridwalk.convert([ROOM, POND], "sheet", title="a", author="b"))
    sheet = Sheet(gridwalk.convert([ROOM, POND], "sheet", title=title, author=title))
    assert (sheet.tags, sheet.texts.count(title)) == (plain.tags, 3)
    picture = ElementTree.fromstring(gridwalk.convert(ROOM, "svg", title=title, author=title))
    assert (picture.findtext(f"{SVG}title"), picture.findtext(f"{SVG}desc")) == (title, title)


def test_a_sheet_has_the_answers_apart_and_says_what_is_wrong():
    html = gridwalk.convert([POND, Board("slide", [".*."]), Board("slide", [".."])], "sheet")
    puzzles, answers = html.split('class="answers"')
    numbers = re.compile(r'<text x="(\d+)" y="(\d+)">(\d+)')
    assert [each[2] for each in numbers.findall(puzzles)] == ["1"]
    assert [(int(y) // 100, int(x) // 100) for x, y, _ in numbers.findall(answers)] == [
        (0, 0),
        (0, 2),
        (1, 2),
        (1, 1),
    ]
    assert re.findall("<figcaption><b>.</b> ([^<]*)", answers) == ["", "no solution", "one of several"]
    assert ("Kaeru Jump · easy" in puzzles, "<script" in html) == (True, False)


def test_the_commands_read_a_pack_and_keep_its_title():
    _, code, _ = command("convert", "--to", "pack", "--title", TITLES[2], stdin=f"{ROOM}\n{POND}\n{ROOM}")
    assert command("count", code.strip(), "--format", "json")[1].count('"count": 1') == 3
    sheet = gridwalk.convert([ROOM, POND, ROOM], "sheet", title=TITLES[2], author="B")
    assert command("convert", "--to", "sheet", "--author", "B", stdin=code) == (0, sheet + "\n", "")
    status, out, complaint = command("convert", "--to", "svg", stdin=code)
    assert (status, out, "one board" in complaint) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "puzzle", "is_fixed"),
    [("hiroimono", "frog", False), ("longcat", "slide", True), ("coil", "slide", False)],
)
def test_a_game_names_its_puzzle_and_chooses_the_start(name, puzzle, is_fixed):
    board = gridwalk.generate(name, seed=1, difficulty="easy").board
    assert board == gridwalk.generate(puzzle, seed=1, difficulty="easy", fixed_start=is_fixed).board
    assert gridwalk.parse(str(board), puzzle=name) == (board,)
    assert gridwalk.solve(Board(name, board.rows)) == gridwalk.solve(board)
    assert (
        f'"puzzle": "{puzzle}"' in command("solve", "--puzzle", name, "--format", "json", stdin=str(board))[1]
    )
    if not is_fixed:
        with pytest.raises(GridwalkError, match="must be free"):
            gridwalk.generate(name, fixed_start=True)


@pytest.mark.parametrize(
    "board", [Board("slide", ["...."] * 3), Board("frog", ["ooo"] * 3), Board("slide", [".*."])]
)
def test_solutions_are_those_of_brute_force(board):
    found = [(walk.start, walk.moves) for walk in gridwalk.solutions(board)]
    assert sorted(found) == sorted(oracle.solutions(board.puzzle, board.rows))


def test_solutions_come_one_at_a_time_and_never_end_in_silence():
    field = Board("slide", ["." * 40] * 40)
    assert gridwalk.check(field, next(gridwalk.solutions(field))).valid
    with pytest.raises(GridwalkError) as raised:
        next(gridwalk.solutions(field, memory_limit=0.001))
    assert raised.value.kind == "out_of_memory"


def test_boards_and_results_draw_themselves_and_stay_plain_values():
    solved = gridwalk.solve(ROOM)
    assert solved._repr_svg_() == gridwalk.convert(ROOM, "svg", solution=True) != ROOM._repr_svg_()
    assert ROOM._repr_svg_() == gridwalk.convert(ROOM, "svg")
    assert list(dataclasses.asdict(solved)) == ["status", "walk", "optimal", "reason"]
    assert pickle.loads(pickle.dumps(solved)) == solved == gridwalk.SolveResult("solved", solved.walk, True)
    results = [
        ask(ROOM) for ask in (gridwalk.count, gridwalk.hint, gridwalk.grade, gridwalk.trace, gridwalk.repair)
    ]
    results += [gridwalk.check(ROOM, walk) for walk in ("RU", "9,9:R")] + [
        gridwalk.explain(Board("slide", ["S..", "..."]), "D")
    ]
    assert {ElementTree.fromstring(each._repr_svg_()).tag for each in results} == {f"{SVG}svg"}
