"""The link code of a pack, as docs/formats.md defines it. web/model/pack.js is its twin."""

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import link
from gridwalk.formats.bits import BitStream, bits, require, sealed
from gridwalk.pack import MAX_BOARDS, MAX_CHARACTERS, NOT_TEXT, Pack
from gridwalk.puzzles import PUZZLES

PREFIX = "gw2p"
LENGTH_BITS = 9
COUNT_BITS = 8
LETTER_BITS = 5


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
