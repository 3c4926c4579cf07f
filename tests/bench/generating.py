"""How often generating hits the label asked for at the default sizes, and in how much CPU time.

It prints a Markdown table. Each board is graded afresh, by this copy of gridwalk.
"""

import argparse
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import gridwalk
from gridwalk.puzzles import NAMES
from gridwalk.result import DIFFICULTIES

ROOT = Path(__file__).parents[2]
# Run in the folder of a copy of gridwalk, through the public API alone.
MAKER = """
import json, sys, time, gridwalk
puzzle, difficulty, fixed, seeds = json.loads(sys.argv[1])
gridwalk.generate(puzzle, size=(4, 5), seed=0, difficulty="easy", fixed_start=True)
for seed in range(seeds):
    began = time.process_time()
    made = gridwalk.generate(puzzle, seed=seed, difficulty=difficulty, fixed_start=fixed)
    print(json.dumps([time.process_time() - began, made.board.rows]))
"""


def made_by(copy: Path, *settings: object) -> list[tuple[float, list[str]]]:
    command = [sys.executable, "-c", MAKER, json.dumps(settings)]
    lines = subprocess.run(command, cwd=copy, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [tuple(json.loads(line)) for line in lines]


def row(puzzle: str, difficulty: str, fixed: bool, seeds: int, other: Path | None) -> str:
    times, boards = zip(*made_by(ROOT, puzzle, difficulty, fixed, seeds), strict=True)
    grades = [gridwalk.grade(gridwalk.Board(puzzle, rows)) for rows in boards]
    hardest = [grade.hardest for grade in grades if grade.hardest is not None]
    theirs = other and sum(seconds for seconds, _ in made_by(other, puzzle, difficulty, fixed, seeds))
    cells = [
        f"{puzzle}, {difficulty}, {'fixed' if fixed else 'free'} start",
        f"{sum(grade.difficulty == difficulty for grade in grades)} of {seeds}",
        f"{min(hardest)} to {max(hardest)}",
        f"{sum(times) / seeds:.2f} s",
        f"{max(times):.2f} s",
        f"{sum(times) / theirs:.1f}" if theirs else "",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tests.bench.generating", description=__doc__)
    add = parser.add_argument
    add("--against", type=Path, metavar="FOLDER", help="another clone of gridwalk, for the time ratio")
    add("--puzzle", choices=NAMES, help="only this puzzle")
    add("--seeds", type=int, default=20, help="boards for each row (default: %(default)s)")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1.")
    if options.against and not (options.against / "gridwalk/__init__.py").is_file():
        parser.error(f"{options.against} is not a clone of gridwalk.")
    print("| asked for | hit | `hardest` | mean | worst | time ratio |\n|---|---|---|---|---|---|")
    puzzles = [options.puzzle] if options.puzzle else NAMES
    for puzzle, difficulty, fixed in product(puzzles, DIFFICULTIES, (True, False)):
        print(row(puzzle, difficulty, fixed, options.seeds, options.against), flush=True)


if __name__ == "__main__":
    main()
