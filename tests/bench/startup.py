"""Time the built page in Chromium, from navigation to a usable editor and to the first answer.

It needs the test tools, so run it with the Python in .cache/venv. It prints a Markdown table.
"""

import argparse
import os
import shutil
import threading
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from web.build.server import open_server
from web.build.tools import ROOT

PATIENCE_MS = 120_000
EARLIER_VISIT_MS = 10_000  # long enough for the offline copy and the snapshot
# Presses Solve in the frame after the board is first painted, as the most impatient person would.
IMPATIENT_VISITOR = """
window.seen = {};
const note = (name) => (seen[name] ??= performance.now());
const once = (selector, action) =>
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    action();
  }).observe(document, { childList: true, subtree: true, attributes: true });
const solve = () => [...document.querySelectorAll("button")].find((each) => each.textContent === "Solve");
once("[data-testid=board]", () =>
  requestAnimationFrame(() => setTimeout(() => (note("editor"), solve().click()))));
once("[data-testid=result][data-status=solved]", () => note("answer"));
document.addEventListener("readystatechange", () => note("parsed"));
addEventListener("DOMContentLoaded", () => note("ran"));
addEventListener("gridwalk-payload", () => note("loaded"));
"""
WORKER_MARKS = """(pageOrigin) => Object.fromEntries(performance.getEntriesByType("mark").map(
  ({ name, startTime }) => [name, performance.timeOrigin + startTime - pageOrigin]))"""
MOMENTS = {
    "parsed": "HTML read",
    "ran": "page's script run",
    "editor": "**usable editor**",
    "loaded": "solver's files loaded",
    "received": "worker has them",
    "unpacked": "unpacked",
    "booted": "Python started",
    "installed": "wheel installed",
    "answer": "**first answer**",
}


class Case(NamedTuple):
    title: str
    served: bool = True
    megabits: float | None = None
    returning: bool = False


CASES = {
    "file": Case("`file://`", served=False),
    "first": Case("served, first visit"),
    "slow": Case("the same at 10 Mbit/s", megabits=10),
    "later": Case("served, later visit", returning=True),
    "file-later": Case("`file://`, later visit", served=False, returning=True),
}


def throttle(page: Page, megabits: float) -> None:
    session = page.context.new_cdp_session(page)
    conditions = {"latency": 50, "downloadThroughput": megabits * 125_000, "uploadThroughput": -1}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **conditions})


def time_visit(browser: Browser, address: str, case: Case) -> dict[str, float]:
    """Milliseconds from navigation to each of MOMENTS, in a fresh profile."""
    with browser.new_context(locale="en") as context:
        if case.returning:
            with context.new_page() as earlier:
                earlier.goto(address)
                earlier.wait_for_timeout(EARLIER_VISIT_MS)
        page = context.new_page()
        page.add_init_script(IMPATIENT_VISITOR)
        if case.megabits:
            throttle(page, case.megabits)
        page.goto(address)
        page.wait_for_function("() => seen.answer", polling=200, timeout=PATIENCE_MS)
        worker = page.workers[0]
        marks = worker.evaluate(WORKER_MARKS, page.evaluate("() => performance.timeOrigin"))
        return {**page.evaluate("() => seen"), **marks}


def table(visits: dict[Case, list[dict[str, float]]]) -> str:
    def cell(times: list[float]) -> str:
        return f"{median(times):.2f} ({min(times):.2f} to {max(times):.2f})"

    rows = [["seconds until", *(case.title for case in visits)], ["---"] * (len(visits) + 1)]
    for moment, title in MOMENTS.items():
        rows.append([title, *(cell([visit[moment] / 1000 for visit in each]) for each in visits.values())])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.bench.startup", description=__doc__)
    add = parser.add_argument
    add("site", nargs="?", type=Path, default=ROOT / "dist", help="a built site (default: dist)")
    add("--case", action="append", choices=CASES, help="only this case; may be repeated")
    add("--runs", type=int, default=5, help="visits for each case (default: %(default)s)")
    options = parser.parse_args()
    index = options.site.resolve() / "index.html"
    if not index.is_file():
        parser.error(f"{options.site} holds no build. Run python3 build.py first.")
    if options.runs < 1:
        parser.error("--runs must be at least 1.")

    visits: dict[Case, list[dict[str, float]]] = {CASES[name]: [] for name in options.case or CASES}
    with open_server(index.parent, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        program = os.environ.get("GRIDWALK_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        # In turns, so that a busy spell of the machine falls on all cases alike.
        for _ in range(options.runs):
            for case, times in visits.items():
                address = f"http://127.0.0.1:{server.server_port}/" if case.served else index.as_uri()
                times.append(time_visit(browser, address, case))
        server.shutdown()
    print(table(visits))


if __name__ == "__main__":
    main()
