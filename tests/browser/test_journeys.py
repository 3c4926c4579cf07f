"""A player, a setter and a newcomer, each from start to finish against the real worker."""

from playwright.sync_api import expect

from gridwalk.questions.generate import generating
from gridwalk.task import Memory, run
from tests import oracle
from tests.browser.driver import (
    button,
    clipboard,
    code,
    drag,
    drawn,
    expect_mode,
    expect_said,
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


def win(page, puzzle, picture):
    start, moves = solutions(puzzle, picture)[0]
    drag(page, start)
    steer(page, moves)
    expect_said(page, "play", "You won")


def test_a_stuck_player_rewinds_and_wins_by_hints(page, served_url):
    visit(page, served_url, "slide", blank(".", 3, 3), "Play")
    drag(page, (0, 1))
    steer(page, "DLU")
    expect_said(page, "play", "Stuck")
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
    expect_said(page, "play", "Stuck")
    press(page, "Hint")
    expect_said(page, "play", "Go back 3 jumps")
    press(page, "Rewind")
    expect_said(page, "play", "You can still finish")
    expect(page.locator(".pointer")).to_have_count(0)
    press(page, "Hint", "Show the whole route")
    moves = expect_solution(page, "frog", "Ro.o/oo.o/o...")
    press(page, "Back to my walk", "Hint", "Hint")
    for _ in moves[1:-1]:
        steer(page, page.locator(".pointer").get_attribute("data-direction"))
        press(page, "Hint")
    press(page, "Hint")
    expect_said(page, "play", "You won in 6 jumps")


def test_a_scribble_is_repaired_shared_and_won_by_a_friend(page, new_page, served_url):
    visit(page, served_url, "slide", blank(".", 5, 5))
    expect_said(page, "verdict", "Several solutions")
    everything = solutions("slide", blank(".", 5, 5))
    press(page, "Show good starts")
    expect_said(page, "study", f"{len({start for start, _ in everything})} starts work")
    press(page, "Done", "Compare solutions")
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
    expect_said(page, "verdict", "No solution")
    press(page, "Make solvable")
    expect_said(page, "study", "then has a solution")
    expect(page.locator(".pointed path")).to_be_visible()
    press(page, "Decline")
    assert drawn(page) == scribble
    press(page, "Make unique", "Accept")
    expect_said(page, "verdict", "Exactly one solution")
    expect_said(page, "verdict", "Difficulty:")
    mended = drawn(page)
    assert len(solutions(*mended)) == 1
    press(page, "Undo")
    assert drawn(page) == scribble
    press(page, "Redo", "Share", "Copy link")

    friend = visit(without_solver(new_page()), clipboard(page))
    expect_mode(friend, "Play")
    win(friend, *mended)


def test_a_generated_puzzle_is_the_one_python_makes_and_can_be_solved(page, served_url):
    visit(page, served_url)
    for name, puzzle, start in (("Kaeru Jump", "frog", "Fixed start"), ("Full Board", "slide", "Free start")):
        press(page, "New puzzle", name, start, "Easy")
        for label, value in (("Rows", "6"), ("Columns", "7"), ("Seed", "12")):
            page.get_by_label(label, exact=True).fill(value)
        press(page, "Generate")
        expect_said(page, "play", "to go" if puzzle == "frog" else "Choose where to start")
        expect(page.get_by_text("Seed 12.")).to_be_visible()
        made = run(generating(puzzle, (6, 7), 12, "easy", puzzle == "frog", False, Memory()))
        picture = "/".join(made.board.rows)
        assert drawn(page) == (puzzle, picture)
        assert len(solutions(puzzle, picture)) == 1
        win(page, puzzle, picture)
        press(page, "Solve")
        expect_solution(page, puzzle, picture)

    press(page, "New puzzle")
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
