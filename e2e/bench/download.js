import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openTab } from "./tabs.js";

const kibibytes = (paths) =>
  paths
    .map((path) => gzipSync(readFileSync(`build/site/${path}`), { level: 9 }).length / 1024)
    .reduce((sum, size) => sum + size);

/** All that a first visit fetches until the demo world is drawn. */
export async function measureDownload(browser) {
  const app = await openTab(browser, { width: 1366, height: 768 });
  const site = process.env.HANGAR_URL;
  const fetched = new Set();
  app.page.context().on("request", (request) => {
    if (request.url().startsWith(site)) fetched.add(request.url().slice(site.length));
  });
  await app.open("./");
  const paths = [...fetched].map((path) => decodeURIComponent(path).replace(/^\/?$/, "index.html"));
  const sizeOf = (pattern) => kibibytes(paths.filter((path) => pattern.test(path)));
  return {
    firstVisitKiB: kibibytes(paths),
    engineKiB: sizeOf(/hangar\.wasm$/),
    workerKiB: sizeOf(/painter\.wasm$/),
    demoPackKiB: sizeOf(/demo\//),
  };
}
