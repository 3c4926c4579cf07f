"""Saved work as a person handles it. tests/web/saved.test.js has the many ways in which it could be lost."""

from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    code,
    drag,
    expect_board,
    expect_said,
    expect_screen,
    expect_walk,
    paste,
    press,
    saved_codes,
    steer,
    visit,
    without_solver,
)
from tests.browser.visiting import expect_title, import_file

NAME = '<b>"שלום"</b>'
TRACK_FOCUS = """() => {
  const names = [];
  addEventListener("focusin", ({ target }) => names.push(target.ariaLabel ?? target.textContent));
  return names;
}"""


def test_a_drawing_is_named_deleted_brought_back_and_carried_to_another_browser(page, new_page, served_url):
    visit(without_solver(page), served_url, "frog", "Ro.")
    drag(page, (0, 2))
    press(page, "Play it")
    steer(page, "R")
    press(page, "Menu", "Open", "Rename")
    page.keyboard.type(NAME)
    page.keyboard.press("Enter")
    press(page, "Rename")
    page.keyboard.type("a slip")
    page.keyboard.press("Escape")
    saved = page.get_by_test_id("saved")
    expect(saved).to_contain_text(NAME)
    focused = page.evaluate_handle(TRACK_FOCUS)
    button(saved, "Delete").click()
    expect(saved).to_have_count(0)
    # However soon Enter comes, it may find the focus on no other button.
    assert focused.json_value() == ["Delete", "Undo"]
    page.keyboard.press("Enter")
    expect(saved).to_contain_text(NAME)
    with page.expect_download() as download:
        press(page, "Close", "Menu", "Export all")

    other = visit(without_solver(new_page()), served_url)
    import_file(other, download.value.path())
    expect(other.get_by_role("dialog")).to_contain_text("2 items were imported")
    press(other, "Close", "Open")
    other.get_by_role("button", name=NAME).click()
    expect_board(other, "frog", "Roo")
    press(other, "Play it")
    expect_walk(other, "R")


def test_a_returning_visitor_is_where_they_left_off_and_tabs_share_a_game(page, served_url):
    visit(without_solver(page), served_url, "slide", "S../...", "playing")
    steer(page, "R")
    page.goto("about:blank")
    tabs = [visit(page.context.new_page(), served_url + end) for end in ("", "#" + code("slide", "S../..."))]
    for tab in tabs:
        expect_screen(tab, "playing")
        expect_walk(tab, "R")
    steer(tabs[1], "DL")
    expect_said(tabs[0], "play", "You won")
    press(tabs[0], "Restart")
    expect_walk(tabs[1], "")
    expect_title(tabs[0], "won")
    press(tabs[0], "Undo")
    expect_walk(tabs[1], "RDL")


def test_a_held_undo_never_opens_another_board(page, served_url):
    def hold_undo():
        for key in ("Control", *"zzzz"):
            page.keyboard.down(key)
        page.keyboard.up("z")
        page.keyboard.up("Control")

    visit(without_solver(page), served_url, "frog", "....")
    drag(page, (0, 0))
    drag(page, (0, 1))
    press(page, "Clear")
    drag(page, (0, 2))
    hold_undo()
    drag(page, (0, 3))
    expect_board(page, "frog", "...o")
    paste(page, code("slide", "S."))
    expect_screen(page, "playing")
    hold_undo()
    press(page, "Back")
    assert saved_codes(page) == [code("frog", "...o"), code("frog", "oo..")]


def test_a_list_outlasts_a_link_and_back_and_a_reload(page, served_url):
    visit(page, served_url)
    paste(page, "1 2\n..\n1 3\n...\n1 4\n....")
    expect_said(page, "pager", "Board 1 of 3")
    press(page, "Next board")
    drag(page, (0, 0))
    expect_board(page, "slide", "*..")
    page.goto(f"{served_url}#{code('frog', 'Ro')}")
    expect(page.get_by_test_id("pager")).to_have_count(0)
    page.go_back()
    expect_board(page, "slide", "*..")
    press(without_solver(page), "Next board")
    page.reload()
    press(page, "Previous board")
    expect_board(page, "slide", "...")
    assert saved_codes(page) == [code("slide", "*..")]
