"""Drawing, with real mouse, touch and key events, while the solver has not loaded."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    PHONE,
    button,
    centre,
    choose_game,
    code,
    drag,
    drawn,
    expect_board,
    paste,
    press,
    visit,
    without_solver,
)
from tests.browser.pictures import blank, marked


@pytest.fixture
def draw(page, served_url):
    return lambda puzzle, picture: visit(without_solver(page), served_url, puzzle, picture)


def outside_dialog(page, target):
    """A point of the target, just inside its left edge, that the dialog does not cover."""
    box = target.bounding_box()
    assert box["x"] + 5 < page.get_by_role("dialog").bounding_box()["x"]
    return box["x"] + 5, box["y"] + box["height"] / 2


def test_a_stroke_paints_every_cell_it_jumps_and_is_one_undo(draw):
    page = draw("frog", "...o......")
    drag(page, (0, 0), (0, 9))
    expect_board(page, "frog", "oooooooooo")
    drag(page, (0, 2), (0, 5), (0, 1))
    expect_board(page, "frog", "o.....oooo")
    press(page, "Undo")
    expect_board(page, "frog", "oooooooooo")
    page.keyboard.press("Control+z")
    expect_board(page, "frog", "...o......")
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("Control+Shift+Z")
    press(page, "Menu", "Redo")
    expect_board(page, "frog", "o.....oooo")


def test_releasing_outside_the_board_ends_the_stroke(draw):
    page = draw("slide", ".../...")
    page.mouse.move(*centre(page, 0, 1))
    page.mouse.down()
    page.mouse.move(1270, centre(page, 0, 1)[1])
    page.mouse.up()
    page.mouse.move(*centre(page, 1, 0))
    expect_board(page, "slide", ".**/...")


def test_a_stroke_that_changes_nothing_is_no_undo(draw):
    page = draw("slide", "S..")
    press(page, "Start")
    drag(page, (0, 0), (0, 2), (0, 0))
    expect(button(page, "Undo")).to_be_disabled()


def test_the_frog_is_placed_turned_and_dragged_with_either_tool(draw):
    page = draw("frog", "o.U")
    press(page, "Frog")
    drag(page, (0, 1))
    drag(page, (0, 1))
    expect_board(page, "frog", "oRo")
    press(page, "Leaf")
    drag(page, (0, 1), (0, 0), (0, 2))
    expect_board(page, "frog", "o.R")
    for facing in "DLSU":
        drag(page, (0, 2))
        assert drawn(page) == ("frog", f"o.{facing}")


def test_typing_a_size_does_not_crop_on_the_way(draw):
    page = draw("frog", "o/o/U")
    press(page, BOARD_MENU)
    rows = page.get_by_label("Rows", exact=True)
    rows.select_text()
    rows.press_sequentially("12")
    rows.press("Enter")
    expect_board(page, "frog", "o/o/U" + "/." * 9)
    rows.fill("301")
    rows.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A side has 1 to 300 cells.")
    expect(page.get_by_test_id("board")).to_have_attribute("data-rows", "12")


def test_a_typed_size_counts_when_a_click_on_the_board_closes_the_menu(draw):
    page = draw("frog", "oo")
    press(page, BOARD_MENU)
    rows = page.get_by_label("Rows", exact=True)
    rows.select_text()
    rows.press_sequentially("2")
    page.mouse.click(*outside_dialog(page, page.get_by_test_id("board")))
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_board(page, "frog", "oo/..")


def test_each_change_of_the_whole_board_can_be_undone(draw):
    page = draw("frog", "Ro./o..")
    changes = {
        "Rotate": "oD/.o/..",
        "Mirror": ".oL/..o",
        "Crop": "Ro/o.",
        "Invert": "R.o/.oo",
        "Add a column on the left": ".Ro./.o..",
        "Remove the top row": "R..",
    }
    press(page, BOARD_MENU)
    for name, picture in changes.items():
        press(page, name)
        expect_board(page, "frog", picture)
        page.keyboard.press("Control+z")
    press(page, "Close", "Clear")
    expect_board(page, "frog", "R../...")
    press(page, "Undo")
    expect_board(page, "frog", "Ro./o..")


def test_the_other_game_of_a_puzzle_keeps_the_cells_and_another_puzzle_keeps_the_drawing(draw):
    page = draw("slide", "..S/...")
    drag(page, (0, 0))
    choose_game(page, "Full Board")
    expect_board(page, "slide", "*../...")
    expect(button(page, "Start")).to_have_count(0)
    choose_game(page, "Longcat")
    expect_board(page, "slide", "*.S/...")

    choose_game(page, "Hiroimono")
    press(page, "Clear")
    drag(page, (0, 0))
    choose_game(page, "Kaeru Jump")
    expect_board(page, "frog", "D" + blank(".", 5, 8)[1:])
    choose_game(page, "Longcat")
    expect_board(page, "slide", "*.S/...")
    press(page, "Undo", "Undo", "Undo")
    expect_board(page, "slide", "..S/...")
    choose_game(page, "Kaeru Jump")
    press(page, "Undo")
    expect_board(page, "frog", "o" + blank(".", 5, 8)[1:])


def test_shortcuts_stay_out_of_text_fields(draw):
    page = draw("frog", "..")
    drag(page, (0, 0))
    press(page, "Open")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.press("Control+z")
    paste(page, "oo")
    expect(page.get_by_role("textbox")).to_have_value("oo")
    press(page, "Close")
    assert drawn(page) == ("frog", "o.")


def test_clicks_land_on_the_largest_board_and_its_history_crowds_out_no_other(draw):
    page = draw("slide", blank(".", 300, 300))
    page.mouse.move(*centre(page, 200, 100))
    fitted = page.get_by_test_id("board").bounding_box()
    page.keyboard.down("Control")
    for _ in range(8):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    press(page, "Move the view")
    before = centre(page, 200, 100)
    drag(page, (200, 100), (197, 95))
    assert page.get_by_test_id("board").bounding_box()["width"] > 8 * fitted["width"]
    assert centre(page, 200, 100)[0] < before[0] - 50
    press(page, "Wall")
    drag(page, (200, 100), (200, 102))
    expect_board(page, "slide", marked(".", 300, "*", [(200, 100), (200, 101), (200, 102)]))
    press(page, "Fit the board")
    assert page.get_by_test_id("board").bounding_box() == fitted

    paste(page, code("slide", blank(".", 4, 4)))
    press(page, "Menu", "Edit")
    for stroke in range(15):
        drag(page, divmod(stroke, 4))
    page.reload()
    assert drawn(page) == ("slide", marked("*", 4, ".", [(3, 3)]))
    for _ in range(15):
        page.keyboard.press("Control+z")
    expect_board(page, "slide", blank(".", 4, 4))


def test_a_phone_fits_the_board_and_solve_and_clicks_land_after_a_scroll(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", marked(".", 9, "*", []))
    expect(page.get_by_test_id("board")).to_be_in_viewport(ratio=1)
    expect(button(page, "Solve")).to_be_in_viewport(ratio=1)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    for box in (each.bounding_box() for each in page.get_by_role("button").all()):
        assert round(min(box["width"], box["height"])) >= 44
    # How far the page itself scrolls depends on its font.
    page.evaluate("() => { document.body.style.paddingBottom = '90px'; }")
    assert page.evaluate("() => (scrollTo(0, 90), scrollY)") == 90
    page.touchscreen.tap(*centre(page, 7, 2))
    expect_board(page, "slide", marked(".", 9, "*", [(7, 2)]))


def test_a_phone_on_its_side_shows_board_buttons_and_card_together(new_page, served_url):
    page = without_solver(new_page(**PHONE | {"viewport": {"width": 640, "height": 360}}))
    visit(page, served_url, "slide", marked(".", 9, "*", []), "playing")
    for part in (page.get_by_test_id("board"), page.get_by_test_id("play"), button(page, "Hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    press(page, "Menu", "Edit")
    for part in (page.get_by_test_id("board"), button(page, "Undo"), button(page, "Solve")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_finger_draws_without_scrolling_and_a_second_one_cancels_and_zooms(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", marked(".", 9, "*", []))
    screen = page.context.new_cdp_session(page)
    at = {(row, col): centre(page, row, col) for row in (1, 3, 4, 5, 7) for col in (0, 4)}

    def touch(phase, *cells):
        points = [{"x": at[cell][0], "y": at[cell][1], "id": finger} for finger, cell in enumerate(cells)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    touch("Start", (5, 0))
    touch("Move", (3, 0))
    touch("End")
    expect_board(page, "slide", marked(".", 9, "*", [(3, 0), (4, 0), (5, 0)]))
    assert page.evaluate("() => scrollY") == 0

    touch("Start", (3, 4))
    touch("Start", (3, 4), (5, 4))
    touch("Move", (1, 4), (7, 4))
    touch("End")
    assert page.get_by_test_id("board").bounding_box()["width"] > 720
    press(page, "Fit the board")
    assert page.get_by_test_id("board").bounding_box()["width"] < 360
    press(page, "Undo")
    expect_board(page, "slide", marked(".", 9, "*", []))
