"""Time all that a user waits for: through the library, the command line and the page, on a usual input and on
one ten times as large.

It needs the test tools and a build, so run it with the Python in .cache/venv. It prints a Markdown table.
"""

import argparse
import os
import random
import shutil
import sys
import time
import tracemalloc
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

from tests.bench.doors import OPERATIONS, SIDES, Inputs, Operation, Step
from tests.bench.process import measure
from web.build.tools import ROOT

PATIENCE = 60  # seconds


def timed(step: Step) -> float:
    began = time.perf_counter()
    step()
    return time.perf_counter() - began


def peak_mib(step: Step) -> float:
    tracemalloc.start()
    step()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / (1 << 20)


def through_page(browser: Browser, operation: Operation, inputs: Inputs) -> float:
    """With the solver started, whose time tests.bench.startup gives."""
    with browser.new_context(locale="en", permissions=["clipboard-read", "clipboard-write"]) as context:
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script("delete window.indexedDB")  # making a snapshot would share the cores
        page = context.new_page()
        page.goto((ROOT / "dist" / "index.html").as_uri())
        page.locator("[data-count=one] span").wait_for()
        return timed(operation.page(page, inputs))


def cells(browser: Browser, operation: Operation, sizes: list[Inputs]) -> Iterator[str]:
    """Each has the figure for the usual input, and for the large one."""
    api, command = operation.api, operation.command
    steps = [api(inputs) for inputs in sizes] if api else []
    yield " / ".join(f"{timed(step):.3f}" for step in steps)
    yield " / ".join(f"{peak_mib(step):.1f}" for step in steps)
    commands = [command(inputs) for inputs in sizes] if command else []
    runs = (measure([sys.executable, "-m", "gridwalk", *words], text, PATIENCE) for words, text in commands)
    yield " / ".join(f"{run.seconds:.2f}" for run in runs)
    yield " / ".join(f"{through_page(browser, operation, inputs):.2f}" for inputs in sizes)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.bench.operations", description=__doc__)
    parser.add_argument("--only", action="append", choices=OPERATIONS, help="may be repeated")
    parser.add_argument("--puzzle", action="append", choices=SIDES, help="may be repeated")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="fresh by default")
    options = parser.parse_args()
    print(
        f"Seed {options.seed}.\n\n| operation | puzzle | library, s | library, MiB | command, s | page, s |"
    )
    print("|---|---|--:|--:|--:|--:|")
    with sync_playwright() as playwright:
        program = os.environ.get("GRIDWALK_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for puzzle in options.puzzle or SIDES:
            sizes = [Inputs(puzzle, is_large, options.seed) for is_large in (False, True)]
            for name in options.only or OPERATIONS:
                print(
                    f"| {' | '.join([name, puzzle, *cells(browser, OPERATIONS[name], sizes)])} |", flush=True
                )


if __name__ == "__main__":
    main()
