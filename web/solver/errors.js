/** @import {Refusal} from "./protocol.js" */

/** Python refused the request, as it does malformed board text. The solver still works. */
export class RequestError extends Error {
  /** @param {Refusal} refusal */
  constructor({ kind, message, line, column, values }) {
    super(message);
    this.name = "RequestError";
    this.kind = kind;
    this.line = line;
    this.column = column;
    this.values = values;
  }
}

/** Pyodide could not start, or died at work. The next question starts it afresh. */
export class SolverFailure extends Error {
  /**
   * @param {"start" | "crash"} stage
   * @param {string} detail
   */
  constructor(stage, detail) {
    super(detail);
    this.name = "SolverFailure";
    this.stage = stage;
  }
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function describeError(error) {
  // Emscripten throws objects that have a message but are no Error.
  return error instanceof Object && "message" in error ? String(error.message) : String(error);
}
