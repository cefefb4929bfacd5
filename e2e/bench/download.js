import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const SITE = "build/site";
/** What the page fetches only when a file needs it. */
const ON_DEMAND = /^vendor\/draco|^decoding\/.*_worker/;

/** The fonts are inside the wasm. */
export function measureDownload() {
  const kibibytes = (pattern) =>
    readdirSync(SITE, { recursive: true })
      .filter((path) => pattern.test(path) && !ON_DEMAND.test(path))
      .map((path) => gzipSync(readFileSync(`${SITE}/${path}`), { level: 9 }).length / 1024)
      .reduce((sum, size) => sum + size);
  return { downloadKiB: kibibytes(/\.(wasm|js|css)$/), wasmKiB: kibibytes(/\.wasm$/) };
}
