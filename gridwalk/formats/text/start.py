"""Refuses a start that is given apart from the cells.

It could be counted in four ways, from 0 or 1 and with the row or the column first. And a board that is read
without its start is another puzzle, with other answers.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from gridwalk.board import FREE_FACING, Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import coil
from gridwalk.puzzles import PUZZLES

# The patterns are for text in small letters, with snake_case in place of camelCase.
_IS = r"""["']?[ \t]*+[=:>]++[ \t]*+["']?+"""
_START = (
    r"(?:(?<![a-z])(?:start(?:s|ing)?|begins?|spawn)(?:[ _]?(?:[xyrc]|row|col|column|pos|position|cell|point|"
    r"square|index|at))?|(?:スタート|開始|始点|出発)(?:位置|地点)?|(?:시작|출발) ?(?:점|위치)?)"
)
_WALKERS = "|".join([*PUZZLES, "player|cat|ball|head|hero|origin|from|pos|position"])
_WALKER = f"(?<![a-z])(?:{_WALKERS})(?![a-z])|カエル|猫|개구리|고양이"
_FIRST, _SECOND = "([0-9]{1,4}+)", "([0-9]{1,4}+)(?![0-9x])"
_AXIS = r"(?:row|column|col|[xyrc](?=\W)|[行列]目?|행|열)"

NAMED = re.compile(
    rf"{_START}(?:{_IS}(?!null|none|any|free|false|[\s\"'])|{_IS}\s*+[-\[]\s*+[0-9]| (?:at|from|in|on|is) "
    r"(?:the )?(?:top|bottom|upper|lower|middle|cent|corner|row|col|cell|[a-z(]?[0-9]))"
)
FACING = re.compile(
    rf"(?<![a-z])(?:facing|faces|heading|direction|dir)(?:{_IS}| )"
    r"(?:up|down|left|right|north|south|east|west|[udlr])(?![a-z])"
)
# Two numbers, which count if they could be a cell and are not a board's size.
PAIRS = (
    rf"(?:{_START}|{_WALKER})[^\n0-9]{{0,20}}+{_FIRST}(?:[ \t,;]{{1,3}}|\W{{0,3}}{_AXIS}\W{{0,3}}){_SECOND}",
    rf"[=:]\s*+[\[({{]\s*+{_FIRST}\s*+,\s*+{_SECOND}\s*+[\])}}]",  # as the value of any field
    rf"(?m)^[ \t]*+(?:[\[(]|{_AXIS} ){_FIRST},? ?(?:{_AXIS} )?{_SECOND}[\])]?[ \t]*+$",  # alone on a line
)
NUMBER_FIELD = re.compile(rf"(?<!\w)(\w{{1,24}}+){_IS}([0-9]{{1,4}})(?![0-9])")
AXES = (("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))
RUN_OF_CELLS = re.compile(r"""[.*#][.*#Xxo,;| \t"]{14,}[.*#]""")


def refuse_apart(content: str, boards: Sequence[Board]) -> None:
    has_free_start = not all(board.start for board in boards)
    could_face = any(not board.facing and PUZZLES[board.puzzle].starts != FREE_FACING for board in boards)
    if not has_free_start and not could_face:
        return
    text = re.sub("(?<=[a-z])(?=[A-Z])", "_", RUN_OF_CELLS.sub(" ", content)).lower()
    found = [FACING.search(text) if could_face else None]
    if has_free_start:
        sizes = {tuple(sorted((board.height, board.width))) for board in boards}
        longest = max(size[1] for size in sizes)
        cells = (at for at, pair in _pairs(text) if max(pair) <= longest and tuple(sorted(pair)) not in sizes)
        found += [NAMED.search(text), next(cells, None)]
    if places := [each.end() for each in found if each]:
        raise GridwalkError("start_field", text.count("\n", 0, min(places) - 1) + 1)


def _pairs(text: str) -> Iterator[tuple[re.Match[str], tuple[int, int]]]:
    """Also of fields whose names differ only in the axis, such as `sx` and `sy`."""
    for pattern in PAIRS:
        yield from ((found, (int(found[1]), int(found[2]))) for found in re.finditer(pattern, text))
    fields = defaultdict(list)
    for field in NUMBER_FIELD.finditer(text):
        fields[field[1]].append(field)
    fields.pop("rows", None)  # a size, though it may leave out a frame
    if coil.PATH.search(text):
        fields.pop("x", None)  # the start of an answer
    for name, firsts in fields.items():
        for partner in {other.join(name.rsplit(axis, 1)) for axis, other in AXES if axis in name}:
            for first, second in zip(firsts, fields.get(partner, ()), strict=False):
                yield first, (int(first[2]), int(second[2]))
