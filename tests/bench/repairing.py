"""How many changes a repair makes, and in how much CPU time. It prints Markdown tables."""

import argparse
import time
from collections.abc import Iterator
from itertools import product
from statistics import median_high

import gridwalk
from gridwalk import Board, RepairResult
from gridwalk.puzzles import PUZZLES
from tests.boards import generated_board, scribble, with_cell

SHARES = {"slide": 0.15, "frog": 0.2}  # of the cells that are walls, or leaves
GOALS = ("solvable", "unique")


def timed(board: Board, goal: str) -> tuple[RepairResult, float]:
    began = time.process_time()
    return gridwalk.repair(board, unique=goal == "unique"), time.process_time() - began


def drawings_row(goal: str, puzzle: str, start: str, seeds: int) -> str:
    boards = [scribble(puzzle, 9, SHARES[puzzle], seed, start) for seed in range(seeds)]
    results, times = zip(*(timed(board, goal) for board in boards), strict=True)
    sizes = [len(result.changed) for result in results if result.status == "solved"]
    cells = [goal, PUZZLES[puzzle].title, "fixed" if start else "free", f"{len(sizes)} of {seeds}"]
    cells += [str(median_high(sizes)), str(max(sizes))] if sizes else ["", ""]
    return f"| {' | '.join(cells)} | {median_high(times):.2f} | {max(times):.2f} |"


def large_boards() -> Iterator[tuple[str, Board, str]]:
    level, _ = generated_board(30, 0)
    slipped = with_cell(level, (15, 15), "*" if level.rows[15][15] == "." else ".")
    yield "a generated 30×30 Full Board with one cell changed", slipped, "solvable"
    yield "20×20, 10 walls", scribble("slide", 20, 0.025, 0), "solvable"
    yield "30×30, no walls", scribble("slide", 30, 0, 0), "unique"
    yield (
        "40×40, no walls, a start near a corner",
        with_cell(scribble("slide", 40, 0, 0), (1, 5), "S"),
        "solvable",
    )
    for side in (30, 60, 300):
        yield f"{side}×{side}, 20% walls", scribble("slide", side, 0.2, 0), "solvable"
    yield "30×30, 45 leaves", scribble("frog", 30, 0.05, 0), "unique"
    yield "30×30, leaves as on a checkerboard", Board("frog", ("o." * 15, ".o" * 15) * 15), "solvable"
    yield "300×300, 90 leaves", scribble("frog", 300, 0.001, 0), "solvable"


def large_row(title: str, board: Board, goal: str) -> str:
    result, seconds = timed(board, goal)
    outcome = f"`{result.reason.kind}`" if result.reason else f"{len(result.changed):,}"
    return f"| {title} | {goal} | {outcome} | {seconds:.2g} |"


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tests.bench.repairing", description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="drawings for each row (default: %(default)s)")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1.")
    print("| goal | puzzle | start | repaired | changes, median | most | seconds, median | worst |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for settings in product(GOALS, SHARES, ("", "S")):
        print(drawings_row(*settings, options.seeds), flush=True)
    print("\n| board | goal | changes | seconds |\n|---|---|--:|--:|")
    for case in large_boards():
        print(large_row(*case), flush=True)


if __name__ == "__main__":
    main()
