/** @import { NamedBlob } from "./files.js" */
import { tr } from "./language.js";

// A pack is a folder of the site with an index.json. Its files are named by number, since some
// servers refuse to send files with unknown extensions.

/** @typedef {{ path: string, file: string }[]} PackIndex */

/** @param {string} path relative to the folder of these scripts, or an absolute URL */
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
 * Lays `files` out as a pack, for `fetchPack` to read.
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
