"""Refuses a start that is given apart from the cells.

It could be counted in four ways, from 0 or 1 and with the row or the column first. And a board that is read
without its start is another puzzle, with other answers.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from gridwalk.board import FREE_FACING, Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import coil
from gridwalk.formats.characters import UNDECODED
from gridwalk.puzzles import PUZZLES

# The patterns are for text in small letters, with snake_case in place of camelCase.
_IS = r"""["']?[ \t]*+[=:>]++[ \t]*+["']?+"""
_START = "(?<![a-z])(?:start(?:s|ing)?|spawn)|スタート|開始|始点|出発|시작|출발"
_WALKER = f"(?<![a-z])(?:{'|'.join(PUZZLES)}|player|cat|ball|head|hero|pos|position)|カエル|猫|개구리|고양이"
_PART = "[ _]?(?:[xyrc]|row|col|column|pos|position|cell|point|square|index|at|位置|地点|점|위치)"
_NUMBER = "([0-9]{1,4}+)(?!x[0-9])"
_PLACE = r"(?:the )?(?:top|bottom|upper|lower|middle|cent|corner|(?:row|col\w*|cell) |[a-z][0-9])"
_LIST = r"\s*+(?:-\s*+|[\[({][^.*#\])}]{0,60}?)[0-9]"
_LINK = rf"{_IS}|(?: is| sits| stands)? (?:at|from|in|on) |[は은는] ?"

NAMED = re.compile(
    rf"(?:{_START}|{_WALKER}|begins?(?= ))(?:{_PART})?(?:{_LINK})(?:{_NUMBER}|{_PLACE}|{_LIST})|"
    rf"(?:{_START})(?:{_PART}\W{{1,3}}{_NUMBER}|[^\w\n]{{0,3}}(?:{_PLACE}|{_NUMBER}[ \t,;]++{_NUMBER}))"
)
FACING = re.compile(
    rf"(?<![a-z])(?:facing|faces?|heading|orientation|direction|dir)(?:{_IS}[\[(0-9]|(?:{_IS}| )"
    r"(?:up|down|left|right|north|south|east|west|[udlrnsew])(?![a-z]))"
)
# Two numbers under any name. They count if they could be a cell and are not a board's size.
PAIRS = (
    rf"""(?:=|:(?=\s*+[\[({{]))\s*+[\[({{]?\s*+"?{_NUMBER}"?\s*+,\s*+"?{_NUMBER}(?!\s*+,\s*+[0-9])""",
    rf"(?m)^[ \t]*+(?:[\[(]|row |col\w* ){_NUMBER},? ?(?:row |col\w* )?{_NUMBER}[\])]?[ \t]*+$",
    rf"{UNDECODED}[^\n0-9]{{0,4}}{_NUMBER}[^\n0-9a-z]{{1,6}}{_NUMBER}",  # in words that could not be read
)
AXIS_FIELD = re.compile(rf"(?<!\w)(\w?|\w{{1,24}}_)(?:(y|row|r|i)|x|column|col|c|j)([0-9]?){_IS}{_NUMBER}")
# Long rows, which would only slow the search; a solution, which has a start of its own; and known pairs.
PASSED_OVER = re.compile(
    r"""[.*#][.*#xo,;| \t"]{14,}[.*#]|(?:solution|answer)(?:"?: ?\{[^{}]*+\}|: [^\n"]*+)|"""
    r"""(?:version|seeds?|stars|difficulty|range|size|scores?)"? ?[=:]\s*+[\[(]"""
)


def refuse_apart(content: str, boards: Sequence[Board]) -> None:
    has_free_start = not all(board.start for board in boards)
    could_face = any(not board.facing and PUZZLES[board.puzzle].starts != FREE_FACING for board in boards)
    if not has_free_start and not could_face:
        return
    text = re.sub("(?<=[a-z])(?=[A-Z])", "_", unquote(content)).lower()
    text = PASSED_OVER.sub(lambda passed: "." + "\n" * passed[0].count("\n"), text)
    found = [FACING.search(text) if could_face else None, NAMED.search(text) if has_free_start else None]
    places = [each.start() for each in found if each]
    if has_free_start and not places:
        sizes = {tuple(sorted((board.height, board.width))) for board in boards}
        longest = max(size[1] for size in sizes)
        places = [
            at for at, *pair in _pairs(text) if max(pair) <= longest and tuple(sorted(pair)) not in sizes
        ]
    if places:
        raise GridwalkError("start_field", text.count("\n", 0, min(places)) + 1)


def _pairs(text: str) -> Iterator[tuple[int, int, int]]:
    """The place of each, and its numbers. Two fields such as `sx` and `sy` make one too."""
    for pattern in PAIRS:
        yield from ((found.start(), int(found[1]), int(found[2])) for found in re.finditer(pattern, text))
    has_answer = coil.PATH.search(text)  # whose start is a plain x and y
    waiting: dict[tuple[str, str], dict[bool, int]] = defaultdict(dict)
    for field in AXIS_FIELD.finditer(text):
        before, is_row, after, number = field.groups()
        if not (has_answer and not before and field[0][0] in "xy"):
            waiting[before, after][bool(is_row)] = int(number)
            if len(waiting[before, after]) == 2:
                pair = waiting.pop((before, after))
                yield field.start(), pair[True], pair[False]
