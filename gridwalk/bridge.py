"""The web worker's only door: JSON in, JSON out, a slice of work at a time.

Each operation imports its question when first asked, so that the page starts sooner.
"""

import binascii
import gc
import json
import time
from collections.abc import Callable
from typing import Any

from gridwalk.board import Board, Cell, Walk, check_size
from gridwalk.errors import GridwalkError, as_data
from gridwalk.formats.answers import Json, fields
from gridwalk.formats.rows import validated
from gridwalk.puzzles import PUZZLES
from gridwalk.result import Examined
from gridwalk.task import MEMORY, TIME, WORKING, Memory, Stopped, Task, within

PAGE_MAX_SIDE = 300  # of a board that the page edits
PAGE_MEMORY_MIB = 512  # a phone gives a tab little more

SHEET_PATIENCE = 15_000  # yields for each board
REPAIR, TALLY = "status board changed reason", "status nodes cuts"  # the fields of those replies
_BINARY_DIGITS = b"0" + b"1" * 255

Request = dict[str, Any]


class Job:
    """One request from the page.

    Its `time_limit`, if any, counts only the job's own slices. With `cells_every`, its progress shows the
    settled cells after each so many seconds of them.
    """

    def __init__(self, request_json: str) -> None:
        request = json.loads(request_json)
        self._task = _OPERATIONS[request["op"]](request)
        self._seconds_left: float = request.get("time_limit") or float("inf")
        self._cells_every: float = request.get("cells_every", float("inf"))
        self._seconds_since_cells = 0.0
        self._settled: float | None = None
        self._paused_collector = False

    def run(self, seconds: float) -> str:
        """Work for about this long; reply with the result, an error or the progress so far."""
        # As in task.run, and between slices too: the collector's passes would hold up a Stop.
        self._paused_collector |= gc.isenabled()
        gc.disable()
        reply: Json = {}
        try:
            reply = self._work(seconds)
            return json.dumps(reply, default=fields)
        finally:
            if "progress" not in reply:
                self.close()

    def close(self) -> None:
        """Give up the work. A job that has ended has closed itself."""
        self._task.close()
        if self._paused_collector:
            self._paused_collector = False
            gc.enable()

    def _work(self, seconds: float) -> Json:
        began = time.monotonic()
        best = proposal = settled_cells = None
        try:
            while True:
                progress = next(self._task) if self._seconds_left > 0 else self._task.throw(Stopped(TIME))
                best = progress.best or best
                proposal = progress.proposal or proposal
                settled_cells = progress.settled_cells
                if progress.settled is not None:
                    self._settled = progress.settled
                if (spent := time.monotonic() - began) >= seconds:
                    break
        except StopIteration as end:
            return {"result": end.value}
        except Stopped as stop:
            return {"error": as_data(stop.as_error())}
        except MemoryError:
            return {"error": as_data(Stopped(MEMORY).as_error())}
        except GridwalkError as error:
            return {"error": as_data(error)}
        self._seconds_left -= spent
        self._seconds_since_cells += spent
        report: Json = {"settled": self._settled, "best": best}
        if proposal:
            report["proposal"] = fields(proposal, REPAIR)
        if settled_cells and self._seconds_since_cells >= self._cells_every:
            self._seconds_since_cells = 0
            report["cells"] = _packed(settled_cells())
        return {"progress": report}


