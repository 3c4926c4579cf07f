"""Answers boards in a process of its own, in CPython or Pyodide. JSON in, a line of JSON for each out."""

import importlib
import json
import pkgutil
import sys
import time

import gridwalk
from gridwalk import Board, Reason
from tests.bench import backtracking
from tests.bench.trial import BY_COUNT, NONE, OUT_OF_MEMORY, TIMED_OUT, solved_in


def cpu_seconds() -> float:
    if sys.platform != "emscripten":
        return time.process_time()
    # Pyodide's own process_time is the wall clock.
    usage = importlib.import_module("js").process.cpuUsage()
    return float(usage.user + usage.system) / 1e6


def gridwalk_answer(board: Board, question: str, time_limit: float) -> str:
    if question == "unique":
        counted = gridwalk.count(board, limit=2, time_limit=time_limit)
        return _stopped(counted.reason) or BY_COUNT[counted.count]
    result = gridwalk.solve(board, shortest=question == "fewest", time_limit=time_limit)
    if stopped := _stopped(result.reason):
        return stopped
    return NONE if result.moves is None else solved_in(board.puzzle, question, len(result.moves))


def _stopped(reason: Reason | None) -> str | None:
    return {"time": TIMED_OUT, "memory": OUT_OF_MEMORY}.get(reason.kind) if reason else None


def _import_solvers() -> None:
    """They load on first use, which would charge the first board with a part of the start-up."""
    for module in pkgutil.walk_packages(gridwalk.__path__, "gridwalk."):
        if module.name.split(".")[1] in ("api", "puzzles", "questions"):
            importlib.import_module(module.name)


def main() -> None:
    request = json.load(sys.stdin)
    answer = {"gridwalk": gridwalk_answer, "backtracking": backtracking.answer}[request["solver"]]
    if answer is gridwalk_answer:
        _import_solvers()
    for puzzle, rows in request["boards"]:
        board = Board(puzzle, rows)
        began = cpu_seconds()
        answered = answer(board, request["question"], request["time_limit"])
        print(json.dumps([answered, cpu_seconds() - began]), flush=True)


if __name__ == "__main__":
    main()
