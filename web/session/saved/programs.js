// A student's program for each judge problem. It is only ever text here.

export const PROGRAM = "program:";

/** @param {any} record */
const textOf = (record) => String(record?.text ?? "");

/** One record from two: our program stays, and another follows it as a comment.
 * @param {unknown} ourRecord @param {unknown} theirRecord */
export function mergedPrograms(ourRecord, theirRecord) {
  const [ours, theirs] = [textOf(ourRecord), textOf(theirRecord)];
  const comment = theirs.replace(/^/gm, "# ");
  if (!ours.trim()) return { text: theirs };
  const isNew = theirs.trim() && !ours.includes(theirs) && !ours.includes(comment);
  return { text: isNew ? `${ours}\n\n${comment}` : ours };
}

/** @param {Store} store */
export const createPrograms = (store) => ({
  /** @param {string} problem */
  get: (problem) => textOf(store.get(PROGRAM + problem)),
  /** @param {string} problem @param {string} text */
  put: (problem, text) => store.set(PROGRAM + problem, { text }),
});
