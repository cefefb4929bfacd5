/**
 * @import { MadeLink } from "./engine.js"
 * @import { Runtime } from "./runtime.js"
 */

import { writeClipboard } from "./clipboard.js";
import { element } from "./dom.js";
import { tr } from "./language.js";
import { urlWith } from "./links.js";
import { attempt, messageOf } from "./messages.js";
import { listFiles } from "./missing.js";

// Length limits in characters: a Discord message, and the longest URL that Firefox opens.
const CHAT_LIMIT = 2000;
const BROWSER_LIMIT = 1024 * 1024;

/** @param {string} selector */
const field = (selector) => /** @type {HTMLInputElement} */ (element(selector));

/** The Share button and its dialog. */
export class Share {
  #dialog = /** @type {HTMLDialogElement} */ (element("#share-dialog"));
  #fragment = "";
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    /** @type {Record<string, () => unknown>} */
    const clicks = {
      "#share": () => this.open(),
      "#share-close": () => this.#dialog.close(),
      "#share-play": () => this.#showLink(),
      "#share-player": () => this.#showLink(),
      "#share-copy": () => this.#copy("#share-link", tr("Link copied to the clipboard.")),
      "#share-copy-embed": () => this.#copy("#share-embed", tr("Code copied to the clipboard.")),
      "#share-download": () => runtime.call("project.download"),
    };
    for (const [selector, click] of Object.entries(clicks)) {
      element(selector).addEventListener("click", () => attempt(click));
    }
    for (const input of [field("#share-link"), field("#share-embed")]) {
      input.addEventListener("focus", () => input.select());
    }
    // The content covers the whole dialog, so a press that targets the dialog itself is on the
    // backdrop.
    this.#dialog.addEventListener("pointerdown", ({ target }) => {
      if (target === this.#dialog) this.#dialog.close();
    });
  }

  /** Copies a link to the scene, and shows it. */
  async open() {
    let refusal = "";
    /** @type {string[]} */
    let leftOut = [];
    try {
      [this.#fragment, leftOut] = /** @type {MadeLink} */ (await this.#runtime.call("link"));
    } catch (error) {
      refusal = messageOf(error);
    }
    const files = /** @type {string[]} */ (this.#runtime.call("scene.files"));
    listFiles(element("#share-files"), files);
    listFiles(element("#share-left-out ul"), leftOut);
    element("#share-left-out").hidden = leftOut.length === 0;
    element("#share-needs").hidden = files.length === 0;
    element("#share-needs-nothing").hidden = files.length + leftOut.length > 0;
    element("#share-details").hidden = refusal !== "";
    showStatus(
      refusal ? "refused" : "busy",
      refusal && tr("This scene is too large for a link: {}.", refusal),
    );
    this.#dialog.showModal();
    if (!refusal) await this.#showLink();
  }

  #showLink() {
    const play = field("#share-play").checked;
    /** @param {boolean} player */
    const url = (player) =>
      urlWith(String(this.#runtime.call("links.withOptions", [this.#fragment, { play, player }])));
    const link = url(field("#share-player").checked);
    field("#share-link").value = link;
    field("#share-embed").value = embedCode(url(true));
    element("#share-length").textContent = tr("{} characters", link.length);
    element("#share-long").hidden = link.length <= CHAT_LIMIT || link.length > BROWSER_LIMIT;
    element("#share-too-long").hidden = link.length <= BROWSER_LIMIT;
    return this.#copy("#share-link", tr("Link copied to the clipboard."));
  }

  /**
   * @param {string} selector
   * @param {string} done the message to show on success
   */
  async #copy(selector, done) {
    const input = field(selector);
    if (await this.#runtime.during(writeClipboard(input.value))) {
      showStatus("copied", done);
    } else {
      showStatus(
        "refused",
        tr("The browser refused the clipboard. Copy the selected text yourself."),
      );
      input.focus();
    }
  }
}

/**
 * @param {"busy" | "copied" | "refused"} state
 * @param {string} text
 */
function showStatus(state, text) {
  element("#share-status").dataset.state = state;
  element("#share-status span").textContent = text;
}

/**
 * The `<iframe>` markup for `url`. It is built as an element, so that the scene's name is escaped.
 * @param {string} url
 */
function embedCode(url) {
  const title = element("#scene-title").textContent;
  const frame = document.createElement("iframe");
  return Object.assign(frame, {
    width: "800",
    height: "450",
    title,
    allow: "fullscreen; gamepad",
    src: url,
  }).outerHTML;
}
