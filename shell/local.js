// Small settings in localStorage. If the browser blocks storage, they last only one visit.
import { unlessBlocked } from "./storage/database.js";

/** @param {string} key */
export function recall(key) {
  return unlessBlocked(() => localStorage.getItem(`hangar.${key}`));
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  unlessBlocked(() => localStorage.setItem(`hangar.${key}`, value));
}
