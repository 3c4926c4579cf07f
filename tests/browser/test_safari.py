"""What the page does for Safari and iPhones. Chromium stands in, with their events made by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    PHONE,
    centre,
    drag,
    expect_board,
    expect_result,
    press,
    visit,
    without_solver,
)
from tests.browser.pictures import blank
from tests.browser.visiting import enter

# Gives whether the page kept every event from the browser.
PINCH = """(board, { clientX, clientY, scales }) => [1, ...scales].map((scale, index) => {
  const type = index ? "gesturechange" : "gesturestart";
  const event = new MouseEvent(type, { clientX, clientY, bubbles: true, cancelable: true });
  return !board.dispatchEvent(Object.assign(event, { scale }));
}).every(Boolean)"""
FIELD_SIZES = """(fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"""
TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=range], [type=file])"
COUNT_PERSIST = "window.asked = 0; navigator.storage.persist = async () => ++asked < 0;"
NOTE_LIMITS = """
window.limits = new Set();
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.type === "ask") limits.add(JSON.parse(message.request).memory_limit ?? null);
  post.call(this, message);
};
"""


def pinch(page, cell, *scales):
    x, y = centre(page, *cell)
    assert page.get_by_test_id("board").evaluate(PINCH, {"clientX": x, "clientY": y, "scales": scales})


def width(page):
    return page.get_by_test_id("board").bounding_box()["width"]


def test_a_touchpad_pinch_zooms_the_board_round_the_pointer(page, served_url):
    visit(without_solver(page), served_url, "slide", blank(".", 60, 90))
    fitted = width(page)
    pinch(page, (30, 45), 1.5, 2)
    assert width(page) == pytest.approx(2 * fitted, rel=0.1)
    spot = centre(page, 25, 40)
    pinch(page, (25, 40), 1.5)
    assert width(page) == pytest.approx(3 * fitted, rel=0.1)
    assert centre(page, 25, 40) == pytest.approx(spot, abs=3)


def test_a_pinch_on_a_screen_zooms_only_once(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", blank(".", 30, 30))
    fitted, (x, y) = width(page), centre(page, 15, 15)
    screen = page.context.new_cdp_session(page)
    for phase, reach in (("touchStart", 30), ("touchMove", 60)):
        fingers = [{"x": x, "y": y - reach, "id": 0}, {"x": x, "y": y + reach, "id": 1}]
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    pinch(page, (15, 15), 2)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert width(page) == pytest.approx(2 * fitted, rel=0.1)


def test_no_field_has_text_so_small_that_an_iphone_zooms_in(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url)
    for steps in (
        ["A fresh puzzle"],
        ["Close", "Menu"],
        ["Close", "Open"],
        ["Make a pack"],
        ["Close", "Draw", "Share"],
        ["Close", BOARD_MENU],
        ["Close", "Learn", "Check a walk"],
        ["Judge's output"],
    ):
        enter(page, *steps)
        expect(page.locator(TEXT_FIELDS).first).to_be_attached()
        assert min(page.locator(TEXT_FIELDS).evaluate_all(FIELD_SIZES)) >= 16, steps


@pytest.mark.parametrize(
    ("agent", "times"), [("Version/18.0 Safari/605.1.15", 1), ("Gecko/20100101 Firefox/140.0", 0)]
)
def test_the_first_drawing_asks_for_lasting_storage_unless_that_prompts(new_page, served_url, agent, times):
    page = without_solver(new_page(user_agent=f"Mozilla/5.0 {agent}"))
    page.add_init_script(COUNT_PERSIST)
    visit(page, served_url, "frog", "R..")
    assert page.evaluate("() => asked") == 0
    drag(page, (0, 1))
    drag(page, (0, 2))
    expect_board(page, "frog", "Roo")
    assert page.evaluate("() => asked") == times


@pytest.mark.parametrize(("device", "limit"), [(PHONE, 256), ({}, None)], ids=["phone", "desktop"])
def test_a_phone_lowers_the_memory_budget(new_page, served_url, device, limit):
    page = new_page(**device)
    page.add_init_script(NOTE_LIMITS)
    press(visit(page, served_url), "Draw", "Solve")
    expect_result(page, "solved")
    assert page.evaluate("() => [...limits]") == [limit]
