"""A walk as people type it: `RDLU`, `ROW,COL:RDLU` counting from 1, a Coil answer, JSON, or a link."""

import re

from gridwalk.board import DIRECTIONS, Board, Walk
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, coil, link, packs

START = re.compile(r"^[ \t]*+\(?([0-9]{1,9})\s*+,\s*+([0-9]{1,9})\)?\s*+:", re.MULTILINE)
ARROWS = str.maketrans("↑→↓←", DIRECTIONS)
NOT_A_MOVE = re.compile(rf"[^\s,{DIRECTIONS}{DIRECTIONS.lower()}]")
JSON_MOVES = re.compile(r'"moves"\s*+:\s*+(?:"([^"]*+)"|null)')
JSON_START = re.compile(r'"start"\s*+:\s*+(?:null|\[\s*+([0-9]{1,9})\s*+,\s*+([0-9]{1,9})\s*+\]|(?P<other>))')
UNSOLVED = re.compile(r"^[ \t]*+-1[ \t]*+$", re.MULTILINE)  # what `solve` prints for no solution


def count_walks(text: str) -> int:
    """Those that show where they begin. Bare moves do not, since one walk may take several lines."""
    marks = (START, JSON_MOVES, UNSOLVED, coil.PATH_OF_MOVES)
    return sum(len(mark.findall(text)) for mark in marks) or len(set(link.find_codes(text)))


def read_walk(text: str, board: Board) -> Walk:
    text = characters.plain(text).translate(ARROWS)
    if (count := count_walks(text)) > 1:
        raise GridwalkError("several_walks", found=count)
    if UNSOLVED.fullmatch(text.strip()):
        raise GridwalkError("no_walk")
    if moves := JSON_MOVES.search(text):
        return _from_json(text, moves, board)
    if answer := coil.find_answer(text):
        walk = Walk(answer.start, _moves(text, *answer.moves))
        return coil.with_forced_moves(board, walk) if answer.omits_forced_moves else walk
    if codes := link.find_codes(text):
        linked = None if codes[0].startswith(packs.PREFIX) else link.decode(codes[0])[1]
        if linked is None:
            raise GridwalkError("link_without_walk")
        return linked
    if given := START.match(text.lstrip()):
        return Walk((int(given[1]) - 1, int(given[2]) - 1), _moves(text, text.index(":") + 1, len(text)))
    return _from_fixed_start(board, _moves(text, 0, len(text)))


def _from_json(text: str, moves: re.Match[str], board: Board) -> Walk:
    """Not by the decoder, whose recursion can end the page's interpreter."""
    start = JSON_START.search(text)
    if moves[1] is None:
        raise GridwalkError("no_walk")
    if start and start["other"] is not None:
        raise GridwalkError("bad_argument", name="start", expected="[ROW, COL], counting from 0")
    letters = _moves(text, *moves.span(1))
    return (
        Walk((int(start[1]), int(start[2])), letters)
        if start and start[1]
        else _from_fixed_start(board, letters)
    )


def _from_fixed_start(board: Board, moves: str) -> Walk:
    if board.start is None:
        raise GridwalkError("no_start")
    return Walk(board.start, moves)


def _moves(text: str, begin: int, end: int) -> str:
    if bad := NOT_A_MOVE.search(text, begin, end):
        raise GridwalkError("bad_move", None, bad.start() + 1, move=repr(bad.group()))
    return re.sub(r"[\s,]+", "", text[begin:end]).upper()
