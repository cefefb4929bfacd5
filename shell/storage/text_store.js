import { Database, rangeOf } from "./database.js";

/**
 * @typedef {object} Transaction Writes that are committed together.
 * @property {string[]} erase
 * @property {Map<string, string>} put
 * @property {Set<string>} expected
 * @property {{ resolve: (missing: Set<string>) => void, reject: (error: unknown) => void }[]} writers
 */

const database = new Database("hangar-texts", "texts");

/** Implements the text calls of `Store`. See src/project/storage/store.hpp for the contract. */
export class TextStore {
  /** @type {Transaction | undefined} */
  #next;
  /** @type {Promise<void> | undefined} Pending until every write so far has succeeded or failed. */
  writing;
  /** @type {{ error: unknown } | undefined} Fails new writes until the engine gets the error. */
  #failure;
  /** Whether the last write failed. */
  failed = false;

  /**
   * @param {string[]} keys
   * @returns {Promise<[string, unknown][]>}
   */
  async read(keys) {
    await this.writing;
    return database.entries(keys);
  }

  /**
   * Writes without a timer, which a hidden tab would throttle. Queued writes share a transaction.
   * @param {string[]} erase
   * @param {[string, string][]} put
   * @param {string} expected
   * @returns {Promise<boolean>}
   */
  write(erase, put, expected) {
    if (this.#failure) return Promise.reject(this.#failure.error);
    this.#next ??= { erase: [], put: new Map(), expected: new Set(), writers: [] };
    const next = this.#next;
    if (expected && !next.put.has(expected)) next.expected.add(expected);
    for (const erased of erase) {
      next.erase.push(erased);
      next.put.delete(erased);
      if (!erased.endsWith("/")) continue;
      for (const key of next.put.keys()) if (key.startsWith(erased)) next.put.delete(key);
    }
    for (const [key, text] of put) next.put.set(key, text);
    this.writing ??= Promise.resolve().then(() => this.#writeAll());
    return new Promise((resolve, reject) => {
      next.writers.push({ resolve: (missing) => resolve(!missing.has(expected)), reject });
    });
  }

  async #writeAll() {
    for (let next = this.#take(); next; next = this.#take()) {
      const { erase, put, expected, writers } = next;
      try {
        const found = await database.run("readwrite", function* (store) {
          for (const key of expected) yield store.getKey(key);
          for (const key of erase) yield store.delete(rangeOf(key));
          for (const [key, text] of put) yield store.put(text, key);
        });
        this.failed = false;
        const missing = new Set([...expected].filter((_, at) => found[at] === undefined));
        for (const { resolve } of writers) resolve(missing);
      } catch (error) {
        this.failed = true;
        this.#failure = { error };
        setTimeout(() => {
          this.#failure = undefined;
        });
        for (const { reject } of [...writers, ...(this.#take()?.writers ?? [])]) reject(error);
      }
    }
    this.writing = undefined;
  }

  #take() {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }
}
