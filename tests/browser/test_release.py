"""What people hold from a release still opens. These tests see only what a person sees.

The samples in tests/release/ are all that a released page had stored or written after it was used with mouse
and keys. storage.json is from version 1.0, and the others are named for their commit.
"""

import re
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

import gridwalk
from gridwalk import Board, Walk
from tests.browser.driver import button, expect_board, expect_said, steer, without_solver
from tests.browser.visiting import board_in_address, enter, field, import_file, show_dialog
from tests.make_levels import read
from tests.release.outside import recorded

SAMPLE = recorded("storage.json")
STORED, REACHABLE = SAMPLE["stored"], SAMPLE["reachable"]
SECOND, BACKUP = recorded("storage-09e18c3.json"), recorded("backup-09e18c3.json")
RENAMED_COURSES = {"Mortal Coil": "Full Board"}
STORE = """(stored) => {
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  history.replaceState(stored.historyState ?? null, "", stored.hash);
}"""
ADD_ENTRY = """({historyState, hash}) => {
  history.replaceState(historyState, "", location.pathname + hash);
  history.pushState(null, "");
}"""


def reload_into(page, url, stored, earlier_entries=()):
    page.route(url, lambda route: route.fulfill(content_type="text/html", body=""), times=1)
    page.goto(url)
    for entry in earlier_entries:
        page.evaluate(ADD_ENTRY, entry)
    page.evaluate(STORE, stored)
    page.reload()
    return page


def change_to_english(page, language, label):
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator("header").get_by_role("button").last.press("Enter")
    page.get_by_label(label).select_option("en")
    enter(page, "Close")
    return page


@pytest.fixture
def upgraded(new_page, served_url):
    """A tab that holds what the first release stored, and is reloaded into today's page."""

    def reload_with(stored):
        page = reload_into(without_solver(new_page()), served_url, stored)
        return change_to_english(page, REACHABLE["language"], "언어")

    return reload_with


@pytest.fixture
def that_day(new_page):
    """An empty browser, at noon of the day on which the second sample was taken."""
    today = SECOND["reachable"]["today"]
    page = without_solver(new_page(timezone_id=today["time_zone"], reduced_motion="reduce"))
    noon = datetime.combine(date.fromisoformat(today["date"]), time(12), ZoneInfo(today["time_zone"]))
    page.clock.set_fixed_time(noon)
    return page


def board_of(frozen):
    return Board(frozen["puzzle"], frozen["rows"])


def size_of(frozen):
    return f"{len(frozen['rows'])} × {len(frozen['rows'][0])}"


def shows(page, frozen, walk=None):
    """Whether the fullest link under Share holds this board, and this walk if one is given."""
    show_dialog(page, "Share")
    address = page.get_by_role("textbox", name=re.compile("^Puzzle")).last.input_value()
    enter(page, "Close")
    board = board_of(frozen)
    if gridwalk.parse(address) != (board,):
        return False
    if not walk:
        return True
    if board.start and not walk["moves"]:
        return address.endswith(gridwalk.convert(board, "link"))
    return gridwalk.check(board, address) == gridwalk.check(board, Walk(**walk))


def pack_on_show(page):
    show_dialog(page, "Share")
    enter(page, "Share the whole pack")
    title, author, address = (
        field(page, label).input_value() for label in ("Title", "Author", "The whole pack")
    )
    enter(page, "Close")
    return title, author, gridwalk.parse(address)


def pack_of(frozen):
    return frozen["title"], frozen["author"], tuple(map(board_of, frozen["boards"]))


def is_listed(page, shelf, label, is_it):
    """Open each row with this label on a shelf under Open, until `is_it` holds."""
    rows = page.get_by_role("region", name=shelf).get_by_role("button", name=label)
    tried = 0
    while True:
        show_dialog(page, "Open")
        button(page, "Make a pack").wait_for()
        if tried == rows.count():
            enter(page, "Close")
            return False
        rows.nth(tried).press("Enter")
        if is_it():
            return True
        tried += 1


