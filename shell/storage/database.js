/** @import { IDBPDatabase, IDBPObjectStore } from "../vendor/idb.js" */
import { tr } from "../language.js";
import { openDB } from "../vendor/idb.js";

const TICK_MS = 250;

/** An IndexedDB database of one store, which connects when first used, and again if the connection is lost. */
export class Database {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;
  #name;
  #store;

  /**
   * @param {string} name
   * @param {string} store
   */
  constructor(name, store) {
    this.#name = name;
    this.#store = store;
  }

  /**
   * Makes all the requests as one transaction, and gives their results once it has ended. None can
   * wait for another, so that a page that is closing can still send it off whole.
   * @template {IDBTransactionMode} Mode
   * @param {Mode} mode
   * @param {(store: IDBPObjectStore<unknown, [string], string, Mode>) => Iterable<Promise<unknown>>} requests
   * @returns {Promise<unknown[]>}
   */
  async run(mode, requests) {
    this.#connection ??= this.#connect();
    /** @type {Promise<unknown>[]} */
    const answers = [];
    let transaction;
    try {
      transaction = (await this.#connection).transaction(this.#store, mode);
      answers.push(transaction.done);
      for (const answer of requests(transaction.store)) answers.push(answer);
      transaction.commit();
    } catch (error) {
      if (!transaction) this.#connection = undefined;
      transaction?.abort();
      await Promise.allSettled(answers);
      throw error;
    }
    return (await Promise.all(answers)).slice(1);
  }

  /**
   * The keys and values that are there.
   * @param {string[]} keys as `rangeOf` takes them
   * @returns {Promise<[string, unknown][]>}
   */
  async entries(keys) {
    const lists = await this.run("readonly", (store) =>
      keys.map(rangeOf).flatMap((range) => [store.getAllKeys(range), store.getAll(range)]),
    );
    return keys.flatMap((_, at) => {
      const values = /** @type {unknown[]} */ (lists[2 * at + 1]);
      return /** @type {string[]} */ (lists[2 * at]).map(
        (key, index) => /** @type {[string, unknown]} */ ([key, values[index]]),
      );
    });
  }

  async #connect() {
    const database = await openDB(this.#name, 1, {
      upgrade: (made) => {
        made.createObjectStore(this.#store);
      },
      // Stand in the way of neither a newer release nor the user clearing the site's data.
      blocking: () => {
        database.close();
        this.#connection = undefined;
      },
      terminated: () => {
        this.#connection = undefined;
      },
    });
    return database;
  }
}

/**
 * A key that ends with a slash stands for all that start with it.
 * @param {string} key
 */
export function rangeOf(key) {
  // In order, "0" follows the slash.
  return key.endsWith("/")
    ? IDBKeyRange.bound(key, `${key.slice(0, -1)}0`, false, true)
    : IDBKeyRange.only(key);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Rejects with a `TimeoutError` if `promise` takes too long. Time for which the page itself was
 * busy hardly counts, since the answer may have been waiting all along.
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function within(seconds, promise) {
  return new Promise((resolve, reject) => {
    let ticks = (seconds * 1000) / TICK_MS;
    const timer = setInterval(() => {
      if (--ticks > 0) return;
      clearInterval(timer);
      reject(new DOMException(tr("the browser's storage does not answer"), "TimeoutError"));
    }, TICK_MS);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * Uses `sessionStorage` or `localStorage`, the mere mention of which throws where they are blocked.
 * @template T
 * @param {() => T} use
 */
export function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
