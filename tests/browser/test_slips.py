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
    clipboard,
    code,
    drag,
    drawn,
    expect_board,
    expect_result,
    expect_said,
    expect_walk,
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
    expect(button(page, "Undo")).to_have_count(1)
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
    box = button(page, "Full Board").bounding_box()
    press(page, BOARD_MENU)
    expect(button(page, "Zoom in")).to_be_in_viewport()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert drawn(page) == ("frog", POND)


def test_a_short_flick_does_not_rewind_and_a_tap_after_a_swipe_counts(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", "S" + blank(".", 5, 5)[1:], "Play")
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
    press(page, "Zoom in", "Move the view")
    page.get_by_role("application").focus()
    page.keyboard.type("  ")
    expect(button(page, "Undo")).to_be_disabled()


def test_studies_lock_the_board_and_the_pages_own_moves_check(page, served_url):
    pocket = marked("*", 30, ".", [(9, 9), (9, 10), (20, 20)])
    visit(page, served_url, "slide", pocket)
    expect_said(page, "verdict", "No solution")
    press(page, "Make solvable")
    expect_said(page, "study", "Row 21, column 21.")
    expect(page.locator(".crosshairs")).to_have_attribute("d", "M-.5 20h30M20 -.5v30")
    drag(page, (3, 3))
    press(page, "Accept", "Show good starts")
    expect_said(page, "study", "2 starts work")
    drag(page, (9, 9))
    press(page, "Done", "Solve")
    expect_result(page, "solved")
    expect_board(page, "slide", marked("*", 30, ".", [(9, 9), (9, 10)]))
    expect(page.locator(".card")).to_have_count(1)
    expect(button(page, "Solve")).to_have_count(0)
    press(page, "Copy moves")
    paste(page, clipboard(page))
    expect_said(page, "play", "A valid walk of 1 move")
    expect(page.locator(".main-bar .primary")).to_have_text("Play another")

    paste(page, "3 3\n...\n...\n...")
    press(page, "Judge's output")
    expect(page.get_by_label("Output for")).to_have_value("Case 1: 5\n")
    press(page, "Close", "New puzzle")
    for label in ("Rows", "Columns"):
        page.get_by_label(label, exact=True).fill("200")
    button(page, "Generate").dblclick()
    expect(button(page, "Stop")).to_be_visible(timeout=SOLVER_PATIENCE_MS)


def test_a_zoomed_view_follows_playback(page, served_url):
    picture, moves = winding_corridor()
    page.emulate_media(reduced_motion="reduce")
    without_solver(page).goto(f"{served_url}#{code('slide', picture, (0, 0), moves)}")
    press(page, *["Zoom in"] * 5)
    for step in ("5", "20000"):
        page.get_by_role("slider").fill(step)
        expect(page.locator(".head")).to_be_in_viewport()


def test_an_error_behind_a_dialog_is_shown_in_it(page, served_url):
    held = []
    page.route("**/runtime.*.js", lambda route: held.append(route))
    with page.expect_request("**/runtime.*.js"):
        visit(page, served_url)
    paste(page, "..")
    press(page, "Help")
    held[0].abort()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_in_viewport()


def test_the_first_screen_says_what_a_press_does_and_names_the_game(page, new_page, served_url):
    guide = visit(without_solver(page), served_url).get_by_test_id("guide")
    expect(guide).to_contain_text("Kaeru Jump Click or drag to add and erase leaves. Then Solve, or Play")
    for puzzle, picture, name in (
        ("frog", "oo", "Hiroimono"),
        ("slide", "S.", "Longcat"),
        ("slide", "..", "Coil"),
    ):
        paste(page, code(puzzle, picture))
        expect(guide).to_contain_text(name)
    phone = visit(without_solver(new_page(**PHONE)), served_url)
    expect(phone.get_by_test_id("guide")).to_contain_text("Tap or drag")
    assert all(phone.locator(":is(.header, .toolbar, .guide) button:visible").all_inner_texts())


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP", "ko-KR"])
def test_the_bars_keep_to_one_row_and_nothing_overlaps(new_page, served_url, locale):
    page = visit(without_solver(new_page(locale=locale)), served_url)
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    for width in (320, 360, 620, 760, 860, 1040, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("() => document.documentElement.scrollWidth") == width
        buttons = [each.bounding_box() for each in page.locator(".toolbar button:visible").all()]
        stage = page.get_by_role("application").bounding_box()
        assert max(box["x"] + box["width"] for box in buttons) <= stage["x"] + stage["width"] + 1, width
        assert all(abs(one["y"] - other["y"]) < 2 for one, other in combinations(buttons, 2)), width


def test_a_card_s_actions_and_the_footer_are_in_sight(page, new_page, served_url):
    press(visit(page, served_url), "Solve")
    expect(expect_result(page, "solved")).to_contain_text("only solution")
    expect(page.locator("footer")).to_be_in_viewport(ratio=1)

    phone = visit(
        new_page(**PHONE), served_url, "frog", marked(".", 9, "o", [(0, 0), (0, 4), (0, 8), (4, 4)])
    )
    press(phone, "Frog")
    drag(phone, (8, 4))
    drag(phone, (8, 4))
    drag(phone, (8, 4))
    expect_said(phone, "verdict", "No solution")
    for part in (phone.get_by_test_id("board"), button(phone, "Solve"), button(phone, "Show good starts")):
        expect(part).to_be_in_viewport(ratio=0.99)
