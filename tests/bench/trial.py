"""What is asked of a board, and what comes of it."""

from typing import NamedTuple

# The fewest moves, any solution, or which of none, one and many.
QUESTIONS = ("fewest", "any", "unique")

# An answer is one of these, or a number of moves.
NONE, ONE, MANY, SOLVED = "none", "one", "many", "solved"
BY_COUNT = (NONE, ONE, MANY)
TIMED_OUT, OUT_OF_MEMORY, FAILED = "timed out", "out of memory", "failed"
NO_ANSWER = (TIMED_OUT, OUT_OF_MEMORY, FAILED)


class Trial(NamedTuple):
    answer: str
    seconds: float  # of CPU time


class Run(NamedTuple):
    """One solver's trials, in the order of the boards, and the peak of its whole process."""

    trials: list[Trial]
    peak_mib: float


def solved_in(puzzle: str, question: str, moves: int) -> str:
    """The answer that a walk of this length gives. A pond's solutions all have the same length."""
    return str(moves) if (puzzle, question) == ("slide", "fewest") else SOLVED
