"""Kaeru Jump: the frog jumps to the nearest leaf ahead, left or right, and must stand on every leaf."""

from gridwalk.board import DIRECTIONS, FREE_FACING
from gridwalk.frog import depth_first, reasons, rules
from gridwalk.puzzle import Puzzle

FROG = Puzzle(
    name="frog",
    title="Kaeru Jump",
    blank=rules.WATER,
    target=rules.LEAF,
    starts=DIRECTIONS + FREE_FACING,
    aliases={},
    move_noun="jump",
    moves_vary=False,
    game=rules.Frog,
    simple_reason=reasons.simple_reason,
    search=depth_first.search,
)
