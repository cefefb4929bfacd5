// Stored work that freezes the page must not do so at every visit. A mark stands while the page
// starts, and one that is still there at the next start means that the last did not get through.

import { element } from "../dom.js";
import { tr } from "../language.js";
import { explainFailure } from "../messages.js";
import { unlessBlocked } from "./database.js";

// In sessionStorage for a reload, and in localStorage for a new tab. It holds the last sign of life.
const MARK = "hangar.starting";
const BEAT_MS = 1000;
const FROZEN_MS = 15_000;

function lastStartFroze() {
  return unlessBlocked(() => {
    // A fresh one in localStorage is that of another tab, which is starting just now.
    const elsewhere = localStorage.getItem(MARK);
    const stale = elsewhere !== null && Date.now() - Number(elsewhere) >= FROZEN_MS;
    return stale || sessionStorage.getItem(MARK) !== null;
  });
}

/** @param {boolean} standing */
function setMark(standing) {
  unlessBlocked(() => {
    for (const storage of [sessionStorage, localStorage]) {
      if (standing) storage.setItem(MARK, String(Date.now()));
      else storage.removeItem(MARK);
    }
  });
}

/** Asks, if the last start froze. Says whether to leave what is stored closed. */
export async function wantsSafeStart() {
  if (!lastStartFroze()) return false;
  explainFailure(
    tr("Hangar froze the last time it started"),
    tr("Your stored work may be the cause."),
  );
  const question = element("#safe-start");
  question.hidden = false;
  element("#start-without").focus();
  /** @type {boolean} */
  const without = await new Promise((resolve) => {
    element("#start-without").addEventListener("click", () => resolve(true));
    element("#start-with").addEventListener("click", () => resolve(false));
  });
  question.hidden = true;
  explainFailure("Loading Hangar…", "");
  return without;
}

/** Keeps the mark standing until the function that it gives is called. */
export function watchStart() {
  let lastBeat = Date.now();
  const froze = () => Date.now() - lastBeat >= FROZEN_MS && !document.hidden;
  const stop = () => {
    if (!froze()) setMark(false);
    clearInterval(timer);
    removeEventListener("pagehide", stop);
  };
  const timer = setInterval(() => {
    if (froze()) return;
    lastBeat = Date.now();
    // A hidden page draws no frames, so it never gets through.
    setMark(!document.hidden);
  }, BEAT_MS);
  setMark(true);
  addEventListener("pagehide", stop);
  return stop;
}
