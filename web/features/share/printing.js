// A pack on paper. The solver's renderer makes the sheet, so it is the one that the command line gives.

/** @import {Pack} from "../../model/pack.js" */
import { gameName } from "../../board/wording.js";
import { shownLanguage, t, tFor } from "../../locales/index.js";
import { encodePack, toLine } from "../../model/pack.js";
import { PUZZLES } from "../../puzzles/index.js";

/** @typedef {{html: string, body: string, style: string}} Sheet */

export const SHEET_SLOT = "sheet";
const WORDS = ["puzzles", "answers", "unsolvable", "unknown", "several"];
const GRADES = ["easy", "medium", "hard"];

function sheetWords() {
  const games = PUZZLES.flatMap((puzzle) =>
    puzzle.games.flatMap((name, start) => [
      [name, gameName({ puzzle, start })],
      [`${name}.rules`, tFor({ puzzle, start }, puzzle.ruleExamples ? "paper" : "rule")],
    ]),
  );
  return [
    ["language", shownLanguage()],
    ...WORDS.map((word) => [word, t(`sheet.${word}`)]),
    ...GRADES.map((grade) => [grade, t(`grade.${grade}`)]),
    ...games,
  ];
}

/** @param {Session} session @param {Pack} pack @returns {Promise<Sheet>} */
export function makeSheet({ jobs }, pack) {
  return jobs.ask(
    { op: "sheet", code: encodePack(pack), words: sheetWords() },
    { scope: "dialog", slot: SHEET_SLOT },
  );
}

/** The board on show, under the name of its drawing.
 * @param {Session} session @returns {Pack} */
export function packOfOne({ board, saved, place }) {
  return {
    boards: [board.value],
    title: toLine(String(saved.drawings.get(place.value.drawing)?.name ?? "")),
    author: "",
  };
}

/**
 * The page's policy allows no frame and no inline style, so on paper the sheet takes the page's own place.
 * A phone's preview reads the page after `print` has returned, so it stays until the user does something else.
 * @param {Session} session @param {Pack} pack
 */
export async function printSheet(session, pack) {
  const sheet = await makeSheet(session, pack).catch(session.notices.report);
  if (!sheet) return;
  const paper = Object.assign(document.createElement("div"), { className: "paper", innerHTML: sheet.body });
  const rules = new CSSStyleSheet();
  rules.replaceSync(`@media print { ${sheet.style} }`);
  document.adoptedStyleSheets = [rules];
  document.querySelector(".paper")?.remove();
  document.body.append(paper);
  print();
  for (const type of ["pointerdown", "keydown", "popstate"])
    addEventListener(type, () => paper.remove(), { once: true, capture: true });
}
