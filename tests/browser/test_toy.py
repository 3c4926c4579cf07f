"""A third puzzle, added by its two folders and the two lists alone, works in the page."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    drag,
    expect_mode,
    expect_result,
    expect_said,
    expect_walk,
    press,
    saved_codes,
    steer,
    visit,
)
from tests.toy.install import ROOT, copy_with_toy


def test_a_third_puzzle_is_drawn_counted_solved_played_and_saved(page, tmp_path):
    project = copy_with_toy(tmp_path)
    for name in ("node_modules", ".cache"):
        (project / name).symlink_to(ROOT / name)
    subprocess.run([sys.executable, "build.py"], cwd=project, check=True)
    address = (project / "dist/index.html").as_uri()

    press(visit(page, address), "Step")
    drag(page, (1, 0), (1, 1))
    expect_said(page, "verdict", "Several solutions")
    expect(button(page, "Make unique")).to_have_count(0)
    drag(page, (0, 2), (1, 2))
    drag(page, (0, 1))
    expect_said(page, "verdict", "Exactly one solution")
    press(page, "Solve")
    expect(expect_result(page, "solved")).to_contain_text("Solved in 4 moves")
    expect(page.get_by_test_id("moves")).to_have_text("DRRU")

    press(page, "Play")
    steer(page, "R")
    expect_said(page, "play", "There is no stone that way.")
    steer(page, "DR")
    press(page, "Hint", "Hint")
    expect_said(page, "play", "Step right")
    context = page.context
    page.close(run_before_unload=True)

    page = visit(context.new_page(), address)
    [code] = saved_codes(page)
    assert code.startswith("gw1t")
    press(page, "Open")
    page.get_by_role("region", name="Your games").get_by_role("button", name="Step").click()
    expect_mode(page, "Play")
    expect_walk(page, "DR")
    steer(page, "RU")
    expect_said(page, "play", "You won in 4 moves")
    for name in ("Help", "Share", "New puzzle"):
        press(page, name)
        expect(page.get_by_role("dialog").get_by_role("heading", level=3).first).to_be_visible()
        press(page, "Close")
