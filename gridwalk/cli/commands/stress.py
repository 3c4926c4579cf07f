"""`gridwalk stress`."""

import time
from argparse import Namespace

from gridwalk.cli.status import Exit
from gridwalk.cli.stress import report
from gridwalk.cli.stress.examiner import Examiner, Fault
from gridwalk.cli.stress.plan import batches
from gridwalk.cli.stress.shrink import Shrinker
from gridwalk.result import quantity


def run(arguments: Namespace) -> int:
    examiner = Examiner(arguments.program, arguments.time_limit)
    tally, line = report.Tally(), report.StatusLine()
    shrinker = None

    def watch(smallest: Fault) -> None:
        cells = sum(case.board.height * case.board.width for case in smallest.batch)
        line.show(f"found a fault, and shrunk it to {quantity(cells, 'cell')} (Ctrl-C keeps it)")

    try:
        if fault := _first_fault(arguments, examiner, tally, line):
            shrinker = Shrinker(examiner, fault, watch)
            shrinker.shrink()
        status = Exit.FAULT if fault else Exit.OK
    except KeyboardInterrupt:
        status = Exit.INTERRUPTED
    finally:
        line.show("")
    if shrinker:
        print(report.fault_report(shrinker.fault, arguments.time_limit, arguments.site_url))
        print(report.provenance(tally, arguments.seed, shrinker.is_finished))
    else:
        print(report.summary(tally, arguments.seed, examiner.slowest_pass))
    return status


def _first_fault(
    arguments: Namespace, examiner: Examiner, tally: report.Tally, line: report.StatusLine
) -> Fault | None:
    began = time.monotonic()
    for batch in batches(arguments.puzzle, arguments.seed, arguments.cases):
        elapsed = time.monotonic() - began
        if tally.runs and elapsed >= arguments.duration:
            break
        line.show(f"passed {tally}, {elapsed:.0f} of {arguments.duration:g} s")
        if fault := examiner.fault_on(batch):
            return fault
        tally.add(batch)
    return None
