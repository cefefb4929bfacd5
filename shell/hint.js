import { element } from "./dom.js";
import { pickFiles } from "./drop.js";

const DISMISSED = "hangar.hintDismissed";

/** Tells a newcomer what to try, until they close it. */
export function showHint() {
  if (withStorage(() => localStorage.getItem(DISMISSED))) return;
  const hint = element("#hint");
  hint.hidden = false;
  element("#hint-folder").addEventListener("click", () => pickFiles(true));
  element("#hint-close").addEventListener("click", () => {
    hint.hidden = true;
    withStorage(() => localStorage.setItem(DISMISSED, "yes"));
  });
}

/**
 * Where the browser refuses storage, the hint merely comes back.
 * @param {() => unknown} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
