/**
 * @import { LinkOptions } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 */
import { element } from "./dom.js";
import { attempt, messageOf, toast } from "./messages.js";

/** @typedef {Required<LinkOptions> & { intact: boolean }} Inspected */

/**
 * This page's address with a link's fragment.
 * @param {string} fragment
 */
export function urlWith(fragment) {
  return location.origin + location.pathname + fragment;
}

/** The URL's fragment, percent-decoded. Unlike `decodeURIComponent`, this never throws. */
function plainFragment() {
  return new URLSearchParams(`fragment=${location.hash}`).get("fragment") ?? "";
}

/** Whether the page is in player mode: it shows only the scene's displays, and stores nothing. */
export function isPlayer() {
  return document.body.classList.contains("player");
}

/** Opens the links that come through the address bar. */
export class Links {
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /**
   * Chooses player or editor mode. Call it before the first frame, so that a player never draws the
   * editor.
   */
  chooseForm() {
    document.body.classList.toggle("player", this.#inspect()?.player ?? false);
  }

  /**
   * Opens the link in the address, and returns whether a link was opened. In player mode a bad link
   * throws, since there is nothing else to show.
   */
  open() {
    if (!this.#inspect()) return false;
    const fragment = plainFragment();
    // Remove the fragment, so that a reload restores the visitor's edits. A player has no edits.
    if (!isPlayer()) history.replaceState(history.state, "", location.pathname + location.search);
    try {
      this.#runtime.call("links.open", [fragment]);
    } catch (error) {
      if (isPlayer()) throw error;
      toast("error", messageOf(error));
      return false;
    }
    if (isPlayer()) {
      const inEditor = this.#runtime.call("links.withOptions", [fragment, {}]);
      element("#open-in-hangar").setAttribute("href", urlWith(String(inEditor)));
    }
    return true;
  }

  /**
   * From now on, opens each link that is pasted into the address bar.
   * @param {Promise<void>} ready
   */
  follow(ready) {
    const changed = () => {
      const link = this.#inspect();
      const player = link?.intact === false ? isPlayer() : (link?.player ?? false);
      // Player and editor start up differently, so switching between them needs a reload.
      if (player === isPlayer()) this.open();
      else location.reload();
    };
    addEventListener("hashchange", () =>
      attempt(() => this.#runtime.during(ready.then(changed, () => location.reload()))),
    );
  }

  #inspect() {
    return /** @type {Inspected | null} */ (this.#runtime.call("links.inspect", [plainFragment()]));
  }
}
