"""Files as the players of Mortal Coil and Hiroimono keep them."""

import json
from itertools import permutations
from random import Random

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, parse

WIDE = Board("slide", ["...*", "...."])
TALL = Board("slide", ["..", ".*", "..", ".."])
POND = Board("frog", ["o.o..", "..o.o", "o...o"])
ROOM = Board("slide", ["******", "*S...*", "*.*..*", "******"])
CELL = Board("slide", ["*****", "*..**", "*****"])

# How one field is written, what parts two of them, and what stands round a board's fields.
SYNTAXES = [
    ("{name}={bare}", "&", "https://example.org/coil?level=3&{}&sound=off"),
    ("{name}={bare}", "&amp;", '<embed width="600" height="400" flashvars="{}">'),
    ("{name}={bare}", " ", "{}"),
    ("{name}: {bare}", "\n  ", "- {}"),
    ("{name} = {quoted}", "\n", "[level]\n{}"),
    ("var {name} = {quoted};", " ", "/*\n saved\n*/\nvar curLevel = 2; {}"),
    ("let {name}: any = {quoted};", "\n", "{}"),
    ("#define {name} {quoted}", "\n", "{}"),
    ('"{name}": {quoted}', ", ", '{{"path": "levels/1", {}}}'),
    ("'{name}' => {quoted}", ",\n", "array({},\n),"),
    ('{name}="{bare}"', " ", "<puzzle {}/>"),
    ("<{name}>{bare}</{name}>", "\n", "<puzzle>\n{}\n</puzzle>"),
]
NAMES = [("x", "y", "board"), ("width", "height", "boardStr"), ("COLS", "ROWS", "GRID"), ("w", "h", "cells")]


def cells_of(board):
    return "".join(board.rows).replace("*", "X")


def as_fields(board, names, order, syntax):
    field, between, wrapper = syntax
    values = [board.width, board.height, cells_of(board)]
    written = [field.format(name=names[at], bare=values[at], quoted=json.dumps(values[at])) for at in order]
    return wrapper.format(between.join(written))


@pytest.mark.parametrize("syntax", SYNTAXES, ids=lambda syntax: syntax[0] + syntax[1])
def test_named_fields_in_any_order_and_syntax(syntax):
    for names in NAMES:
        for order in permutations(range(3)):
            text = "\n".join(as_fields(board, names, order, syntax) for board in (WIDE, TALL, POND))
            assert parse(text) == (WIDE, TALL, POND), text


def spaced(board):
    return "\n".join(board.rows).replace(".", " ")


