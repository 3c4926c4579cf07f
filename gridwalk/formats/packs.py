"""A pack, and its link code as docs/formats.md defines it. web/model/pack.js is its twin."""

import re
from dataclasses import dataclass

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import link
from gridwalk.formats.bits import BitStream, bits, require, sealed
from gridwalk.puzzles import PUZZLES

PREFIX = "gw2p"
LENGTH_BITS = 9
COUNT_BITS = 8
LETTER_BITS = 5
MAX_BOARDS = 200
MAX_CHARACTERS = 100
# No SVG or HTML file can hold these.
NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Pack:
    """An ordered list of boards, with a title and an author."""

    boards: tuple[Board, ...]
    title: str = ""
    author: str = ""

    def __post_init__(self) -> None:
        if not 0 < len(self.boards) <= MAX_BOARDS:
            raise GridwalkError("bad_argument", name="a pack", expected=f"1 to {MAX_BOARDS} boards")
        for name, text in (("the title", self.title), ("the author", self.author)):
            if not isinstance(text, str) or len(text) > MAX_CHARACTERS or NOT_TEXT.search(text):
                expected = f"one line of text, of at most {MAX_CHARACTERS} characters"
                raise GridwalkError("bad_argument", name=name, expected=expected)


def encode(pack: Pack) -> str:
    """One board with no title or author keeps the shorter code."""
    if pack == Pack(pack.boards[:1]):
        return link.encode(pack.boards[0])
    fields = [_text_bits(pack.title), _text_bits(pack.author), bits(len(pack.boards), COUNT_BITS)]
    for board in pack.boards:
        fields += [
            bits(ord(PUZZLES[board.puzzle].link_letter) - ord("a"), LETTER_BITS),
            link.board_bits(board),
        ]
    return sealed(PREFIX, "".join(fields))


def decode(code: str) -> Pack:
    """A code of either version."""
    if not code.startswith(PREFIX):
        return Pack((link.decode(code)[0],))
    stream = BitStream(code, len(PREFIX))
    title, author, count = _take_text(stream), _take_text(stream), stream.number(COUNT_BITS)
    require(0 < count <= MAX_BOARDS)
    boards = tuple(_take_board(stream) for _ in range(count))
    stream.finish()
    return Pack(boards, title, author)


def _text_bits(text: str) -> str:
    data = text.encode()
    return bits(len(data), LENGTH_BITS) + "".join(bits(byte, 8) for byte in data)


def _take_text(stream: BitStream) -> str:
    try:
        text = bytes(stream.number(8) for _ in range(stream.number(LENGTH_BITS))).decode()
    except UnicodeDecodeError:
        raise GridwalkError("link_damaged") from None
    require(len(text) <= MAX_CHARACTERS and not NOT_TEXT.search(text))
    return text


def _take_board(stream: BitStream) -> Board:
    board, walk = link.take_board(stream, chr(ord("a") + stream.number(LETTER_BITS)))
    require(walk is None)
    return board
