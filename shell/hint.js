import { element } from "./dom.js";
import { recall, remember } from "./local.js";

/** Tells a newcomer what to try, until they close it. */
export function showHint() {
  if (recall("hintDismissed")) return;
  const hint = element("#hint");
  hint.hidden = false;
  element("#hint-close").addEventListener("click", () => {
    hint.hidden = true;
    remember("hintDismissed", "yes");
  });
}
