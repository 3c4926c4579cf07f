"""Each thing that a user waits for, as it is done through the library, the command line and the page."""

import json
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from playwright.sync_api import Page

import gridwalk
from gridwalk import Board, Walk
from gridwalk.formats import link
from tests.boards import scribble

SIDES = {"slide": (8, 25), "frog": (7, 22)}  # the second has ten times the cells
LIMIT = 2  # seconds, for the questions that have no end of their own


class Inputs:
    """Of the usual size, or ten times that."""

    def __init__(self, puzzle: str, is_large: bool, seed: int) -> None:
        self.puzzle, self.seed = puzzle, seed
        self.side, self.times = SIDES[puzzle][is_large], 10 if is_large else 1

    @cached_property
    def level(self) -> Board:
        return gridwalk.generate(
            self.puzzle, size=(self.side, self.side), seed=self.seed, fixed_start=True
        ).board

    @cached_property
    def lost(self) -> Walk:
        """The earliest wrong move that is legal."""
        walk = gridwalk.solve(self.level).walk
        assert walk
        turns = (
            walk.moves[:made] + move
            for made, right in enumerate(walk.moves)
            for move in "URDL"
            if move != right
        )
        return next(
            Walk(walk.start, moves)
            for moves in turns
            if gridwalk.check(self.level, moves).legal_moves == len(moves)
        )

    @cached_property
    def drawing(self) -> Board:
        """It has no solution."""
        boards = (
            scribble(
                self.puzzle, self.side, 0.1 if self.puzzle == "slide" else 1.5 / self.side, self.seed + n
            )
            for n in range(999)
        )
        return next(board for board in boards if gridwalk.solve(board, time_limit=1).status == "unsolvable")

    def levels(self, usual: int) -> list[Board]:
        return [
            gridwalk.generate(self.puzzle, size=(6, 6), seed=self.seed + n).board
            for n in range(usual * self.times)
        ]

    @cached_property
    def pack(self) -> str:
        return gridwalk.convert(self.levels(20), "pack", title="Pack")


Step = Callable[[], object]


class Operation(NamedTuple):
    """Each door gets ready, and returns what is to be timed: for a command, its arguments and input."""

    api: Callable[[Inputs], Step] | None
    command: Callable[[Inputs], tuple[list[str], str]] | None
    page: Callable[[Page, Inputs], Step]


def press(page: Page, *names: str) -> None:
    for name in names:
        page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role(
            "button", name=name, exact=True
        ).click()


def in_turn(*steps: Step) -> Step:
    return lambda: [step() for step in steps]


def follow(page: Page, code: str) -> None:
    page.evaluate("(code) => { location.hash = code; }", code)
    page.locator("[data-screen=playing]").wait_for(state="attached")


def pressing(
    code: Callable[[Inputs], str], first: list[str], last: str, awaited: str
) -> Callable[[Page, Inputs], Step]:
    """Opens a link and presses the first buttons. The last is timed, until something is in the page."""

    def prepare(page: Page, inputs: Inputs) -> Step:
        follow(page, code(inputs))
        press(page, *first)
        return in_turn(
            lambda: press(page, last), lambda: page.locator(awaited).first.wait_for(state="attached")
        )

    return prepare


def level_link(inputs: Inputs) -> str:
    return link.encode(inputs.level)


def drawing_link(inputs: Inputs) -> str:
    return link.encode(inputs.drawing)


def asking(
    name: str, subject: str, page: Callable[[Page, Inputs], Step], with_walk: bool = False
) -> Operation:
    """A question about one board, which has the same name in the library and on the command line."""

    def api(inputs: Inputs) -> Step:
        arguments = [getattr(inputs, subject), *([inputs.lost] if with_walk else [])]
        return lambda: getattr(gridwalk, name)(*arguments, time_limit=LIMIT)

    def command(inputs: Inputs) -> tuple[list[str], str]:
        walk = [inputs.lost.moves] if with_walk else []
        return [name, "-", *walk, "--time-limit", str(LIMIT)], str(getattr(inputs, subject))

    return Operation(api, command, page)


def pasting(page: Page, inputs: Inputs) -> Step:
    page.evaluate("(text) => navigator.clipboard.writeText(text)", str(inputs.level))
    shown = page.locator(f"[data-testid=board][data-rows='{inputs.side}']")
    return in_turn(lambda: page.keyboard.press("ControlOrMeta+V"), lambda: shown.wait_for())


