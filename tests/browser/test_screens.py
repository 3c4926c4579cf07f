"""Each visitor's screen: which one comes first, how few controls it has, and that they keep still."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    CONTROLS,
    PHONE,
    button,
    code,
    expect_result,
    expect_screen,
    expect_walk,
    press,
    steer,
    visit,
    without_solver,
)

SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
    || document.documentElement.scrollWidth > innerWidth"""
SIZES = {"desktop": {}, "phone": PHONE}


def place_of(control):
    return control.evaluate("(each) => [each.offsetLeft, each.offsetTop, each.offsetWidth]")


@pytest.mark.parametrize("size", SIZES)
def test_screens_keep_to_their_numbers_of_controls(new_page, served_url, size):
    page = visit(new_page(reduced_motion="reduce", **SIZES[size]), served_url)
    expect_screen(page, "home" if size == "phone" else "draw")
    press(page, "Draw")
    assert page.evaluate(CONTROLS) <= 15
    solve = place_of(button(page, "Solve"))
    press(page, "Solve")
    expect_result(page, "solved")
    expect(page.get_by_test_id("result")).to_contain_text("The only solution")
    assert page.evaluate(CONTROLS) <= 19
    assert place_of(button(page, "Solve")) == solve

    page.goto(f"{served_url}#{code('slide', 'S../.../*..')}")
    expect_screen(page, "playing")
    assert page.evaluate(CONTROLS) <= 6
    hint = place_of(button(page, "Hint"))
    steer(page, "D")
    press(page, "Hint")
    expect(page.get_by_text("Move 1 lost it")).to_be_in_viewport()
    expect(button(page, "Go back 1 move")).to_be_in_viewport(ratio=1)
    assert not page.evaluate(SCROLLS)
    expect(page.get_by_test_id("board")).to_be_in_viewport(ratio=1)
    assert place_of(button(page, "Hint")) == hint


def test_a_newcomer_is_offered_a_first_level_and_returns_to_where_they_were(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url)
    expect(page.get_by_role("main").get_by_role("button").first).to_have_text("Play a first level")
    press(page, "Play a first level")
    expect(page.get_by_test_id("level")).to_contain_text("Level 1")
    assert not page.evaluate(SCROLLS)
    page.reload()
    page.go_back()
    expect_screen(page, "home")
    page.go_forward()
    expect_screen(page, "playing")
    page.goto("about:blank")
    visit(page, served_url)
    expect(page.get_by_test_id("level")).to_contain_text("Level 1")


def test_undo_and_restart_come_forward_when_no_move_is_left(page, served_url):
    visit(without_solver(page), served_url, "slide", ".S.", "playing")
    expect(page.locator("main .primary")).to_have_count(0)
    steer(page, "R")
    expect_walk(page, "R")
    expect(page.locator("main .primary")).to_have_text(["Undo", "Restart"])
