import { setImmediate as settle } from "node:timers/promises";
import { RequestError, SolverFailure } from "../../web/solver/errors.js";
import { checkReply, checkRequest } from "./contract.js";

/** The page catches whatever its solver throws, so a breach is raised where nothing can catch it. */
function raise(breach) {
  queueMicrotask(() => {
    throw breach;
  });
}

/**
 * A solver that ignores aborts, answers when the test says so, and can do only what the real one does.
 * Each of `asked` is a request, its options, and the ways to reply to it.
 */
export function fakeSolver(onBreach = raise) {
  const asked = [];

  function ask(request, options = {}) {
    try {
      checkRequest(request);
    } catch (breach) {
      onBreach(breach);
      throw breach;
    }
    const { op } = request;
    return new Promise((resolve, reject) => {
      asked.push({
        ...request,
        signal: options.signal,
        paused: options.paused,
        report(progress) {
          checkReply(op, "progress", progress);
          options.onProgress?.(progress);
        },
        answer(result) {
          checkReply(op, "result", result);
          return settle(resolve(result));
        },
        refuse(error) {
          checkReply(op, "error", error);
          return settle(reject(new RequestError(error)));
        },
        crash: () => settle(reject(new SolverFailure("crash", "gone"))),
      });
    });
  }

  return { ask, asked, answer: (result) => asked.at(-1).answer(result) };
}

export const reason = (kind, cells = []) => ({ kind, cells, message: "" });
export const refusal = (kind, values = {}) => ({ kind, message: "", line: null, column: null, values });
