// `node tests/pyodide/python.mjs MODULE ARGUMENT...` is `python -m MODULE ARGUMENT...` in Pyodide, run
// from the checkout. It sees the GRIDWALK_ variables, and the folders of GRIDWALK_LIBRARIES on its path.
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const CHECKOUT = "/checkout";
const RUN_MODULE = `
import runpy, sys

status = 0
try:
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
except SystemExit as end:
    status = int(end.code or 0)
sys.stdout.flush()
status
`;

const ownVariables = Object.entries(process.env).filter(([name]) => name.startsWith("GRIDWALK_"));
const pyodide = await loadPyodide({ env: Object.fromEntries(ownVariables) });
const sys = pyodide.pyimport("sys");

pyodide.mountNodeFS(CHECKOUT, fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir(CHECKOUT);
sys.path.insert(0, CHECKOUT);
const libraries = (process.env.GRIDWALK_LIBRARIES ?? "").split(delimiter).filter(Boolean);
for (const [number, folder] of libraries.entries()) {
  pyodide.mountNodeFS(`/library-${number}`, folder);
  sys.path.append(`/library-${number}`);
}
sys.argv = pyodide.toPy(process.argv.slice(2));

try {
  process.exitCode = pyodide.runPython(RUN_MODULE);
} catch (error) {
  // Left uncaught, it would make Node print all of Pyodide's minified source.
  console.error(error.message);
  process.exitCode = 1;
}
