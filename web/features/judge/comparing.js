import { solutionRoute } from "../../model/rules.js";

/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** Whether a judge's line is a walk.
 * @param {string} line */
export const isMoves = (line) => /^[URDL]+$/.test(line);

/** Where the judge asks for moves, any that solve the board are right.
 * @param {Board} board @param {string[]} expected @param {string[]} given */
function isOtherSolution(board, expected, given) {
  const asksForMoves = expected.length === 1 && isMoves(expected[0]);
  return Boolean(
    asksForMoves &&
      board.start &&
      given[0] &&
      solutionRoute(board, { start: board.start.cell, moves: given[0] }),
  );
}

/**
 * Compares as judges do, word by word.
 * @param {Board[]} boards @param {string[]} lines  The judge's, for as many boards as are answered. @param {string} output
 * @returns {{at: number, expected: string, given: string} | {surplus: string} | null} null if it all agrees
 */
export function firstDifference(boards, lines, output) {
  const words = wordsOf(output);
  /** For each word, the line that it stands in. */
  const homes = output.split("\n").flatMap((line) => wordsOf(line).map(() => line.trim()));
  let position = 0;
  for (const [at, line] of lines.entries()) {
    const expected = wordsOf(line);
    const given = words.slice(position, position + expected.length);
    const isRight = given.join() === expected.join() || isOtherSolution(boards[at], expected, given);
    const wrong = position + expected.findIndex((word, index) => word !== given[index]);
    if (!isRight) return { at, expected: line, given: homes[wrong] ?? given.join(" ") };
    position += expected.length;
  }
  return lines.length === boards.length && position < words.length ? { surplus: words[position] } : null;
}
