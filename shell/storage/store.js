/** @import { Files } from "../files.js" */
import { pause, within } from "./database.js";
import { FileStore } from "./file_store.js";
import { Locks } from "./locks.js";
import { TextStore } from "./text_store.js";
import { eraseVersion1, readVersion1 } from "./version_1.js";

const TIMEOUT_SECONDS = 5;
const LONG_TIMEOUT_SECONDS = 30;

/** Carries out the requests of the engine's `PageStore` in the browser. It holds no policy. */
export class Store {
  /** How many requests have gone unanswered for too long. */
  overdue = 0;
  texts = new TextStore();
  #files;
  #changed;

  /**
   * @param {Files} files
   * @param {() => void} changed called when `overdue` changes
   */
  constructor(files, changed) {
    this.#files = files;
    this.#changed = changed;
  }

  /**
   * Whether the storage responds. It reads one key, since a full read may be slow even when
   * healthy.
   */
  answers() {
    return within(TIMEOUT_SECONDS, this.texts.read(["version"])).then(
      () => true,
      () => false,
    );
  }

  /** @returns {Record<string, (...args: never[]) => unknown>} */
  functions() {
    const blobs = new FileStore(this.#files);
    const locks = new Locks();
    return {
      read: (keys) => within(LONG_TIMEOUT_SECONDS, this.texts.read(keys)),
      write: (erase, put, expected) =>
        this.#watch(TIMEOUT_SECONDS, this.texts.write(erase, put, expected)),
      openFiles: (keys) => within(LONG_TIMEOUT_SECONDS, blobs.open(keys)),
      listFiles: (prefix) => within(LONG_TIMEOUT_SECONDS, blobs.list(prefix)),
      addFiles: (files) => this.#watch(LONG_TIMEOUT_SECONDS, blobs.add(files)),
      eraseFiles: (keys) => this.#watch(LONG_TIMEOUT_SECONDS, blobs.erase(keys)),
      hold: (name, patienceMs) => locks.hold(name, patienceMs),
      release: (name) => locks.release(name),
      held: (names) => locks.held(names),
      wait: pause,
      readVersion1: () => within(LONG_TIMEOUT_SECONDS, readVersion1(this.#files)),
      eraseVersion1,
    };
  }

  /**
   * Counts a slow write as overdue. A write is never abandoned, since it might still complete.
   * @template T
   * @param {number} seconds
   * @param {Promise<T>} writing
   */
  #watch(seconds, writing) {
    const ended = writing.catch(() => {});
    within(seconds, ended).catch(async () => {
      this.overdue++;
      this.#changed();
      await ended;
      this.overdue--;
      this.#changed();
    });
    return writing;
  }
}
