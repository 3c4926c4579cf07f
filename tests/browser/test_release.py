"""What people hold from a release still opens. These tests see only what a person sees.

tests/release/storage.json is all that the released page had stored after it was used with mouse and keys.
"""

import pytest
from playwright.sync_api import expect

import gridwalk
from gridwalk import Board, Walk
from tests.browser.driver import press, steer, without_solver
from tests.release.outside import recorded

SAMPLE = recorded("storage.json")
STORED, REACHABLE = SAMPLE["stored"], SAMPLE["reachable"]
STORE = """(stored) => {
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  history.replaceState(stored.historyState ?? null, "", stored.hash);
}"""


@pytest.fixture
def upgraded(new_page, served_url):
    """A tab that holds what the release stored, and is reloaded into today's page."""

    def reload_with(stored):
        page = without_solver(new_page())
        page.route(served_url, lambda route: route.fulfill(content_type="text/html", body=""), times=1)
        page.goto(served_url)
        page.evaluate(STORE, stored)
        page.reload()
        expect(page.locator("html")).to_have_attribute("lang", REACHABLE["language"])
        page.get_by_label("언어").select_option("en")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        return page

    return reload_with


def shared(page, label):
    """The board, and the link to it, that Share offers under this label."""
    press(page, "Share")
    address = page.get_by_role("dialog").get_by_label(label, exact=True).input_value()
    press(page, "Close")
    [board] = gridwalk.parse(address)
    return board, address


def expect_shown(page, frozen, walk=None):
    board = Board(frozen["puzzle"], frozen["rows"])
    assert shared(page, "Puzzle")[0] == board
    if walk:
        checked = gridwalk.check(board, Walk(**walk))
        _, address = shared(page, "Puzzle and solution" if checked.valid else "Puzzle and your moves so far")
        assert gridwalk.check(board, address) == checked


@pytest.mark.parametrize("frozen", REACHABLE["boards"], ids=lambda frozen: frozen["how"])
def test_a_stored_board_is_listed_under_open_and_opens(upgraded, frozen):
    board = Board(frozen["puzzle"], frozen["rows"])
    opened = []
    while board not in opened:
        # Afresh each time, since opening a board reorders the list.
        page = upgraded({"localStorage": STORED["localStorage"]})
        press(page, "Open")
        listed = page.get_by_role("dialog").get_by_role("button", name=f"{board.height} × {board.width}")
        expect(listed.nth(len(opened))).to_be_visible()
        listed.nth(len(opened)).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        opened.append(shared(page, "Puzzle")[0])


def test_a_tab_keeps_its_game(upgraded):
    [frozen] = [each for each in REACHABLE["boards"] if "game" in each]
    page = upgraded(STORED)
    expect_shown(page, frozen, frozen["game"])
    steer(page, "UL")
    expect(page.get_by_role("status").filter(has_text="You won")).to_be_visible()


def test_a_tab_keeps_its_solution(upgraded):
    [frozen] = [each for each in REACHABLE["boards"] if "solution" in each]
    expect_shown(upgraded(STORED | SAMPLE["earlier_entry"]), frozen, frozen["solution"])


@pytest.mark.parametrize("link", recorded("links.json"), ids=lambda link: link["code"][:40])
def test_a_link_opens(page, served_url, link):
    without_solver(page).goto(f"{served_url}#{link['code']}")
    expect_shown(page, link, link["walk"])
