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

/** That of the address, with its percent-encoding undone. Unlike `decodeURIComponent`, it never throws. */
function plainFragment() {
  return new URLSearchParams(`fragment=${location.hash}`).get("fragment") ?? "";
}

/** Whether the page shows only the scene's displays. It then keeps nothing. */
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

  /** Call this before the first frame, so that a player never draws the editor. */
  chooseForm() {
    document.body.classList.toggle("player", this.#inspect()?.player ?? false);
  }

  /**
   * Says whether the address held a link that is now open. A player has nothing else to show, so
   * there a bad link throws.
   */
  open() {
    if (!this.#inspect()) return false;
    const fragment = plainFragment();
    // The visitor's edits now count, and a reload must bring those back. A player has none.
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
      // The two forms start differently.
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
