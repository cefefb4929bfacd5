/**
 * @import { Topics } from "./engine.js"
 * @import { Runtime } from "./runtime.js"
 */

// A pane is an element that lies over the editor's canvas, where a panel has made room for it.

/** @returns {Iterable<HTMLElement>} */
const allPanes = () => document.querySelectorAll(".pane");

/** @type {Topics["panes"]} */
export function placePanes(places) {
  for (const pane of allPanes()) {
    const place = places[pane.id];
    const appears = place !== undefined && !pane.classList.contains("placed");
    if (!place && pane.contains(document.activeElement)) pane.dispatchEvent(new Event("leave"));
    pane.classList.toggle("placed", place !== undefined);
    if (!place) continue;
    const [left, top, width, height] = place.box;
    const [x, y, across, down] = place.hole;
    for (const [name, length] of Object.entries({ left, top, width, height })) {
      pane.style.setProperty(`--${name}`, `${length}px`);
    }
    // The canvas shows through the hole, and gets the pointer events there.
    const hole = `M${x - left} ${y - top}h${across}v${down}h${-across}z`;
    pane.style.clipPath = across > 0 ? `path(evenodd, "M-99 -99H1e5V1e5H-99z${hole}")` : "";
    if (appears) pane.dispatchEvent(new Event("appear"));
  }
}

/**
 * @param {Runtime} runtime
 * @param {() => void} focusEditor
 */
export function setUpPanes(runtime, focusEditor) {
  for (const pane of allPanes()) {
    pane.addEventListener("leave", focusEditor);
    pane.addEventListener("pointerenter", () => runtime.post("ui.pointAt", [pane.dataset.panel]));
  }
}
