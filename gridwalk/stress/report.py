"""What `stress` prints."""

import signal
from collections.abc import Callable, Iterator

from gridwalk.formats import link
from gridwalk.result import quantity
from gridwalk.stress.cases import Batch, Case, caveat, expected_lines, input_text
from gridwalk.stress.examination import Tally, culprit
from gridwalk.stress.mistakes import walk_fault
from gridwalk.stress.tester import MAX_OUTPUT_MIB, Failure, Pass

MAX_LINES = 20
MAX_LINE_LENGTH = 200
MAX_LINKS = 5


def summary(tally: Tally, seed: int | None, slowest: Pass, site_url: str | None) -> str:
    if not tally.runs:
        return "No run was finished."
    unsolvable = f", {tally.unsolvable:,} of them unsolvable" if tally.unsolvable else ""
    case = max(slowest.batch, key=lambda case: case.steps)
    several = f"Of its {len(slowest.batch)} boards, the hardest for plain backtracking was"
    seeded = "" if seed is None else f", with seed {seed}"
    return (
        f"No fault found on {tally}{seeded}.\n"
        f"Boards of up to {tally.largest[0]}x{tally.largest[1]}{unsolvable}. "
        f"The slowest run took {slowest.seconds:.2f} s.\n\n"
        f"{several if len(slowest.batch) > 1 else 'Its board was'}:\n{case.board}\n\n"
        f"Link: {link.address(link.encode(case.board), site_url)}"
    )


def timings(times: list[tuple[Case, float]], judge_seconds: float) -> str:
    lines = [
        f"{seconds:7.2f} s on {case.board.height}x{case.board.width}, "
        f"where plain backtracking takes {case.steps:,} steps"
        for case, seconds in times
    ]
    return "\n".join(
        [*lines, f"The judge allows Python {judge_seconds:g} s, for an input that may be harder still.\n"]
    )


def failure_report(
    failure: Failure, time_limit: float, site_url: str | None, describe: Callable[[Case], str]
) -> str:
    batch, outcome = failure.batch, failure.outcome
    sections = [
        _headline(failure, time_limit),
        f"Input:\n{input_text(batch).rstrip()}",
        "Expected output:\n" + ("\n".join(expected_lines(batch)) or "(an empty line)"),
        f"Your output:\n{_excerpt(outcome.output, MAX_LINES + len(batch))}",
    ]
    number = culprit(failure) or len(batch)
    if failure.kind == "wrong" and (fault := walk_fault(batch[number - 1], outcome.output)):
        sections.append(f"Your route: {fault[1].message}")
    sections.append(
        f"Expected route{f' for case {number}' if len(batch) > 1 else ''}:\n{describe(batch[number - 1])}"
    )
    if outcome.errors.strip():
        sections.append(f"Your standard error:\n{_excerpt(outcome.errors, MAX_LINES)}")
    if note := caveat(batch[0].board):
        sections.append(note)
    if len(batch) > 1 and failure.kind == "wrong":
        sections.append(
            "With several cases, look at what one leaves behind for the next, and at their numbers."
        )
    return "\n\n".join([*sections, "\n".join(_links(batch, site_url))])


def provenance(run_number: int, seed: int, is_shrunk: bool) -> str:
    shrinking = "" if is_shrunk else " Shrinking was cut short, so a smaller input may fail too."
    return f"Found in run {run_number}, with seed {seed}.{shrinking}"


def _headline(failure: Failure, time_limit: float) -> str:
    if failure.kind == "timeout":
        return f"Time-out: your program was still running after {time_limit:g} s."
    if failure.kind == "flood":
        return f"Too much output: your program wrote over {MAX_OUTPUT_MIB} MiB."
    if failure.kind == "crash":
        return f"Crash: your program {_ending(failure.outcome.status or 0)}."
    if len(failure.batch) == 1:
        return "Wrong answer."
    return f"Wrong answer in case {culprit(failure)} of {len(failure.batch)}."


def _ending(status: int) -> str:
    if status > 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def _links(batch: Batch, site_url: str | None) -> Iterator[str]:
    for number, case in list(enumerate(batch, 1))[-MAX_LINKS:]:
        label = "Link" if len(batch) == 1 else f"Link to case {number}"
        yield f"{label}: {link.address(link.encode(case.board), site_url)}"


def _excerpt(content: bytes, max_lines: int) -> str:
    """Both ends are kept: Java names an exception first, and Python last."""
    lines = content.rstrip().replace(b"\r\n", b"\n").split(b"\n")
    if len(lines) > max_lines:
        half = max_lines // 2
        lines[half:-half] = [f"({quantity(len(lines) - 2 * half, 'line')} left out)".encode()]
    return "\n".join(map(_printable, lines)) or "(nothing)"


def _printable(line: bytes) -> str:
    text = line.decode(errors="backslashreplace")
    shown = (
        char if char.isprintable() or char == "\t" else ascii(char)[1:-1] for char in text[:MAX_LINE_LENGTH]
    )
    return "".join(shown) + (" (cut)" if len(text) > MAX_LINE_LENGTH else "")