def has_board(page, shelf, frozen):
    label = frozen.get("name") or size_of(frozen)
    return is_listed(page, shelf, label, lambda: board_in_address(page) == board_of(frozen))


def has_list(page, frozen):
    total = len(frozen["boards"])
    place = page.get_by_text(f"Board {frozen['at']} of {total}")
    label = f"{frozen['title']} {total} boards"

    def is_it():
        is_at_place = board_in_address(page) == board_of(frozen["boards"][frozen["at"] - 1])
        return is_at_place and pack_on_show(page) == pack_of(frozen) and place.is_visible()

    return is_listed(page, "Packs and lists", label, is_it)


def word_help(taken):
    if taken["saw_solution"]:
        return "saw the solution"
    return {0: "no hints", 1: "1 hint"}.get(taken["hints"], f"{taken['hints']} hints")


def expect_game(page, shelf, frozen):
    """Help that was taken shows only after a win, so such a game is played to its end."""
    assert has_board(page, shelf, frozen), frozen["how"]
    assert "walk" not in frozen or shows(page, frozen, frozen["walk"]), frozen["how"]
    for name, buttons in (("undo", ["Undo"]), ("redo", ["Menu", "Redo"])):
        for walk in frozen.get(name, ()):
            enter(page, *buttons)
            assert shows(page, frozen, walk), frozen["how"]
    steer(page, frozen.get("finish", ""))
    if frozen.get("help"):
        expect(page.get_by_text(f"First win: {word_help(frozen['help'])}.")).to_be_visible()
    elif "help" in frozen:
        expect(page.get_by_test_id("play")).not_to_contain_text("First win")


def number_of(frozen):
    """The level that a board is now, unless it has left its course."""
    code = gridwalk.convert(board_of(frozen), "link")
    return next(
        (at for each in read("courses") for at, level in enumerate(each, 1) if level[0] == code), None
    )


def expect_ticks(page, reachable):
    def expect_won(name, frozen):
        label = re.compile(f"{name},.* won, {word_help(frozen['help'])}")
        expect(page.get_by_role("button", name=label)).to_be_visible()

    enter(page, "Play")
    expect(page.get_by_text(f"{reachable['today']['streak']} days in a row")).to_be_visible()
    courses = [level["course"] for level in reachable["levels"] if number_of(level)]
    for level in reachable["levels"]:
        name = RENAMED_COURSES.get(level["course"], level["course"])
        enter(page, f"{name} {courses.count(level['course'])} of 40")
        expect_won(f"Level {number_of(level)}" if number_of(level) else "Former level", level)
        enter(page, "Play")
    enter(page, "Earlier days")
    for frozen in reachable["days"]:
        day = date.fromisoformat(frozen["date"])
        expect_won(f"{day:%B} {day.day}", frozen)


def expect_work(page, reachable):
    """This begins on a screen that has the header."""
    expect_ticks(page, reachable)
    for frozen in reachable["drawings"]:
        assert has_board(page, "Your drawings", frozen), frozen["how"]
    for frozen in reachable["deleted"]:
        assert not has_board(page, "Your drawings", frozen), frozen["how"]
    for frozen in reachable["lists"]:
        assert has_list(page, frozen), frozen["how"]
        if frozen["how"].startswith("pasted"):
            assert has_list(page, frozen | {"boards": frozen["as_opened"]}), frozen["how"]
    for frozen in reachable["games"] + reachable["wins"]:
        expect_game(page, "Your games", frozen)


def reload_second(page, url):
    reload_into(page, url, SECOND["stored"], SECOND["earlier_entries"])
    return change_to_english(page, SECOND["reachable"]["language"], "言語")


def test_each_stored_board_is_listed_under_open_and_opens(upgraded):
    page = upgraded({"localStorage": STORED["localStorage"]})
    for frozen in REACHABLE["boards"]:
        assert has_board(page, "Your drawings", frozen), frozen["how"]


