"""Board text as people type, paste and save it."""

from itertools import product

import pytest

from gridwalk import Board, GridwalkError, parse

POND = Board("frog", ["o.o.", "..oo", "R..o"])
ROOM = Board("slide", ["..*.", "....", "S..*"])


def framed(board, row="{}", between="", end="\n", cell="{}"):
    return end.join(row.format(between.join(cell.format(mark) for mark in cells)) for cells in board.rows)


def spellings(board):
    plain, size = framed(board), "3 4\n"
    yield from (
        plain,
        size + plain,
        f"3x4\n{plain}",
        f"3 × 4\n{plain}",
        f"3,4\n{plain}",
        f"1\n{size}{plain}\n0 0\n",
    )
    yield from (framed(board, end=end) for end in ("\r\n", "\r", "\r\r\n", "\u2028", "\n\n", " "))
    yield from (
        framed(board, between=between) for between in (" ", "  ", "\t", ",", ", ", ";", "|", "\u3000")
    )
    yield from (
        framed(board, row=row) for row in ("  {} ", "\t{}", "> {}", '"{}"', "'{}',", "`{}`", "{},,", "“{}”")
    )
    yield framed(board, between=",", cell='"{}"')
    yield framed(board, row="| {} |", between=" | ").replace("\n", "\n|---|---|---|---|\n", 1)
    yield "sep=;\nMy level;;;;\n;;;;\n3;4;;;\n" + framed(board, row="{};", between=";") + "\n;;;;"
    yield ",,,,\n" + framed(board, row=",{}", between=",")
    yield from (framed(board, between=between).replace(".", "") for between in "\t,")
    if board is POND:  # a row with nothing in it would vanish
        yield "3\t4\n" + "\n".join(
            line.rstrip() for line in framed(board, between="\t").replace(".", "").split("\n")
        )
    yield f"3 4 {framed(board, end=' ')}"
    yield from (
        f"{title}\n{plain}\nThanks for helping!"
        for title in ("Level 12", "# Stage 3", "**Hard**\n", "問題です:")
    )
    yield from (f"Case\n{size}{plain}\nexpected 5", f"```text\n{size}{plain}\n```", plain + "\n\x1a")
    for title in ("***", "No. 1", "OK", "Door", 'Wall ("*")', "Too hard..."):
        yield f"{title}\n{size}{plain}\n\n{title}"
    yield f"Sample Input 1\n{size}{plain}\nOutput for the Sample Input 1\nRDLU"
    yield from (
        wrap.format(size + plain)
        for wrap in ("```{}```", 's = """{}"""', 'R"({})";', '"{}"', "<pre>{}</pre>")
    )
    yield from (repr(size + plain).replace("'", '"'), repr({"board": list(board.rows)}))
    yield from ((size + plain).replace("\n", end) for end in ("<br>", "<br />\n", "\u200b\n\ufeff"))
    yield from (
        plain.swapcase(),
        plain.replace("...", "…"),
        plain.replace("*", "\\*"),
        plain.replace(".", "。"),
    )
    yield full_width(size + plain).replace(" ", "\u3000")
    yield from (repr(list(board.rows)), f"grid = {[list(row) for row in board.rows]};", repr(board.rows))
    yield "char *rows[] = {\n" + framed(board, row='  "{}",  // a row') + "\n};"


@pytest.mark.parametrize("board", [POND, ROOM])
def test_every_spelling_gives_the_same_board(board):
    for text in spellings(board):
        assert parse(text) == (board,), text


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_unicode_in_any_encoding(encoding):
    assert parse(f"Level 問題\n{full_width(framed(ROOM))}".encode(encoding)) == (ROOM,)


@pytest.mark.parametrize(
    ("encoding", "titles"),
    [
        ("cp1252", ["Café", "Niveau spécial…", "Größe 3×4"]),
        ("cp932", ["問題", "バス", "パズル 1", "入門編", "ポンド：表"]),  # noqa: RUF001
        ("euc_jp", ["問題", "入門編", "カエルの問題"]),
        ("cp949", ["문제", "첫 번째 문제", "레벨 3"]),
    ],
)
def test_ascii_cells_under_a_title_in_another_encoding(encoding, titles):
    for title, board, size in product(titles, (POND, ROOM), ("", "3 4\n")):
        assert parse(f"{title}\n{size}{framed(board)}\n{title}".encode(encoding)) == (board,), title


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "euc_jp", "cp949"])
def test_cells_in_another_encoding_are_never_taken_for_a_title(encoding):
    spellings = ["…", "···", "•••", "×××", "･･･", "・ ・ ・", "○○○", "□□□", "■■■", "*…", "。。。"]
    spellings += map(full_width, ["...", "S.*", "ooR"])
    rows = [row for row in spellings if b"?" not in row.encode(encoding, "replace")]
    assert len(rows) >= 5
    for row, size, typed in product(rows, ("", "3 3\n"), ({0}, {1}, {2}, {0, 1, 2})):
        text = size + "\r\n".join(row if at in typed else "..." for at in range(3))
        with pytest.raises(GridwalkError, match="save the file as UTF-8") as caught:
            parse(text.encode(encoding))
        assert caught.value.line - bool(size) - 1 in typed


