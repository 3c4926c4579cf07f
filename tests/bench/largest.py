"""Solve one generated Full Board in CPython and in the built page, and compare the times.

It needs the test tools, so run it with the Python in .cache/venv.
"""

import argparse
import os
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

import gridwalk
from tests.boards import generated_board
from web.build.tools import ROOT

PATIENCE_MS = 3_600_000
TIME_PANNING = """async () => {
  const stage = document.querySelector(".stage");
  const began = performance.now();
  for (let frame = 0; frame < 60; frame++) {
    stage.dispatchEvent(new WheelEvent("wheel", { deltaX: frame < 30 ? 9 : -9, cancelable: true }));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - began) / 60;
}"""


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def measure_page(page: Page, level: Path) -> tuple[float, float]:
    """Seconds from Solve to the answer, and milliseconds for a frame of panning at the slowest zoom."""
    press(page, "Open")
    page.locator("dialog input[type=file]").first.set_input_files(level)
    page.locator("canvas").wait_for()
    began = time.monotonic()
    press(page, "Solve")
    page.locator("[data-status=solved]").wait_for(timeout=PATIENCE_MS)
    seconds = time.monotonic() - began
    frames = []
    while page.get_by_role("button", name="Zoom in").is_enabled():
        press(page, "Zoom in")
        frames.append(page.evaluate(TIME_PANNING))
    return seconds, max(frames)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.bench.largest", description=__doc__)
    add = parser.add_argument
    add("site", nargs="?", type=Path, default=ROOT / "dist", help="a built site (default: dist)")
    add("--side", type=int, default=2000, help="from 301 to 2000 (default: %(default)s)")
    options = parser.parse_args()
    board, _ = generated_board(options.side, 7)
    began = time.monotonic()
    status = gridwalk.solve(board, shortest=False).status
    native = time.monotonic() - began
    print(f"CPython: {status} in {native:.1f} s", flush=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        level = Path(folder, "level.txt")
        level.write_text("\n".join(board.rows))
        program = os.environ.get("GRIDWALK_BROWSER") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]).new_page(
            locale="en"
        )
        page.goto((options.site.resolve() / "index.html").as_uri())
        seconds, frame = measure_page(page, level)
    print(f"Chromium: solved in {seconds:.1f} s, {seconds / native:.2f} times as long")
    print(f"A frame of panning: {frame:.0f} ms")


if __name__ == "__main__":
    main()
