"""Fixed boards, each aimed at a common mistake. They come first, whatever the seed."""

from gridwalk.board import Board
from gridwalk.stress.cases import MAX_SIDES
from gridwalk.stress.shapes import in_far_corner, pictured, rotations

# Jumping backwards finishes these ponds in a second way. Whatever the order in which a program
# tries the directions, it meets the false way first: in one rotation at least, or in the pond as it is.
REVERSAL_IN_ANY_ORDER = ".ooo ooLo"
REVERSAL_AT_THE_START = "oR oo"
REVERSAL_ON_THE_WAY = "oo .D oo"
FULLEST_POND = """
    oo.ooo..o.
    ....o....o
    .o.o...oo.
    oo.o..o...
    ...o......
    ....o....o
    o...o.o...
    ....o...oD
    .........o
    o.o....o.o
"""

INNER_START = ".** ... ... *.."  # no shortest walk starts on the border
OPEN_START = "**. ... ... ... ..*"  # nor next to a wall
TINY_SLIDES = (".", ". .", "...", ".*", "* .", ".*.", ".* *.", ".. ..", ".. .*", "... *.*", "... ...")
SMALL_SLIDES = ("*** *.* ***", "**** *..* ****", "... ... ...", "... .*. ...", "*.* ... *.*", ".*. .*. .*.")
MANY_CASES = 120  # the numbers reach three digits


def edge_ponds() -> list[Board]:
    def turned(picture: str) -> list[Board]:
        return list(rotations(pictured("frog", picture)))

    side = MAX_SIDES["frog"]
    return [
        *turned("Ro"),
        pictured("frog", REVERSAL_IN_ANY_ORDER),
        *turned(REVERSAL_AT_THE_START),
        *turned(REVERSAL_ON_THE_WAY),
        pictured("frog", "oo. oUo"),
        pictured("frog", "R" + "o" * (side - 1)),
        pictured("frog", "o " + ". " * (side - 2) + "L"),
        in_far_corner(pictured("frog", "..D ... o.o"), side),
        pictured("frog", FULLEST_POND),
        pictured("frog", "U"),
    ]


def edge_runs() -> list[list[Board]]:
    """Full Board, a list to a run. The first has one case, to tell a broken program from a forgetful one."""
    tiny = [pictured("slide", picture) for picture in TINY_SLIDES]
    small = [pictured("slide", picture) for picture in SMALL_SLIDES]
    starts = [
        board for picture in (INNER_START, OPEN_START) for board in rotations(pictured("slide", picture))
    ]
    side = MAX_SIDES["slide"]
    extremes = [
        pictured("slide", "." * side),
        pictured("slide", ". " * side),
        *rotations(in_far_corner(pictured("slide", OPEN_START), side)),
        _serpentine(side),
    ]
    return [
        [pictured("slide", "..")],
        tiny,
        [*small, *starts, *reversed(tiny)],  # what a larger board leaves behind shows on a smaller
        [*extremes, *small],
        [tiny[number % len(tiny)] for number in range(MANY_CASES)],
    ]


def _serpentine(side: int) -> Board:
    """One corridor that winds over the whole square."""
    wall = "*" * (side - 1)
    period = ("." * side, wall + ".", "." * side, "." + wall)
    return Board("slide", tuple(period[row % len(period)] for row in range(side)))
