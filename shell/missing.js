import { element, refuseMouseFocus } from "./dom.js";
import { pickFiles } from "./drop.js";
import { tr } from "./language.js";

const FILES_SHOWN = 12;

/**
 * @param {HTMLElement} list
 * @param {string[]} files
 */
export function listFiles(list, files) {
  const names = files.slice(0, FILES_SHOWN);
  const rest = files.length - names.length;
  if (rest > 0) names.push(tr("and {} more", rest));
  list.replaceChildren(
    ...names.map((name) => Object.assign(document.createElement("li"), { textContent: name })),
  );
}

/** Sets up the strip that lists the files which the scene waits for. */
export function setUpMissing() {
  refuseMouseFocus(element("#missing"));
  element("#missing-files").addEventListener("click", () => pickFiles(false));
  element("#missing-folder").addEventListener("click", () => pickFiles(true));
  element("#missing-close").addEventListener("click", () => showMissing([]));
}

/**
 * @param {string[]} files
 * @param {boolean} [ofTheGame] whether all of them are the game's files
 */
export function showMissing(files, ofTheGame) {
  element("#missing-source").hidden = !ofTheGame;
  listFiles(element("#missing ul"), files);
  element("#missing").hidden = files.length === 0;
}
