"""Solving, against the real worker. Pyodide is slow to start, so each test is a longer journey."""

import re

from playwright.sync_api import expect

from tests import oracle
from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    button,
    code,
    drag,
    drawn,
    expect_board,
    expect_mode,
    expect_result,
    expect_solution,
    paste,
    press,
    visit,
)
from tests.browser.pictures import blank, open_field


def test_a_newcomer_solves_the_samples_and_a_drawing_from_a_file(page, file_url):
    visit(page, file_url)
    samples = (("Kaeru Jump", "nearest leaf", "#gw1f"), ("Full Board", "fewest moves", "#gw1s"))
    for name, rule, prefix in samples:
        press(page, name, "Solve")
        expect(page.get_by_text(rule)).to_be_visible()
        expect(expect_result(page, "solved")).to_contain_text("This is the only solution.")
        expect(page).to_have_url(re.compile(prefix))
        puzzle, picture = drawn(page)
        [(_, moves)] = oracle.solutions(puzzle, picture.split("/"))
        assert expect_solution(page, puzzle, picture) == moves

    press(page, "Kaeru Jump", "Clear")
    expect(page.get_by_test_id("result")).to_have_count(0)
    drag(page, (1, 1), (1, 3), (3, 3))
    drag(page, (3, 0))
    press(page, "Frog")
    drag(page, (1, 1))
    press(page, "Solve")
    expect_solution(page, "frog", "......../.Uoo..../...o..../o..o..../......../........")


def test_the_editor_works_before_pyodide_and_solve_waits_for_it(page, served_url):
    held = []
    page.route("**/runtime.*.js", lambda route: held.append(route))
    with page.expect_request("**/runtime.*.js"):
        page.goto(f"{served_url}#{code('slide', '..../..../....')}", wait_until="domcontentloaded")
    expect(page.get_by_test_id("loading").get_by_role("progressbar")).to_be_visible()
    press(page, "Edit")
    drag(page, (0, 3), (2, 3))
    expect_board(page, "slide", "...*/...*/...*")
    press(page, "Solve")
    expect(page.get_by_text("Starting the solver…")).to_be_visible()
    held[0].continue_()
    assert len(expect_solution(page, "slide", "...*/...*/...*")) == 5
    expect(page.get_by_test_id("result")).to_contain_text("Proved shortest.")
    expect(page.get_by_test_id("result")).to_contain_text("There are other solutions.")

    paste(page, "#.#\n...\n#.#\n")
    expect_board(page, "slide", "*.*/.../*.*")
    press(page, "Solve")
    expect(expect_result(page, "unsolvable")).to_contain_text("The 4 marked cells are dead ends.")
    assert page.locator(".marks path").get_attribute("d").count("M") == 4

    paste(page, "1 1\n.\n1 2\n..\n")
    expect(page.get_by_text("Board 1 of 2")).to_be_visible()
    press(page, "Solve")
    assert expect_solution(page, "slide", ".") == ""

    press(page, "Open")
    page.get_by_role("textbox").fill("o..\n<b>")
    press(page, "Open board")
    expect(page.get_by_role("alert")).to_contain_text("Line 2, column 1: '<' is not a cell.")
    page.get_by_role("textbox").fill("." * 2001)
    press(page, "Open board")
    expect(page.get_by_role("alert")).to_contain_text("limit of 2,000")
    page.get_by_role("textbox").fill("Ro")
    press(page, "Open board")
    expect_board(page, "frog", "Ro")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_long_search_can_be_stopped_or_edited_away(page, served_url):
    visit(page, served_url, "slide", open_field())
    press(page, "Solve")
    expect(page.get_by_text("Searching…")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    expect(page.get_by_role("timer")).not_to_have_text("0 s")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(expect_result(page, "unknown")).to_contain_text("No answer yet")

    press(page, "Solve")
    expect(button(page, "Stop")).to_be_visible()
    drag(page, (60, 61))
    expect(button(page, "Stop")).to_have_count(0)
    expect(page.get_by_test_id("result")).to_have_count(0)

    paste(page, code("slide", "S../..."))
    press(page, "Solve")
    expect_solution(page, "slide", "S../...")


def test_a_core_is_marked_and_worded(page, served_url):
    visit(page, served_url, "frog", "....../o..oo./....../ooo.../.oo..o")
    press(page, "Solve")
    expect(expect_result(page, "unsolvable")).to_contain_text("cannot visit all 6 marked leaves")
    assert page.locator(".marks path").get_attribute("d").count("M") == 6


def test_text_without_leaves_is_a_full_board_even_over_a_pond(page, served_url):
    visit(page, served_url, "frog", "Ro", "Play")
    paste(page, "3 3\n...\n...\n...\n")
    expect(page.get_by_role("img", name="Full Board board")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    expect_board(page, "slide", blank(".", 3, 3))
    expect_mode(page, "Edit")


def test_a_failed_start_keeps_the_editor_and_offers_a_retry(page, served_url):
    page.route("**/runtime.*.js", lambda route: route.abort())
    visit(page, served_url, "frog", "R..")
    expect(page.get_by_text("The solver could not start")).to_be_visible()
    drag(page, (0, 2))
    expect_board(page, "frog", "R.o")
    paste(page, "oo")
    expect(page.get_by_role("alert")).to_contain_text("the solver, which is not working")
    press(page, "Solve")
    expect(button(page, "Try again")).to_be_visible()
    page.unroute("**/runtime.*.js")
    press(page, "Try again")
    assert expect_solution(page, "frog", "R.o") == "R"
