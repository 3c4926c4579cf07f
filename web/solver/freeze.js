// The worker's side of a snapshot.

/** @import {PackedFiles} from "./protocol.js" */
import { wheelIn } from "./install.js";
import { bytesOf, startPyodide, unpackFiles } from "./runtime.js";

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

/** @param {PackedFiles} packed @returns {Promise<PackedFiles>} */
export async function freeze(packed) {
  const files = await unpackFiles(packed);
  const pyodide = await startPyodide(files, { _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/wheel", files[wheelIn(files)]);
  pyodide.FS.writeFile("/tmp/bytecode", files["bytecode.zip"]);
  pyodide.runPython(IMPORT_ALL);
  const memory = new Response(/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot()));
  const snapshot = await new Response(memory.body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return {
    ...Object.fromEntries(RUNTIME.map((name) => [name, bytesOf(packed[name])])),
    snapshot: new Uint8Array(snapshot),
  };
}

/** The worker's door to gridwalk, in a Python that was restored.
 * @param {import("pyodide").PyodideAPI} pyodide */
export function thaw(pyodide) {
  // Or every visit would draw the same numbers.
  pyodide.runPython("import random; random.seed()");
  return pyodide.pyimport("gridwalk.bridge");
}
