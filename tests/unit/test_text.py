import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk import Board, GridwalkError, parse


def test_several_boards_of_both_puzzles():
    assert parse("2 3\n.#X\nS..\n\n1 2\nRo\n") == (Board("slide", [".**", "S.."]), Board("frog", ["Ro"]))


def test_the_size_line_is_optional_and_printing_adds_it():
    [board] = parse(b"\xef\xbb\xbfo.\r\noo\r\n")
    assert str(board) == "2 2\no.\noo"


def test_the_puzzle_can_be_named():
    assert parse("S.")[0].puzzle == "slide"
    assert parse("S.", puzzle="frog")[0].puzzle == "frog"


@pytest.mark.parametrize(
    ("text", "kind", "line", "column"),
    [
        (" \n", "no_board", None, None),
        ("2 3\n...\n..\n", "row_length", 3, 3),
        ("..\n  ...\n", "row_length", 2, 5),
        ("3 2\n..\n..\n", "missing_rows", 1, None),
        ("1 2\n..\n..\n", "extra_row", 3, 1),
        ("3 2\n...\n...\n", "swapped_size", 1, None),
        ("..\n.q\n", "bad_cell", 2, 2),
        ("o.\n.*\n", "mixed_puzzles", 2, 2),
        ("Uo\n.L\n", "two_starts", 2, 2),
        ("0 3\n", "zero_size", 1, None),
        ("2001 1\n.\n", "too_large", 1, None),
        (".\n" * 5000, "too_many_rows", 2001, None),
        ("2\n..\n..\n", "bad_size", 1, 1),
    ],
)
def test_an_error_names_cause_and_place(text, kind, line, column):
    with pytest.raises(GridwalkError) as caught:
        parse(text)
    assert (caught.value.kind, caught.value.line, caught.value.column) == (kind, line, column)
    assert line is None or str(caught.value).startswith(f"line {line}")


@settings(derandomize=True, max_examples=500, database=None, deadline=None)
@given(st.text(" \n\r\t.o*#SUR0123q²٣") | st.text() | st.binary())
def test_any_input_gives_boards_or_our_own_error(text):
    try:
        boards = parse(text)
    except GridwalkError as error:
        message = str(error)
    else:
        message = "read"
        assert all(parse(str(board), puzzle=board.puzzle) == (board,) for board in boards)
    assert message
