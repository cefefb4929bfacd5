import { element } from "./dom.js";
import { tr } from "./language.js";
import { listFiles } from "./missing.js";

/**
 * Asks what to do about dropped files whose names the project already uses for other contents.
 * @param {string[]} refs
 * @returns {Promise<string>} "replace", "both", or anything else to leave them out
 */
export function askAboutClash(refs) {
  /** @type {HTMLDialogElement} */
  const dialog = element("#clash");
  element("#clash-heading").textContent =
    refs.length === 1
      ? tr("The project has a different file of this name")
      : tr("The project has different files of these names");
  listFiles(
    element("#clash ul"),
    refs.map((ref) => ref.slice(ref.indexOf("/") + 1)),
  );
  for (const button of dialog.querySelectorAll("button")) {
    button.onclick = () => dialog.close(button.value);
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
