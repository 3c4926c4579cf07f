"""The page without a pointer, and what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    SOLVER_PATIENCE_MS,
    button,
    clipboard,
    code,
    drag,
    expect_board,
    expect_result,
    expect_said,
    expect_solution,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank

MOST_STOPS = 40
SEND_KEY = "(key) => dispatchEvent(new KeyboardEvent('keydown', { ctrlKey: true, ...key }))"
# Only a change inside a live region that is already on the page is announced.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        const elements = changes.map(({ target }) => (target.closest ? target : target.parentElement));
        heard.push(...elements.map((element) => element?.closest("[role=status]")?.textContent));
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
}"""


def tab_to(page, target):
    for _ in range(MOST_STOPS):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def activate(page, *names):
    for name in names:
        tab_to(page, button(page, name))
        page.keyboard.press("Enter")


def expect_heard(page, text):
    expect(page.get_by_test_id("narrator")).to_have_text(text)


def test_a_keyboard_alone_draws_solves_plays_and_shares(page, served_url):
    visit(page, f"{served_url}#{code('frog', '.../...')}")
    page.evaluate(LISTEN)
    board = page.get_by_role("application")
    activate(page, "Menu", "Edit")
    tab_to(page, board)
    expect_heard(page, "Row 1, column 1: empty.")
    for key in ("Space", "Shift+ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_heard(page, "Row 2, column 3: stone.")
    expect_board(page, "frog", "oo./..o")

    activate(page, "Solve")
    expect_result(page, "unsolvable")
    activate(page, "Make solvable")
    expect(button(page, "Accept")).to_be_focused(timeout=SOLVER_PATIENCE_MS)
    activate(page, "Decline")
    expect(page.locator(".panel button:focus")).to_have_count(1)

    tab_to(page, board)
    steer(page, "U")
    page.keyboard.press("Space")
    activate(page, "Hiroimono", re.compile("^Kaeru Jump"), "Frog")
    tab_to(page, board)
    page.keyboard.press("Space")
    expect_heard(page, "Row 1, column 3: frog facing down.")
    steer(page, "LL")
    page.keyboard.type(" " * 5)
    expect_heard(page, "Row 1, column 1: frog facing right.")
    activate(page, "Solve")
    assert expect_solution(page, "frog", "Roo/..o") == "RRD"
    page.wait_for_function("() => heard.some((text) => text?.includes('Solved in 3 jumps'))")

    activate(page, "Play it")
    steer(page, "R")
    expect_heard(page, "At row 1, column 2. Right leads to row 1, column 3. 2 leaves to go")
    steer(page, "RD")
    expect_said(page, "play", "You won")
    activate(page, "Menu", "Share", "Copy link")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert clipboard(page) == f"{served_url}#{code('frog', 'Roo/..o')}"
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()


def test_the_focus_moves_on_when_its_button_goes(page, served_url):
    visit(without_solver(page), served_url, "frog", "Ro")
    activate(page, "Solve", "Stop")
    expect_result(page, "unknown")
    expect(button(page, "Solve")).to_be_focused()
    activate(page, "Play it")
    steer(page, "R")
    activate(page, "Play another")
    for choice in (".courses button", ".levels button"):
        tab_to(page, page.locator(choice).first)
        page.keyboard.press("Enter")
    expect(page.get_by_role("application")).to_be_focused()


def test_the_cursor_stays_in_sight_and_on_the_board(page, served_url):
    visit(without_solver(page), served_url, "slide", blank(".", 40, 40))
    press(page, BOARD_MENU, "Zoom in", "Zoom in", "Zoom in", "Close")
    tab_to(page, page.get_by_role("application"))
    steer(page, "D" * 12)
    expect(page.locator(".cursor")).to_be_in_viewport()
    page.goto(f"{served_url}#{code('slide', '../*.')}")
    press(page, "Menu", "Edit")
    drag(page, (0, 1))
    page.keyboard.press("Space")  # After a click, the first key only shows the cursor.
    expect_heard(page, "Row 2, column 1: wall.")


def test_shortcuts_follow_the_letter_and_wait_for_an_input_method(page, served_url):
    visit(without_solver(page), served_url, "frog", "..")
    drag(page, (0, 0))
    page.evaluate(SEND_KEY, {"key": "w", "code": "KeyZ"})
    page.evaluate(SEND_KEY, {"key": "z", "code": "KeyZ", "isComposing": True})
    expect(button(page, "Undo")).to_be_enabled()
    page.evaluate(SEND_KEY, {"key": "z", "code": "KeyW"})
    expect(button(page, "Undo")).to_be_disabled()
    page.evaluate(SEND_KEY, {"key": "ㅛ", "code": "KeyY"})
    expect(button(page, "Undo")).to_be_enabled()


def test_help_pictures_each_rule_and_names_the_puzzles_and_keys(page, served_url):
    visit(without_solver(page), served_url)
    page.keyboard.press("?")
    dialog = page.get_by_role("dialog", name="Help")
    expect(dialog.get_by_role("listitem")).to_have_count(12)
    expect(dialog.locator("li .head")).to_have_count(12)  # Only a legal walk is drawn.
    for words in ("Hiroimono", "Goishi Hiroi", "Mortal Coil", "Longcat", "Shift+arrow"):
        expect(dialog).to_contain_text(words)
