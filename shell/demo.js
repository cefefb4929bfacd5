/** @import { NamedBlob } from "./files.js" */

/** @returns {Promise<NamedBlob[]>} */
export async function fetchDemo() {
  /** @param {string} path */
  const get = async (path) => {
    const response = await fetch(`demo/${path.split("/").map(encodeURIComponent).join("/")}`);
    if (!response.ok) throw new Error(`demo/${path}: the server answered ${response.status}`);
    return response;
  };
  /** @type {{ path: string }[]} */
  const index = await (await get("index.json")).json();
  return Promise.all(
    index.map(async ({ path }) => ({ path, blob: await (await get(path)).blob() })),
  );
}