def test_a_tab_keeps_its_game(upgraded):
    [frozen] = [each for each in REACHABLE["boards"] if "game" in each]
    page = upgraded(STORED)
    assert shows(page, frozen, frozen["game"])
    steer(page, "UL")
    expect_said(page, "play", "You won")


def test_a_tab_keeps_its_solution(upgraded):
    [frozen] = [each for each in REACHABLE["boards"] if "solution" in each]
    assert shows(upgraded(STORED | SAMPLE["earlier_entry"]), frozen, frozen["solution"])


def test_the_links_of_boards_open(page, served_url):
    without_solver(page)
    for link in recorded("links.json"):
        page.goto(f"{served_url}#{link['code']}")
        assert shows(page, link, link["walk"]), link["code"]


def test_all_stored_work_is_reached(that_day, served_url):
    page, reachable = reload_second(that_day, served_url), SECOND["reachable"]
    # These come first, since opening other boards crowds them out.
    for frozen in reachable["opened"]:
        expect_game(page, "Recent", frozen)
    enter(page, "Menu")
    expect(page.get_by_label("Warn me")).to_be_checked(checked=reachable["warns"])
    enter(page, "Edit")
    expect_work(page, reachable)


def test_all_work_in_a_backup_is_reached(that_day, served_url):
    that_day.goto(served_url)
    file = {"name": BACKUP["name"], "mimeType": "application/json", "buffer": BACKUP["text"].encode()}
    import_file(that_day, file)
    enter(that_day, "Close")
    expect_work(that_day, BACKUP["reachable"])


def test_a_tab_keeps_its_undo_its_typing_and_each_entry_of_its_history(that_day, served_url):
    page, tab = reload_second(that_day, served_url), SECOND["reachable"]["tab"]
    assert shows(page, tab["shown"])
    enter(page, "Menu", "Redo")
    assert shows(page, tab["shown"]["redo"])
    enter(page, "Undo", "Undo")
    assert shows(page, tab["shown"]["undo"])
    enter(page, "Open")
    expect(page.get_by_label("Paste a link")).to_have_value(tab["typed"])
    enter(page, "Close")

    def go_back_to(*texts):
        page.go_back()
        for text in texts:
            expect(page.get_by_text(text).first).to_be_visible()

    solved, followed, large, generated, level, packed = tab["earlier_entries"]
    go_back_to(packed["title"], f"Board {packed['at']} of")
    assert shows(page, packed)
    go_back_to(f"Level {number_of(level)}" if number_of(level) else "Longcat")
    assert shows(page, level)
    go_back_to(f"seed {generated['seed']}")
    assert shows(page, generated)
    go_back_to(large["name"], f"Board {large['at']} of {len(large['boards'])}")
    with page.expect_download() as download:
        enter(page, "Save answer")
    assert gridwalk.check(board_of(large["boards"][large["at"] - 1]), download.value.path().read_text()).valid
    go_back_to(f"Move {followed['next_move']} of {len(followed['solution']['moves'])}")
    expect_board(page, followed["puzzle"], "/".join(followed["rows"]))
    go_back_to("Solved in")
    assert shows(page, solved, solved["solution"])


def test_work_that_did_not_fit_is_reached(that_day, served_url):
    sample = SECOND["when_full"]
    page = reload_into(that_day, served_url, sample["stored"])
    [drawing], [game] = sample["reachable"]["drawings"], sample["reachable"]["games"]
    assert has_board(page, "Your drawings", drawing)
    expect_game(page, "Your games", game)


def test_an_embedded_pack_keeps_its_game(that_day, served_url):
    sample = SECOND["embedded"]
    page = reload_into(that_day, f"{served_url}embed.html", sample["stored"])
    page.get_by_role("application").focus()
    steer(page, sample["reachable"]["finish"])
    expect_said(page, "play", "You won")


def test_the_links_of_packs_open(that_day, served_url):
    for frozen in recorded("packs.json"):
        that_day.goto(f"{served_url}#{frozen['code']}")
        assert pack_on_show(that_day) == pack_of(frozen)
