/**
 * @import { Member } from "../engine.js"
 * @import { Files } from "../files.js"
 */
import { causeOf } from "../messages.js";
import { Database, rangeOf } from "./database.js";

// A separate database from the texts, so that copying a whole install never delays an autosave.
const database = new Database("hangar-blobs", "blobs");

/** Implements the file calls of `Store`. See src/project/storage/store.hpp for the contract. */
export class FileStore {
  /** @type {Map<number, string>} The key of each file that is read from its stored copy. */
  #keys = new Map();
  #files;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** @param {string[]} keys */
  async open(keys) {
    const stored = await database.entries(keys);
    const opened = await this.#files.register(
      stored.map(([path, blob]) => ({ path, blob: /** @type {Blob} */ (blob) })),
    );
    for (const { id, path } of opened) this.#keys.set(id, path);
    return opened;
  }

  /** @param {string} prefix */
  async list(prefix) {
    const [keys] = await database.run("readonly", (store) => [store.getAllKeys(rangeOf(prefix))]);
    return keys;
  }

  /**
   * @param {[key: string, contents: Member["contents"]][]} files
   * @returns {Promise<[key: string, cause: string][]>} the files that could not be read
   */
  async add(files) {
    const stored = () => database.entries(files.map(([key]) => key)).then((all) => new Map(all));
    const before = await stored();
    const added = files
      .filter(([key]) => !before.has(key))
      .map(([key, contents]) => ({ key, blob: this.#files.blobOf(contents) }));
    /** @param {typeof added} some */
    const put = (some) =>
      database.run("readwrite", (store) => some.map(({ key, blob }) => store.put(blob, key)));
    /** @type {[string, string][]} */
    const unreadable = [];
    try {
      await put(added);
    } catch (error) {
      // One file that changed on disk fails the whole transaction, and the error does not name it.
      const causes = await Promise.all(added.map(({ blob }) => whyUnreadable(blob)));
      for (const [at, cause] of causes.entries())
        if (cause) unreadable.push([added[at].key, cause]);
      if (unreadable.length === 0) throw error;
      await put(added.filter((_, at) => !causes[at]));
    }

    const copies = await stored();
    for (const [key, id] of files) {
      if (typeof id !== "number" || !copies.has(key)) continue;
      this.#files.redirect(id, /** @type {Blob} */ (copies.get(key)));
      this.#keys.set(id, key);
    }
    return unreadable;
  }

  /** @param {string[]} keys */
  async erase(keys) {
    await database.run("readwrite", (store) => keys.map((key) => store.delete(rangeOf(key))));
    const erased = new Set(keys);
    const folders = keys.filter((key) => key.endsWith("/"));
    for (const [id, key] of this.#keys) {
      if (!erased.has(key) && !folders.some((folder) => key.startsWith(folder))) continue;
      this.#files.forget(id);
      this.#keys.delete(id);
    }
  }
}

/** @param {Blob} blob */
function whyUnreadable(blob) {
  return blob
    .slice(0, 1)
    .arrayBuffer()
    .then(() => undefined, causeOf);
}