def trimmed(board):
    return "\n".join(line.rstrip() for line in spaced(board).split("\n"))


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        (json.dumps({"0": {"width": 4, "height": 2, "boardStr": cells_of(WIDE)}}, indent=2), [WIDE]),
        (json.dumps({"levels": [{"grid": WIDE.rows}, {"grid": TALL.rows}]}), [WIDE, TALL]),
        ("id,Height,Width,Board\n1,2,4,...X....\n2,4,2,...X....", [WIDE, TALL]),
        ('width = 4; height = 2; board = "...X" +\n  "....";', [WIDE]),
        ("board=...X....&x=4&y=2\n&qpath=D&x=0&y=0\nboard=...X.... x=2 y=4", [WIDE, TALL]),
        ("x=4 y=2 board=...X....\npath=D x=0 y=0\nboard=...X.... x=2 y=4", [WIDE, TALL]),
        ("width=4 height=2\n...X\n....", [WIDE]),
        ("https://example.org/?level=x&x=4&y=2&data=..&board=...X....", [WIDE]),
        ("...* ....\n,", [WIDE]),
        ('width=4\nheight=2\nboard="""...X\n...."""', [WIDE]),
        ("play?y=2020&x=4&y=2&board=...X....", [WIDE]),
        ("# levels\nwidth height board\n4 2 ...X....\n2 4 ...X....", [WIDE, TALL]),
        ('name,width,height,board\n"hard, really",4,2,...X....', [WIDE]),
        ("w=4 h=2 board=...X....\nw=2 h=1 board=Ro", [WIDE, Board("frog", ["Ro"])]),
        ("w=2 h=2 map=X...\nw=4 h=2 map=...X....", [Board("slide", ["*.", ".."]), WIDE]),
        ("2x2 S...\n1x1 .", [Board("slide", ["S.", ".."]), Board("slide", ["."])]),
        ("4 2 ...X....\n1,3:LDR", [WIDE]),
        ("level,width,height,board\n1,4,2,...X....", [WIDE]),
        ("goishi/3/1/8\nhttps://puzz.link/p?goishi/3/1/8", [Board("frog", ["o.o"])] * 2),
        ("ooo\n    oRo\n    ooo", [Board("frog", ["ooo", "oRo", "ooo"])]),
        (spaced(POND), [POND]),
        (trimmed(POND), [POND]),
        ("My stones\n" + trimmed(POND).replace("o", "○").replace(" ", "\u3000"), [POND]),
        ("\n".join(f'  "{row}"' for row in spaced(POND).split("\n")), [POND]),
        (repr(spaced(POND).split("\n")), [POND]),
        ("oo\n oo", [Board("frog", ["oo.", ".oo"])]),
        ("o o\n   \n oo", [Board("frog", ["o.o", "...", ".oo"])]),
        ("3 4\n o\n\no o", [Board("frog", [".o..", "....", "o.o."])]),
        ("2 4\n   *\n\n", [WIDE]),
        ("o o\no o", [Board("frog", ["oo", "oo"])]),
        (spaced(ROOM), [ROOM]),
        (f"map\n{spaced(ROOM)}\nendmap\nmap\n{spaced(CELL)}\nendmap".replace("*", "▓"), [ROOM, CELL]),
        (f"{spaced(ROOM)}\n\n{spaced(CELL)}", [ROOM, CELL]),
        ('rows := []string{"...#", "...."}', [WIDE]),
        ("4x2 - seed=4 first\n...X\n....\nthe next, 4 by 2\n..\n.X\n..\n..", [WIDE, TALL]),
        ("Level 1: Hall\n...*\n....\n\nLevel 2: Tower\n..\n.*\n..\n..", [WIDE, TALL]),
        ("2x2 Door\n\n..\n.X", [Board("slide", ["..", ".*"])]),
        ("Square (2x2)\n.X..", [Board("slide", [".*", ".."])]),
        ("3\n5\n1 . 1 . . \n. . 1 . 1 \n1 . . . 1 \n1 0 0\n2 0 2\n", [POND]),
        ("https://puzz.link/p?type=editor&pzprv3/goishi/1/3/0%20.%2012%20/", [Board("frog", ["o.o"])]),
        ("https://puzz.link/p?type=editor&goishi/3/1/8", [Board("frog", ["o.o"])]),
        ("4 2 ...X....\n&qpath=L&x=2&y=0\n2 4 ...X....\n", [WIDE, TALL]),
        ("2 4 ...X....\nx=2&y=0&path=LDR\n4 2 ...X....\n", [WIDE, TALL]),
    ],
)
def test_what_is_read(text, boards):
    assert list(parse(text)) == boards


def test_a_list_of_levels_with_their_answers_is_read_width_first():
    rng = Random(1)
    sizes = [(rng.randint(3, 9), rng.randint(3, 9)) for _ in range(20)]
    boards = [gridwalk.generate("slide", size=size, seed=1, solvable=True).board for size in sizes]
    walks = [gridwalk.solve(board, shortest=False).walk for board in boards]
    text = "".join(
        f"{board.width} {board.height} {cells_of(board)}\r\n"
        f"&path={walk.moves}&x={walk.start[1]}&y={walk.start[0]}\r\n"
        for board, walk in zip(boards, walks, strict=True)
    )
    assert list(parse(text)) == boards


def test_a_pond_with_spaces_for_water_is_the_same_pond():
    for seed in range(40):
        pond = gridwalk.generate("frog", size=(5, 6), seed=seed).board
        assert parse(f"5 6\n{trimmed(pond)}") == (pond,)
        [unsized] = parse("\n".join(row for row in trimmed(pond).split("\n") if row))
        assert gridwalk.solve(unsized).moves == gridwalk.solve(pond).moves


