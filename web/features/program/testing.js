// Testing a student's program: the solver chooses the inputs and judges, and a sandbox runs it.

/** @import {WireBoard} from "../../puzzles/index.js" */
import { computed, signal } from "@preact/signals";
import { perSession } from "../../session/context.js";
import { createSandbox } from "../../solver/sandbox.js";

/**
 * @typedef {object} Failure
 * @property {"wrong" | "crash" | "timeout" | "flood"} kind
 * @property {string} input
 * @property {string} expected
 * @property {string} output
 * @property {string} errors
 * @property {number | null} case  From 1, of `cases`, if it can be told. `board` and `walk` are that case's.
 * @property {number} cases
 * @property {WireBoard} board
 * @property {Walk | null} walk
 * @property {{legal_moves: number, reason: Reason | null, walk: Walk} | null} fault  In the walk that was printed.
 * @property {boolean} is_doubtful  Whether the judge may never set such a board.
 *
 * @typedef {object} Findings
 * @property {{text: string, time_limit: number} | null} run  The next.
 * @property {number} share  Of the test that is done.
 * @property {boolean} is_shrinking
 * @property {number} boards  That it got right.
 * @property {[rows: number, cols: number]} largest
 * @property {{board: WireBoard, input: string, seconds: number}[]} times
 * @property {number} time_limit
 * @property {Failure | null} failure
 * @property {string | null} mistake
 *
 * @typedef {object} Test
 * @property {Puzzle} puzzle
 * @property {string} source
 * @property {boolean} isSlow  Whether it times the costliest boards.
 * @property {"running" | "done" | "stopped" | "broken"} phase
 * @property {Findings} [findings]  Missing while Python starts.
 * @property {{lacking: string, errors: string}} [limit]  What the browser could not do for the program.
 */

const MOST_BYTES = 1 << 20;
const SLOT = "program";
const REPLACED = "program.replaced";

/**
 * Tells a program from a board, a link or a picture. Every solution has to print.
 * @param {File | string} content
 */
export const isProgram = (content) =>
  content instanceof File ? /\.py\w?$/i.test(content.name) : /\b(print|write\w*)\s*\(/.test(content);

export const testingOf = perSession(({ board, jobs, saved, notices }) => {
  const test = signal(/** @type {Test | null} */ (null));
  /** @type {ReturnType<typeof createSandbox> | null} */
  let sandbox = null;
  const isBusy = computed(() => test.value?.phase === "running");

  /** @param {Partial<Test>} last */
  function finish(last) {
    jobs.cancel(SLOT);
    sandbox?.close();
    sandbox = null;
    if (isBusy.peek() && test.value) test.value = { ...test.value, ...last };
  }

  /** @param {Test} begun @param {NonNullable<typeof sandbox>} own */
  async function examine(begun, own) {
    await own.ready();
    let outcome = null;
    while (own === sandbox) {
      const request = { op: "stress", puzzle: begun.puzzle.name, slow: begun.isSlow, outcome };
      /** @type {Findings | {lost: true}} */
      const findings = await jobs.ask(request, { scope: "page", slot: SLOT });
      if ("lost" in findings) return finish({ phase: "broken" });
      test.value = { ...begun, findings };
      if (!findings.run) return finish({ phase: "done" });
      outcome = await own.run(findings.run);
      const { lacking, errors } = outcome;
      // A failure that is found already still stands.
      const limit = lacking && !findings.failure ? { lacking, errors } : undefined;
      if (lacking && own === sandbox) return finish({ phase: "done", limit });
    }
  }

  /** @param {number} size */
  function isTooLarge(size) {
    if (size > MOST_BYTES)
      notices.show({ tone: "error", key: "program.tooLarge", values: { limit: MOST_BYTES >> 20 } });
    return size > MOST_BYTES;
  }

  return {
    test: computed(() => test.value),
    isBusy,
    stop: () => finish({ phase: "stopped" }),

    /** @param {Puzzle} puzzle @param {boolean} isSlow */
    begin(puzzle, isSlow) {
      const source = saved.programs.get(puzzle.name);
      if (isTooLarge(new Blob([source]).size)) return;
      finish({});
      const own = createSandbox(source.replace(/^\uFEFF/, ""));
      sandbox = own;
      test.value = { puzzle, source, isSlow, phase: "running" };
      examine(test.value, own).catch(() => own === sandbox && finish({ phase: "broken" }));
    },

    /** @param {Puzzle} puzzle @param {string} text @returns {boolean} whether it was taken */
    write({ name }, text) {
      if (isTooLarge(text.length)) return false;
      saved.programs.put(name, text);
      // Its Undo would now take this edit too.
      if (notices.shown.peek()?.key === REPLACED) notices.show(null);
      return true;
    },

    /**
     * Takes it in place of the program for the problem in front, with an Undo.
     * @param {File | string} content
     */
    async open(content) {
      const [{ name }, file] = [board.value.puzzle, new Blob([content])];
      if (isTooLarge(file.size)) return;
      const text = await file.text().catch(() => null);
      const before = saved.programs.get(name);
      if (text === null || text.includes("\0"))
        return notices.show({ tone: "error", key: "program.notText" });
      saved.programs.put(name, text);
      notices.dropError();
      const action = { key: "undo", run: () => saved.programs.put(name, before) };
      if (before.trim()) notices.show({ tone: "info", key: REPLACED, action });
    },
  };
});
