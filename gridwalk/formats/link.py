"""The link code of one board, as docs/formats.md defines it. web/model/link.js is its twin."""

import re

from gridwalk.board import DIRECTIONS, FREE_FACING, Board, Walk, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.bits import BitStream, bits, chunks, pair, require, sealed
from gridwalk.puzzles import PUZZLES

CODE = "(gw[0-9][0-9A-Za-z]*)"
PREFIX = "gw1"
START_KINDS = ("", FREE_FACING, *DIRECTIONS)
START_KIND_BITS = 3
MOVE_COUNT_BITS = 22


def find_codes(text: str) -> list[str]:
    """The codes after a `#`, which chat apps may have escaped; failing that, those that stand alone."""
    return re.findall(f"(?:#|%23){CODE}", text) or re.findall(f"(?<![0-9A-Za-z]){CODE}", text)


def address(code: str, site_url: str | None) -> str:
    """The bare code, unless the page's address is known."""
    return f"{site_url.partition('#')[0]}#{code}" if site_url else code


def encode(board: Board, walk: Walk | None = None) -> str:
    return sealed(PREFIX + PUZZLES[board.puzzle].link_letter, board_bits(board, walk))


def decode(code: str) -> tuple[Board, Walk | None]:
    header = re.match(r"gw([0-9]{1,4})([a-z])", code)
    if header and int(header[1]) > 1:
        raise GridwalkError("link_too_new")
    require(header is not None and header[1] == "1")
    stream = BitStream(code, len(PREFIX) + 1)
    found = take_board(stream, code[len(PREFIX)])
    stream.finish()
    return found


def board_bits(board: Board, walk: Walk | None = None) -> str:
    puzzle = PUZZLES[board.puzzle]
    fields = [pair((board.height, board.width))]
    if board.start:
        fields += [bits(START_KINDS.index(board.facing or FREE_FACING), START_KIND_BITS), pair(board.start)]
    else:
        fields.append(bits(0, START_KIND_BITS))
    fields.append("1" if walk else "0")
    to_bits = {ord(cell): "0" if cell == puzzle.non_target else "1" for cell in puzzle.alphabet}
    fields.append("".join(board.rows).translate(to_bits))
    if walk:
        fields += [pair(walk.start), bits(len(walk.moves), MOVE_COUNT_BITS)]
        fields += [bits(DIRECTIONS.index(move), 2) for move in walk.moves]
    return "".join(fields)


def take_board(stream: BitStream, letter: str) -> tuple[Board, Walk | None]:
    puzzle = next((each for each in PUZZLES.values() if each.link_letter == letter), None)
    if puzzle is None:
        raise GridwalkError("link_too_new")
    height, width = stream.pair()
    check_size(height, width)
    start_kind = stream.number(START_KIND_BITS)
    start = stream.pair() if start_kind else None
    has_walk = stream.number(1)
    cells = stream.take(height * width).replace("0", puzzle.non_target).replace("1", puzzle.target)

    def index_of_target(row: int, col: int) -> int:
        require(row < height and col < width and cells[row * width + col] != puzzle.non_target)
        return row * width + col

    if start:
        require(start_kind < len(START_KINDS) and START_KINDS[start_kind] in puzzle.starts)
        index = index_of_target(*start)
        cells = cells[:index] + START_KINDS[start_kind] + cells[index + 1 :]
    walk = None
    if has_walk:
        walk_start = stream.pair()
        index_of_target(*walk_start)
        moves = stream.take(2 * stream.number(MOVE_COUNT_BITS))
        walk = Walk(walk_start, "".join(DIRECTIONS[int(move, 2)] for move in chunks(moves, 2)))
    return Board(puzzle.name, tuple(chunks(cells, width))), walk
