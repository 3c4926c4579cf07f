// The worker's side of a snapshot.

/** @import {Frozen, PackedFiles} from "./protocol.js" */
import { wheelIn } from "./install.js";
import { startPyodide, unpackFiles } from "./runtime.js";

/** What a start needs besides the snapshot. */
const RUNTIME = ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

// Python may hold no JavaScript object, which rules out micropip. A snapshot holds no files, so all is imported.
const IMPORT_ALL = `
import gc, importlib, site, zipfile
for archive in ("/tmp/wheel", "/tmp/bytecode"):
    with zipfile.ZipFile(archive) as files:
        files.extractall(site.getsitepackages()[0])
importlib.invalidate_caches()
for name in files.namelist():
    importlib.import_module(name.replace("/__pycache__", "").split(".")[0].removesuffix("/__init__").replace("/", "."))
gc.collect()
gc.freeze()
`;

/** @param {PackedFiles} packed @returns {Promise<Frozen>} */
export async function freeze(packed) {
  const files = await unpackFiles(packed);
  const pyodide = await startPyodide(files, { _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/wheel", files[wheelIn(files)]);
  pyodide.FS.writeFile("/tmp/bytecode", files["bytecode.zip"]);
  pyodide.runPython(IMPORT_ALL);
  const snapshot = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  const kept = { ...Object.fromEntries(RUNTIME.map((name) => [name, files[name]])), snapshot };
  return { files: kept, checksum: checksumOf(kept) };
}

/** @param {Frozen} frozen */
export async function thaw({ files, checksum }) {
  if (checksumOf(files) !== checksum) throw new Error("The snapshot is damaged.");
  performance.mark("unpacked");
  const pyodide = await startPyodide(files);
  performance.mark("booted");
  // Or every visit would draw the same numbers.
  pyodide.pyimport("random").seed();
  return pyodide;
}

/** Any one changed word changes it. A worker with no origin has no `crypto.subtle`, which is slower too.
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files */
function checksumOf(files) {
  let sum = 0;
  for (const bytes of Object.values(files)) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
    for (const byte of bytes.subarray(4 * words.length)) sum = (Math.imul(sum, 31) + byte) | 0;
  }
  return sum;
}
