"""Boards whose search or proof is long, or passes the memory budget, against the real worker."""

import re

from playwright.sync_api import expect

from gridwalk import Board
from gridwalk.questions.solve import solving
from gridwalk.task import Memory, run
from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    button,
    expect_result,
    expect_solution,
    paste,
    press,
    visit,
)
from tests.browser.pictures import blank, largest_level

KEEP_LOOKING = "Keep looking for a shorter walk"
FIELD = blank(".", 100, 100)  # a spiral covers it at once, while the proof takes very long
WATCH_REQUESTS = """
window.operations = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.type !== "ask") return post.call(this, message);
  const request = { ...JSON.parse(message.request), memory_limit: window.memoryLimit };
  if (!["solutions", "difficulty"].includes(request.op)) window.operations.push(request.op);
  post.call(this, { ...message, request: JSON.stringify(request) });
};
"""
WATCH_PROGRESS = """() => {
  window.percents = [];
  new MutationObserver(([{ target }]) => percents.push(Number(target.ariaValueNow)))
    .observe(document.body, { subtree: true, attributeFilter: ["aria-valuenow"] });
}"""


def budget_for_only_a_first_walk(picture):
    """In MiB. It is searched for, since it moves with the engines' estimates."""
    board, budget = Board("slide", picture.split("/")), 0.01
    while run(solving(board, False, Memory(budget))).status != "solved":
        budget *= 1.1
    return budget


def test_the_largest_board_is_pasted_solved_with_progress_and_played_back(page, served_url):
    picture = largest_level()
    page.add_init_script(WATCH_REQUESTS)
    visit(page, served_url)
    paste(page, "x=300&y=300&board=" + picture.replace("/", "").replace("*", "X"))
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "300", timeout=SOLVER_PATIENCE_MS)
    press(page, "Solve")
    expect(page.get_by_text("of the board is settled")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    press(page, "Stop")
    expect_result(page, "unknown")

    page.evaluate(WATCH_PROGRESS)
    press(page, "Solve")
    moves = expect_solution(page, "slide", picture)
    assert len({percent for percent in page.evaluate("() => percents") if 0 < percent < 100}) >= 3
    page.get_by_role("slider").fill("10000")
    expect(page.locator("mark")).to_have_text(moves[9999])
    press(page, "Play the solution")
    expect(page.get_by_role("slider")).not_to_have_value("10000")
    assert page.evaluate("() => operations") == ["parse", "solve", "solve"]


def test_an_endless_proof_ends_in_an_answer_and_can_carry_on(page, served_url):
    page.add_init_script(WATCH_REQUESTS)
    visit(page, served_url, "slide", FIELD)
    press(page, "Solve")
    assert len(expect_solution(page, "slide", FIELD)) == 199
    expect(page.get_by_test_id("result")).to_contain_text("This walk is not proved shortest.")
    expect(button(page, "Stop")).to_have_count(0)

    press(page, KEEP_LOOKING)
    expect(page.get_by_text("Best so far: 199 moves.")).to_be_visible()
    expect(page.locator(".trail")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(
        re.compile(r"^([4-9]|\d\d+) s"), timeout=SOLVER_PATIENCE_MS
    )
    press(page, "Stop")
    assert len(expect_solution(page, "slide", FIELD)) == 199
    expect(page.get_by_test_id("result")).to_contain_text("Stopped, not proved shortest.")
    assert page.evaluate("() => operations") == ["solve"]

    paste(page, "S..\n...")
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "2")
    press(page, "Solve")
    expect(expect_result(page, "solved")).to_contain_text("Proved shortest.")


def test_passing_the_memory_budget_is_unknown_or_an_unproved_walk(page, served_url):
    page.add_init_script(WATCH_REQUESTS)
    visit(page, served_url, "slide", FIELD)
    page.evaluate("() => { window.memoryLimit = 0.001; }")
    press(page, "Solve")
    expect(expect_result(page, "unknown")).to_contain_text("ran out of memory before it could tell")

    page.evaluate("(limit) => { window.memoryLimit = limit; }", budget_for_only_a_first_walk(FIELD))
    press(page, "Solve")
    expect_solution(page, "slide", FIELD)
    if button(page, KEEP_LOOKING).count():  # on a slow machine the proof pauses before memory runs out
        press(page, KEEP_LOOKING)
    expect(expect_result(page, "solved")).to_contain_text("the search for a shorter one ran out of memory")
    expect(button(page, KEEP_LOOKING)).to_have_count(0)
