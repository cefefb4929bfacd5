/**
 * @import { ShownScript } from "../engine.js"
 * @import { Runtime } from "../runtime.js"
 * @import { CodeEditor } from "./editor.js"
 */
import { element } from "../dom.js";
import { attempt } from "../messages.js";

const STORE_AFTER_MS = 700;

/** The page's half of `ui/panels/script_panel.hpp`. It loads the code editor when a script first shows. */
export class ScriptPane {
  /** @type {Promise<CodeEditor> | undefined} */
  #editor;
  /** @type {ShownScript | undefined} The latest, while the editor has yet to take it. */
  #waiting;
  #storing = false;
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** @param {ShownScript} script */
  show(script) {
    this.#waiting = { jumpTo: this.#waiting?.jumpTo, ...script };
    this.#editor ??= this.#load();
    const showing = this.#editor.then((editor) => {
      if (this.#waiting) editor.show(this.#waiting);
      this.#waiting = undefined;
    });
    attempt(() => this.#runtime.during(showing));
  }

  async #load() {
    const { CodeEditor } = await import("./editor.js");
    return new CodeEditor(element("#script"), {
      properties: /** @type {Record<string, string>} */ (
        await this.#runtime.call("script.properties")
      ),
      typed: (opening, source) => this.#typed(opening, source),
      done: () => this.#runtime.post("script.store"),
    });
  }

  /**
   * @param {number} opening
   * @param {string} source
   */
  #typed(opening, source) {
    this.#runtime.post("script.type", [opening, source]);
    // In Play each new source starts the script afresh.
    if (this.#storing || document.body.dataset.game !== "editing") return;
    this.#storing = true;
    const waiting = new Promise((resolve) => setTimeout(resolve, STORE_AFTER_MS));
    this.#runtime.during(
      waiting.then(() => {
        this.#storing = false;
        this.#runtime.post("script.store");
      }),
    );
  }
}
