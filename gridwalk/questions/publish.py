"""Packs, pictures and sheets. Some need solving, so this stands above both formats and questions."""

from collections.abc import Callable

from gridwalk.errors import GridwalkError
from gridwalk.formats import link, packs
from gridwalk.formats.packs import Pack
from gridwalk.paper.sheet import sheet
from gridwalk.paper.svg import svg
from gridwalk.questions.examine import examining
from gridwalk.result import Examined
from gridwalk.task import Memory, Task


def publish(
    pack: Pack,
    form: str,
    run: Callable[[Task[Examined]], Examined],
    memory: Callable[[], Memory],
    solution: bool = False,
    site_url: str | None = None,
) -> str:
    """`run` and `memory` give each board's search its limits."""
    if form == "pack":
        return link.address(packs.encode(pack), site_url)
    if form == "sheet":
        return sheet(pack, [run(examining(board, memory())) for board in pack.boards]).html
    if len(pack.boards) > 1:
        raise GridwalkError(
            "bad_argument", name="the input of svg", expected="one board; a sheet holds several"
        )
    [board] = pack.boards
    found = run(examining(board, memory())) if solution else Examined("unknown")
    return svg(board, found.walk, found.reason.cells if found.reason else (), pack.title, pack.author)
