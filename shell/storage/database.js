/** @import { IDBPDatabase, IDBPTransaction } from "../vendor/idb.js" */
import { openDB } from "../vendor/idb.js";

const TICK_MS = 250;

/** An IndexedDB database that connects when first used, and again if the connection is lost. */
export class Database {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;
  #name;
  #stores;

  /**
   * @param {string} name
   * @param {string[]} stores
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /**
   * Makes all the requests as one transaction, and gives their results once it has ended. None can
   * wait for another, so that a page that is closing can still send it off whole.
   * @template {IDBTransactionMode} Mode
   * @param {Mode} mode
   * @param {(transaction: IDBPTransaction<unknown, string[], Mode>) => Iterable<Promise<unknown>>} requests
   * @returns {Promise<unknown[]>}
   */
  async run(mode, requests) {
    this.#connection ??= this.#connect();
    /** @type {Promise<unknown>[]} */
    const answers = [];
    let transaction;
    try {
      transaction = (await this.#connection).transaction(this.#stores, mode);
      answers.push(transaction.done);
      for (const answer of requests(transaction)) answers.push(answer);
      transaction.commit();
    } catch (error) {
      if (!transaction) this.#connection = undefined;
      transaction?.abort();
      await Promise.allSettled(answers);
      throw error;
    }
    return (await Promise.all(answers)).slice(1);
  }

  async #connect() {
    const database = await openDB(this.#name, 1, {
      upgrade: (made) => {
        for (const store of this.#stores) made.createObjectStore(store);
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
      reject(new DOMException("the browser's storage does not answer", "TimeoutError"));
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
