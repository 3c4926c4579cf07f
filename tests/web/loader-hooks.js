import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

export async function load(url, context, next) {
  if (!/\.(jsx|css)$/.test(url)) return next(url, context);
  const text = url.endsWith(".jsx") ? await readFile(new URL(url), "utf8") : "";
  const { code } = await transform(text, { loader: "jsx", jsx: "automatic", jsxImportSource: "preact" });
  return { format: "module", source: code, shortCircuit: true };
}
