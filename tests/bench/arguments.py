"""How many lines it takes to refute the wrong moves along the solutions of some boards.

It prints a Markdown table, with a row for all the rules, one without each, and one for `stuck` alone.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import gridwalk
from gridwalk import Board, GridwalkError, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.argument import counting_lines
from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.questions.grade import MAX_LINES, other_moves
from gridwalk.questions.hint import remainder
from gridwalk.task import Memory, run

SHARES = (1, 3, 10)


def lengths(board: Board, solution: Walk, without: Sequence[str]) -> list[int]:
    search = Backtracker(run(PUZZLES[board.puzzle].position(board, Memory())), without)
    found = []
    for _ in other_moves(search, solution):
        count = run(counting_lines(search, MAX_LINES))
        if (
            count <= MAX_LINES
            or not gridwalk.solve(run(remainder(board, search.walk())), shortest=False).walk
        ):
            found.append(count)
    return [count for count in found if count]


def table(boards: Sequence[Board]) -> str:
    """For boards of one puzzle."""
    solved = [(board, walk) for board in boards if (walk := gridwalk.solve(board, shortest=False).walk)]
    _, *rules = gridwalk.trace(boards[0], limit=1).cuts
    rows = [[PUZZLES[boards[0].puzzle].title, "wrong moves", *(f"up to {most}" for most in SHARES)]]
    rows.append(["---"] * len(rows[0]))
    settings = {"all rules": [], **{f"without `{rule}`": [rule] for rule in rules}, "`stuck` alone": rules}
    for title, without in settings.items():
        counts = [count for board, walk in solved for count in lengths(board, walk, without)]
        shares = (sum(count <= most for count in counts) / max(len(counts), 1) for most in SHARES)
        rows.append([title, str(len(counts)), *(f"{share:.1%}" for share in shares)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tests.bench.arguments", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="boards, in any format")
    try:
        boards = [board for path in parser.parse_args().files for board in gridwalk.parse(path.read_bytes())]
    except (GridwalkError, OSError) as error:
        parser.error(str(error))
    for puzzle in dict.fromkeys(board.puzzle for board in boards):
        print(table([board for board in boards if board.puzzle == puzzle]), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