@pytest.mark.parametrize(
    ("text", "kind", "line", "culprit"),
    [
        ('<level w="4" h="2">...X....</level>', "cells_amid_text", 1, "own"),
        ("2 3\no   o\n  o o", "row_length", 2, "5 cells"),
        ("2 2\n....\n....", "row_length", 2, "4 cells"),
        ("2x2 ....\n2x2 ... x=0&y=0&path=R", "cell_count", 2, "3 cells"),
        ("a 4x2\n...X\n....\nb 4x2\n...X", "title_size", 4, "1 rows of 4"),
        ("...X\n....\nand here is another\n..\n..", "stray_line", 3, "ROWS COLS"),
        ("*  *\n  *", "unclear_spaces", 2, "write ."),
        ("# # # #\n#     #\n# # # #", "unclear_spaces", 1, "write ."),
        (" ####\n##  #\n#####", "unclear_spaces", 1, "write ."),
        ("o o\n\n oo\noo", "blank_line", 2, "blank"),
        ("#####\n# @ #\n#####", "bad_cell", 2, "'@'"),
        ("var a = 1;\nvar boardStr = '...X....';", "missing_field", 2, "a width and a height"),
        ("x=4 y=2 board=...X....\ny=4 board=...X....", "missing_field", 2, "a width and a height"),
        ("x=4&y=2&board=...X....\ny=4&board=...X....", "missing_field", 2, "a width and a height"),
        ("w=3 h=2 board=X.....\nw=3 h=2 board=100000", "zeros_and_ones", 2, "write *"),
        ("w=3 h=2 board=X.....\nw=3 h=2 board=", "cell_count", 2, "0 cells"),
        ("2x2 ....\n2x2 ...\n2x2 X...", "cell_count", 2, "3 cells"),
        ('[{"w":2,"h":2,"board":"X..."},{"grid":["..",".X"]}]', "json_without_board", 1, "rows"),
        ("o o o\no  o o\no o R", "unclear_spaces", 1, "write ."),
        ("width: 4\nheight: 2\nboard: ...X...", "cell_count", 3, "7 cells, not 8"),
        ('width=2 height=4 board="...X/...."', "swapped_size", 1, "rows"),
        ("x=4 y=2 width=2 height=4 board=...X....", "two_sizes", 1, "sizes"),
        ('w=4 h=2\nboard="..?X...."', "bad_cell", 2, "'?'"),
        ("level = [[3,3,3],[3,1,0]]", "zeros_and_ones", 1, "write *"),
        ("Level\n2 2 2 2\n2 0 1 2\n", "zeros_and_ones", 2, "write *"),
        ('{"grid": [\n[0, 1],\n[0, 0]]}', "zeros_and_ones", 2, "write *"),
        ("Level\n+-+-\n--++", "bad_cell", 2, "'+'"),
        ("🟩🟩🟥\n🟩🟩🟩", "bad_cell", 1, "'🟩'"),
        ('g = ["ww_", "___"]', "bad_cell", 1, "'w'"),
        ('\t"####",\n\t"#H.#",\n', "bad_cell", 2, "'H'"),
        ("S,.,.,Remarks\n*,.,.,checked", "bad_cell", 1, "'Remarks'"),
        ("S,.,**\n*,.,.", "bad_cell", 1, "'**'"),
        ("3 4\n*  *\n  *", "missing_rows", 1, "2 rows"),
        ("Please help me, this is the one: ..X..X.. and I am stuck", "cells_amid_text", 1, "own"),
        ("\n&qpath=D&x=0&y=0", "only_a_walk", 2, "answer"),
        ("2\n2\n1 .\n", "missing_rows", 1, "1 rows"),
        ("https://puzz.link/p?type=editor&pzprv3/akari/1/1/./", "puzzlink_other", 1, "akari"),
        ("Nothing here but words.\nAnd some more of them.", "no_board", None, "no board"),
    ],
)
def test_a_refusal_names_the_culprit_and_its_line(text, kind, line, culprit):
    with pytest.raises(GridwalkError) as caught:
        parse(text)
    assert (caught.value.kind, caught.value.line) == (kind, line)
    assert culprit in str(caught.value)


@pytest.mark.parametrize(
    "form",
    [
        "&{}&{}&{}",
        "https://example.org/?name=a&{}&amp;{}&{}&z=1",
        "x=5&y=2&board=.X........&{}&{}&{}",
        "file path: a.txt\n{}&{}&{}",
        "{} {} {}",
        "{}, {}, {}",
        "{}\n{}\n{}\n",
        "x=5&y=2&board=.X........\n{}&{}&{}\n",
    ],
)
def test_the_fields_of_a_coil_answer_come_in_any_order(form):
    [board] = parse("x=5&y=2&board=.X........")
    for path in ("qpath=D", "path=DRUL"):
        for fields in permutations([path, "x=0", "y=0"]):
            result = gridwalk.check(board, form.format(*fields))
            assert (result.valid, result.legal_moves) == (True, 4), fields


def test_a_coil_answer_needs_its_start():
    with pytest.raises(GridwalkError, match="needs its start"):
        gridwalk.check(WIDE, "qpath=D&x=0")


@pytest.mark.parametrize("unit", [".", ". ", ".,", ".X.q"])
def test_a_huge_row_is_refused_with_the_limit(unit):
    row = unit * ((10 << 20) // len(unit))
    with pytest.raises(GridwalkError, match="line 2: this row has more cells than the limit"):
        parse(f"Title\n{row}")
