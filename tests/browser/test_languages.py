"""The page in Japanese and Korean: chosen from the browser, switched by hand, and remembered."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    button,
    drag,
    expect_board,
    expect_result,
    paste,
    press,
    steer,
    visit,
    without_solver,
)

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("dialog, .toolbar, .button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.outerHTML.slice(0, 200))"""

# As a browser's translator does: each text node is replaced by an element with a new one.
TRANSLATE = """() => {
    const texts = document.evaluate("//body//text()[normalize-space()]", document, null, 7);
    for (let at = 0; at < texts.snapshotLength; at++) {
        const text = texts.snapshotItem(at);
        if (text.parentElement.closest("svg, script")) continue;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
}"""


def test_a_page_that_the_browser_has_translated_goes_on_changing(page, served_url):
    visit(without_solver(page), served_url, "slide", "S../*..", "playing")
    for moves, said in (("R", "2 cells to go"), ("D", "1 cell to go"), ("L", "You won in 3 moves")):
        page.evaluate(TRANSLATE)
        expect(page.get_by_role("main")).to_contain_text("«Longcat»")
        steer(page, moves)
        expect(page.get_by_role("main")).to_contain_text(said)
    expect(page.get_by_role("main")).not_to_contain_text("2 cells to go")


def test_answers_reasons_and_errors_come_in_the_browsers_language(new_page, file_url):
    page = visit(new_page(locale="ja-JP"), file_url, "slide", "S../*..", "playing")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    press(page, "メニュー", "解く")
    expect_result(page, "solved")
    expect(page.get_by_test_id("result")).to_contain_text("3手で解けました")
    paste(page, "...*.")
    press(page, "解く")
    expect(expect_result(page, "unsolvable")).to_contain_text("印の付いた1マス")
    paste(page, "3 3\n...\n..\n...")
    expect(page.get_by_role("alert")).to_contain_text("この行は3マスのはずですが、2マスあります")

    press(page, "メニュー")
    page.get_by_role("combobox").select_option("ko")
    press(page, "닫기")
    expect(page.get_by_test_id("result")).to_contain_text("표시된 1칸")
    paste(page, "3 3\n...\n..\n...")
    expect(page.get_by_role("alert")).to_contain_text("3번째 줄")


def test_a_chosen_language_is_remembered_and_keeps_the_drawing(page, served_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit(without_solver(page), served_url, "frog", "R..")
    drag(page, (0, 2))
    assert not any("/table-" in url for url in requests)
    press(page, "Menu")
    page.get_by_label("Language").focus()
    steer(page, "DD")
    expect(button(page, "닫기")).to_be_visible()
    page.reload()
    press(page, "메뉴")
    expect(page.get_by_label("언어")).to_have_value("ko")
    expect_board(page, "frog", "R.o")


def test_a_table_that_does_not_load_leaves_english_and_can_be_tried_again(new_page, served_url):
    page = without_solver(new_page(locale="ko-KR"))
    page.route("**/table-ko.*", lambda route: route.abort(), times=1)
    visit(page, served_url)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    press(page, "Menu")
    page.get_by_label("Language").select_option("ko")
    expect(button(page, "닫기")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_slow_table_does_not_hold_up_the_editor(new_page, served_url):
    page = without_solver(new_page(locale="ja-JP"))
    held = []
    page.route("**/table-ja.*", lambda route: held.append(route))
    page.goto(served_url, wait_until="commit")
    expect(button(page, "Solve")).to_be_visible()
    held[0].continue_()
    expect(button(page, "解く")).to_be_visible()


@pytest.mark.parametrize("locale", ["ja-JP", "ko-KR"])
def test_the_labels_fit_a_phone(new_page, served_url, locale):
    page = visit(without_solver(new_page(locale=locale, **PHONE)), served_url)
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    for tab in page.locator("nav button").all()[::-1]:
        tab.click()
        assert page.evaluate(OVERFLOWING) == []
    openers = page.locator(".header .push button, .chooser").all()
    assert len(openers) == 5
    for opener in openers:
        opener.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert page.evaluate(OVERFLOWING) == []
        page.keyboard.press("Escape")
