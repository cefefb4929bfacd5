// The three databases of the first release, for src/project/storage/migration.hpp.

/** @import { Files, NamedBlob } from "../files.js" */
import { deleteDB, openDB } from "../vendor/idb.js";

const DATABASES = { work: ["hangar-scenes", "hangar-mods"], gameFiles: ["hangar-files"] };

/** @param {Files} files */
export async function readVersion1(files) {
  const names = (await indexedDB.databases()).map(({ name }) => name);
  /**
   * The keys and values of each of the database's `stores`, read in one transaction.
   * @param {string} name
   * @param {string[]} stores
   * @returns {Promise<[IDBValidKey[], unknown[]][]>}
   */
  const read = async (name, stores) => {
    if (!names.includes(name)) return stores.map(() => [[], []]);
    const database = await openDB(name);
    const transaction = database.transaction(stores);
    const all = stores
      .map((store) => transaction.objectStore(store))
      .map((store) => Promise.all([store.getAllKeys(), store.getAll()]));
    return Promise.all(all).finally(() => database.close());
  };

  const [[ids, entries], [partKeys, parts]] = await read("hangar-scenes", ["entries", "parts"]);
  const [[, mods]] = await read("hangar-mods", ["mods"]);
  const [[, stored]] = await read("hangar-files", ["files"]);
  const scenes = entries.map((entry, index) => ({
    .../** @type {object} */ (entry),
    parts: parts.filter((_, at) => /** @type {string[]} */ (partKeys[at])[0] === ids[index]),
  }));
  return { scenes, mods, files: await files.register(/** @type {NamedBlob[]} */ (stored)) };
}

/** @param {keyof typeof DATABASES} part */
export async function eraseVersion1(part) {
  await Promise.all(DATABASES[part].map((name) => deleteDB(name)));
}
