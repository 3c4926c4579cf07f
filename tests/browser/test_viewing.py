"""Boards past 300x300, which are only shown and solved, against the real worker."""

import re

from playwright.sync_api import expect

import gridwalk
from tests.boards import generated_board
from tests.browser.driver import (
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    code,
    drag,
    expect_board,
    expect_result,
    paste,
    press,
    visit,
    without_solver,
)
from tests.browser.pictures import blank
from tests.browser.test_access import audit
from tests.browser.test_large import COUNT_TIME_IN_STEPS, HOLD_RESULTS

COLOURS_SEEN = """() => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""

# A tab that runs out of memory gets no last event.
END_WITHOUT_WARNING = 'addEventListener("pagehide", (event) => event.stopImmediatePropagation());'


def expect_rows(page, rows):
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", str(rows), timeout=SOLVER_PATIENCE_MS)


def test_a_large_level_is_opened_stopped_solved_saved_and_found_again(new_page, file_url, tmp_path):
    page = new_page(reduced_motion="reduce")
    board, _ = generated_board(301, 1, cols=80)
    level = tmp_path / "level.txt"
    level.write_text("x=80&y=301&board=" + "".join(board.rows).replace("*", "X").replace("S", "."))
    page.add_init_script(HOLD_RESULTS + END_WITHOUT_WARNING)
    visit(page, file_url, "slide", "S../...")
    press(page, "Open")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files(level)
    expect_rows(page, 301)
    expect(page.get_by_test_id("guide")).to_contain_text("not edited, played or shared")
    expect(page).to_have_url(re.compile("#$"))
    page.keyboard.press("ControlOrMeta+Z")
    drag(page, (5, 5), (9, 9))

    page.workers[0].evaluate(COUNT_TIME_IN_STEPS)
    page.evaluate("() => { window.holding = true; }")
    press(page, "Solve")
    expect(page.get_by_text("of the board is settled")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    press(page, "Stop")
    expect_result(page, "unknown")
    press(page, "Solve")
    page.wait_for_function("() => sessionStorage['gridwalk:large-place'].includes('true')")
    page.reload()
    expect_rows(page, 301)
    expect(page.get_by_text("The last search was cut off")).to_be_visible()
    expect(page.get_by_test_id("result")).to_have_count(0)
    press(page, "Solve")
    expect_result(page, "solved")
    audit(page)

    page.go_back()
    expect_board(page, "slide", "S../...")
    without_solver(page).reload()
    press(page, "Open", "Show the last large board")
    with page.expect_download() as download:
        press(page, "Save answer")
    answer = download.value.path().read_text()
    assert (download.value.suggested_filename[:13], answer[:2]) == ("level-answer-", "x=")
    assert gridwalk.check(gridwalk.parse(level.read_text())[0], answer).valid

    width = page.get_by_test_id("board").bounding_box()["width"]
    press(page, "Show start")
    before = page.get_by_test_id("board").bounding_box()
    page.get_by_role("application").press("-")
    assert width < page.get_by_test_id("board").bounding_box()["width"] < before["width"]
    assert page.evaluate(COLOURS_SEEN) > 3


def test_a_phone_with_too_little_memory_is_told_and_loses_nothing(new_page, served_url):
    page = new_page(reduced_motion="reduce", **PHONE)
    page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', { value: 1 / 1024 })")
    visit(page, served_url, "slide", "S../...")
    paste(page, code("slide", blank(".", 400, 400)))
    expect_rows(page, 400)
    press(page, "Solve")
    expect(expect_result(page, "unknown")).to_contain_text("ran out of memory")
    expect(button(page, "Zoom in")).to_be_in_viewport(ratio=1)
    audit(page)
    page.go_back()
    expect_board(page, "slide", "S../...")
