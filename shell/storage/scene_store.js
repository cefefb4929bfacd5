import { Database } from "./database.js";

/**
 * @typedef {object} Entry One stored scene.
 * @property {string} id
 * @property {string} name
 * @property {number} time of its last edit, or else of its opening
 * @property {number} size in characters
 * @property {boolean} edited Until it is, it is a draft: kept only for a reload, and not listed.
 */

// An entry's parts have the keys [id, 0] for the snapshot, and [id, 1] onwards for the journal.
const database = new Database("hangar-scenes", ["entries", "parts"]);

/** @param {string} id */
const partsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The latest first. */
export async function listScenes() {
  const [entries] = await database.run("readonly", (tx) => [tx.objectStore("entries").getAll()]);
  return /** @type {Entry[]} */ (entries).sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export async function readScene(id) {
  const [entry, parts] = await database.run("readonly", (tx) => [
    tx.objectStore("entries").get(id),
    tx.objectStore("parts").getAll(partsOf(id)),
  ]);
  if (!entry) throw new Error("it is no longer stored");
  const [snapshot = "", ...journal] = /** @type {string[]} */ (parts);
  return { entry: /** @type {Entry} */ (entry), snapshot, journal: journal.join("") };
}

/**
 * Writes `parts` from the number `first` on. From 0, they replace all that was there.
 * @param {Entry} entry
 * @param {number} first
 * @param {string[]} parts
 * @returns {Promise<boolean>} false if the snapshot has vanished, as when the site's data is cleared
 */
export async function writeScene(entry, first, parts) {
  const answers = await database.run("readwrite", function* (tx) {
    const store = tx.objectStore("parts");
    if (first === 0) yield store.delete(partsOf(entry.id));
    for (const [at, part] of parts.entries()) yield store.put(part, [entry.id, first + at]);
    yield tx.objectStore("entries").put(entry, entry.id);
    yield store.getKey([entry.id, 0]);
  });
  return answers.at(-1) !== undefined;
}

/** @param {string} id */
export async function removeScene(id) {
  await database.run("readwrite", function* (tx) {
    yield tx.objectStore("entries").delete(id);
    yield tx.objectStore("parts").delete(partsOf(id));
  });
}
