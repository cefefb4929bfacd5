/** @import { Runtime } from "../runtime.js" */

import { element, fromTemplate } from "../dom.js";
import { tr } from "../language.js";
import { messageOf } from "../messages.js";

/**
 * @typedef {object} Listed One stored project.
 * @property {string} id
 * @property {string} title
 * @property {string[]} scenes their names
 * @property {number} files
 * @property {number} time of its last edit
 * @property {number} size
 * @property {string} picture a data URL, or empty
 * @property {boolean} here
 * @property {boolean} held by another tab
 */

/** The "Recent projects" dialog, which opens or deletes the projects stored in this browser. */
export class RecentDialog {
  /** @type {HTMLDialogElement} */
  #dialog = element("#recent");
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    element("#recent-close").addEventListener("click", () => this.#dialog.close());
  }

  show() {
    if (!this.#dialog.open) this.#dialog.showModal();
    return this.#attempt(() => this.#refresh());
  }

  close() {
    this.#dialog.close();
  }

  async #refresh() {
    const projects = /** @type {Listed[]} */ (await this.#runtime.call("storage.list"));
    element("#recent-list").replaceChildren(...projects.map((each) => this.#rowOf(each)));
    element("#recent-none").hidden = projects.length > 0;
  }

  /** @param {Listed} project */
  #rowOf({ id, title, scenes, files, time, size, picture, here, held }) {
    const row = fromTemplate("#recent-template");
    if (picture.startsWith("data:image/")) element("img", row).setAttribute("src", picture);
    element(".name", row).textContent = title || tr("Untitled");
    element(".place", row).textContent = here ? tr("Open now") : held ? tr("In another tab") : "";
    const own = files === 1 ? tr("1 own file; ") : tr("{} own files; ", files);
    const count = scenes.length === 1 ? tr("scene") : tr("{} scenes", scenes.length);
    element(".contents", row).textContent = `${files > 0 ? own : ""}${count}: ${scenes.join(", ")}`;
    element("time", row).textContent = new Date(time).toLocaleString(tr("en-GB"), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    element(".size", row).textContent = sizeOf(size);

    element(".open", row).addEventListener("click", () =>
      this.#attempt(async () => {
        if (!here) await this.#runtime.call("storage.open", [id]);
        this.#dialog.close();
      }),
    );
    /** @param {boolean} asking */
    const ask = (asking) => {
      element(".confirm", row).hidden = !asking;
      element(".delete", row).hidden = asking;
      element(asking ? ".keep" : ".delete", row).focus();
    };
    element(".delete", row).toggleAttribute("disabled", here || held);
    element(".delete", row).addEventListener("click", () => ask(true));
    element(".keep", row).addEventListener("click", () => ask(false));
    element(".danger", row).addEventListener("click", () =>
      this.#attempt(async () => {
        await this.#runtime.call("storage.remove", [id]);
        await this.#refresh();
        element("#recent-close").focus(); // The focused button was removed.
      }),
    );
    return row;
  }

  /**
   * Runs `action` and shows its failure in the dialog, since a toast would be hidden behind it.
   * @param {() => Promise<void>} action
   */
  async #attempt(action) {
    const problem = element("#recent-problem");
    problem.textContent = "";
    try {
      await action();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }
}

/** @param {number} bytes */
function sizeOf(bytes) {
  const units = ["KB", "MB", "GB"];
  const step = Math.min(units.length, Math.max(1, Math.floor(Math.log2(bytes) / 10)));
  const amount = Math.max(0.1, bytes / 1024 ** step);
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${units[step - 1]}`;
}
