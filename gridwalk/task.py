"""Long work as generators, which gives time limits, Stop and progress without threads."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar, cast

from gridwalk.board import Walk
from gridwalk.result import Reason

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    """Yielded after each millisecond or two of work. `best` is set when a better walk has been found."""

    settled: float | None = None
    best: Walk | None = None


WORKING = Progress()

Task = Generator[Progress, None, T]

TIME = Reason("time", (), "The time limit was reached.")
MEMORY = Reason("memory", (), "The search would need more memory than it may use.")


class Stopped(Exception):  # noqa: N818 - an outcome, not an error
    """Ends a search early. A question catches it and answers with what it knows so far."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.message)
        self.reason = reason


Watcher = Callable[[Progress], Reason | None]  # returns a reason to stop, or None to go on


def run(task: Task[T], time_limit: float | None = None, watch: Watcher | None = None) -> T:
    """Run a task to its end, or until the time limit or the watcher stops it."""
    deadline = None if time_limit is None else time.monotonic() + time_limit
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
