"""`gridwalk stress`."""

from argparse import Namespace
from contextlib import suppress

from gridwalk.cli import describe
from gridwalk.cli.status import Exit, StatusLine, UsageError
from gridwalk.result import quantity
from gridwalk.stress import report
from gridwalk.stress.cases import Case
from gridwalk.stress.examination import Examination, Settings
from gridwalk.stress.program import StartError, run_program


def stress(arguments: Namespace) -> int:
    seed, limit = arguments.seed, arguments.time_limit
    exam = Examination(
        Settings(arguments.puzzle, arguments.duration, arguments.slow, limit, seed, arguments.cases)
    )
    line, runs = StatusLine(), exam.runs()
    try:
        with suppress(StopIteration):
            run = next(runs)
            while True:
                line.show(_progress(exam))
                run = runs.send(run_program(arguments.program, *run))
        status = Exit.FAILED if exam.failure else Exit.OK
    except StartError as error:
        raise UsageError(str(error)) from None
    except KeyboardInterrupt:
        status = Exit.INTERRUPTED
    finally:
        line.show("")
    if exam.times:
        print(report.timings(exam.times, exam.judge_seconds))
    if not exam.shrinker:
        slowest = exam.tester.slowest_pass
        print(report.summary(exam.tally, None if arguments.slow else seed, slowest, arguments.site_url))
        return status
    print(report.failure_report(exam.shrinker.failure, exam.tester.time_limit, arguments.site_url, _route))
    if not arguments.slow:
        print(report.provenance(exam.found_in_run, seed, exam.shrinker.is_finished))
    if exam.mistake:
        print(f"\n{exam.mistake.message}")
    return status


def _progress(exam: Examination) -> str:
    if not (exam.failure and exam.is_shrinking):
        return f"passed {exam.tally}, {exam.share_done:.0%} done"
    cells = sum(case.board.height * case.board.width for case in exam.failure.batch)
    return f"found a failure, and shrunk it to {quantity(cells, 'cell')} (Ctrl-C keeps it)"


def _route(case: Case) -> str:
    return describe.solved(case.board, case.result)
