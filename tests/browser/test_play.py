"""Playing, while the solver has not loaded."""

import re
from datetime import datetime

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
    expect_said,
    expect_screen,
    expect_walk,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank
from tests.browser.visiting import enter, expect_title, win

POND = "o.Do/..oo"
# Within one task, so that the page draws nothing between them.
PRESS_AT_ONCE = """(keys) => {
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""


@pytest.fixture
def play(page, served_url):
    return lambda puzzle, picture: visit(without_solver(page), served_url, puzzle, picture, "playing")


def expect_left(page, text):
    expect(page.get_by_test_id("narrator")).to_contain_text(f"{text} to go")


def test_the_first_tap_places_a_free_start_and_undo_lifts_it(play):
    page = play("slide", "..*/...")
    drag(page, (0, 2))
    expect_said(page, "play", "cannot start on a wall")
    drag(page, (1, 2))
    expect_left(page, "4 cells")
    press(page, "Undo")
    expect_said(page, "play", "Start anywhere")
    expect(button(page, "Undo")).to_be_disabled()
    steer(page, "RR")
    expect(page.get_by_test_id("narrator")).to_have_text("Row 2, column 3: free.")
    page.keyboard.press("Enter")
    steer(page, "LUR")
    expect_said(page, "play", "You won in 3 moves")
    expect_board(page, "slide", "..*/...")


def test_click_keys_and_swipe_all_move_and_a_phone_fits_it_all(new_page, served_url):
    page = visit(
        without_solver(new_page(**PHONE)), served_url, "slide", "S" + blank(".", 9, 9)[1:], "playing"
    )
    page.touchscreen.tap(*centre(page, 0, 3))
    expect_left(page, "72 cells")
    steer(page, "D")
    expect_left(page, "64 cells")
    screen = page.context.new_cdp_session(page)
    for phase, cells in (("Start", [(4, 6)]), ("Move", [(4, 3)]), ("End", [])):
        points = [dict(zip("xy", centre(page, *cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
    expect_left(page, "56 cells")
    for part in (
        page.get_by_test_id("board"),
        page.get_by_test_id("play"),
        *page.locator("button:visible").all(),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
        box = part.bounding_box()
        assert round(min(box["width"], box["height"])) >= 44
    assert page.locator("html").evaluate("(all) => [all.scrollWidth, all.scrollHeight]") == [360, 640]


def test_legal_moves_are_marked_and_an_illegal_one_says_why(play):
    page = play("frog", POND)
    expect(page.locator(".target")).to_have_count(3)
    for moves, why in (("U", "cannot turn straight back"), ("DL", "no leaf that way")):
        steer(page, moves)
        expect_said(page, "play", why)
    expect(page.locator(".target")).to_have_attribute("transform", "translate(3 1) rotate(0) scale(1)")
    drag(page, (0, 0))
    expect_said(page, "play", "only along your row or column")

    play("slide", "S.*/...")
    for moves, why in (("U", "edge of the board"), ("RR", "A wall"), ("L", "own trail")):
        steer(page, moves)
        expect_said(page, "play", why)


def test_an_earlier_stop_rewinds_and_being_stuck_and_winning_are_announced(play):
    page = play("frog", POND)
    steer(page, "RDL")
    expect_said(page, "play", "No move is left")
    drag(page, (0, 3))
    expect_left(page, "3 leaves")
    press(page, "Menu", "Redo")
    expect_left(page, "2 leaves")
    press(page, "Restart")
    steer(page, "DRUL")
    expect_said(page, "play", "You won in 4 jumps")
    page.keyboard.press("Control+z")
    expect_left(page, "1 leaf")


def test_wasd_moves_and_quick_input_is_not_dropped(play):
    page = play("slide", "S" + blank(".", 4, 4)[1:])
    for key in "dsaw":
        page.keyboard.press(key)
    expect_walk(page, "RDLU")
    page.evaluate(PRESS_AT_ONCE, ["Backspace", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"])
    expect_walk(page, "RDLURDL")
    expect_said(page, "play", "You won")


def test_play_gives_nothing_away(play, served_url):
    page = play("frog", POND)
    expect(button(page, "Solve")).to_have_count(0)
    expect(page.get_by_test_id("count")).to_have_count(0)
    page.goto(f"{served_url}#{code('frog', POND, (0, 2), 'DRUL')}")
    expect(page.get_by_test_id("result")).to_be_visible()
    press(page, "Try it myself")
    expect(page.get_by_test_id("result")).to_have_count(0)
    expect(page.locator(".numbers text")).to_have_count(1)


def test_reload_back_and_a_game_link_restore_screen_and_moves(play, new_page, served_url):
    page = play("frog", POND)
    steer(page, "DR")
    page.reload()
    expect_left(page, "2 leaves")
    page.goto(f"{served_url}#{code('slide', '...')}")
    press(page, "Menu", "Edit")
    page.go_back()
    page.go_back()
    expect_left(page, "2 leaves")
    press(page, "Menu", "Share", "Copy game link")
    friend = visit(without_solver(new_page()), clipboard(page))
    steer(friend, "UL")
    expect_said(friend, "play", "You won")
    page.go_forward()
    page.go_forward()
    expect_screen(page, "draw")
    expect_board(page, "slide", "...")


def test_next_pressed_twice_takes_no_hint_and_a_level_is_known_however_it_is_opened(
    page, new_page, served_url
):
    visit(without_solver(page), f"{served_url}#play")
    press(page, "Play a first level")
    win(page)
    box = button(page, "Next").bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_title(page, "Level 2")
    win(page)
    expect_said(page, "play", "First win: no hints.")
    expect(button(page, "Next")).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Enter")
    expect_title(page, "Level 3")
    bookmark = page.url
    win(page)
    expect_said(page, "play", "First win: no hints.")

    enter(page, "Menu", "Open")
    page.get_by_role("region", name="Your games").get_by_role("button", name="Level 1 ").click()
    expect_title(page, "Level 1")
    enter(page, "Next")
    expect_title(page, "Level 2")
    enter(page, "Menu", "Later puzzle", "Menu", "Earlier puzzle", "Undo")
    expect_title(page, "Level 2")
    expect_left(page, "1 leaf")

    other = visit(without_solver(new_page()), bookmark)
    expect_title(other, "Level 3")
    win(other)
    enter(other, "Next")
    expect_title(other, "Level 4")


def test_a_tab_left_open_past_midnight_shows_the_new_day(page, served_url):
    page.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))")
    page.clock.install(time=datetime(2027, 1, 4, 12))
    visit(without_solver(page), f"{served_url}#play")
    expect(page.get_by_text("Monday, January 4")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_text("Tuesday, January 5")).to_be_visible()
    press(page, "Today's puzzle")
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_text("A new day has begun.")).to_be_visible()
    expect_title(page, "Tuesday, January 5")
    press(page, "Today's puzzle")
    expect_title(page, "Wednesday, January 6")

    win(page)
    press(page, "Copy result")
    result = page.get_by_role("textbox", name="Copy result")
    expect(result).to_be_in_viewport()
    expect(result).to_have_value(re.compile("Jan 6, 2027 .* 1 day in a row"))
