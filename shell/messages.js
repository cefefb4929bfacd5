/** @import { Level } from "./engine.js" */

import { element, fromTemplate, refuseMouseFocus } from "./dom.js";
import { tr } from "./language.js";

const MAX_TOASTS = 4;
const ITEMS_SHOWN = 3;
const LEVELS = {
  busy: { icon: "icon-package", seconds: 600 },
  info: { icon: "icon-info", seconds: 5 },
  warning: { icon: "icon-triangle-alert", seconds: 12 },
  error: { icon: "icon-circle-alert", seconds: 12 },
};

/**
 * @param {Level | "busy"} level
 * @param {string} text
 * @param {string[]} [details]
 */
export function toast(level, text, details = []) {
  const { icon, seconds } = LEVELS[level];
  const box = fromTemplate("#toast-template");
  box.dataset.level = level;
  element(".icon", box).classList.add(icon);
  element("p", box).textContent = capitalised(text);
  for (const detail of details) {
    element("ul", box).appendChild(document.createElement("li")).textContent = detail;
  }
  refuseMouseFocus(box);
  element("button", box).addEventListener("click", () => box.remove());
  // Start the timer only once the editor is idle: on a slow machine the toast would expire first.
  const count = () => setTimeout(() => box.remove(), seconds * 1000);
  window.hangar.idle().then(count, count);

  const toasts = element("#toasts");
  toasts.append(box);
  if (toasts.childElementCount > MAX_TOASTS) toasts.firstElementChild?.remove();
  return box;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A message that says why the browser could not read a file.
 * @param {unknown} error
 */
export function causeOf(error) {
  const name = error instanceof Error ? error.name : "";
  return name === "NotReadableError" || name === "NotFoundError"
    ? tr("the file has changed or moved since it was dropped; drop it again")
    : tr("the browser could not read it ({})", messageOf(error));
}

/**
 * As many of `items` as fit in a toast, and a count of the rest.
 * @param {string[]} items
 */
export function firstFew(items) {
  const rest = items.length - ITEMS_SHOWN;
  return rest > 0 ? [...items.slice(0, ITEMS_SHOWN), tr("and {} more", rest)] : items;
}

/**
 * Runs something that the user asked for, and shows its failure as a toast.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast("error", messageOf(error));
  }
}

/**
 * The curtain is the overlay that covers the page while it loads, and after a fatal error.
 * @param {boolean} closed
 */
export function setCurtain(closed) {
  element("#curtain").hidden = !closed;
  element("#toolbar").inert = closed;
  element("#workspace").inert = closed;
}

/**
 * @param {string} heading
 * @param {string} text
 */
export function explainFailure(heading, text) {
  element("#curtain h2").textContent = heading;
  element("#curtain p").textContent = capitalised(text);
  element("#curtain .progress").hidden = true;
  setCurtain(true);
}
