// Turns esbuild's split modules into classic scripts: one for the first screen, and one for each `import()`.

import { basename } from "node:path";

/**
 * @typedef {(options: import("esbuild").BuildOptions) => Promise<import("esbuild").BuildResult<{write: false, metafile: true}>>} Bundle
 */

/** @param {string} source as in web/features/open/Dialog.jsx, which gives part-open-dialog */
function partName(source) {
  return [
    "part",
    ...source
      .replace(/\.\w+$/, "")
      .split("/")
      .slice(-2),
  ]
    .join("-")
    .toLowerCase();
}

/**
 * A module that only parts import is copied into each of them, so it may hold no state that they share.
 * @param {Bundle} bundle @param {string} entry @param {import("esbuild").BuildOptions} options
 */
export async function splitPage(bundle, entry, options) {
  const { outputFiles, metafile } = await bundle({
    ...options,
    entryPoints: [entry],
    format: "esm",
    splitting: true,
  });
  const chunks = new Map(
    Object.entries(metafile.outputs).map(([path, chunk]) => [`./${basename(path)}`, chunk]),
  );
  const texts = new Map(outputFiles.map(({ path, text }) => [`./${basename(path)}`, text]));
  const main = `./${basename(entry)}`;
  /** @param {string} id */
  const nameOf = (id) => partName(chunks.get(id)?.entryPoint ?? "");

  const first = new Set([main]);
  for (const id of first)
    for (const { path, kind } of chunks.get(id)?.imports ?? [])
      if (kind === "import-statement") first.add(`./${basename(path)}`);
  const common = [...first].filter((id) => id !== main);

  /** @param {string[]} external @param {string} preamble @returns {import("esbuild").Plugin} */
  const fromChunks = (external, preamble) => ({
    name: "chunks",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\// }, ({ path }) => {
        if (external.includes(path)) return { path: String(external.indexOf(path)), external: true };
        return texts.has(path) ? { path, namespace: "chunk" } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "chunk" }, ({ path }) => ({
        contents:
          preamble +
          texts.get(path)?.replace(/\bimport\("(\.\/[^"]+)"\)/g, (_, id) => `loadPart("${nameOf(id)}")`),
        resolveDir: ".",
      }));
    },
  });

  const contents = [
    'import { shared } from "./web/build/parts.js";',
    `import "${main}";`,
    ...common.map((id, at) => `import * as chunk${at} from "${id}"; shared[${at}] = chunk${at};`),
  ].join("\n");
  const script = await bundle({
    stdin: { contents, resolveDir: "." },
    plugins: [fromChunks([], 'import { loadPart } from "./web/build/parts.js";')],
  });

  /** @param {string} id */
  async function bundlePart(id) {
    const part = await bundle({
      entryPoints: [id],
      format: "cjs",
      plugins: [fromChunks(common, "")],
      banner: { js: "document.currentScript.payload = (module, require, loadPart) => {" },
      footer: { js: "};" },
    });
    return [nameOf(id), part.outputFiles[0].text];
  }

  const parts = [...chunks].filter(([id, { entryPoint }]) => entryPoint && id !== main && id.endsWith(".js"));
  return {
    script: script.outputFiles[0].text,
    style: texts.get(main.replace(/js$/, "css")),
    parts: Object.fromEntries(await Promise.all(parts.map(([id]) => bundlePart(id)))),
    sources: Object.keys(metafile.inputs),
  };
}
