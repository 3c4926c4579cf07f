// A student's program for each judge problem. It is only ever text here.

export const PROGRAM = "program:";

/** @param {Store} store */
export function createPrograms(store) {
  /** @param {string} problem */
  const get = (problem) => String(store.get(PROGRAM + problem)?.text ?? "");
  /** @param {string} problem @param {string} text */
  const put = (problem, text) => store.set(PROGRAM + problem, { text });

  return {
    get,
    put,

    /** Ours stays, and another from a backup follows it as a comment.
     * @param {string} problem @param {string} theirs */
    merge(problem, theirs) {
      const [ours, comment] = [get(problem), theirs.replace(/^/gm, "# ")];
      if (!ours.trim()) put(problem, theirs);
      else if (theirs.trim() && !ours.includes(theirs) && !ours.includes(comment))
        put(problem, `${ours}\n\n${comment}`);
    },
  };
}
