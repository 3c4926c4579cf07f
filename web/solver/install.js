// The Python side of start-up. The build runs it too, to learn which modules are worth precompiling.

/** @import {PyodideAPI} from "pyodide" */

/** @param {Record<string, Uint8Array>} files */
export function wheelIn(files) {
  const wheel = Object.keys(files).find((name) => name.startsWith("gridwalk-"));
  if (!wheel) throw new Error("The gridwalk wheel is missing.");
  return wheel;
}

/**
 * Have micropip install the gridwalk wheel.
 * @param {PyodideAPI} pyodide
 * @param {Record<string, Uint8Array>} files micropip.whl, gridwalk's wheel and, if made yet, bytecode.zip.
 */
export async function installGridwalk(pyodide, files) {
  const wheel = wheelIn(files);
  const extractDir = pyodide.pyimport("site").getsitepackages()[0];

  pyodide.unpackArchive(files["micropip.whl"], "zip", { extractDir });
  pyodide.FS.writeFile(`/tmp/${wheel}`, files[wheel]);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${wheel}`, { deps: false });
  if ("bytecode.zip" in files) pyodide.unpackArchive(files["bytecode.zip"], "zip", { extractDir });
}
