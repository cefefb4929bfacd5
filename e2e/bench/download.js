import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const SITE = "build/site";

/** The fonts are inside the wasm. */
export function measureDownload() {
  const kibibytes = (pattern) =>
    readdirSync(SITE, { recursive: true })
      .filter((path) => pattern.test(path))
      .map((path) => gzipSync(readFileSync(`${SITE}/${path}`), { level: 9 }).length / 1024)
      .reduce((sum, size) => sum + size);
  return { downloadKiB: kibibytes(/\.(wasm|js|css)$/), wasmKiB: kibibytes(/\.wasm$/) };
}
