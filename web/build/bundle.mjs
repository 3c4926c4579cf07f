// node bundle.mjs SITE_URL [STRINGS...]
// Bundles the page, both workers and a table for each language, and prints them as JSON.

import { basename } from "node:path";
import { build } from "esbuild";

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  build({
    // Classic scripts, because a page on file:// cannot load modules.
    format: "iife",
    ...options,
    bundle: true,
    minify: true,
    // The oldest with DecompressionStream, which the solver needs, and with `:has()`.
    target: ["chrome112", "firefox121", "safari16.4"],
    legalComments: "none", // THIRD-PARTY-NOTICES.txt has the licences in full.
    outdir: "unwritten",
    metafile: true,
    write: false,
  });

/** @param {import("esbuild").BuildOptions} options */
async function script(options) {
  return (await bundle(options)).outputFiles[0].text;
}

/**
 * One file for two uses. Started as a worker, it runs. Loaded as a script, it leaves its source for a page
 * that cannot start a worker from a file.
 * @param {string} entry
 */
async function bundleWorker(entry) {
  // Pyodide imports the externals only under Node, and is given every file that it would seek beside itself.
  const code = await script({
    entryPoints: [entry],
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    define: { "import.meta.url": '"memory://pyodide/"' },
  });
  return `(run => globalThis.document ? document.currentScript.payload = \`(\${run})()\` : run())(() => {${code}});\n`;
}

/** One language's strings, the page's and the puzzles', in the form that web/solver/script.js loads. @param {string} language @param {string[]} paths */
async function bundleTable(language, paths) {
  const own = paths.filter((path) => basename(path, ".js") === language);
  const contents = [
    ...own.map((path, at) => `import strings${at} from ${JSON.stringify(path)};`),
    `document.currentScript.payload = Object.assign(${own.map((_, at) => `strings${at}`)});`,
  ].join("\n");
  return [`table-${language}`, await script({ stdin: { contents, resolveDir: "." } })];
}

const [siteUrl, ...stringPaths] = process.argv.slice(2);
const languages = [...new Set(stringPaths.map((path) => basename(path, ".js")))];
try {
  const [page, worker, serviceWorker, tables] = await Promise.all([
    bundle({ entryPoints: ["web/main.js"], define: { SITE_URL: JSON.stringify(siteUrl) } }),
    bundleWorker("web/solver/worker.js"),
    script({ entryPoints: ["web/offline/worker/main.js"] }),
    Promise.all(languages.map((language) => bundleTable(language, stringPaths))),
  ]);
  const sources = Object.keys(page.metafile.inputs);
  const packages = sources.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const [app, style] = [".js", ".css"].map(
    (end) => page.outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  const late = Object.fromEntries(tables);
  console.log(
    JSON.stringify({
      script: app,
      style,
      worker,
      serviceWorker,
      late,
      packages: [...new Set(packages)].sort(),
    }),
  );
} catch (error) {
  // esbuild has printed the errors in our sources already.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
