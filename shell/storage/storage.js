/**
 * @import { Files } from "../files.js"
 * @import { Runtime } from "../runtime.js"
 */
import { element } from "../dom.js";
import { messageOf } from "../messages.js";
import { Autosave } from "./autosave.js";
import { unlessBlocked } from "./database.js";
import { KeptFiles } from "./kept_files.js";
import { KeptMods } from "./kept_mods.js";
import { RecentDialog } from "./recent_dialog.js";

const START_AFRESH = "hangar.afresh"; // In sessionStorage, for one reload.

/**
 * All that the browser keeps for the editor, and what the page shows of it. No storage is touched
 * before `restoreFiles`.
 */
export class BrowserStorage {
  #askedToPersist = false;
  #showing = false;

  /**
   * @param {Runtime} runtime
   * @param {Files} files
   */
  constructor(runtime, files) {
    this.autosave = new Autosave(runtime, () => this.#showSoon());
    this.keptFiles = new KeptFiles(files, () => this.#showSoon());
    this.keptMods = new KeptMods(runtime, () => this.#showSoon());
    this.dialog = new RecentDialog(this.autosave, this.keptFiles);

    for (const selector of ["#open-recent", "#storage-warning button"]) {
      element(selector).addEventListener("click", () => this.dialog.show());
    }
    document.addEventListener("visibilitychange", () => this.autosave.flush());
    addEventListener("beforeunload", (event) => {
      this.autosave.flush();
      if (this.autosave.unsaved || this.keptMods.unsaved || this.keptFiles.remaining > 0)
        event.preventDefault();
    });
  }

  /** Brings back the files of earlier visits. Storage that fails or hangs does not stop the start. */
  async restoreFiles() {
    const afresh = unlessBlocked(() => sessionStorage.getItem(START_AFRESH) !== null);
    unlessBlocked(() => sessionStorage.removeItem(START_AFRESH));
    this.keptFiles.start();
    if (!afresh)
      await Promise.all([
        this.keptFiles.restore(),
        this.keptMods.restore(),
        this.autosave.prepare(),
      ]);
    this.keptMods.start();
  }

  /** Ends when everything is stored, and rejects if it cannot be. */
  async flush() {
    await Promise.all([this.autosave.flush(), this.keptFiles.flush(), this.keptMods.flush()]);
    const warning = this.#warning();
    if (warning) throw new Error(warning);
  }

  /** On the curtain, once the engine has stopped for good. */
  async offerRecovery() {
    await this.autosave.flush();
    element("#recovery p").textContent = this.autosave.unsaved
      ? "Your latest changes could not be stored. Reloading brings back the rest."
      : "Your work is stored in this browser, up to the last finished edit.";
    element("#recover").addEventListener("click", () => location.reload());
    // The way out if it is the stored scene or a stored file that stops the engine.
    element("#start-afresh").addEventListener("click", () => {
      unlessBlocked(() => sessionStorage.setItem(START_AFRESH, ""));
      location.reload();
    });
    this.dialog.close();
    element("#recovery").hidden = false;
    element("#recover").focus();
  }

  /** Once for any number of edits in a row. */
  #showSoon() {
    if (this.#showing) return;
    this.#showing = true;
    queueMicrotask(() => {
      this.#showing = false;
      this.#show();
    });
  }

  #show() {
    const { unsaved, trouble, entry } = this.autosave;
    const { remaining } = this.keptFiles;
    let state = entry?.edited ? "Saved" : "";
    if (remaining > 0) state = `Storing files, ${remaining.toLocaleString("en")} to go…`;
    if (unsaved) state = trouble ? "Not saved" : "Saving…";
    setText("#save-state", state);

    const warning = this.#warning();
    setText("#storage-warning p", warning);
    element("#storage-warning").hidden = warning === "";
    element("#storage-warning button").hidden = !isFull(
      trouble ?? this.keptMods.trouble ?? this.keptFiles.trouble,
    );

    if ((entry?.edited || remaining > 0) && !this.#askedToPersist) {
      this.#askedToPersist = true;
      persistQuietly().catch(() => {}); // It is a favour, and no more.
    }
  }

  #warning() {
    const trouble = this.autosave.trouble ?? this.keptMods.trouble ?? this.keptFiles.trouble;
    if (!trouble) return "";
    const cause = isFull(trouble)
      ? "The browser's storage is full"
      : `The browser's storage is unavailable (${messageOf(trouble).replace(/\.$/, "")})`;
    if (trouble === this.keptMods.trouble) {
      return `${cause}, so your changes to archives are not stored. Save them from the Mods tab.`;
    }
    return this.autosave.trouble
      ? `${cause}, so your work is not being autosaved. Save it as a file to keep it.`
      : `${cause}, so you will have to drop some files again after a reload.`;
  }
}

/**
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  const target = element(selector);
  if (target.textContent !== text) target.textContent = text;
}

/** @param {unknown} trouble */
function isFull(trouble) {
  return trouble instanceof DOMException && trouble.name === "QuotaExceededError";
}

/** Asks the browser not to evict the site's data, unless it would put that question to the user. */
async function persistQuietly() {
  const { state } = await navigator.permissions.query({ name: "persistent-storage" });
  // Chromium, which alone has `userAgentData`, says "prompt" and yet always decides by itself.
  if (state === "granted" || "userAgentData" in navigator) await navigator.storage.persist();
}
