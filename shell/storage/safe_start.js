// Stored work that freezes the page must not do so at every visit. A mark is set while the page
// starts. If it is still set at the next start, the previous start never finished.

import { element } from "../dom.js";
import { tr } from "../language.js";
import { explainFailure } from "../messages.js";
import { unlessBlocked } from "./database.js";

// The mark is kept in sessionStorage for a reload, and in localStorage for a new tab. Its value is
// the time of the last heartbeat.
const MARK = "hangar.starting";
const HEARTBEAT_MS = 1000;
const FROZEN_MS = 15_000;

function lastStartFroze() {
  return unlessBlocked(() => {
    // A recent mark in localStorage belongs to another tab that is starting right now.
    const elsewhere = localStorage.getItem(MARK);
    const stale = elsewhere !== null && Date.now() - Number(elsewhere) >= FROZEN_MS;
    return stale || sessionStorage.getItem(MARK) !== null;
  });
}

/** @param {boolean} present */
function setMark(present) {
  unlessBlocked(() => {
    for (const storage of [sessionStorage, localStorage]) {
      if (present) storage.setItem(MARK, String(Date.now()));
      else storage.removeItem(MARK);
    }
  });
}

/** If the last start froze, asks the user whether to skip the stored work. Returns true to skip. */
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
  explainFailure(tr("Loading Hangar…"), "");
  return without;
}

/** Keeps the mark set until the returned function is called. */
export function watchStart() {
  let lastHeartbeat = Date.now();
  const froze = () => Date.now() - lastHeartbeat >= FROZEN_MS && !document.hidden;
  const stop = () => {
    if (!froze()) setMark(false);
    clearInterval(timer);
    removeEventListener("pagehide", stop);
  };
  const timer = setInterval(() => {
    if (froze()) return;
    lastHeartbeat = Date.now();
    // A hidden page draws no frames and so cannot finish starting. That is not a freeze.
    setMark(!document.hidden);
  }, HEARTBEAT_MS);
  setMark(true);
  addEventListener("pagehide", stop);
  return stop;
}
