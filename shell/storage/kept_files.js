/** @import { Files, NamedBlob, Taken } from "../files.js" */
import { causeOf, firstFew, toast } from "../messages.js";
import { Database, within } from "./database.js";

// Apart from the scenes, so that copying a whole install never holds up an autosave. A file is kept
// under the ref that its drop gave it, so the order of drops and the files left out play no part.
const database = new Database("hangar-files", ["files"]);

const NEVER_USED =
  /(^|\/)music\/|\.(exe|dll|ocx|sys|msi|cab|iso|avi|bik|smk|mpe?g|mp4|wmv|mp3|ogg|wma|flac)$/;
const PATIENCE_SECONDS = 5;
const BATCH_PATIENCE_SECONDS = 30;
const BATCH_FILES = 100;
const BATCH_BYTES = 32 << 20;
const COMPARED_BYTES = 1 << 20;

/** Copies dropped files into the browser's storage in the background, and brings them back. */
export class KeptFiles {
  /** @type {unknown} Why files cannot be stored, for as long as that lasts. */
  trouble;
  /** @type {Map<string, Taken>} By key: not yet stored. */
  #waiting = new Map();
  /** @type {Promise<void> | undefined} */
  #copying;
  #files;
  #changed;

  /**
   * @param {Files} files
   * @param {() => void} changed called when `remaining` or `trouble` may have changed
   */
  constructor(files, changed) {
    this.#files = files;
    this.#changed = changed;
  }

  /** How many files are still on their way into the storage. */
  get remaining() {
    return this.#copying ? this.#waiting.size : 0;
  }

  /** Hands all that is stored to the engine. */
  async restore() {
    let stored;
    try {
      // Listing a great many may rightly take a while, so something small is asked first.
      await within(PATIENCE_SECONDS, storedUnder([""]));
      stored = await allStored();
    } catch (error) {
      this.#report(error);
      return;
    }
    await this.#files.restore(stored);
  }

  /** From now on each drop is stored. */
  start() {
    this.#files.onTaken = (taken) => {
      for (const file of taken) {
        if (!NEVER_USED.test(file.key)) this.#waiting.set(file.key, file);
      }
      this.flush();
    };
  }

  /** Tries to store what is waiting, and ends when that has worked or failed. */
  async flush() {
    if (this.#waiting.size > 0) {
      this.#copying ??= this.#copyAll().finally(() => {
        this.#copying = undefined;
        this.#changed();
      });
    }
    this.#changed();
    await this.#copying;
  }

  async measure() {
    const stored = await allStored();
    return { count: stored.length, size: stored.reduce((sum, { blob }) => sum + blob.size, 0) };
  }

  /** What the engine has been given stays usable until the page is closed. */
  async forget() {
    this.#waiting.clear();
    await this.#copying;
    await database.run("readwrite", (tx) => [tx.objectStore("files").clear()]);
    this.#report(undefined);
  }

  async #copyAll() {
    /** @type {string[]} */
    const changed = [];
    try {
      while (this.#waiting.size > 0) {
        const batch = this.#nextBatch();
        const step = this.#copy(batch, changed);
        within(BATCH_PATIENCE_SECONDS, step).catch((error) => this.#report(error));
        await step;
        for (const file of batch) {
          if (this.#waiting.get(file.key) === file) this.#waiting.delete(file.key);
        }
        this.#report(undefined);
      }
    } catch (error) {
      this.#report(error);
    }
    if (changed.length > 0)
      toast("warning", "Some files could not be remembered.", firstFew(changed));
  }

  #nextBatch() {
    const batch = [];
    let bytes = 0;
    for (const file of this.#waiting.values()) {
      bytes += file.blob.size;
      if (batch.length === BATCH_FILES || (batch.length > 0 && bytes > BATCH_BYTES)) break;
      batch.push(file);
    }
    return batch;
  }

  /**
   * @param {Taken[]} batch
   * @param {string[]} unreadable gets a line for each file that has changed on disk
   * @returns {Promise<void>}
   */
  async #copy(batch, unreadable) {
    const keys = batch.map(({ key }) => key);
    try {
      const before = await storedUnder(keys);
      const same = await Promise.all(batch.map(({ blob }, at) => isSame(blob, before[at]?.blob)));
      await database.run("readwrite", function* (tx) {
        for (const { key, path, blob } of batch.filter((_, at) => !same[at])) {
          yield tx.objectStore("files").put({ path, blob }, key);
        }
      });
    } catch (error) {
      // One such file fails all the others, and the error does not say which.
      const causes = await Promise.all(batch.map(({ blob }) => whyUnreadable(blob)));
      if (!causes.some(Boolean)) throw error;
      unreadable.push(
        ...batch.flatMap(({ path }, at) => (causes[at] ? `${path}: ${causes[at]}` : [])),
      );
      return this.#copy(
        batch.filter((_, at) => !causes[at]),
        unreadable,
      );
    }
    for (const [at, copy] of (await storedUnder(keys)).entries()) {
      // Unless another tab has just put something else there.
      if (copy?.blob.size === batch[at].blob.size) this.#files.redirect(batch[at].id, copy.blob);
    }
  }

  /** @param {unknown} trouble */
  #report(trouble) {
    this.trouble = trouble;
    this.#changed();
  }
}

async function allStored() {
  const [all] = await database.run("readonly", (tx) => [tx.objectStore("files").getAll()]);
  return /** @type {NamedBlob[]} */ (all);
}

/** @param {string[]} keys */
async function storedUnder(keys) {
  const found = await database.run("readonly", (tx) =>
    keys.map((key) => tx.objectStore("files").get(key)),
  );
  return /** @type {(NamedBlob | undefined)[]} */ (found);
}

/**
 * By content, because tools that patch an archive may keep both its size and its date.
 * @param {Blob} dropped
 * @param {Blob | undefined} stored
 */
async function isSame(dropped, stored) {
  if (dropped.size !== stored?.size) return false;
  for (let start = 0; start < dropped.size; start += COMPARED_BYTES) {
    /** @param {Blob} blob */
    const part = (blob) => blob.slice(start, start + COMPARED_BYTES).arrayBuffer();
    const [ours, theirs] = await Promise.all([part(dropped), part(stored).catch(() => undefined)]);
    if (!theirs || indexedDB.cmp(ours, theirs) !== 0) return false;
  }
  return true;
}

/** @param {Blob} blob */
function whyUnreadable(blob) {
  return blob
    .slice(0, 1)
    .arrayBuffer()
    .then(() => undefined, causeOf);
}