def test_several_boards_and_json_with_titles_in_another_encoding():
    assert parse(f"問題 1\n{framed(POND)}\n\n問題 2\n{framed(ROOM)}".encode("cp932")) == (POND, ROOM)
    assert parse('{"name": "能力", "board": ["S."]}'.encode("cp932")) == (Board("slide", ["S."]),)


def test_a_title_in_another_encoding_is_not_blamed_for_a_mistyped_row():
    with pytest.raises(GridwalkError, match="line 3, column 2: 'q' is not a cell"):
        parse("問題です\n...\n.q.\n...".encode("cp932"))


def test_several_boards_of_both_puzzles():
    expected = (Board("slide", [".**", "S.."]), Board("frog", ["Ro"]))
    assert parse("2 3\n.#X\nS..\n\nCase 2:\n1 2\nRo\n") == expected
    assert parse("2 3 .** S.. 1 2 Ro") == expected
    assert parse('[[".**", "S.."], ["Ro"]]') == expected


def test_the_puzzle_can_be_named():
    assert parse("S.")[0].puzzle == "slide"
    assert parse("S.", puzzle="frog")[0].puzzle == "frog"


@pytest.mark.parametrize(
    ("text", "kind", "line", "column"),
    [
        (" \n", "no_board", None, None),
        ("https://example.org/x", "unknown_link", None, None),
        ("2 3\n...\n..\n", "row_length", 3, None),
        ("..\n...\n...", "row_length", 1, None),
        ("3 2\n..\n..\n", "missing_rows", 1, None),
        ("1 2\n..\n..\n", "extra_row", 3, None),
        ("3 2\n...\n...\n", "swapped_size", 1, None),
        ("..\n  . q\n", "bad_cell", 2, 5),
        ("..q.\n....", "bad_cell", 1, 3),
        ("..*. start here\n....", "bad_cell", 1, 6),
        ("....\nlast line: ..*.", "bad_cell", 2, 2),
        ("qqqq\n\n....\n\n....", "bad_cell", 1, 1),
        ("o.o.\n.o.o\n0.0.0", "bad_cell", 3, 1),
        (".....\n.*...\nqq.q", "bad_cell", 3, 1),
        (".o.o\no.o.\n0 0", "zero_size", 3, None),
        ("# x\n..\n..", "bad_cell", 1, 2),
        ("3\n1 1\n.\n1 1\n.", "case_count", 1, None),
        ('["q?.", "..."]\n["...", "..."]', "bad_cell", 1, 3),
        ("o,,o,\n,,o,o\nR?,,,o", "bad_cell", 3, 2),
        ("..*.\n,,,,\n....", "empty_cell", 2, None),
        ("Rpp\noooo\noooo", "bad_cell", 1, 2),
        ("alice: S.\n..\n..", "bad_cell", 1, 1),
        (".*\n..\n1 1\n.", "missing_size", 1, None),
        ("x=4&y=3&boa", "cell_count", 1, None),
        ("wall\t\t*\n\t*\t", "bad_cell", 1, 1),
        ('g = [".."] + [".."] * 2', "bad_list", 1, 12),
        ("qqq.\n....", "bad_cell", 1, 1),
        ("....\n----", "bad_cell", 2, 1),
        ("..,.\n....", "row_length", 2, None),
        ("....\nwords\n....", "bad_cell", 2, 1),
        ("2 4\n....\n0000", "bad_cell", 3, 1),
        ("0 0 1\n0 0 0", "zeros_and_ones", 1, None),
        ("..\n..\n\n..\n..", "blank_line", 3, None),
        (".,,*\n.,.,.", "empty_cell", 1, None),
        ("Title,,\n,,\n*,,", "empty_row", 2, None),
        ('["..", 5]', "bad_list", 1, 8),
        ('["..",\n ".q"]', "bad_cell", 2, 4),
        ("o.\n.*\n", "mixed_puzzles", 2, 2),
        ("Uo\n.L\n", "two_starts", 2, 2),
        ("0 3\n", "zero_size", 1, None),
        ("2\n..\n..\n", "bad_size", 1, None),
        ("2001 1\n.\n", "too_large", 1, None),
        pytest.param(".\n" * 5000, "too_many_rows", 4001, None, id="many rows"),
        pytest.param(". " * 5000, "too_many_cols", 1, None, id="many columns"),
        pytest.param(b" " * (32 << 20) + b".", "input_too_large", None, None, id="many bytes"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_text", None, None),
        ("..\0\n...", "not_text", None, None),
        (b"PK\3\4\0\0\0\0x", "not_text", None, None),
    ],
)
def test_an_error_names_cause_and_place(text, kind, line, column):
    with pytest.raises(GridwalkError) as caught:
        parse(text)
    assert (caught.value.kind, caught.value.line, caught.value.column) == (kind, line, column)
    assert line is None or str(caught.value).startswith(f"line {line}")
