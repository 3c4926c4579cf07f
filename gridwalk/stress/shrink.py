"""Cutting a failing input down, for a bounded time, while it fails in the same way."""

import time
from collections.abc import Iterator

from gridwalk.stress.cases import Batch, fair_case, input_text
from gridwalk.stress.smaller import fewer_cases, simplest_throughout, smaller_boards
from gridwalk.stress.tester import Failure, ProgramTester, Testing, first_wrong_case

HANG_SHARE_OF_LIMIT = 0.1
HANG_TIMES_SLOWEST_PASS = 3


class Shrinker:
    """`failure` is at all times the smallest that has been seen under the user's own time limit."""

    def __init__(self, tester: ProgramTester, failure: Failure) -> None:
        self.failure = failure
        self.is_finished = False
        self._tester = tester

    def shrink(self, seconds: float) -> Testing[None]:
        """No trial starts after so many seconds."""
        began = time.monotonic()
        if self.failure.kind == "timeout":
            yield from self._shrink_hang(began + seconds / 2)
        yield from self._descend(self._tester.time_limit, began + seconds)
        self.is_finished = time.monotonic() < began + seconds

    def _shrink_hang(self, deadline: float) -> Testing[None]:
        """Waiting out the limit at every step is slow, so wait less and then confirm the last step."""
        limit, slowest = self._tester.time_limit, self._tester.slowest_pass.seconds
        patience = max(HANG_SHARE_OF_LIMIT * limit, HANG_TIMES_SLOWEST_PASS * slowest)
        if (
            patience < limit
            and (suspect := (yield from self._descend(patience, deadline))) is not self.failure
        ):
            confirmed = yield from self._tester.failure_on(suspect.batch)
            if confirmed and confirmed.kind == "timeout":
                self.failure = confirmed

    def _descend(self, time_limit: float, deadline: float) -> Testing[Failure]:
        """To ever smaller failures, until no cut keeps the failure or the time is up."""
        failure, tried = self.failure, set()
        candidates = _candidates(failure, deadline)
        while (batch := next(candidates, None)) and time.monotonic() < deadline:
            if (text := input_text(batch)) in tried:
                continue
            tried.add(text)
            found = yield from self._tester.failure_on(batch, time_limit)
            if found and found.kind == failure.kind:
                failure, candidates = found, _candidates(found, deadline)
                if time_limit == self._tester.time_limit:
                    self.failure = failure
        return failure


def _candidates(failure: Failure, deadline: float) -> Iterator[Batch]:
    batch = failure.batch
    yield from fewer_cases(batch, (first_wrong_case(batch, failure.outcome.output) or 1) - 1)
    yield from simplest_throughout(batch)
    for index, case in enumerate(batch):
        for board in smaller_boards(case):
            if time.monotonic() >= deadline:
                return
            if smaller := fair_case(board):
                yield (*batch[:index], smaller, *batch[index + 1 :])
