"""Long work as generators, which gives time limits, Stop and progress without threads."""

import gc
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar, cast

from gridwalk.board import Walk
from gridwalk.errors import GridwalkError
from gridwalk.result import Reason, RepairResult

T = TypeVar("T")

DEFAULT_MEMORY_MIB = 2048


class Progress(NamedTuple):
    """Yielded after each millisecond or two of work. `best` is set when a better walk has been found.

    `settled` is a share of the board. `settled_cells`, called between two yields, tells which cells those
    are by then: a byte for each, row by row, 0 while it is open.
    """

    settled: float | None = None
    best: Walk | None = None
    settled_cells: Callable[[], bytes] | None = None
    proposal: RepairResult | None = None  # set when a smaller repair has been proved
    done: float = 0.5  # a guess at the share of a search that lies behind it


WORKING = Progress()

Task = Generator[Progress, None, T]

TIME = Reason("time", (), "The time limit was reached.")
MEMORY = Reason("memory", (), "The search would need more memory than its budget.")
INTERRUPTED = Reason("interrupted", (), "The search was interrupted.")


class Stopped(Exception):  # noqa: N818 - an outcome, not an error
    """Ends a search early. A question catches it and answers with what it knows so far."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.message)
        self.reason = reason

    def as_error(self) -> GridwalkError:
        """For a question that has no partial answer."""
        return GridwalkError(f"out_of_{self.reason.kind}")


class Memory:
    """A budget in bytes. Searches claim what they estimate that they hold, before they allocate it."""

    def __init__(self, mebibytes: float = DEFAULT_MEMORY_MIB) -> None:
        self._limit = mebibytes * (1 << 20)
        self._claims: dict[tuple[object, str], int] = {}
        self.claimant: object = None  # whose claims the next ones are, while searches take turns

    def claim(self, purpose: str, size: int) -> None:
        """Replace the claimant's claim for this purpose. Stops the search if the budget is passed."""
        self._claims[self.claimant, purpose] = size
        if self.spare < 0:
            raise Stopped(MEMORY)

    def release(self, claimant: object) -> None:
        self._claims = {key: size for key, size in self._claims.items() if key[0] is not claimant}

    @property
    def spare(self) -> float:
        return self._limit - sum(self._claims.values())


Watcher = Callable[[Progress], Reason | None]  # returns a reason to stop, or None to go on


def run(task: Task[T], time_limit: float | None = None, watch: Watcher | None = None) -> T:
    """Run a task to its end, or until the time limit or the watcher stops it."""
    deadline = None if time_limit is None else time.monotonic() + time_limit
    # Searches make no cycles, and the collector's passes over their tables cost a fifth of the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        progress = next(task)
        while True:
            reason = watch(progress) if watch else None
            if reason is None and deadline is not None and time.monotonic() >= deadline:
                reason = TIME
            progress = task.throw(Stopped(reason)) if reason else next(task)
    except StopIteration as end:
        return cast(T, end.value)
    finally:
        task.close()
        if was_collecting:
            gc.enable()


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """The items a few at a time, so that a long loop can yield in between."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def within(task: Task[T], yields: int) -> Task[T | None]:
    """The task's answer, or None if it needs more work than this. A stop passes through."""
    try:
        for _ in range(yields):
            yield next(task)
    except StopIteration as end:
        return cast(T, end.value)
    finally:
        task.close()
    return None
