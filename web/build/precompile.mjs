// node precompile.mjs wheel|runtime INPUT_DIR OUTPUT_DIR
// Bytecode suits only the Python that made it, so this runs precompile.py inside Pyodide.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { describeError } from "../solver/errors.js";
import { installGridwalk } from "../solver/install.js";

/**
 * @param {string} task
 * @param {string} inputDir
 * @param {string} outputDir
 */
async function precompile(task, inputDir, outputDir) {
  const inputs = Object.fromEntries(
    readdirSync(inputDir).map((name) => [name, new Uint8Array(readFileSync(join(inputDir, name)))]),
  );
  // The seed fixes the order of sets in bytecode, so that builds repeat byte for byte.
  // Tracebacks keep their lines, but lose their columns, which add much to the download.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  if (task === "wheel") await installGridwalk(pyodide, inputs);

  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  const outputs = pyodide.globals.get(`compile_${task}`)(pyodide.toPy(inputs));
  for (const name of outputs) writeFileSync(join(outputDir, name), outputs.get(name).toJs());
}

const [task, inputDir, outputDir] = process.argv.slice(2);
// Left to Node, an error would come with its line of source: all of minified Pyodide.
await precompile(task, inputDir, outputDir).catch((error) => {
  console.error(describeError(error));
  process.exitCode = 1;
});
