// Wins, and the help taken on the way to one. Deleting a game touches neither.

/**
 * @typedef {{time: number, zone: number}} Moment  `zone` is in minutes behind UTC, where it happened.
 * @typedef {{hints?: number, sawSolution?: boolean, begun?: Moment}} Effort  What came before the first win.
 * @typedef {Effort & Partial<Moment> & {moves: number}} Win  The first one, with the fewest moves of any.
 */

export const WIN = "win:";
export const EFFORT = "help:";

/** @returns {Moment} */
export const now = () => ({ time: Date.now(), zone: new Date().getTimezoneOffset() });

/** @param {(Moment | undefined)[]} moments */
const earliest = (...moments) =>
  moments.filter((each) => each?.time).sort((a, b) => Number(a?.time) - Number(b?.time))[0];

/** @param {Store} store */
export function createWins(store) {
  /** @param {string} code @returns {Win | null} */
  function get(code) {
    const win = store.get(WIN + code);
    return Number.isInteger(win?.moves) ? win : null;
  }

  /** @param {string} key */
  const isWhole = (key) => get(key.slice(WIN.length)) !== null;

  /** @param {string} code @param {Win} win */
  function add(code, win) {
    const ours = get(code) ?? win;
    const first = (win.time ?? Infinity) < (ours.time ?? Infinity) ? win : ours;
    const begun = earliest(ours.begun, win.begun, effortOn(code).begun);
    const text = JSON.stringify({ ...first, begun, moves: Math.min(ours.moves, win.moves) });
    if (text !== store.text(WIN + code)) store.setText(WIN + code, text);
    if (store.text(EFFORT + code)) store.remove(EFFORT + code);
  }

  /** @param {string} code @returns {Effort} */
  const effortOn = (code) => store.get(EFFORT + code) ?? {};

  /** Joins this with what is known. Once the board is won, only an earlier beginning counts.
   * @param {string} code @param {Effort} effort */
  function addEffort(code, { hints, sawSolution, begun }) {
    const ours = effortOn(code);
    const text = JSON.stringify({
      hints: Math.max(Number(ours.hints) || 0, Number(hints) || 0),
      sawSolution: Boolean(ours.sawSolution || sawSolution),
      begun: earliest(ours.begun, begun),
    });
    const win = get(code);
    if (win && begun) add(code, { ...win, begun });
    if (!win && text !== store.text(EFFORT + code)) store.setText(EFFORT + code, text);
  }

  return {
    get,
    add,
    addEffort,
    /** @param {string} code */
    addHint: (code) => addEffort(code, { hints: (Number(effortOn(code).hints) || 0) + 1 }),
    /** @param {string} code @param {number} moves */
    record: (code, moves) => add(code, { ...effortOn(code), ...now(), moves }),
    count: () => store.keys(WIN).filter(isWhole).length,
    isAny: () => store.keys(WIN).some(isWhole),
  };
}
