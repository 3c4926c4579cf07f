"""Steps for the tests of playing, sharing and saved work."""

from playwright.sync_api import Page, expect

import gridwalk
from tests.browser.driver import button, drag, expect_said, steer


def enter(page: Page, *names):
    """Press buttons by key, which unlike a click waits for no frame."""
    for name in names:
        button(page.locator("dialog[open], body:not(:has(dialog[open]))"), name).press("Enter")


def show_dialog(page: Page, name):
    """Open or Share. While playing they are in the menu."""
    is_playing = page.locator("[data-screen]").get_attribute("data-screen") == "playing"
    enter(page, *(["Menu"] if is_playing else []), name)


def field(page: Page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def board_in_address(page: Page):
    """The address is written at once when another board is opened, but lags behind an edit."""
    [board] = gridwalk.parse(page.evaluate("() => location.hash")[1:])
    return board


def expect_title(page: Page, text):
    """Above a board that is being played."""
    expect(page.get_by_test_id("level")).to_contain_text(text)


def win(page: Page, board=None):
    board = board or board_in_address(page)
    walk = gridwalk.solve(board).walk
    if not board.start:
        drag(page, walk.start)
    steer(page, walk.moves)
    expect_said(page, "play", "You won")
    return walk


def import_file(page: Page, file):
    enter(page, "Menu")
    with page.expect_file_chooser() as chooser:
        enter(page, "Import")
    chooser.value.set_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("items were imported")
