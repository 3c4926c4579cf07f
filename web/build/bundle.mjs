// node bundle.mjs SITE_URL
// Bundles the page and the worker, and prints {script, style, worker} as JSON.

import { build } from "esbuild";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<(extension: string) => string>} Gives the output with that extension.
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // The oldest with module workers and DecompressionStream, which the solver needs.
    target: ["chrome112", "firefox114", "safari16.4"],
    legalComments: "none", // THIRD-PARTY-NOTICES.txt has the licences in full.
    outdir: "unwritten",
    write: false,
  });
  return (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? "";
}

try {
  const [page, worker] = await Promise.all([
    // A classic script, because a page on file:// cannot load modules.
    bundle("web/main.js", { format: "iife", define: { SITE_URL: JSON.stringify(process.argv[2]) } }),
    bundle("web/solver/worker.js", { format: "esm" }),
  ]);
  console.log(JSON.stringify({ script: page(".js"), style: page(".css"), worker: worker(".js") }));
} catch (error) {
  // esbuild has printed the errors in our sources already.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
