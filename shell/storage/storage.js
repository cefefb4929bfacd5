/**
 * @import { StorageStatus } from "../engine.js"
 * @import { Files } from "../files.js"
 * @import { Runtime } from "../runtime.js"
 */

import { element } from "../dom.js";
import { tr } from "../language.js";
import { attempt } from "../messages.js";
import { unlessBlocked, within } from "./database.js";
import { RecentDialog } from "./recent_dialog.js";
import { Store } from "./store.js";

// Keys in sessionStorage, which survives a reload.
const TAB_PROJECT = "hangar.project";
const TAB_SCENE_OF_VERSION_1 = "hangar.entry";
const START_AFRESH = "hangar.afresh";

const CATCH_UP_MS = 200;
const TIMEOUT_SECONDS = 5;

/**
 * Starts the engine's autosave, and shows its status. No storage is touched before `restore`.
 */
export class BrowserStorage {
  /** @type {StorageStatus} */
  #status = {
    project: "",
    edited: false,
    unsaved: false,
    busy: false,
    filesToGo: 0,
    trouble: "",
    full: false,
    onlyGameFiles: false,
  };
  #changes = new EventTarget();
  #restored = false;
  #started = false;
  #askedToPersist = false;
  #showing = false;
  /** @type {number | undefined} */
  #catchUpTimer;
  #runtime;

  /**
   * @param {Runtime} runtime
   * @param {Files} files
   */
  constructor(runtime, files) {
    this.#runtime = runtime;
    this.store = new Store(files, () => this.#showSoon());
    this.dialog = new RecentDialog(runtime);
    for (const selector of ["#open-recent", "#storage-warning button"]) {
      element(selector).addEventListener("click", () => this.dialog.show());
    }
    document.addEventListener("visibilitychange", () => this.#callIfStarted("storage.flush"));
    addEventListener("beforeunload", (event) => {
      this.#callIfStarted("storage.flush");
      const { unsaved, filesToGo } = this.#status;
      if (this.#started && (unsaved || filesToGo > 0)) event.preventDefault();
    });
  }

  /**
   * Restores the game's stored files. Storage that fails or hangs does not block start-up.
   * @param {boolean} without true to start without opening anything stored
   */
  async restore(without) {
    const afresh = without || remembered(START_AFRESH) !== "";
    unlessBlocked(() => sessionStorage.removeItem(START_AFRESH));
    this.#restored = !afresh && (await this.store.answers());
    if (this.#restored) {
      await this.#runtime.call("storage.restore", [remembered(TAB_SCENE_OF_VERSION_1)]);
    }
  }

  /** Opens this tab's previous project, or else the latest one. Returns whether it opened any. */
  async reopen() {
    return this.#restored && this.#runtime.call("storage.reopen", [remembered(TAB_PROJECT)]);
  }

  /** Starts autosaving the open project, and every project opened later. */
  start() {
    this.#started = true;
    this.#runtime.call("storage.start");
  }

  /** @param {StorageStatus} status */
  take(status) {
    if (status.project !== this.#status.project) {
      unlessBlocked(() => sessionStorage.setItem(TAB_PROJECT, status.project));
    }
    this.#status = status;
    this.#showSoon();
  }

  /** Schedules a check for changes to store: the engine has run, so the camera may have moved. */
  catchUpSoon() {
    if (!this.#started) return;
    this.#catchUpTimer ??= setTimeout(() => {
      this.#callIfStarted("storage.catchUp");
      this.#catchUpTimer = undefined; // Cleared last, or the call above would schedule another.
    }, CATCH_UP_MS);
  }

  /** Resolves once everything is stored, and rejects if storing fails. */
  async flush() {
    if (this.#started) await this.#runtime.call("storage.flush");
    while (this.#status.busy && this.store.overdue === 0) {
      await new Promise((resolve) =>
        this.#changes.addEventListener("change", resolve, { once: true }),
      );
    }
    const warning = this.#warning();
    if (warning) throw new Error(warning);
  }

  /** Shows the recovery buttons on the curtain after the engine has crashed. */
  async offerRecovery() {
    this.#started = false;
    const { texts } = this.store;
    await within(TIMEOUT_SECONDS, Promise.resolve(texts.writing)).catch(() => {});
    const { trouble, filesToGo } = this.#status;
    element("#recovery p").textContent =
      texts.writing || texts.failed || trouble || filesToGo > 0
        ? tr("Your latest changes could not be stored. Reloading brings back the rest.")
        : tr("Your work is stored in this browser, up to the last finished edit.");
    element("#recover").addEventListener("click", () => location.reload());
    // Starting afresh is the way out if the stored project or a stored file crashes the engine.
    element("#start-afresh").addEventListener("click", () => {
      unlessBlocked(() => sessionStorage.setItem(START_AFRESH, "yes"));
      location.reload();
    });
    this.dialog.close();
    element("#recovery").hidden = false;
    element("#recover").focus();
  }

  /** @param {string} call */
  #callIfStarted(call) {
    if (this.#started) this.#runtime.call(call);
  }

  /** Schedules one update of the status for any number of consecutive edits. */
  #showSoon() {
    if (this.#showing) return;
    this.#showing = true;
    queueMicrotask(() => {
      this.#showing = false;
      this.#show();
      this.#changes.dispatchEvent(new Event("change"));
    });
  }

  #show() {
    const { edited, unsaved, filesToGo, full } = this.#status;
    const warning = this.#warning();
    let state = edited ? tr("Saved") : "";
    if (unsaved) state = tr("Saving…");
    if (filesToGo > 0) state = tr("Storing files, {} to go…", filesToGo);
    if (unsaved && warning) state = tr("Not saved");
    setText("#save-state", state);

    setText("#storage-warning p", warning);
    element("#storage-warning").hidden = warning === "";
    element("#storage-warning button").hidden = !full;

    if ((edited || filesToGo > 0) && !this.#askedToPersist) {
      this.#askedToPersist = true;
      attempt(askToPersist);
    }
  }

  #warning() {
    const { full, onlyGameFiles } = this.#status;
    const trouble =
      this.#status.trouble || (this.store.overdue > 0 ? tr("it does not answer") : "");
    if (!trouble) return "";
    const cause = full
      ? tr("The browser's storage is full")
      : tr("The browser's storage is unavailable ({})", trouble.replace(/\.$/, ""));
    return onlyGameFiles
      ? tr(
          "{}, so you will have to drop some files again after a reload. The Files tab removes those of the game.",
          cause,
        )
      : tr("{}, so your work is not being autosaved. Save the project to keep it.", cause);
  }
}

/** @param {string} key */
function remembered(key) {
  return unlessBlocked(() => sessionStorage.getItem(key)) ?? "";
}

/**
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  const target = element(selector);
  if (target.textContent !== text) target.textContent = text;
}

/** Asks the browser never to evict the stored data, and shows a warning if it refuses. */
async function askToPersist() {
  // `navigator.storage` exists only in secure contexts.
  element("#evictable").hidden = (await navigator.storage?.persist()) ?? false;
}
