"""A pack as one HTML file with no scripts: the rules, the puzzles, and the answers on pages of their own."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from gridwalk.board import Board
from gridwalk.formats.packs import Pack
from gridwalk.paper.svg import svg
from gridwalk.puzzles import PUZZLES
from gridwalk.result import Examined

# It names no paper, and three rows fit both A4 and Letter.
STYLE = """\
@page { margin: 12mm }
.sheet { max-width: 186mm; margin: auto; background: #fff; color: #000; font: 10pt/1.3 sans-serif }
.sheet :is(h1, h2, p) { margin: 0 0 1.5mm; overflow-wrap: anywhere }
.sheet h1, .sheet h2 { display: block; font-size: 17pt }
.sheet figure { display: inline-block; width: 50%; margin: 3mm 0 0; vertical-align: top; break-inside: avoid }
.sheet figcaption { margin: 0 0 1mm; text-align: center }
.sheet svg { display: block; max-width: 96%; max-height: 60mm; margin: auto }
.sheet .answers { break-before: page }
.sheet .answers figure { width: 33.3% }
.sheet .answers svg { max-height: 50mm }
.sheet :is(.puzzles, .answers) .large { width: 100% }
.sheet :is(.puzzles, .answers) .large svg { max-height: 170mm }
"""
WORDS = {
    "language": "en",
    "puzzles": "Puzzles",
    "answers": "Answers",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "unsolvable": "no solution",
    "unknown": "not solved",
    "several": "one of several",
}
# Longer sides make the cells of a small picture too small to write in, or to draw through.
LARGE_STONES, LARGE_FLOOR = 10, 18

Words = Mapping[str, str]  # in place of WORDS, and of each game's title and rules under its name


class Sheet(NamedTuple):
    """`body` is the part of `html` that `STYLE` needs."""

    html: str
    body: str


def sheet(pack: Pack, findings: Sequence[Examined], translated: Words | None = None) -> Sheet:
    games = [PUZZLES[board.puzzle].game_of(board) for board in pack.boards]
    english = {**WORDS, **{game.name: game.title for game in games}}
    english |= {f"{game.name}.rules": game.rules for game in games}
    words = {key: escape((translated or {}).get(key, text)) for key, text in english.items()}
    title = escape(pack.title) or words["puzzles"]
    names = list(dict.fromkeys(game.name for game in games))

    def figures(are_answers: bool) -> Iterator[str]:
        for number, (board, game, found) in enumerate(zip(pack.boards, games, findings, strict=True), 1):
            notes = [game.name if len(names) > 1 else None, found.difficulty]
            if are_answers:
                notes = ["several" if found.count == 2 else None if found.walk else found.status]
            caption = f"<b>{number}</b> " + " · ".join(words[note] for note in notes if note)
            drawing = svg(board, found.walk if are_answers else None, title=str(number))
            kind = ' class="large"' if _is_large(board) else ""
            yield f"<figure{kind}><figcaption>{caption}</figcaption>{drawing}</figure>"

    body = "\n".join(
        [
            '<div class="sheet">',
            f'<h1 dir="auto">{title}</h1>',
            *([f'<p dir="auto">{escape(pack.author)}</p>'] if pack.author else []),
            *(f"<p><b>{words[name]}</b> {words[f'{name}.rules']}</p>" for name in names),
            f'<section class="puzzles">{"".join(figures(False))}</section>',
            f'<section class="answers"><h2>{words["answers"]}</h2>{"".join(figures(True))}</section>',
            "</div>",
        ]
    )
    head = (
        f'<!doctype html>\n<html lang="{words["language"]}">\n<meta charset="utf-8">\n'
        f'<meta name="viewport" content="width=device-width">\n<title>{title}</title>'
    )
    return Sheet(f"{head}\n<style>\n{STYLE}</style>\n{body}\n</html>", body)


def _is_large(board: Board) -> bool:
    limit = LARGE_FLOOR if PUZZLES[board.puzzle].leaves_trail else LARGE_STONES
    return max(board.height, board.width) > limit
