"""Cutting a failing input down, for a bounded time, while it fails in the same way."""

import time
from collections.abc import Callable, Iterator

from gridwalk.stress.cases import Batch, fair_case, input_text
from gridwalk.stress.smaller import fewer_cases, simplest_throughout, smaller_boards
from gridwalk.stress.tester import Fault, ProgramTester, first_wrong_case

SHRINK_SECONDS = 20.0
HANG_SHARE_OF_LIMIT = 0.1
HANG_TIMES_SLOWEST_PASS = 3


class Shrinker:
    """`fault` is at all times the smallest that has been seen under the user's own time limit."""

    def __init__(self, tester: ProgramTester, fault: Fault, watch: Callable[[Fault], None]) -> None:
        self.fault = fault
        self.is_finished = False
        self._tester = tester
        self._watch = watch

    def shrink(self, seconds: float = SHRINK_SECONDS) -> None:
        """No trial starts after so many seconds."""
        began = time.monotonic()
        if self.fault.kind == "timeout":
            self._shrink_hang(began + seconds / 2)
        for fault in self._descent(self._tester.time_limit, began + seconds):
            self.fault = fault
        self.is_finished = time.monotonic() < began + seconds

    def _shrink_hang(self, deadline: float) -> None:
        """Waiting out the limit at every step is slow, so wait less and then confirm the last step."""
        limit, slowest = self._tester.time_limit, self._tester.slowest_pass.seconds
        patience = max(HANG_SHARE_OF_LIMIT * limit, HANG_TIMES_SLOWEST_PASS * slowest)
        if patience < limit and (suspects := list(self._descent(patience, deadline))):
            confirmed = self._tester.fault_on(suspects[-1].batch)
            if confirmed and confirmed.kind == "timeout":
                self.fault = confirmed

    def _descent(self, time_limit: float, deadline: float) -> Iterator[Fault]:
        """Ever smaller faults, until no cut keeps the fault or the time is up."""
        fault, tried = self.fault, set()
        candidates = _candidates(fault, deadline)
        while (batch := next(candidates, None)) and time.monotonic() < deadline:
            if (text := input_text(batch)) in tried:
                continue
            tried.add(text)
            self._watch(fault)
            found = self._tester.fault_on(batch, time_limit)
            if found and found.kind == fault.kind:
                fault, candidates = found, _candidates(found, deadline)
                yield fault


def _candidates(fault: Fault, deadline: float) -> Iterator[Batch]:
    batch = fault.batch
    yield from fewer_cases(batch, (first_wrong_case(batch, fault.outcome.output) or 1) - 1)
    yield from simplest_throughout(batch)
    for index, case in enumerate(batch):
        for board in smaller_boards(case):
            if time.monotonic() >= deadline:
                return
            if smaller := fair_case(board):
                yield (*batch[:index], smaller, *batch[index + 1 :])