def generating(page: Page, inputs: Inputs) -> Step:
    press(page, "Play", "A fresh puzzle", "Longcat" if inputs.puzzle == "slide" else "Kaeru Jump", "Medium")
    for label, value in (("Rows", inputs.side), ("Columns", inputs.side), ("Seed", inputs.seed)):
        page.get_by_label(label, exact=True).fill(str(value))
    return in_turn(lambda: press(page, "Generate"), lambda: page.get_by_test_id("level").wait_for())


def watching(page: Page, inputs: Inputs) -> Step:
    follow(page, level_link(inputs))
    press(page, "Menu", "Edit", "Learn")
    counted = page.locator("[data-testid=rules]:has(.bar):not(:has-text('…'))")
    return in_turn(lambda: press(page, "Watch the search"), lambda: counted.wait_for())


def saving_sheet(page: Page, inputs: Inputs) -> Step:
    follow(page, inputs.pack)
    press(page, "Menu", "Share", "Share the whole pack")

    def save() -> None:
        with page.expect_download():
            press(page, "Save the sheet")

    return save


def reading_picture(page: Page, inputs: Inputs) -> Step:
    follow(page, level_link(inputs))
    press(page, "Menu", "Edit")
    picture = page.screenshot()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Use a screenshot").click()

    def read() -> None:
        chooser.value.set_files({"name": "level.png", "mimeType": "image/png", "buffer": picture})
        page.locator(".corrections").wait_for()

    return read


def opening_library(page: Page, inputs: Inputs) -> Step:
    codes = [link.encode(scribble(inputs.puzzle, 9, 0.2, inputs.seed + n)) for n in range(50 * inputs.times)]
    records = {f"gridwalk:drawing:{n}": json.dumps({"code": code, "time": n}) for n, code in enumerate(codes)}
    page.evaluate("(records) => void Object.assign(localStorage, records)", records)
    page.reload()
    drawing = page.locator("[data-testid=saved] [data-code]").first
    return in_turn(lambda: press(page, "Open"), lambda: drawing.wait_for())


def opening_pack(page: Page, inputs: Inputs) -> Step:
    code, examined = inputs.pack, page.locator("[data-testid=pack]:not(:has-text('Checking'))")
    return in_turn(
        lambda: follow(page, code), lambda: press(page, "Menu", "Edit", "Pack"), lambda: examined.wait_for()
    )


def after_hint(awaited: str) -> Callable[[Page, Inputs], Step]:
    return pressing(lambda inputs: link.encode(inputs.level, inputs.lost), [], "Hint", awaited)


OPERATIONS = {
    "read": Operation(
        lambda i: partial(gridwalk.parse, str(i.level)),
        lambda i: (["convert", "--to", "text"], str(i.level)),
        pasting,
    ),
    "solve": asking("solve", "level", pressing(level_link, ["Menu"], "Solve", "[data-testid=result]")),
    "count": asking("count", "level", pressing(level_link, ["Menu"], "Edit", "[data-count=one]")),
    "longest": asking(
        "longest", "drawing", pressing(drawing_link, ["Menu"], "Solve", "[data-testid=attempt]")
    ),
    "hint": asking("hint", "level", pressing(level_link, [], "Hint", ".card.solved")),
    "explain": asking("explain", "level", after_hint("[data-testid=why]"), with_walk=True),
    "grade": asking("grade", "level", pressing(level_link, ["Menu"], "Edit", "[data-count=one] span")),
    "trace": asking("trace", "level", watching),
    "repair": asking(
        "repair",
        "drawing",
        pressing(drawing_link, ["Menu", "Edit", "Solve"], "Make solvable", ".study .primary"),
    ),
    "generate": Operation(
        lambda i: partial(
            gridwalk.generate,
            i.puzzle,
            size=(i.side, i.side),
            seed=i.seed,
            difficulty="medium",
            fixed_start=True,
        ),
        lambda i: (
            [
                "generate",
                i.puzzle,
                f"--size={i.side}x{i.side}",
                f"--seed={i.seed}",
                "--difficulty=medium",
                "--fixed-start",
            ],
            "",
        ),
        generating,
    ),
    "sheet": Operation(
        lambda i: partial(gridwalk.convert, gridwalk.parse(i.pack), "sheet"),
        lambda i: (["convert", "--to", "sheet"], i.pack),
        saving_sheet,
    ),
    "screenshot": Operation(None, None, reading_picture),
    "library": Operation(None, None, opening_library),
    "pack": Operation(
        lambda i: partial(gridwalk.parse, i.pack),
        lambda i: (["convert", "--to", "text"], i.pack),
        opening_pack,
    ),
}
