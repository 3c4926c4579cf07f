"""Solving, against the real worker. Pyodide is slow to start, so each test is a longer journey."""

import re

from playwright.sync_api import expect

from tests import oracle
from tests.browser.driver import (
    CONTROLS,
    SOLVER_PATIENCE_MS,
    button,
    choose_game,
    code,
    drag,
    drawn,
    expect_board,
    expect_result,
    expect_said,
    expect_screen,
    expect_solution,
    paste,
    press,
    visit,
)
from tests.browser.pictures import blank, open_field


def test_a_newcomer_solves_the_samples_and_a_drawing_from_a_file(page, file_url):
    visit(page, file_url)
    samples = (("Kaeru Jump", "nearest leaf", "#gw1f"), ("Full Board", "Start anywhere", "#gw1s"))
    for name, rule, prefix in samples:
        choose_game(page, name)
        expect(page.get_by_text(rule)).to_be_visible()
        place = button(page, "Solve").bounding_box()
        press(page, "Solve")
        expect_said(page, "result", "The only solution")
        assert button(page, "Solve").bounding_box() == place
        expect(page).to_have_url(re.compile(prefix))
        puzzle, picture = drawn(page)
        [(_, moves)] = oracle.solutions(puzzle, picture.split("/"))
        assert expect_solution(page, puzzle, picture) == moves

    choose_game(page, "Kaeru Jump")
    press(page, "Clear")
    expect(page.get_by_test_id("result")).to_have_count(0)
    drag(page, (3, 5), (1, 1))
    drag(page, (1, 2), (1, 3), (3, 3))
    drag(page, (3, 0))
    press(page, "Solve")
    expect_solution(page, "frog", "......../.Doo..../...o..../o..o..../........")

    press(page, "Play it")
    paste(page, "3 3\n...\n...\n...\n")  # Without leaves it is a Full Board, even over a pond.
    expect(page.get_by_role("img", name="Full Board board")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    expect_board(page, "slide", blank(".", 3, 3))
    expect_screen(page, "draw")


def test_a_drawing_gets_a_fix_and_an_attempt_and_only_a_copy_is_checked_for_slips(page, served_url):
    visit(page, served_url, "frog", "....../o..oo./....../ooo.../.oo..o")
    expect(page.get_by_test_id("count")).to_contain_text("more stone", timeout=SOLVER_PATIENCE_MS)
    assert page.evaluate(CONTROLS) <= 15
    press(page, "Another way", re.compile("^Add "))
    expect(page.get_by_test_id("count")).to_have_attribute("data-count", re.compile("one|several"))
    press(page, "Undo", "Solve")
    expect_said(page, "result", "No walk can visit all that is marked")
    expect_said(page, "result", "The best route visits 8 of 9 stones")
    assert page.locator(".missed .disc").get_attribute("d").count("M") == 1
    assert page.locator(".marks path").get_attribute("d").count("M") == 6
    page.get_by_text("Look closer").click()
    expect(button(page, "Check the copy")).to_be_visible()
    expect(page.locator("[data-testid=slips], .query")).to_have_count(0)
    press(page, "Check the copy")
    slips = page.get_by_test_id("slips")
    expect(slips).to_contain_text("marked ?", timeout=SOLVER_PATIENCE_MS)

    paste(page, "R.o\n.o.")
    expect_board(page, "frog", "R.o/.o.")
    expect(slips).to_contain_text("marked ?", timeout=SOLVER_PATIENCE_MS)
    expect(page.locator(".query .glyph")).to_be_visible()


def test_the_editor_works_before_pyodide_and_solve_waits_for_it(page, served_url):
    held = []
    page.route("**/runtime.*.js", lambda route: held.append(route))
    with page.expect_request("**/runtime.*.js"):
        page.goto(f"{served_url}#{code('slide', '..../..../....')}", wait_until="domcontentloaded")
    expect_screen(page, "playing")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    press(page, "Menu", "Edit")
    expect(page.get_by_test_id("count")).to_have_text("Starting the solver…")
    drag(page, (0, 3), (2, 3))
    expect_board(page, "slide", "...*/...*/...*")
    press(page, "Solve")
    expect(page.locator(".searching")).to_contain_text("Starting the solver…")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    assert len(expect_solution(page, "slide", "...*/...*/...*")) == 5
    expect_said(page, "result", "No solution has fewer moves.")
    expect_said(page, "result", "There are other solutions.")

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
    press(page, "Menu", "Solve")
    expect_solution(page, "slide", "S../...")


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
