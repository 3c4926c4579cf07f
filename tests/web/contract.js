// Checks requests and replies against samples from the real bridge. It knows nothing of the page.

import { readFileSync } from "node:fs";

/** For each operation, its samples: {request, progress, result} or {request, progress, error}. */
export const CONTRACT = JSON.parse(readFileSync(new URL("../bridge-contract.json", import.meta.url), "utf8"));

/** Fields that hold one of a few words. These, like true and false, are part of a shape. */
const WORDS = ["status", "kind", "difficulty", "to"];

/** Equal for values that differ only in their numbers, their text and the length of a list that is not empty. */
function shapeOf(value, field) {
  if (value === null || typeof value === "boolean" || WORDS.includes(field)) return JSON.stringify(value);
  if (typeof value !== "object") return typeof value;
  if (Array.isArray(value)) {
    const shapes = value.map((each) => shapeOf(each));
    const isCell = shapes[0] === "number";
    return `[${isCell ? shapes : [...new Set(shapes)].sort()}]`;
  }
  const fields = Object.keys(value).sort();
  return `{${fields.map((name) => `${name}:${shapeOf(value[name], name)}`)}}`;
}

export class Breach extends Error {
  constructor(what) {
    super(`${what}\nIf the real bridge does this, add a sample: see tests/bridge_contract.py.`);
  }
}

function samplesOf(op) {
  if (!Object.hasOwn(CONTRACT, op)) throw new Breach(`The bridge has no operation ${op}.`);
  return CONTRACT[op];
}

function checkShape(what, value, real, field) {
  const shapes = new Set(real.map((each) => shapeOf(each, field)));
  const shape = shapeOf(value, field);
  if (!shapes.has(shape)) throw new Breach(`${what} is never ${shape}, but:\n${[...shapes].join("\n")}`);
}

export function checkRequest(request) {
  // As the client sends it.
  const { op, ...fields } = JSON.parse(JSON.stringify(request));
  const real = samplesOf(op).map((sample) => sample.request);
  for (const [field, value] of Object.entries(fields)) {
    const values = real.filter((each) => field in each).map((each) => each[field]);
    if (values.length === 0) throw new Breach(`${op} takes no ${field}.`);
    checkShape(`The ${field} of ${op}`, value, values, field);
  }
  if (!real.some((each) => Object.keys(each).every((field) => field in fields))) {
    throw new Breach(`${op} needs more than {${Object.keys(fields)}}.`);
  }
}

/** `part` is "result", "error" or "progress". */
export function checkReply(op, part, value) {
  const real = samplesOf(op).flatMap((sample) => sample[part] ?? []);
  checkShape(`The ${part} of ${op}`, value, real);
}
