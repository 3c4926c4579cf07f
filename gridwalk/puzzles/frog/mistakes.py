"""The classic mistakes in a program for AOJ 2223, as variants of the rules."""

from functools import partial

from gridwalk.board import DIRECTIONS
from gridwalk.puzzles.common.stress import Answer, Variant
from gridwalk.puzzles.frog.rules import Frog

# A first jump backwards finishes both ponds of a pair, and the true first jump of each is the false one
# of the other. So in any order of directions, a program that allows it fails on one pond of each pair.
PAIRS = ("oR oo", "oU oo", "oo oD", "oo oR", "oo Lo", "oo Do")
# Here a finish with a later jump backwards is met first, in any order of directions.
# Each pond is turned four ways, since a program may allow such a jump in one direction alone.
LATER = (
    *("ooo. .oo. oLoo", "o.o Uoo ooo o..", "ooRo .oo. .ooo", "..o ooo ooD o.o"),
    *("oo.D oo.o ooo.", "ooo ooo o.. .oL", ".ooo o.oo U.oo", "Ro. ..o ooo ooo"),
)
PROBES: tuple[tuple[str, ...], ...] = tuple((pond,) for pond in PAIRS + LATER)


def _is_solution(answer: Answer, only_first: bool) -> bool:
    """Whether the line finishes the pond, if the first jump or any jump may go backwards."""
    assert answer.board.start
    frog = Frog(answer.board, answer.board.start)
    for made, direction in enumerate(answer.line):
        if made == 0 or not only_first:
            frog.facing = None
        if direction not in DIRECTIONS or frog.move(direction):
            return False
    return not frog.unvisited()


VARIANTS: tuple[Variant, ...] = (
    Variant("first_backwards", "lets the first jump go backwards", partial(_is_solution, only_first=True)),
    Variant(
        "any_backwards",
        "lets the frog jump backwards",
        partial(_is_solution, only_first=False),
        includes="first_backwards",
    ),
)
