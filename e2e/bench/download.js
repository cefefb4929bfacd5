import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const SITE = "build/site";
/** What the page fetches only when it is needed. */
const ON_DEMAND =
  /^vendor\/(codemirror|draco|zip)|^script\/(editor|completions)|^decoding\/.*_worker/;

const kibibytes = (paths) =>
  paths
    .map((path) => gzipSync(readFileSync(`${SITE}/${path}`), { level: 9 }).length / 1024)
    .reduce((sum, size) => sum + size);

/** The fonts are inside the wasm. */
export function measureDownload() {
  const code = readdirSync(SITE, { recursive: true }).filter((path) =>
    /\.(wasm|js|css)$/.test(path),
  );
  return {
    downloadKiB: kibibytes(code.filter((path) => !ON_DEMAND.test(path))),
    wasmKiB: kibibytes(["hangar.wasm"]),
    onDemandKiB: kibibytes(code.filter((path) => ON_DEMAND.test(path))),
  };
}
