// Starts Pyodide from files in memory. A worker from a data: URL can reach no others.
// Pyodide's scripts are bundled in, since WebKit lets such a worker import nothing from a blob: URL.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import {PyodideAPI} from "pyodide" */
/** @import {PackedFiles} from "./protocol.js" */

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * @param {PackedFiles} packed
 * @returns {Promise<Files>}
 */
export async function unpackFiles(packed) {
  const entries = Object.entries(packed).map(async ([name, text]) => {
    try {
      const stream = new Response(decodeBase64(text)).body?.pipeThrough(new DecompressionStream("gzip"));
      return [name, new Uint8Array(await new Response(stream).arrayBuffer())];
    } catch (cause) {
      throw new Error(`${name} could not be unpacked.`, { cause });
    }
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * @param {Files} files  With a `snapshot`, Python's memory is restored from that.
 * @param {Parameters<typeof loadPyodide>[0]} [options]
 * @returns {Promise<PyodideAPI>}
 */
export async function startPyodide(files, options) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => respondFrom(files, String(address));
  try {
    return await Promise.race([
      instantiationFailure(),
      loadPyodide({
        indexURL: "memory://pyodide/",
        createPyodideModule,
        _loadSnapshot: files.snapshot,
        ...options,
      }),
    ]);
  } finally {
    globalThis.fetch = fetch; // Lets go of the files.
  }
}

/**
 * When its WebAssembly cannot be instantiated, `loadPyodide` logs a warning and never settles.
 * @returns {Promise<never>}
 */
function instantiationFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (...parameters) => {
      const instance = instantiateStreaming(...parameters);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * @param {Files} files
 * @param {string} address
 */
function respondFrom(files, address) {
  const name = address.slice(address.lastIndexOf("/") + 1);
  if (!(name in files)) throw new TypeError(`${name} is missing.`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(files[name], { headers: { "Content-Type": type } });
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decodeBase64(text) {
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(text);
  }
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
