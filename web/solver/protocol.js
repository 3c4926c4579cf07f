// The messages between the client and its worker. This file holds only types.

/**
 * A question for `gridwalk.bridge.Job`, which alone knows the operations.
 * @typedef {{op: string, [field: string]: unknown}} Request
 */

/**
 * @typedef {object} Progress
 * @property {number | null} settled The share of the board that is decided, where the search can tell.
 * @property {{start: [number, number], moves: string} | null} best A walk better than all before it.
 * @property {unknown} [proposal] A repair smaller than all before it, in the shape of a repair's result.
 * @property {string} [cells] In base64, a bit for each cell from the lowest bit up: whether it is settled.
 */

/**
 * Why Python refused a request.
 * @typedef {object} Refusal
 * @property {string} kind
 * @property {string} message
 * @property {number | null} line
 * @property {number | null} column
 * @property {Record<string, string | number>} values
 */

/** @typedef {{progress: Progress} | {result: unknown} | {error: Refusal}} Reply */

/** @typedef {Record<string, string>} PackedFiles File names, each with its content as gzip in base64. */

/**
 * All that a start from a snapshot needs, unpacked, since unpacking would double its time.
 * @typedef {{files: Record<string, Uint8Array<ArrayBuffer>>, checksum: number}} Frozen
 */

/**
 * @typedef {{type: "start" | "snapshot" | "host", files: PackedFiles}
 *   | {type: "restore", frozen: Frozen}
 *   | {type: "ask", id: number, request: string}
 *   | {type: "pause", id: number, paused: boolean}
 *   | {type: "cancel", id: number}} ToWorker
 */

/**
 * @typedef {{type: "ready"}
 *   | {type: "snapshot", frozen: Frozen}
 *   | {type: "reply", id: number, reply: Reply}
 *   | {type: "cancelled", id: number}
 *   | {type: "died", detail: string}} FromWorker
 */

export {};
