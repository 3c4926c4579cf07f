"""The gridwalk link code, as docs/formats.md defines it. web/model/link.js is its twin."""

import re
from binascii import crc32

from gridwalk.board import DIRECTIONS, FREE_FACING, MAX_SIDE, Board, Walk, check_size
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import PUZZLES

CODE = "(gw[0-9][0-9A-Za-z]*)"
VERSION = 1
START_KINDS = ("", FREE_FACING, *DIRECTIONS)
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
GROUP_BITS = 11  # two digits hold this many
SIDE_BITS = 11
START_KIND_BITS = 3
MOVE_COUNT_BITS = 22
CHECK_DIGITS = 6


def find_codes(text: str) -> list[str]:
    """The codes after a `#`, which chat apps may have escaped; failing that, those that stand alone."""
    return re.findall(f"(?:#|%23){CODE}", text) or re.findall(f"(?<![0-9A-Za-z]){CODE}", text)


def address(code: str, site_url: str | None) -> str:
    """The bare code, unless the page's address is known."""
    return f"{site_url.partition('#')[0]}#{code}" if site_url else code


def encode(board: Board, walk: Walk | None = None) -> str:
    puzzle = PUZZLES[board.puzzle]
    fields = [_pair((board.height, board.width))]
    if board.start:
        fields += [_bits(START_KINDS.index(board.facing or FREE_FACING), START_KIND_BITS), _pair(board.start)]
    else:
        fields.append(_bits(0, START_KIND_BITS))
    fields.append("1" if walk else "0")
    to_bits = {ord(cell): "0" if cell == puzzle.non_target else "1" for cell in puzzle.alphabet}
    fields.append("".join(board.rows).translate(to_bits))
    if walk:
        fields += [_pair(walk.start), _bits(len(walk.moves), MOVE_COUNT_BITS)]
        fields += [_bits(DIRECTIONS.index(move), 2) for move in walk.moves]
    code = f"gw{VERSION}{puzzle.link_letter}{_digits(''.join(fields))}"
    return code + _check(code)


def decode(code: str, max_side: int = MAX_SIDE) -> tuple[Board, Walk | None]:
    header = re.match(r"gw([0-9]{1,4})([a-z])", code)
    if header and int(header[1]) > VERSION:
        raise GridwalkError("link_too_new")
    by_prefix = {f"gw{VERSION}{puzzle.link_letter}": puzzle for puzzle in PUZZLES.values()}
    _require(header is not None and header[1] == str(VERSION))
    _require(code[-CHECK_DIGITS:] == _check(code[:-CHECK_DIGITS]))
    if code[:4] not in by_prefix:
        raise GridwalkError("link_too_new")
    puzzle = by_prefix[code[:4]]
    stream = _BitStream(code[4:-CHECK_DIGITS])
    height, width = stream.pair()
    check_size(height, width, max_side=max_side)
    start_kind = stream.number(START_KIND_BITS)
    start = stream.pair() if start_kind else None
    has_walk = stream.number(1)
    cells = stream.take(height * width).replace("0", puzzle.non_target).replace("1", puzzle.target)

    def index_of_target(row: int, col: int) -> int:
        _require(row < height and col < width and cells[row * width + col] != puzzle.non_target)
        return row * width + col

    if start:
        _require(start_kind < len(START_KINDS) and START_KINDS[start_kind] in puzzle.starts)
        index = index_of_target(*start)
        cells = cells[:index] + START_KINDS[start_kind] + cells[index + 1 :]
    walk = None
    if has_walk:
        walk_start = stream.pair()
        index_of_target(*walk_start)
        moves = stream.take(2 * stream.number(MOVE_COUNT_BITS))
        walk = Walk(walk_start, "".join(DIRECTIONS[int(move, 2)] for move in _chunks(moves, 2)))
    stream.finish()
    return Board(puzzle.name, tuple(_chunks(cells, width))), walk


class _BitStream:
    """Decodes digits only as they are asked for, so a size is refused before its cells are read."""

    def __init__(self, digits: str) -> None:
        _require(len(digits) % 2 == 0)
        self._digits = digits
        self._spare = ""

    def take(self, count: int) -> str:
        needed = 2 * max(0, -((len(self._spare) - count) // GROUP_BITS))
        _require(needed <= len(self._digits))
        fresh, self._digits = self._digits[:needed], self._digits[needed:]
        groups = [
            DIGITS.index(high) * len(DIGITS) + DIGITS.index(low)
            for high, low in map(tuple, _chunks(fresh, 2))
        ]
        _require(max(groups, default=0) < 1 << GROUP_BITS)
        bits = self._spare + "".join(_bits(group, GROUP_BITS) for group in groups)
        self._spare = bits[count:]
        return bits[:count]

    def number(self, width: int) -> int:
        return int(self.take(width), 2)

    def pair(self) -> tuple[int, int]:
        return self.number(SIDE_BITS), self.number(SIDE_BITS)

    def finish(self) -> None:
        _require(not self._digits and "1" not in self._spare)


def _require(holds: bool) -> None:
    if not holds:
        raise GridwalkError("link_damaged")


def _bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def _pair(numbers: tuple[int, int]) -> str:
    return "".join(_bits(number, SIDE_BITS) for number in numbers)


def _chunks(text: str, size: int) -> list[str]:
    return [text[index : index + size] for index in range(0, len(text), size)]


def _digits(bits: str) -> str:
    pairs = (divmod(int(group.ljust(GROUP_BITS, "0"), 2), len(DIGITS)) for group in _chunks(bits, GROUP_BITS))
    return "".join(DIGITS[high] + DIGITS[low] for high, low in pairs)


def _check(code: str) -> str:
    return _digits(_bits(crc32(code.encode()), GROUP_BITS * CHECK_DIGITS // 2))
