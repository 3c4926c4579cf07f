// What the page knows of a puzzle. Features ask for these traits, and never for a puzzle's name.

/** @import {Table} from "../locales/index.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} name  As the wheel has it. It also ends the keys of the puzzle's own strings.
 * @property {string} letter  In a link code.
 * @property {string} symbols  Board text for a cell that is not visited, and for one that is.
 * @property {0 | 1} undrawn  The value of a cell on which nothing is drawn.
 * @property {boolean} startFaces  Whether a start may face a direction.
 * @property {boolean} movesVary  Whether the solutions of one board can differ in length.
 * @property {boolean} [isRepaired]  Whether the solver can mend its boards.
 * @property {Move} move
 * @property {[free: Look, fixed: Look]} looks  One for each of its games.
 * @property {Table} strings  In English. Each takes the place of the page's general string of that key.
 * @property {string[]} sample  What a first visit shows, as rows, with a start.
 * @property {Record<Difficulty, number>} [suggestedSides]  As on the command line. Without them, none is generated.
 * @property {RuleExample[]} [ruleExamples]
 * @property {Record<string, string>} [faultExamples]  For each rule of the teaching search, a position with `!` on its marks.
 * @property {[free: string, fixed: string]} games  Its two games, as the wheel names them.
 * @property {boolean} [leadsFixed]  Whether the game with a fixed start is the puzzle's own, and listed first.
 * @property {(fault: {kind: string, cells: Cell[]}, remaining: Board, head: Cell) => {dots?: Cell[], other?: Cell[]}} [dotsFor]
 *   The cells that a fault's sentence calls dotted. Where it speaks of two places, `other` is the second of them.
 * @property {string} [foreignFormat]  Another program's format that holds it.
 * @property {(walk: Walk) => string} [foreignAnswer]  A walk as that program takes it.
 * @property {Problem} [problem]
 */

/**
 * A puzzle, and whether its start is fixed. Any board is one too, since only the truth of `start` counts.
 * @typedef {{puzzle: Puzzle, start: unknown}} Game
 */

/**
 * The contest problem that sets the puzzle.
 * @typedef {object} Problem
 * @property {string} id  The address of its page in Learn.
 * @property {string} name
 * @property {string} address  At the judge.
 * @property {(board: Board) => boolean} takes  Whether the judge has an output for this board.
 * @property {{rows: string[], walk: Walk, output: string}} example
 *   The board that Learn opens on, its solution and the judge's output. The first rules each shorten its search.
 * @property {{name: string, rows: string, walks: Walk[]}} [pitfall]
 *   A board that students get wrong, and walks that show why. The name is in the keys of its strings.
 */

/**
 * Makes one move, closing the cells that it visits in `remaining`; or names what is in the way.
 * @typedef {(remaining: Board, from: Cell, direction: Direction, facing: Direction | null, board: Board) => Cell | string} Move
 */

/**
 * How it is drawn, in SVG, where one unit is a cell.
 * @typedef {object} Look
 * @property {string} name  Its styles hang on the class `look-NAME`.
 * @property {ComponentType<Sight>} Cells  Used from DETAILED_CELL pixels; smaller cells are plain squares.
 * @property {ComponentType<{start: Start, scale: number}>} [Start]  Only a fixed start needs it, and `Piece`.
 * @property {ComponentType<RouteProps>} Route  Its piece has the class `head`, and what shows of later moves `ahead`.
 * @property {ComponentType<{from: Cell, to: Cell, scale: number}>} Target  Marks a legal move.
 * @property {ComponentType<{}>} Brush  One drawn cell, for the tool's icon.
 * @property {ComponentType<{}>} [Piece]  The same for the start.
 */

/**
 * @typedef {{board: Board, area: Area, cell: number}} Sight  What is in sight, and a cell's side in pixels.
 * @typedef {Sight & {route: Route, position: number, scale: number}} RouteProps  `scale` enlarges the pieces.
 * @typedef {"easy" | "medium" | "hard"} Difficulty
 * @typedef {{name: string, rows: string, moves: string, barred?: string}} RuleExample
 *   A board, a walk from its start, and the move that is then barred.
 */

/** From this size, in pixels, each cell gets its own shape. So few then fit the stage that this is cheap. */
export const DETAILED_CELL = 16;

/** @param {Game} game */
export const lookOf = ({ puzzle, start }) => puzzle.looks[start ? 1 : 0];

/** The classes that give an element a game's colours.
 * @param {Game} game */
export const lookClass = (game) => `puzzle-${game.puzzle.name} look-${lookOf(game).name}`;
