"""Playing, while the solver has not loaded."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    button,
    centre,
    clipboard,
    code,
    drag,
    expect_board,
    expect_mode,
    expect_said,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank

POND = "o.Do/..oo"


@pytest.fixture
def play(page, served_url):
    return lambda puzzle, picture: visit(without_solver(page), served_url, puzzle, picture, "Play")


def test_the_first_tap_places_a_free_start_and_undo_lifts_it(play):
    page = play("slide", "..*/...")
    drag(page, (0, 2))
    expect_said(page, "play", "cannot start on a wall")
    drag(page, (1, 2))
    expect_said(page, "play", "4 cells to go")
    press(page, "Undo")
    expect_said(page, "play", "Choose where to start")
    expect(button(page, "Undo")).to_be_disabled()
    steer(page, "RR")
    expect(page.get_by_test_id("narrator")).to_have_text("Row 2, column 3: free.")
    page.keyboard.press("Enter")
    steer(page, "LUR")
    expect_said(page, "play", "You won in 3 moves")
    expect_board(page, "slide", "..*/...")


def test_click_keys_and_swipe_all_move_and_a_phone_fits_it_all(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", "S" + blank(".", 9, 9)[1:], "Play")
    page.touchscreen.tap(*centre(page, 0, 3))
    expect_said(page, "play", "72 cells to go")
    steer(page, "D")
    expect_said(page, "play", "64 cells to go")
    screen = page.context.new_cdp_session(page)
    for phase, cells in (("Start", [(4, 6)]), ("Move", [(4, 3)]), ("End", [])):
        points = [dict(zip("xy", centre(page, *cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
    expect_said(page, "play", "56 cells to go")
    for part in (
        page.get_by_test_id("board"),
        page.get_by_test_id("play"),
        *page.locator(":is(header, .toolbar, .solve-bar) button:visible").all(),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
        box = part.bounding_box()
        assert round(min(box["width"], box["height"])) >= 44
    assert page.evaluate("() => [document.documentElement.scrollWidth, scrollY]") == [360, 0]


def test_legal_moves_are_marked_and_an_illegal_one_says_why(play):
    page = play("frog", POND)
    expect(page.locator(".target")).to_have_count(3)
    for moves, why in (("U", "cannot jump backwards"), ("DL", "no leaf that way")):
        steer(page, moves)
        expect_said(page, "play", why)
    expect(page.locator(".target")).to_have_attribute("transform", "translate(3 1) rotate(0) scale(1)")
    drag(page, (0, 0))
    expect_said(page, "play", "only along its row or column")

    play("slide", "S.*/...")
    for moves, why in (("U", "edge of the board"), ("RR", "A wall"), ("L", "own trail")):
        steer(page, moves)
        expect_said(page, "play", why)


def test_an_earlier_stop_rewinds_and_being_stuck_and_winning_are_announced(play):
    page = play("frog", POND)
    steer(page, "RDL")
    expect_said(page, "play", "Stuck")
    drag(page, (0, 3))
    expect_said(page, "play", "3 leaves to go")
    press(page, "Redo")
    expect_said(page, "play", "2 leaves to go")
    press(page, "Restart")
    steer(page, "DRUL")
    expect_said(page, "play", "You won in 4 jumps")
    page.keyboard.press("Control+z")
    expect_said(page, "play", "1 leaf to go")


def test_play_gives_nothing_away_and_each_mode_has_one_solve(play, served_url):
    page = play("frog", POND)
    expect_mode(page, "Play")
    expect(button(page, "Solve")).to_have_count(1)
    expect(page.get_by_test_id("verdict")).to_have_count(0)
    page.goto(f"{served_url}#{code('frog', POND, (0, 2), 'DRUL')}")
    press(page, "Edit")
    expect(button(page, "Solve")).to_have_count(1)
    expect(page.get_by_test_id("result")).to_be_visible()
    press(page, "Play")
    expect(page.get_by_test_id("result")).to_have_count(0)
    expect(page.locator(".numbers text")).to_have_count(1)


def test_reload_back_and_a_game_link_restore_mode_and_moves(play, new_page, served_url):
    page = play("frog", POND)
    steer(page, "DR")
    page.reload()
    expect_said(page, "play", "2 leaves to go")
    page.goto(f"{served_url}#{code('slide', '...')}")
    press(page, "Edit")
    page.go_back()
    expect_said(page, "play", "2 leaves to go")
    press(page, "Share", "Copy game link")
    friend = visit(without_solver(new_page()), clipboard(page))
    steer(friend, "UL")
    expect_said(friend, "play", "You won")
    page.go_forward()
    expect_mode(page, "Edit")
