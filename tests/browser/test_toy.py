"""A third puzzle, added by its two folders and the two lists alone, works in the page."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    button,
    choose_game,
    drag,
    expect_result,
    expect_said,
    expect_screen,
    expect_walk,
    press,
    saved_codes,
    steer,
    visit,
    without_solver,
)
from tests.toy.install import ROOT, copy_with_toy


def test_a_third_puzzle_is_drawn_counted_solved_played_and_saved(page, tmp_path):
    project = copy_with_toy(tmp_path)
    for name in ("node_modules", ".cache"):
        (project / name).symlink_to(ROOT / name)
    subprocess.run([sys.executable, "build.py"], cwd=project, check=True)
    address = (project / "dist/index.html").as_uri()

    choose_game(visit(page, address), "Step")
    drag(page, (1, 0), (1, 1))
    count = page.get_by_test_id("count")
    expect(count).to_have_text("2 solutions", timeout=SOLVER_PATIENCE_MS)
    press(page, "Solve")
    expect_result(page, "solved")
    page.get_by_text("Look closer").click()
    expect(button(page, "Compare solutions")).to_be_visible()
    expect(button(page, "Make unique")).to_have_count(0)
    drag(page, (0, 2), (1, 2))
    drag(page, (0, 1))
    expect(count).to_contain_text("Exactly one solution", timeout=SOLVER_PATIENCE_MS)
    press(page, "Solve")
    expect(expect_result(page, "solved")).to_contain_text("Solved in 4 moves")
    expect(page.get_by_test_id("moves")).to_have_text("DRRU")

    press(page, "Play it")
    steer(page, "R")
    expect_said(page, "play", "There is no stone that way.")
    steer(page, "DR")
    press(page, "Hint", "Hint")
    expect_said(page, "play", "Step right")
    context = page.context
    page.close(run_before_unload=True)

    page = visit(without_solver(context.new_page()), address)
    press(page, "Menu", "Edit")
    [code] = saved_codes(page)
    assert code.startswith("gw1t")
    press(page, "Open")
    page.get_by_role("region", name="Your games").get_by_role("button", name="Step").click()
    expect_screen(page, "playing")
    expect_walk(page, "DR")
    steer(page, "RU")
    expect_said(page, "play", "You won in 4 moves")
    press(page, "Menu", "Help")
    expect(page.get_by_role("dialog")).to_contain_text("A toy.")
    press(page, "Close", "Menu", "Share")
    expect(page.get_by_label("Board as text")).to_have_value(re.compile("S-"))
    press(page, "Close", "Menu", "Edit", "Learn", "Judge's output")
    expect(page.get_by_role("alert")).to_have_text("Board 1 has no judge's output.")
    press(page, "Play", "A fresh puzzle")
    expect(button(page, "Generate")).to_be_visible()
