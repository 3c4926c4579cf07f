"""The web worker's only door: JSON in, JSON out, a slice of work at a time."""

import gc
import json
import time
from collections.abc import Callable
from typing import Any

from gridwalk.board import Board
from gridwalk.errors import GridwalkError, as_data
from gridwalk.formats import answers
from gridwalk.formats.reader import read_boards
from gridwalk.formats.text import validated
from gridwalk.questions.count import counting
from gridwalk.questions.solve import solving
from gridwalk.task import WORKING, Memory, Task

PAGE_MAX_SIDE = 300
PAGE_MEMORY_MIB = 512  # a phone gives a tab little more

Request = dict[str, Any]


class Job:
    """One request from the page."""

    def __init__(self, request_json: str) -> None:
        request = json.loads(request_json)
        self._task = _OPERATIONS[request["op"]](request)
        self._settled: float | None = None

    def run(self, seconds: float) -> str:
        """Work for about this long; reply with the result, an error or the progress so far."""
        deadline = time.monotonic() + seconds
        best = None
        gc.disable()  # as in task.run; its pauses would also hold up a Stop
        try:
            slice_over = False
            while not slice_over:
                progress = next(self._task)
                best = progress.best or best
                if progress.settled is not None:
                    self._settled = progress.settled
                slice_over = time.monotonic() >= deadline
        except StopIteration as end:
            return json.dumps({"result": end.value})
        except GridwalkError as error:
            return json.dumps({"error": as_data(error)})
        return json.dumps({"progress": {"settled": self._settled, "best": best and answers.walk(best)}})

    def close(self) -> None:
        self._task.close()
        gc.enable()


def _board(request: Request) -> Board:
    return validated(Board(request["board"]["puzzle"], request["board"]["rows"]))


def _memory(request: Request) -> Memory:
    return Memory(request.get("memory_limit", PAGE_MEMORY_MIB))


def _parse(request: Request) -> Task[answers.Json]:
    yield WORKING
    boards = read_boards(request["text"], max_side=PAGE_MAX_SIDE)
    return {"boards": [{"puzzle": board.puzzle, "rows": board.rows} for board in boards]}


def _solve(request: Request) -> Task[answers.Json]:
    return answers.solved((yield from solving(_board(request), True, _memory(request))))


def _count(request: Request) -> Task[answers.Json]:
    return answers.counted((yield from counting(_board(request), request.get("limit"), _memory(request))))


_OPERATIONS: dict[str, Callable[[Request], Task[answers.Json]]] = {
    "parse": _parse,
    "solve": _solve,
    "count": _count,
}
