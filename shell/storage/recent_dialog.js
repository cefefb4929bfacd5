/**
 * @import { Autosave } from "./autosave.js"
 * @import { KeptFiles } from "./kept_files.js"
 * @import { Entry } from "./scene_store.js"
 */
import { element, fromTemplate } from "../dom.js";
import { messageOf } from "../messages.js";
import { within } from "./database.js";
import { isHeld } from "./holds.js";
import { listScenes } from "./scene_store.js";

const PATIENCE_SECONDS = 5;
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** "Recent scenes": what this browser keeps, to open or to get rid of. */
export class RecentDialog {
  /** @type {HTMLDialogElement} */
  #dialog = element("#recent");
  #autosave;
  #keptFiles;

  /**
   * @param {Autosave} autosave
   * @param {KeptFiles} keptFiles
   */
  constructor(autosave, keptFiles) {
    this.#autosave = autosave;
    this.#keptFiles = keptFiles;
    element("#recent-close").addEventListener("click", () => this.#dialog.close());
    element("#forget-files").addEventListener("click", () => this.#free(() => keptFiles.forget()));
  }

  show() {
    if (!this.#dialog.open) this.#dialog.showModal();
    return this.#attempt(async () => {
      if (!this.#autosave.trouble) await this.#autosave.flush();
      await this.#refresh();
    });
  }

  close() {
    this.#dialog.close();
  }

  async #refresh() {
    const entries = await within(PATIENCE_SECONDS, listScenes());
    const rows = await Promise.all(
      entries.filter(({ edited }) => edited).map((entry) => this.#rowOf(entry)),
    );
    element("#recent-list").replaceChildren(...rows);
    element("#recent-none").hidden = rows.length > 0;

    const { count, size } = await this.#keptFiles.measure();
    const files = `${count.toLocaleString("en")} ${count === 1 ? "file" : "files"}`;
    element("#kept-files").textContent =
      count > 0 ? `${files}, ${sizeOf(size)}` : "None. Files that you drop are remembered here.";
    element("#forget-files").toggleAttribute("disabled", count === 0 && !this.#keptFiles.trouble);
  }

  /** @param {Entry} entry */
  async #rowOf({ id, name, time, size }) {
    const here = id === this.#autosave.entry?.id;
    const held = here || (await isHeld(id));
    const row = fromTemplate("#recent-template");
    element(".name", row).textContent = name || "Untitled";
    element(".place", row).textContent = here ? "Open now" : held ? "In another tab" : "";
    element("time", row).textContent = TIME.format(time);
    element(".size", row).textContent = sizeOf(size);

    element(".open", row).addEventListener("click", () =>
      this.#attempt(async () => {
        if (!here) await this.#autosave.open(id);
        this.#dialog.close();
      }),
    );
    /** @param {boolean} asking */
    const ask = (asking) => {
      element(".confirm", row).hidden = !asking;
      element(".delete", row).hidden = asking;
      element(asking ? ".keep" : ".delete", row).focus();
    };
    element(".delete", row).toggleAttribute("disabled", held);
    element(".delete", row).addEventListener("click", () => ask(true));
    element(".keep", row).addEventListener("click", () => ask(false));
    element(".danger", row).addEventListener("click", () =>
      this.#free(() => this.#autosave.remove(id)),
    );
    return row;
  }

  /**
   * Removes something, which may make room for what is waiting.
   * @param {() => Promise<void>} remove
   */
  #free(remove) {
    return this.#attempt(async () => {
      await remove();
      await this.#autosave.flush();
      this.#keptFiles.flush();
      await this.#refresh();
      element("#recent-close").focus(); // The button that had it is gone.
    });
  }

  /**
   * A toast would lie behind the dialog.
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
