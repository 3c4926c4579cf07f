"""A walk as people type it: `RDLU`, `ROW,COL:RDLU` counting from 1, a Coil answer, or a link."""

import re

from gridwalk.board import DIRECTIONS, Board, Walk
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, coil, link, packs

START = re.compile(r"\s*+\(?([0-9]{1,9})\s*+,\s*+([0-9]{1,9})\)?\s*+:")
ARROWS = str.maketrans("↑→↓←", DIRECTIONS)
NOT_A_MOVE = re.compile(rf"[^\s,{DIRECTIONS}{DIRECTIONS.lower()}]")


def read_walk(text: str, board: Board) -> Walk:
    text = characters.plain(text).translate(ARROWS)
    if answer := coil.find_answer(text):
        walk = Walk(answer.start, _moves(text, *answer.moves))
        return coil.with_forced_moves(board, walk) if answer.omits_forced_moves else walk
    if codes := link.find_codes(text):
        linked = None if codes[0].startswith(packs.PREFIX) else link.decode(codes[0])[1]
        if linked is None:
            raise GridwalkError("link_without_walk")
        return linked
    given = START.match(text)
    moves = _moves(text, given.end() if given else 0, len(text))
    start = (int(given[1]) - 1, int(given[2]) - 1) if given else board.start
    if start is None:
        raise GridwalkError("no_start")
    return Walk(start, moves)


def _moves(text: str, begin: int, end: int) -> str:
    if bad := NOT_A_MOVE.search(text, begin, end):
        raise GridwalkError("bad_move", None, bad.start() + 1, move=repr(bad.group()))
    return re.sub(r"[\s,]+", "", text[begin:end]).upper()
