// A pack on paper. The solver's renderer makes the sheet, so it is the one that the command line gives.

/** @import {Session} from "../../session/session.js" */
import { gameTitle } from "../../board/wording.js";
import { shownLanguage, t, tFor } from "../../locales/index.js";
import { PUZZLES } from "../../puzzles/index.js";

/** @typedef {{html: string, body: string, style: string}} Sheet */

export const SHEET_SLOT = "sheet";
const WORDS = ["puzzles", "answers", "easy", "medium", "hard", "unsolvable", "unknown", "several"];

function sheetWords() {
  const games = PUZZLES.flatMap((puzzle) =>
    (puzzle.extras?.games ?? []).flatMap((name, start) => [
      [name, gameTitle({ puzzle, start })],
      [`${name}.rules`, tFor(puzzle, start ? "paper.fixed" : "paper.free")],
    ]),
  );
  return [["language", shownLanguage()], ...WORDS.map((word) => [word, t(`pack.${word}`)]), ...games];
}

/** @param {Session} session @param {string} code @returns {Promise<Sheet>} */
export function makeSheet({ jobs }, code) {
  return jobs.ask({ op: "sheet", code, words: sheetWords() }, { scope: "dialog", slot: SHEET_SLOT });
}

/**
 * The page's policy allows no frame and no inline style, so on paper the sheet takes the page's own place.
 * @param {Sheet} sheet @returns {() => void} what puts the page back
 */
export function printSheet({ body, style }) {
  const paper = Object.assign(document.createElement("div"), { className: "paper", innerHTML: body });
  const rules = new CSSStyleSheet();
  rules.replaceSync(`@media print { ${style} }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  document.body.append(paper);
  print();
  return () => {
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== rules);
  };
}
