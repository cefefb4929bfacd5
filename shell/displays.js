/** @import { Runtime } from "./runtime.js" */

import { element, fromTemplate, refuseMouseFocus } from "./dom.js";
import { tr } from "./language.js";
import { toast } from "./messages.js";
import { openWindow } from "./pop_out.js";
import { Surface } from "./surface.js";

/** @typedef {{ name: string, tile: HTMLElement, view?: Window }} Display */

/** Every canvas: the editor's, and a tile in the Game pane for each of the scene's displays. */
export class Displays {
  /** @type {Map<Surface, Display>} */
  #displays = new Map();
  #runtime;
  #windowOpened;

  /**
   * @param {Runtime} runtime
   * @param {(view: Window) => void} windowOpened
   */
  constructor(runtime, windowOpened) {
    this.#runtime = runtime;
    this.#windowOpened = windowOpened;
    this.editor = new Surface(element("#editor-stage"), runtime);
    addEventListener("pagehide", () => this.bringAllBack());
    // A display cannot take the focus while its pane is hidden, so focus it when the pane appears.
    element("#game").addEventListener("appear", () => {
      if (document.body.dataset.game === "playing") this.focusFirst();
    });
  }

  /** @param {string} name */
  open(name) {
    const tile = fromTemplate("#display-template");
    element("h2", tile).textContent = name;
    element("#displays").append(tile);

    const surface = new Surface(element(".stage", tile), this.#runtime);
    surface.canvas.dataset.display = name;
    surface.canvas.ariaLabel = name;
    this.#displays.set(surface, { name, tile });
    this.#arrange();

    /** @type {Record<string, () => void>} */
    const clicks = {
      h2: () => surface.focus(),
      ".pop-out": () => this.setPoppedOut(surface, true),
      ".bring-back": () => this.setPoppedOut(surface, false),
      ".close": () => this.#runtime.enter((engine) => engine.close(surface.id)),
    };
    for (const [selector, click] of Object.entries(clicks)) {
      element(selector, tile).addEventListener("click", click);
    }
    refuseMouseFocus(tile);
    return surface;
  }

  /** @param {Surface} surface */
  close(surface) {
    const display = this.#displays.get(surface);
    if (!display) return;
    this.setPoppedOut(surface, false);
    if (display.tile.contains(document.activeElement)) this.editor.focus();
    surface.stopListening();
    display.tile.remove();
    this.#displays.delete(surface);
    this.#arrange();
  }

  /**
   * @param {Surface} surface
   * @param {boolean} hidden
   */
  setHidden(surface, hidden) {
    const tile = this.#displays.get(surface)?.tile;
    if (!tile || hidden === surface.hidden) return;
    this.setPoppedOut(surface, false);
    if (tile.contains(document.activeElement)) this.editor.focus();
    tile.hidden = surface.hidden = hidden;
    this.#arrange();
  }

  #arrange() {
    const shown = [...this.#displays.keys()].filter((surface) => !surface.hidden).length;
    element("#displays").className = shown <= 1 ? "lone" : shown <= 5 ? "few" : "many";
  }

  /**
   * Moves the canvas to or from its own window. The element is reused, so references stay valid.
   * @param {Surface} surface
   * @param {boolean} poppedOut
   */
  setPoppedOut(surface, poppedOut) {
    const display = this.#displays.get(surface);
    if (!display || poppedOut === surface.poppedOut) return;
    const { name, tile } = display;
    if (poppedOut) {
      this.setHidden(surface, false);
      const view = openWindow(`${name} – Hangar`, surface.box());
      if (!view) {
        toast("warning", tr("The browser blocked the new window. Allow pop-ups for this page."));
        return;
      }
      display.view = view;
      view.document.body.append(surface.stage);
      view.addEventListener("pagehide", () => {
        if (surface.stage.ownerDocument === view.document) this.setPoppedOut(surface, false);
      });
      this.#windowOpened(view);
    } else {
      tile.append(surface.stage);
      display.view?.close();
    }
    element(".placeholder", tile).hidden = !poppedOut;
    element(".pop-out", tile).hidden = poppedOut;
    surface.listen();
    surface.focus();
    this.#runtime.enter((engine) => engine.refresh());
  }

  /** The first of the scene's displays, if there are any. */
  get first() {
    return this.#displays.keys().next().value;
  }

  /** Focuses the first of the scene's displays, or the editor if there are none. */
  focusFirst() {
    (this.first ?? this.editor).focus();
  }

  bringAllBack() {
    for (const surface of this.#displays.keys()) this.setPoppedOut(surface, false);
  }

  measure() {
    this.editor.measure();
    for (const surface of this.#displays.keys()) surface.measure();
  }

  /** @param {string} name */
  canvasOf(name) {
    return [...this.#displays].findLast(([, display]) => display.name === name)?.[0].canvas;
  }
}
