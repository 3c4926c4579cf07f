// The fake solver can do what the real bridge does, and nothing else.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Breach, CONTRACT } from "./contract.js";
import { fakeSolver, reason, refusal } from "./fake-solver.js";

const board = { puzzle: "slide", rows: [".."] };
const SOLVED = { status: "solved", start: [0, 0], moves: "R", optimal: true, reason: null };

test("every recorded exchange can be played", async () => {
  for (const [op, samples] of Object.entries(CONTRACT)) {
    for (const { request, progress, result, error } of samples) {
      const { ask, asked } = fakeSolver();
      const reports = [];
      const reply = ask({ op, ...request }, { onProgress: (each) => reports.push(each) });
      const outcome = reply.catch((refused) => refused.kind);
      progress.forEach(asked[0].report);
      await (error ? asked[0].refuse(error) : asked[0].answer(result));
      assert.deepEqual([reports, await outcome], [progress, result ?? error.kind]);
    }
  }
});

test("a request that the bridge does not take is a breach", () => {
  for (const request of [
    { op: "ponder", board },
    { op: "solve" },
    { op: "solve", board, timeLimit: 3 },
    { op: "solve", board, limit: 2 },
    { op: "solve", board: { ...board, rows: 1 } },
    { op: "solutions", board, limit: "2" },
    { op: "solutions", board, limit: undefined },
    { op: "convert", board, to: "pdf" },
  ]) {
    const breaches = [];
    assert.throws(() => fakeSolver((breach) => breaches.push(breach)).ask(request), Breach);
    assert.equal(breaches.length, 1);
  }
});

test("a reply that the bridge never gives is a breach", () => {
  const { ask, asked } = fakeSolver();
  ask({ op: "solve", board });
  for (const change of [
    { reason: undefined },
    { walk: null },
    { status: "done" },
    { status: "unsolvable" },
    { moves: null },
    { start: [0] },
    { optimal: null },
    { optimal: false, reason: { kind: "time" } },
    { optimal: false, reason: reason("boredom") },
  ]) {
    assert.throws(() => asked[0].answer({ ...SOLVED, ...change }), Breach);
  }
  assert.throws(() => asked[0].report({ settled: 0.5 }), Breach);
  assert.throws(() => asked[0].refuse(refusal("no_board")), Breach);
});

test("a page that swallows a breach still fails", () => {
  const statuses = ["solve", "ponder"].map((op) => {
    const script = `
      import { fakeSolver } from "${new URL("fake-solver.js", import.meta.url)}";
      try { fakeSolver().ask(${JSON.stringify({ op, board })}); } catch {}`;
    return spawnSync(process.execPath, ["--input-type=module", "--eval", script]).status;
  });
  assert.deepEqual(statuses, [0, 1]);
});
