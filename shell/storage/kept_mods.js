/** @import { Runtime } from "../runtime.js" */
import { messageOf, toast } from "../messages.js";
import { Database, within } from "./database.js";

const database = new Database("hangar-mods", ["mods"]);
const PATIENCE_SECONDS = 5;

/** Keeps the changes to dropped archives in the browser's storage, one record for each entry. */
export class KeptMods {
  /** @type {unknown} Why they cannot be stored, for as long as that lasts. */
  trouble;
  /** @type {Set<string>} The keys whose records are out of date. */
  #waiting = new Set();
  /** @type {Promise<void> | undefined} */
  #writing;
  #started = false;
  #runtime;
  #changed;

  /**
   * @param {Runtime} runtime
   * @param {() => void} changed called when `unsaved` or `trouble` may have changed
   */
  constructor(runtime, changed) {
    this.#runtime = runtime;
    this.#changed = changed;
  }

  get unsaved() {
    return this.#waiting.size > 0 || this.#writing !== undefined;
  }

  /** Hands all that is stored to the engine. */
  async restore() {
    // Where no storage answers, the warning is the files'. Reading them all may take a while.
    const counting = database.run("readonly", (tx) => [tx.objectStore("mods").count()]);
    const [count] = await within(PATIENCE_SECONDS, counting).catch(() => [0]);
    if (count === 0) return;
    const listing = database.run("readonly", (tx) => [tx.objectStore("mods").getAll()]);
    const [records] = await listing.catch((error) => {
      toast("warning", "Your stored changes to archives could not be read.", [messageOf(error)]);
      return [[]];
    });
    for (const record of /** @type {unknown[]} */ (records)) {
      try {
        this.#runtime.call("mods.restore", [record]);
      } catch (error) {
        toast("warning", "A stored change to an archive is damaged.", [messageOf(error)]);
      }
    }
  }

  /** From now on each change is stored. */
  start() {
    this.#started = true;
  }

  /** @param {string} key of an entry whose mod has changed */
  note(key) {
    if (!this.#started) return;
    this.#waiting.add(key);
    queueMicrotask(() => this.flush()); // Once the engine has returned.
  }

  /** Tries to store what is waiting, and ends when that has worked or failed. */
  async flush() {
    if (this.#waiting.size > 0) {
      this.#writing ??= this.#writeAll().finally(() => {
        this.#writing = undefined;
        this.#changed();
      });
      this.#changed();
    }
    await this.#writing;
  }

  async #writeAll() {
    while (this.#waiting.size > 0) {
      const keys = [...this.#waiting];
      this.#waiting.clear();
      try {
        const records = keys.map((key) => this.#runtime.call("mods.record", [key]));
        await database.run("readwrite", (tx) =>
          keys.map((key, at) => {
            const store = tx.objectStore("mods");
            return records[at] ? store.put(records[at], key) : store.delete(key);
          }),
        );
        this.trouble = undefined;
      } catch (error) {
        for (const key of keys) this.#waiting.add(key);
        this.trouble = error;
        return;
      }
    }
  }
}
