// Turns each file of a folder into gzip, in place. libdeflate's is a few percent smaller than zlib's best.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzip } from "libdeflate";

const BEST = 12;
const [folder] = process.argv.slice(2);

for (const name of readdirSync(folder)) {
  const path = join(folder, name);
  writeFileSync(path, gzip(readFileSync(path), BEST));
}