def _packed(flags: bytes) -> str:
    """Eight flags to a byte, the first in its lowest bit, in base64."""
    number = int(flags[::-1].translate(_BINARY_DIGITS), 2)
    return binascii.b2a_base64(number.to_bytes(-(-len(flags) // 8), "little"), newline=False).decode()


def _board(request: Request) -> Board:
    return validated(Board(request["board"]["puzzle"], request["board"]["rows"]))


def _walk(request: Request, name: str = "walk") -> Walk:
    return Walk(request[name]["start"], request[name]["moves"])


def _cells(cells: list[list[int]]) -> frozenset[Cell]:
    return frozenset((row, col) for row, col in cells)


def _memory(request: Request) -> Memory:
    return Memory(request.get("memory_limit", PAGE_MEMORY_MIB))


def _parse(request: Request) -> Task[Json]:
    from gridwalk.formats.reader import read_boards

    yield WORKING
    content = binascii.a2b_base64(request["base64"]) if "base64" in request else request["text"]
    return {"boards": read_boards(content)}


def _convert(request: Request) -> Task[Json]:
    from gridwalk.formats.writer import write_board

    yield WORKING
    return write_board(_board(request), request["to"])._asdict()


def _check(request: Request) -> Task[Json]:
    from gridwalk.formats.walk import read_walk
    from gridwalk.questions.check import checking

    board = _board(request)
    walk = read_walk(request["text"], board)
    return {**fields((yield from checking(board, walk))), "walk": walk}


def _judge(request: Request) -> Task[Json]:
    """The judge's line for one case, or none if the answer is not proved."""
    from gridwalk.questions.solve import solving

    board = _board(request)
    judge = PUZZLES[board.puzzle].judge()
    result = yield from solving(board, True, _memory(request))
    is_proved = result.optimal or result.status == "unsolvable"
    return {**fields(result), "line": judge.line(result.moves, request["case"]) if is_proved else None}


def _solve(request: Request) -> Task[Json]:
    from gridwalk.questions.solve import solving

    return fields((yield from solving(_board(request), not request.get("any"), _memory(request))))


def _solutions(request: Request) -> Task[Json]:
    from gridwalk.questions.solutions import solutions_until_stopped

    return (yield from solutions_until_stopped(_board(request), request["limit"], _memory(request)))._asdict()


def _starts(request: Request) -> Task[Json]:
    from gridwalk.questions.starts import mapping_starts

    return (yield from mapping_starts(_board(request), _memory(request)))._asdict()


def _slips(request: Request) -> Task[Json]:
    from gridwalk.questions.slips import finding_slips

    return (yield from finding_slips(_board(request), _memory(request)))._asdict()


def _examine(request: Request) -> Task[Json]:
    from gridwalk.questions.examine import examining

    found = yield from examining(_board(request), _memory(request))
    return fields(found, "status count difficulty")


def _sheet(request: Request) -> Task[Json]:
    from gridwalk.formats import packs
    from gridwalk.paper.sheet import STYLE, sheet
    from gridwalk.questions.examine import examining

    pack = packs.decode(request["code"])
    findings = []
    for board in pack.boards:
        yield WORKING
        found = yield from within(examining(board, _memory(request)), SHEET_PATIENCE)
        findings.append(found or Examined("unknown"))
    return {**sheet(pack, findings, dict(request["words"]))._asdict(), "style": STYLE}


def _hint(request: Request) -> Task[Json]:
    from gridwalk.questions.hint import hinting

    walk = _walk(request) if request.get("walk") else None
    result = yield from hinting(_board(request), walk, _memory(request))
    return {**fields(result), "solution": result.solution}


def _refute(request: Request) -> Task[Json]:
    from gridwalk.questions.refute import refuting

    walk = _walk(request) if request.get("walk") else None
    lines = yield from refuting(_board(request), walk, request["max_lines"], _memory(request))
    return {"lines": lines, "complete": bool(lines)}


def _fault(request: Request) -> Task[Json]:
    from gridwalk.questions.refute import seeing

    return {"reason": (yield from seeing(_board(request), _walk(request), _memory(request)))}


def _difficulty(request: Request) -> Task[Json]:
    from gridwalk.questions.grade import grading_along

    grade = yield from grading_along(_board(request), _walk(request), _memory(request))
    return fields(grade, "difficulty hardest exact walk")


def _trace(request: Request) -> Task[Json]:
    from gridwalk.questions.trace import tracing

    search = tracing(_board(request), request["without"], request["limit"], _memory(request))
    return fields((yield from search), TALLY)


def _trace_steps(request: Request) -> Task[Json]:
    from gridwalk.questions.trace import stepping

    after = request["after"] and _walk(request, "after")
    result, steps = yield from stepping(
        _board(request), request["without"], after, request["count"], request["keep"], _memory(request)
    )
    positions = [{**fields(walk), "reason": reason} for walk, reason in steps]
    return {"positions": positions, **fields(result, TALLY)}


def _longest(request: Request) -> Task[Json]:
    from gridwalk.questions.longest import finding_longest

    return fields((yield from finding_longest(_board(request), _memory(request))))


def _count(request: Request) -> Task[Json]:
    from gridwalk.questions.count import counting

    return fields((yield from counting(_board(request), request["limit"], _memory(request))), "count exact")


def _fix(request: Request) -> Task[Json]:
    from gridwalk.questions.fix import finding_fix

    board, refused = _board(request), list(map(_cells, request["refused"]))
    try:
        changes = yield from finding_fix(
            board, _cells(request["last"]), refused, _cells(request["keep"]), _memory(request)
        )
    except Stopped as stop:
        return {"changed": None, "reason": stop.reason}
    return {"changed": sorted(changes) if changes else None}


def _repair(request: Request) -> Task[Json]:
    from gridwalk.questions.repair import repairing
    from gridwalk.questions.wishes import Wishes

    wishes = Wishes(request["unique"], keep=_cells(request["keep"]))
    return fields((yield from repairing(_board(request), wishes, _memory(request))), REPAIR)


def _generate(request: Request) -> Task[Json]:
    from gridwalk.questions.generate import generating

    size = request["rows"], request["cols"]
    check_size(*size, max_side=PAGE_MAX_SIDE)
    settings = request["seed"], request.get("difficulty"), request["fixed_start"]
    result = yield from generating(request["puzzle"], size, *settings, False, _memory(request), False)
    return fields(result, "board difficulty")


_examinations: list[Callable[[Request | None], Json]] = []  # the latest alone


def _stress(request: Request) -> Task[Json]:
    """With no `outcome` it begins a test of a program. With one, it goes on with that test."""
    from gridwalk.stress.remote import Remote

    yield WORKING
    if not request["outcome"]:
        _examinations[:] = [Remote(request["puzzle"], request["slow"]).advance]
    # A worker that has replaced another knows of none.
    return _examinations[0](request["outcome"]) if _examinations else {"lost": True}


_OPERATIONS: dict[str, Callable[[Request], Task[Json]]] = {
    "parse": _parse,
    "convert": _convert,
    "check": _check,
    "judge": _judge,
    "solve": _solve,
    "solutions": _solutions,
    "starts": _starts,
    "slips": _slips,
    "examine": _examine,
    "sheet": _sheet,
    "hint": _hint,
    "refute": _refute,
    "fault": _fault,
    "difficulty": _difficulty,
    "trace": _trace,
    "trace_steps": _trace_steps,
    "longest": _longest,
    "count": _count,
    "fix": _fix,
    "repair": _repair,
    "generate": _generate,
    "stress": _stress,
}
