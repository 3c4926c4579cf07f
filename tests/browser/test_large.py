"""Boards whose search or proof is long, or passes the memory budget, against the real worker.

The page's clock moves only when a test moves it, so that no test depends on the machine's speed.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    button,
    code,
    expect_result,
    expect_solution,
    paste,
    press,
    visit,
)
from tests.browser.pictures import blank, largest_level
from tests.endless import ENDLESS_PROOFS

KEEP_LOOKING = "Keep looking for a shorter walk"
FIELD = blank(".", 100, 100)  # a spiral covers it at once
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
# While `holding`, the page hears of progress but of no walk or result, so a search cannot end before Stop.
HOLD_RESULTS = """
window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", (event) => {
      const { result, progress } = event.data.reply ?? {};
      if (window.holding && (result || progress?.best)) event.stopImmediatePropagation();
    });
  }
};
"""
# The worker's slices and reports then follow the work done, not the time that it takes.
COUNT_TIME_IN_STEPS = """() => {
  let now = performance.now();
  performance.now = () => (now += 5);
}"""
WATCH_PROGRESS = """() => {
  window.percents = [];
  new MutationObserver(([{ target }]) => percents.push(Number(target.ariaValueNow)))
    .observe(document.body, { subtree: true, attributeFilter: ["aria-valuenow"] });
}"""


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(WATCH_REQUESTS + HOLD_RESULTS)
    page.clock.install(time=0)
    return page


def start_solver(page, url):
    """And only then stop the clock, since the solver is loaded after a frame."""
    visit(page, url)
    paste(page, "S..\n...")
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "2", timeout=SOLVER_PATIENCE_MS)
    # By then the last board's jobs have confirmed their end, so the leap in time replaces no worker.
    expect(page.get_by_test_id("count")).to_contain_text("2 solutions", timeout=SOLVER_PATIENCE_MS)
    page.clock.pause_at(3600)
    page.evaluate("() => { operations.length = 0; }")
    return page.workers[0]


def expect_text(page, text):
    expect(page.get_by_text(text)).to_be_visible(timeout=SOLVER_PATIENCE_MS)


def test_the_largest_board_is_pasted_solved_with_progress_and_played_back(page, served_url):
    picture = largest_level()
    worker = start_solver(page, served_url)
    paste(page, "x=300&y=300&board=" + picture.replace("/", "").replace("*", "X"))
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "300", timeout=SOLVER_PATIENCE_MS)
    worker.evaluate(COUNT_TIME_IN_STEPS)
    page.evaluate("() => { window.holding = true; }")
    press(page, "Solve")
    expect_text(page, "of the board is settled")
    press(page, "Stop")
    expect_result(page, "unknown")

    page.evaluate("() => { window.holding = false; }")
    page.evaluate(WATCH_PROGRESS)
    press(page, "Solve")
    expect_text(page, "Best so far")
    page.clock.fast_forward(3000)
    moves = expect_solution(page, "slide", picture)
    assert len({percent for percent in page.evaluate("() => percents") if 0 < percent < 100}) >= 3
    page.get_by_role("slider").fill("10000")
    expect(page.locator("mark")).to_have_text(moves[9999])
    press(page, "Play the solution")
    page.clock.run_for(100)
    expect(page.get_by_role("slider")).not_to_have_value("10000")
    assert page.evaluate("() => operations") == ["parse", "solve", "solve"]


def test_an_endless_proof_can_carry_on_and_passing_the_memory_budget_is_unknown(page, served_url):
    start_solver(page, served_url).evaluate("(code) => pyodide.runPython(code)", ENDLESS_PROOFS)
    paste(page, code("slide", FIELD))
    press(page, "Menu", "Edit", "Solve")
    expect_text(page, "Best so far: 199 moves.")
    page.clock.fast_forward(2900)
    expect(button(page, "Stop")).to_be_visible()
    page.clock.fast_forward(100)
    assert len(expect_solution(page, "slide", FIELD)) == 199
    expect(page.get_by_test_id("result")).to_contain_text("This walk is not proved shortest.")
    expect(button(page, "Stop")).to_have_count(0)

    press(page, KEEP_LOOKING)
    expect(page.get_by_text("Best so far: 199 moves.")).to_be_visible()
    expect(page.locator(".trail")).to_be_visible()
    page.clock.run_for(10_500)
    expect(page.get_by_role("timer")).to_have_text("10 s")
    press(page, "Stop")
    assert len(expect_solution(page, "slide", FIELD)) == 199
    expect(page.get_by_test_id("result")).to_contain_text("Stopped, not proved shortest.")
    assert page.evaluate("() => operations") == ["solve"]

    paste(page, "S..\n...")
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "2", timeout=SOLVER_PATIENCE_MS)
    press(page, "Solve")
    expect(expect_result(page, "solved")).to_contain_text("No solution has fewer moves.")
    paste(page, code("slide", blank(".", 60, 60)))
    press(page, "Menu", "Edit")
    page.evaluate("() => { window.memoryLimit = 0.001; }")
    press(page, "Solve")
    expect(expect_result(page, "unknown")).to_contain_text("ran out of memory before it could tell")
