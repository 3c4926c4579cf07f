"""A player, a setter and a newcomer, each from start to finish against the real worker."""

import re

from playwright.sync_api import expect

from gridwalk.questions.generate import generating
from gridwalk.task import Memory, run
from tests import oracle
from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    button,
    clipboard,
    code,
    drag,
    drawn,
    expect_board,
    expect_said,
    expect_screen,
    expect_solution,
    paste,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank


def solutions(puzzle, picture):
    return list(oracle.solutions(puzzle, picture.split("/")))


def expect_verdict(page, text):
    expect(page.get_by_test_id("count")).to_contain_text(text, timeout=SOLVER_PATIENCE_MS)


def look_closer(page, name):
    press(page, "Solve")
    page.get_by_text("Look closer").click(timeout=SOLVER_PATIENCE_MS)
    press(page, name)


def win(page, puzzle, picture):
    start, moves = solutions(puzzle, picture)[0]
    drag(page, start)
    steer(page, moves)
    expect_said(page, "play", "You won")


def test_a_stuck_player_rewinds_and_wins_by_hints(page, served_url):
    visit(page, served_url, "slide", blank(".", 3, 3), "playing")
    drag(page, (0, 1))
    steer(page, "DLU")
    expect_said(page, "play", "No move is left")
    press(page, "Hint")
    expect_said(page, "play", "This start cannot win")
    press(page, "Start elsewhere", "Hint")
    expect_said(page, "play", "Start on the tick")
    drag(page, (1, 1))
    steer(page, "URDLU")
    expect_said(page, "play", "That is the fewest possible.")

    paste(page, code("frog", "oRo"))
    press(page, "Hint")
    expect_said(page, "play", "No solution")

    paste(page, code("frog", "Ro.o/oo.o/o..."))
    steer(page, "RDRU")
    expect_said(page, "play", "No move is left")
    press(page, "Hint")
    expect_said(page, "play", "Move 2 lost it")
    press(page, "Go back 3 moves")
    expect_said(page, "play", "You can still finish")
    expect(page.locator(".pointer")).to_have_count(0)
    press(page, "Hint", "Whole route")
    moves = expect_solution(page, "frog", "Ro.o/oo.o/o...")
    press(page, "Back to my walk", "Hint", "Hint")
    for _ in moves[1:-1]:
        steer(page, page.locator(".pointer").get_attribute("data-direction"))
        press(page, "Hint")
    press(page, "Hint")
    expect_said(page, "play", "You won in 6 jumps")


def test_a_scribble_is_repaired_shared_and_won_by_a_friend(page, new_page, served_url):
    visit(page, served_url, "slide", blank(".", 5, 5))
    expect_verdict(page, "32 solutions")
    everything = solutions("slide", blank(".", 5, 5))
    look_closer(page, "Show good starts")
    expect_said(page, "study", f"{len({start for start, _ in everything})} starts work")
    press(page, "Done")
    look_closer(page, "Compare solutions")
    expect_said(page, "study", "Solution 1 of")
    press(page, "Next solution")
    expect_said(page, "study", "Solution 2 of")
    assert page.get_by_test_id("moves").inner_text().replace(" ", "") in {moves for _, moves in everything}
    expect(page.locator(".pointer")).to_have_count(1)

    drag(page, (0, 1), (1, 1))
    drag(page, (3, 0), (3, 1))
    drag(page, (2, 3), (4, 3))
    scribble = drawn(page)
    assert solutions(*scribble) == []
    expect_verdict(page, "No solution")
    press(page, "Solve", "Make solvable")
    expect_said(page, "study", "then has a solution")
    expect(page.locator(".pointed path")).to_be_visible()
    press(page, "Decline")
    assert drawn(page) == scribble
    look_closer(page, "Make unique")
    expect_said(page, "study", "exactly one solution")
    press(page, "Accept")
    expect_verdict(page, re.compile("Exactly one solution.*(easy|medium|hard)"))
    mended = drawn(page)
    assert len(solutions(*mended)) == 1
    press(page, "Undo")
    assert drawn(page) == scribble
    press(page, "Menu", "Redo", "Share", "Copy link")

    friend = visit(without_solver(new_page()), clipboard(page))
    expect_screen(friend, "playing")
    win(friend, *mended)


def test_a_generated_puzzle_is_the_one_python_makes_and_can_be_solved(page, served_url):
    visit(page, served_url)
    press(page, "Play", "A fresh puzzle")
    for name, puzzle in (("Kaeru Jump", "frog"), ("Full Board", "slide")):
        press(page, name, "Easy")
        for label, value in (("Rows", "6"), ("Columns", "7"), ("Seed", "12")):
            page.get_by_label(label, exact=True).fill(value)
        press(page, "Generate")
        expect(page.get_by_test_id("level")).to_contain_text(
            re.compile(f"{name}.*seed 12"), timeout=SOLVER_PATIENCE_MS
        )
        made = run(generating(puzzle, (6, 7), 12, "easy", puzzle == "frog", False, Memory()))
        picture = "/".join(made.board.rows)
        expect_board(page, puzzle, picture)
        assert len(solutions(puzzle, picture)) == 1
        win(page, puzzle, picture)
        press(page, "Menu", "Solve")
        expect_solution(page, puzzle, picture)
        press(page, "Back to my walk", "Play another")

    for label in ("Rows", "Columns"):
        page.get_by_label(label, exact=True).fill("300")
    press(page, "Generate")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(button(page, "Generate")).to_be_visible()
    page.get_by_label("Rows", exact=True).fill("1")
    page.get_by_label("Columns", exact=True).fill("2")
    press(page, "Generate")
    expect(page.get_by_role("alert")).to_contain_text("was found at 1 × 2")
