// A tab holds the stored scene that it writes to. Web Locks do that exactly, but exist only in
// secure contexts. Elsewhere a mark in localStorage stands in, which errs on the safe side: the
// mark of a tab that crashed outlives it for a while.
import { unlessBlocked } from "./database.js";

/** @typedef {() => void} Release */

const MARK_RENEWED_MS = 60_000;
const MARK_LASTS_MS = 12 * 3_600_000;

/** @param {string} id */
const nameOf = (id) => `hangar.held.${id}`;

/**
 * @param {string} id
 * @param {number} [patienceMs] for a holder that is about to go, such as the page before a reload
 * @returns {Promise<Release | undefined>} nothing if another tab holds it
 */
export async function hold(id, patienceMs = 0) {
  if (!navigator.locks) return mark(nameOf(id));
  const free = await lock(nameOf(id), { ifAvailable: true });
  if (free || patienceMs === 0) return free;
  return lock(nameOf(id), { signal: AbortSignal.timeout(patienceMs) });
}

/**
 * Whether any tab holds it, this one included.
 * @param {string} id
 */
export async function isHeld(id) {
  if (!navigator.locks) return isMarked(nameOf(id));
  const { held } = await navigator.locks.query();
  return held?.some(({ name }) => name === nameOf(id)) ?? false;
}

/**
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<Release | undefined>}
 */
function lock(name, options) {
  return new Promise((resolve) => {
    /** @param {Lock | null} granted */
    const keep = (granted) =>
      granted ? new Promise((release) => resolve(() => release(undefined))) : resolve(undefined);
    navigator.locks.request(name, options, keep).catch(() => resolve(undefined));
  });
}

/** @param {string} name */
function isMarked(name) {
  // With nowhere to look, any tab may hold it.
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
    if (leaving?.persisted) return; // The Back button may bring this page to life again.
    clearInterval(timer);
    removeEventListener("pagehide", release);
    unlessBlocked(() => localStorage.removeItem(name));
  };
  renew();
  addEventListener("pagehide", release);
  return () => release();
}
