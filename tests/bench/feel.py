"""Time the first frame of a move on a 30x30, and of a stroke on a 300x300, with the CPU slowed four times.

It needs the test tools, so run it with the Python in .cache/venv. Name several built sites to compare them.
"""

import argparse
import os
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

import gridwalk
from gridwalk import Board
from gridwalk.formats import link
from tests.boards import generated_board
from web.build.tools import ROOT

KEYS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}
SAMPLES = 40
# From each input to the task after the next frame, which runs once that frame is painted.
TIME_INPUTS = """(type) => {
  window.delays = [];
  const note = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp)));
  addEventListener(type, note, true);
}"""


def open_slowed(browser: Browser, site: Path, code: str, event: str) -> Page:
    page = browser.new_page(locale="en", viewport={"width": 1280, "height": 800})
    # The solver's start would share the two cores.
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    page.goto(f"{(site.resolve() / 'index.html').as_uri()}#{code}")
    page.wait_for_timeout(2000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_INPUTS, event)
    return page


def time_moves(browser: Browser, site: Path, is_fixed: bool) -> Page:
    board, _ = generated_board(30, 7)
    walk = gridwalk.solve(board, shortest=False).walk
    assert walk
    rows = [list(row) for row in board.rows]
    if is_fixed:
        rows[walk.start[0]][walk.start[1]] = "S"
    begun = gridwalk.Walk(walk.start, walk.moves[: -SAMPLES - 1])
    code = link.encode(Board(board.puzzle, tuple(map("".join, rows))), begun)
    page = open_slowed(browser, site, code, "keydown")
    for move in walk.moves[-SAMPLES - 1 : -1]:
        page.keyboard.press(KEYS[move])
        page.wait_for_timeout(300)
    return page


def time_strokes(browser: Browser, site: Path) -> Page:
    page = open_slowed(browser, site, link.encode(generated_board(300, 7)[0]), "pointermove")
    for name in ("Menu", "Edit"):
        for button in page.get_by_role("button", name=name, exact=True).all():
            button.click()
    page.wait_for_timeout(2000)
    page.mouse.move(350, 300)
    page.mouse.down()
    page.evaluate("() => { delays.length = 0; }")
    for step in range(SAMPLES):
        page.mouse.move(355 + 5 * step, 303 + 3 * step)
        page.wait_for_timeout(150)
    return page


def summary(page: Page) -> str:
    delays = page.evaluate("delays")
    page.close()
    return f"{median(delays):.0f} (at most {max(delays):.0f})"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.bench.feel", description=__doc__)
    parser.add_argument("sites", nargs="*", type=Path, default=[ROOT / "dist"], help="default: dist")
    sites = parser.parse_args().sites
    program = os.environ.get("GRIDWALK_BROWSER") or shutil.which("chromium")
    print("| site | Full Board move, ms | Longcat move, ms | stroke, ms |\n|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for site in sites:
            moves = [summary(time_moves(browser, site, is_fixed)) for is_fixed in (False, True)]
            print(f"| {site} | {' | '.join(moves)} | {summary(time_strokes(browser, site))} |", flush=True)


if __name__ == "__main__":
    main()
