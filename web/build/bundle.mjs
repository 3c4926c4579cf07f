// node bundle.mjs SITE_URL [TABLE...]
// Bundles the page, both workers and each language's table, and prints them as JSON.

import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

/**
 * Keeps only the icons' shapes. Each has a random key, which does not compress and a fixed list does not need.
 * @type {import("esbuild").Plugin}
 */
const leanIcons = {
  name: "lean-icons",
  setup(bundler) {
    bundler.onResolve({ filter: /\/createLucideIcon\.mjs$/ }, () => ({ path: resolve("web/build/icon.js") }));
    bundler.onLoad({ filter: /lucide-preact.dist.esm.icons.[\w-]+\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/,\s*key: "\w+"/g, ""),
    }));
  },
};

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<(extension: string) => string>} Gives the output with that extension.
 */
async function bundle(options) {
  const { outputFiles } = await build({
    // Classic scripts, because a page on file:// cannot load modules.
    format: "iife",
    ...options,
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

/** In the form that web/solver/script.js loads. @param {string} path */
async function bundleTable(path) {
  const contents = `import table from ${JSON.stringify(path)}; document.currentScript.payload = table;`;
  const output = await bundle({ stdin: { contents, resolveDir: "." } });
  return [basename(path, ".js"), output(".js")];
}

const [siteUrl, ...tablePaths] = process.argv.slice(2);
try {
  const [page, worker, serviceWorker, tables] = await Promise.all([
    bundle({
      entryPoints: ["web/offline/entry.js"],
      define: { SITE_URL: JSON.stringify(siteUrl) },
      plugins: [leanIcons],
      tsconfigRaw: {
        compilerOptions: { jsx: "react", jsxFactory: "jsxElement", jsxFragmentFactory: "JsxFragment" },
      },
      inject: ["web/build/jsx.js"],
    }),
    // Pyodide imports the externals only under Node.
    bundle({ entryPoints: ["web/solver/worker.js"], format: "esm", external: ["node:*", "ws"] }),
    bundle({ entryPoints: ["web/offline/worker/main.js"] }),
    Promise.all(tablePaths.map(bundleTable)),
  ]);
  const bundles = {
    script: page(".js"),
    style: page(".css"),
    worker: worker(".js"),
    serviceWorker: serviceWorker(".js"),
    tables: Object.fromEntries(tables),
  };
  console.log(JSON.stringify(bundles));
} catch (error) {
  // esbuild has printed the errors in our sources already.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
