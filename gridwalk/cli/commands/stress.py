"""`gridwalk stress`."""

import time
from argparse import Namespace
from collections.abc import Iterator

from gridwalk.cli import describe
from gridwalk.cli.status import Exit, StatusLine, UsageError
from gridwalk.result import quantity
from gridwalk.stress import report
from gridwalk.stress.cases import Case, caveat
from gridwalk.stress.plan import planned_batches
from gridwalk.stress.program import StartError
from gridwalk.stress.shrink import Shrinker
from gridwalk.stress.tester import Failure, ProgramTester


def stress(arguments: Namespace) -> int:
    tester = ProgramTester(arguments.program, arguments.time_limit)
    tally, line = report.Tally(), StatusLine()
    shrinker, found_in_run = None, 0

    def watch(smallest: Failure) -> None:
        cells = sum(case.board.height * case.board.width for case in smallest.batch)
        line.show(f"found a failure, and shrunk it to {quantity(cells, 'cell')} (Ctrl-C keeps it)")

    try:
        for number, failure in _failures(arguments, tester, tally, line):
            shrinker, found_in_run = Shrinker(tester, failure, watch), number
            # The judge may never set a board with a caveat, so look on for a failure that matters more.
            if not caveat(failure.batch[0].board):
                break
        if shrinker:
            shrinker.shrink()
        status = Exit.FAILED if shrinker else Exit.OK
    except StartError as error:
        raise UsageError(str(error)) from None
    except KeyboardInterrupt:
        status = Exit.INTERRUPTED
    finally:
        line.show("")
    if shrinker:
        print(report.failure_report(shrinker.failure, arguments.time_limit, arguments.site_url, _route))
        print(report.provenance(found_in_run, arguments.seed, shrinker.is_finished))
    else:
        print(report.summary(tally, arguments.seed, tester.slowest_pass, arguments.site_url))
    return status


def _failures(
    arguments: Namespace, tester: ProgramTester, tally: report.Tally, line: StatusLine
) -> Iterator[tuple[int, Failure]]:
    """Each with the number of its run, from 1."""
    began = time.monotonic()
    for number, batch in enumerate(planned_batches(arguments.puzzle, arguments.seed, arguments.cases), 1):
        elapsed = time.monotonic() - began
        if number > 1 and elapsed >= arguments.duration:
            break
        line.show(f"passed {tally}, {elapsed:.0f} of {arguments.duration:g} s")
        if failure := tester.failure_on(batch):
            yield number, failure
        else:
            tally.add(batch)


def _route(case: Case) -> str:
    return describe.solved(case.board, case.result)
