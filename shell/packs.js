/** @import { NamedBlob } from "./files.js" */
import { tr } from "./language.js";

// A pack is a folder of the site with an index.json. Its files lie under numbers, since some servers
// refuse to send what has an extension that they do not know.

/** @typedef {{ path: string, file: string }[]} PackIndex */

/** @param {string} path from the folder of these scripts, or a whole address */
export async function fetchFile(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(tr("{}: the server answered {}", path, response.status));
  return response.blob();
}

/**
 * @param {string} folder
 * @returns {Promise<NamedBlob[]>}
 */
export async function fetchPack(folder) {
  /** @type {PackIndex} */
  const index = JSON.parse(await (await fetchFile(`${folder}/index.json`)).text());
  return Promise.all(
    index.map(async ({ path, file }) => ({ path, blob: await fetchFile(`${folder}/${file}`) })),
  );
}

/**
 * The files of the site that `fetchPack` reads.
 * @param {string} folder
 * @param {NamedBlob[]} files
 * @returns {NamedBlob[]}
 */
export function packOf(folder, files) {
  const index = files.map(({ path }, number) => ({ path, file: `${number}.bin` }));
  return [
    { path: `${folder}/index.json`, blob: new Blob([JSON.stringify(index, null, 1)]) },
    ...files.map(({ blob }, number) => ({ path: `${folder}/${index[number].file}`, blob })),
  ];
}
