/** @import { Surface } from "./surface.js" */
import { tr } from "./language.js";

/**
 * The single hidden textarea. It sits at the engine's caret and holds the focus, so that the
 * browser handles composition and an input method opens in the right place.
 */
class TextField {
  #area = document.createElement("textarea");
  /** @type {Surface | undefined} */
  #surface;

  constructor() {
    const area = this.#area;
    area.className = "text-field";
    area.tabIndex = -1;
    area.rows = 1;
    area.spellcheck = false;
    area.autocomplete = "off";
    area.autocapitalize = "off";
    area.ariaLabel = tr("Text field");
    area.addEventListener("compositionstart", () => area.classList.add("composing"));
    // Browsers fire these two events in either order. The second finds the textarea empty.
    area.addEventListener("compositionend", () => this.#flush());
    area.addEventListener("input", (event) => {
      if (!(/** @type {InputEvent} */ (event).isComposing)) this.#flush();
    });
  }

  /**
   * @param {Surface} surface
   * @param {{ left: number, top: number, height: number }} caret in CSS pixels
   */
  show(surface, { left, top, height }) {
    const area = this.#area;
    if (area.parentNode !== surface.stage) surface.stage.append(area);
    this.#surface = surface;
    Object.assign(area.style, { left: `${left}px`, top: `${top}px`, height: `${height}px` });
    area.focus({ preventScroll: true });
  }

  #flush() {
    const text = this.#area.value;
    this.#area.classList.remove("composing");
    if (text === "") return;
    this.#area.value = "";
    this.#surface?.send({ type: "text", text });
  }
}

export const textField = new TextField();
