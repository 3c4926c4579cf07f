"""The results as Markdown tables."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median_high

from tests.bench.contestants import Contestant
from tests.bench.suites import Suite
from tests.bench.trial import FAILED, NO_ANSWER, Run, Trial

ASKED = {"fewest": "fewest moves", "any": "any solution", "unique": "none, one or many"}


def heading(contestants: Iterable[Contestant]) -> str:
    """The table of start-up costs, and the head of the table of results."""
    start_ups = [
        _row(each.name, _time(each.start_up.seconds), _mib(each.start_up.peak_mib), f"{each.time_limit:g} s")
        for each in contestants
    ]
    results = _head("boards", "solver", "answered", "median", "worst", "peak memory", "time ratio")
    return "\n".join([_head("solver", "start-up", "memory at start", "time limit"), *start_ups, "", results])


def rows(suite: Suite, runs: Mapping[str, Run]) -> str:
    """The ratios compare the total time with that of the first run."""
    title = f"{suite.title}: {ASKED[suite.question]}"
    reference = next(iter(runs.values()))
    return "\n".join(
        _row(
            title if run is reference else "",
            name,
            _answered(run.trials),
            _bounded(run.trials, median_high(trial.seconds for trial in run.trials)),
            _bounded(run.trials, max(trial.seconds for trial in run.trials)),
            _mib(run.peak_mib),
            "1" if run is reference else _ratio(run.trials, reference.trials),
        )
        for name, run in runs.items()
    )


def faults(suite: Suite, runs: Mapping[str, Run]) -> list[str]:
    """A line for each board on which a solver failed or two answers differ."""
    lines = []
    for index in range(len(suite.boards)):
        answers = {name: run.trials[index].answer for name, run in runs.items()}
        if FAILED in answers.values() or len(set(answers.values()).difference(NO_ANSWER)) > 1:
            said = "; ".join(f"{name}: {answer}" for name, answer in answers.items())
            lines.append(f"FAULT on board {index + 1} of {suite.title}. {said}")
    return lines


def _answered(trials: Sequence[Trial]) -> str:
    answers = [trial.answer for trial in trials]
    misses = [f"{answers.count(miss)} {miss}" for miss in NO_ANSWER if miss in answers]
    return ", ".join([f"{sum(answer not in NO_ANSWER for answer in answers)} of {len(answers)}", *misses])


def _bounded(trials: Sequence[Trial], seconds: float) -> str:
    """The time, as a lower bound if an unfinished trial might have raised it."""
    is_bound = any(trial.answer in NO_ANSWER and trial.seconds <= seconds for trial in trials)
    return f"> {_time(seconds)}" if is_bound else _time(seconds)


def _ratio(trials: Sequence[Trial], reference: Sequence[Trial]) -> str:
    if any(trial.answer == FAILED for trial in (*trials, *reference)):
        return "unknown"  # How long a run took to fail bounds nothing.
    total, reference_total = (sum(trial.seconds for trial in each) for each in (trials, reference))
    cut, reference_cut = (any(trial.answer in NO_ANSWER for trial in each) for each in (trials, reference))
    if (cut and reference_cut) or not reference_total:
        return "unknown"
    return ("> " if cut else "< " if reference_cut else "") + _rounded(total / reference_total)


def _time(seconds: float) -> str:
    return f"{_rounded(seconds * 1000)} ms" if seconds < 0.995 else f"{_rounded(seconds)} s"


def _rounded(number: float) -> str:
    """To two figures, which is all that a timing is good for."""
    return f"{float(f'{number:.2g}'):,g}"


def _mib(size: float) -> str:
    return f"{size:,.0f} MiB"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _head(*titles: str) -> str:
    return _row(*titles) + "\n|" + "---|" * len(titles)
