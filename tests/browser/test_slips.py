"""Slips of the hand, and what must stay in sight."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    centre,
    code,
    drag,
    drawn,
    expect_board,
    expect_result,
    expect_said,
    expect_screen,
    expect_walk,
    look_closer,
    paste,
    press,
    saved_codes,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank, marked, winding_corridor

POND = "oo/.R/o."


def test_the_size_fields_forgive(page, served_url):
    visit(without_solver(page), served_url, "frog", POND)
    press(page, BOARD_MENU)
    expect(button(page.get_by_role("dialog"), "Undo")).to_be_disabled()
    rows = page.get_by_label("Rows", exact=True)
    rows.click()
    page.keyboard.type("2\n")
    expect_board(page, "frog", "oo/.R")
    page.keyboard.press("Control+z")
    expect_board(page, "frog", POND)
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect_board(page, "frog", POND + "/..")
    press(page, "Undo")
    rows.click()
    page.keyboard.type("1")
    page.keyboard.press("Escape")
    assert drawn(page) == ("frog", POND)


def test_the_second_half_of_a_double_click_presses_nothing_new(page, served_url):
    for picture in ("oooo/oooo/oooo", "oooo/oooo/ooo."):
        visit(without_solver(page), served_url, "frog", picture)
        drag(page, (0, 0))
    drawings = saved_codes(page)
    press(page, "Open")
    page.locator("[data-code]").first.dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert saved_codes(page) == drawings
    press(page, "Open")
    button(page, "Delete").first.dblclick()
    expect(page.locator("[data-code]")).to_have_count(1)
    press(page, "Close")
    button(page, "Share").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_reload_keeps_a_half_typed_board_and_the_water_under_the_frog(page, served_url):
    visit(without_solver(page), served_url, "frog", "oo/../oR")
    press(page, "Frog")
    drag(page, (1, 0))
    expect_board(page, "frog", "oo/R./oo")
    press(page, "Open")
    page.get_by_role("textbox").fill("o.o")
    page.reload()
    press(page, "Open")
    expect(page.get_by_role("textbox")).to_have_value("o.o")
    press(page, "Close", "Frog")
    drag(page, (2, 1))
    expect_board(page, "frog", "oo/../oR")


def test_a_tap_that_closes_the_sheet_presses_nothing_under_it(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "frog", POND)
    box = button(page, "Learn").bounding_box()
    press(page, BOARD_MENU)
    expect(button(page, "Zoom in")).to_be_in_viewport()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_screen(page, "draw")
    assert drawn(page) == ("frog", POND)


def test_a_short_flick_does_not_rewind_and_a_tap_after_a_swipe_counts(new_page, served_url):
    page = visit(
        without_solver(new_page(**PHONE)), served_url, "slide", "S" + blank(".", 5, 5)[1:], "playing"
    )
    screen = page.context.new_cdp_session(page)

    def flick(cell, down):
        x, y = centre(page, *cell)
        for phase, share in (("Start", 0), ("Move", 0.5), ("Move", 1), ("End", None)):
            points = [] if share is None else [{"x": x, "y": y + down * share}]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    steer(page, "RDL")
    flick((0, 4), 12)
    expect_walk(page, "RDL")
    flick((4, 4), -150)
    expect_walk(page, "RDLU")
    button(page, "Undo").tap()
    expect_walk(page, "RDL")


def test_space_draws_nothing_with_the_hand_on(page, served_url):
    visit(without_solver(page), served_url, "slide", blank(".", 40, 40))
    press(page, BOARD_MENU, "Zoom in", "Move the view", "Close")
    page.get_by_role("application").focus()
    page.keyboard.type("  ")
    expect(button(page, "Undo")).to_be_disabled()


def test_studies_lock_the_board_and_the_pages_own_moves_check(page, served_url):
    pocket = marked("*", 30, ".", [(9, 9), (9, 10), (20, 20)])
    visit(page, served_url, "slide", pocket)
    press(page, "Solve")
    expect_result(page, "unsolvable")
    press(page, "Make solvable")
    expect_said(page, "study", "Row 21, column 21.")
    expect(page.locator(".crosshairs")).to_have_attribute("d", "M-.5 20h30M20 -.5v30")
    drag(page, (3, 3))
    press(page, "Accept", "Solve")
    expect_said(page, "result", "There are other solutions.")
    look_closer(page, "Show good starts")
    expect_said(page, "study", "2 starts work")
    drag(page, (9, 9))
    press(page, "Done")
    look_closer(page, "Compare solutions")
    expect_said(page, "study", "Solution 1 of 2")
    press(page, "Done")
    expect_result(page, "solved")
    expect_board(page, "slide", marked("*", 30, ".", [(9, 9), (9, 10)]))
    expect(page.locator(".card")).to_have_count(1)
    press(page, "Copy moves")
    expect(page.get_by_text("Copied")).to_be_attached()
    page.keyboard.press("ControlOrMeta+V")
    expect_said(page, "play", "A valid walk of 1 move")

    press(page, "Play", "A fresh puzzle")
    for label in ("Rows", "Columns"):
        page.get_by_label(label, exact=True).fill("200")
    button(page, "Generate").dblclick()
    expect(button(page, "Stop")).to_be_visible(timeout=SOLVER_PATIENCE_MS)


def test_a_zoomed_view_follows_playback(page, served_url):
    picture, moves = winding_corridor()
    page.emulate_media(reduced_motion="reduce")
    without_solver(page).goto(f"{served_url}#{code('slide', picture, (0, 0), moves)}")
    press(page, "Menu", *["Zoom in"] * 5, "Close")
    for step in ("5", "20000"):
        page.get_by_role("slider").fill(step)
        expect(page.locator(".head")).to_be_in_viewport()


def test_an_error_behind_a_dialog_is_shown_in_it(page, served_url):
    held = []
    page.route("**/runtime.*.js", lambda route: held.append(route))
    with page.expect_request("**/runtime.*.js"):
        visit(page, served_url)
    paste(page, "..")
    press(page, "Menu", "Help")
    held[0].abort()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_in_viewport()


def test_the_first_screen_says_what_a_press_does_and_names_the_game(page, new_page, served_url):
    visit(without_solver(page), served_url)
    expect(page.get_by_role("heading", name="Kaeru Jump")).to_be_visible()
    expect(page.get_by_test_id("guide")).to_have_text("Click or drag to add and erase leaves.")
    for puzzle, picture, name in (
        ("frog", "oo", "Hiroimono"),
        ("slide", "S.", "Longcat"),
        ("slide", "..", "Full Board"),
    ):
        paste(page, code(puzzle, picture))
        expect(page.get_by_role("heading", name=name)).to_be_visible()
    phone = visit(without_solver(new_page(**PHONE)), served_url)
    press(phone, "Draw")
    expect(phone.get_by_test_id("guide")).to_contain_text("Tap or drag")


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP", "ko-KR"])
def test_the_bars_keep_to_one_row_and_nothing_overlaps(new_page, served_url, locale):
    page = visit(without_solver(new_page(locale=locale)), served_url)
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    for width in (320, 360, 620, 760, 860, 1040, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("() => document.documentElement.scrollWidth") == width
        buttons = [each.bounding_box() for each in page.locator(".toolbar button:visible").all()]
        bar = page.locator(".toolbar").bounding_box()
        assert max(box["x"] + box["width"] for box in buttons) <= bar["x"] + bar["width"] + 1, width
        assert all(abs(one["y"] - other["y"]) < 2 for one, other in combinations(buttons, 2)), width
