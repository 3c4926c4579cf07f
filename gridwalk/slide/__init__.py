"""Full Board: the ball slides until something stops it, and must cover every free cell."""

from gridwalk.puzzle import Puzzle
from gridwalk.slide import depth_first, reasons, rules

SLIDE = Puzzle(
    name="slide",
    title="Full Board",
    blank=rules.WALL,
    target=rules.FREE,
    starts="S",
    aliases={"#": rules.WALL, "X": rules.WALL},
    move_noun="move",
    moves_vary=True,
    game=rules.Ball,
    simple_reason=reasons.simple_reason,
    search=depth_first.search,
)
