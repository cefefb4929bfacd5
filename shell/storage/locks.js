// Web Locks are exact, but exist only in secure contexts. Elsewhere a timestamp in localStorage is
// the fallback. It errs on the safe side: a crashed tab's lock stays held until it expires.
import { unlessBlocked } from "./database.js";

/** @typedef {() => unknown} Release May return a promise that resolves once the lock is free. */

const MARK_RENEWED_MS = 60_000;
const MARK_LASTS_MS = 12 * 3_600_000;

/** @param {string} name */
const fullName = (name) => `hangar.held.${name}`;

/** Implements the locks of `Store`. See src/project/storage/store.hpp for the contract. */
export class Locks {
  /** @type {Map<string, Release>} */
  #held = new Map();
  /** @type {Map<string, Promise<unknown>>} The latest request for each lock. */
  #asked = new Map();
  /** @type {Promise<unknown>} */
  #releasing = Promise.resolve();

  /**
   * @param {string} name
   * @param {number} patienceMs
   */
  async hold(name, patienceMs) {
    const asking = this.#releasing.then(async () => {
      const release = await acquire(fullName(name), patienceMs);
      if (release) this.#held.set(name, release);
      return release !== undefined;
    });
    this.#asked.set(name, asking);
    return asking;
  }

  /** @param {string} name */
  async release(name) {
    if (!this.#held.has(name)) await this.#asked.get(name);
    const release = this.#held.get(name);
    this.#held.delete(name);
    this.#releasing = Promise.all([this.#releasing, release?.()]).then(() => {});
  }

  /** @param {string[]} names */
  async held(names) {
    if (!navigator.locks) return names.filter((name) => isMarked(fullName(name)));
    await this.#releasing;
    const { held = [] } = await navigator.locks.query();
    return names.filter((name) => held.some((lock) => lock.name === fullName(name)));
  }
}

/**
 * @param {string} name
 * @param {number} patienceMs
 * @returns {Promise<Release | undefined>}
 */
async function acquire(name, patienceMs) {
  if (!navigator.locks) return mark(name);
  const free = await lock(name, { ifAvailable: true });
  if (free || patienceMs === 0) return free;
  return lock(name, { signal: AbortSignal.timeout(patienceMs) });
}

/**
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<Release | undefined>}
 */
function lock(name, options) {
  return new Promise((resolve) => {
    /** @param {Lock | null} granted */
    const keep = (granted) => {
      if (!granted) return resolve(undefined);
      return new Promise((unlock) =>
        resolve(() => {
          unlock(undefined);
          return freed;
        }),
      );
    };
    const freed = navigator.locks.request(name, options, keep).catch(() => resolve(undefined));
  });
}

/** @param {string} name */
function isMarked(name) {
  // If localStorage is blocked, assume that another tab holds the lock.
  return (
    unlessBlocked(() => Date.now() - Number(localStorage.getItem(name)) < MARK_LASTS_MS) ?? true
  );
}

/** @param {string} name */
function mark(name) {
  if (isMarked(name)) return undefined;
  const renew = () => unlessBlocked(() => localStorage.setItem(name, String(Date.now())));
  const timer = setInterval(renew, MARK_RENEWED_MS);
  /** @param {PageTransitionEvent} [leaving] */
  const release = (leaving) => {
    if (leaving?.persisted) return; // The Back button may restore this page from the cache.
    clearInterval(timer);
    removeEventListener("pagehide", release);
    unlessBlocked(() => localStorage.removeItem(name));
  };
  renew();
  addEventListener("pagehide", release);
  return () => release();
}
