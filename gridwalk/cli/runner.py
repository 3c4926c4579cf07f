"""Running a command's searches, one board after another: limits, progress, Ctrl-C and the exit status."""

import json
import signal
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gridwalk import task
from gridwalk.cli.status import Exit, StatusLine
from gridwalk.formats import answers
from gridwalk.result import Reason, quantity
from gridwalk.task import Memory, Progress, Task

T = TypeVar("T")

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.2
STATUS_BY_REASON = {task.TIME: Exit.GAVE_UP, task.MEMORY: Exit.GAVE_UP, task.INTERRUPTED: Exit.INTERRUPTED}


class Runner:
    def __init__(self, arguments: Namespace, total: int) -> None:
        self.arguments = arguments
        self.total = total
        self.number = 0  # of the current board, from 1
        self.status = Exit.OK
        self._is_interrupted = False

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """Ends after the board during which Ctrl-C was pressed."""
        for item in items:
            self.number += 1
            yield item
            if self._is_interrupted:
                self.status = Exit.INTERRUPTED
                return

    def memory(self) -> Memory:
        return Memory(self.arguments.memory_limit)

    def run(self, search: Task[T]) -> T:
        """Ctrl-C stops the search at its next yield, so that it answers with what it has."""
        line = ProgressLine(f"board {self.number} of {self.total}, " if self.total > 1 else "")

        def watch(progress: Progress) -> Reason | None:
            line.update(progress)
            return task.INTERRUPTED if self._is_interrupted else None

        def interrupt(*_: object) -> None:
            self._is_interrupted = True
            signal.signal(signal.SIGINT, previous)  # a second Ctrl-C does not wait

        previous = signal.getsignal(signal.SIGINT)
        if previous is not signal.SIG_IGN:
            signal.signal(signal.SIGINT, interrupt)
        try:
            return task.run(search, self.arguments.time_limit, watch)
        finally:
            signal.signal(signal.SIGINT, previous)
            line.erase()

    def note(self, reason: Reason | None) -> bool:
        """Let the exit status reflect a result's reason. True if the search was cut short."""
        status = STATUS_BY_REASON.get(reason, Exit.OK) if reason and not reason.cells else Exit.OK
        self.status = max(self.status, status)
        return status != Exit.OK

    def print_json(self, answer: object) -> None:
        print(json.dumps(answer, default=answers.fields), flush=True)

    def print_text(self, text: str) -> None:
        if self.total > 1:
            print(f"Board {self.number}" if self.number == 1 else f"\nBoard {self.number}")
        print(text, flush=True)


class ProgressLine:
    """Shows once a search has taken a while."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._began = time.monotonic()
        self._due = QUIET_SECONDS
        self._settled = ""
        self._best = ""
        self._line = StatusLine()

    def update(self, progress: Progress) -> None:
        if progress.settled is not None:
            self._settled = f", {int(100 * progress.settled)}% settled"
        if progress.best:
            self._best = f", best {quantity(len(progress.best.moves), 'move')} (Ctrl-C keeps it)"
        elapsed = time.monotonic() - self._began
        if elapsed >= self._due:
            self._due = elapsed + REFRESH_SECONDS
            self._line.show(f"{self._prefix}searching for {elapsed:.0f} s{self._best or self._settled}")

    def erase(self) -> None:
        self._line.show("")
