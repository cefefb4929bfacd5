/**
 * @import { Topics } from "../engine.js"
 * @import { Runtime } from "../runtime.js"
 * @import { Entry } from "./scene_store.js"
 */
import { messageOf, toast } from "../messages.js";
import { unlessBlocked, within } from "./database.js";
import { hold } from "./holds.js";
import { OpenEntry } from "./open_entry.js";
import { listScenes, readScene, removeScene } from "./scene_store.js";

const TAB_ENTRY = "hangar.entry"; // In sessionStorage, which a reload keeps.
const PATIENCE_SECONDS = 5;
const RELOAD_PATIENCE_MS = 1000;
const CATCH_UP_MS = 200;
const RETRY_MS = 3000;
const IDLE_MS = 3000;
const DRAFT_LASTS_MS = 30 * 24 * 3_600_000;

/** Stores what the engine's `Autosave` hands over, and opens it again. */
export class Autosave {
  /** @type {unknown} Why scenes cannot be stored, for as long as that lasts. */
  trouble;
  /** @type {OpenEntry | undefined} */
  #current;
  /** @type {Set<OpenEntry>} Those of scenes that were closed, until all of them is written. */
  #left = new Set();
  /** @type {OpenEntry | undefined} The one that the next scene to open goes on with. */
  #resumed;
  /** @type {Entry[]} As found at the start. */
  #found = [];
  /** @type {Promise<void> | undefined} */
  #writing;
  /** @type {Partial<Record<"catchUp" | "retry" | "compact", number>>} */
  #timers = {};
  #runtime;
  #changed;

  /**
   * @param {Runtime} runtime
   * @param {() => void} changed called when `unsaved` or `trouble` may have changed
   */
  constructor(runtime, changed) {
    this.#runtime = runtime;
    this.#changed = changed;
  }

  /** The entry of the scene that is open. */
  get entry() {
    return this.#current?.entry;
  }

  get unsaved() {
    return this.#entries().some((each) => each.unsaved);
  }

  /** Finds out what is stored, and whether the storage answers at all. */
  async prepare() {
    try {
      this.#found = await within(PATIENCE_SECONDS, listScenes());
    } catch (error) {
      this.#report(error);
    }
  }

  /** Opens the scene that this tab had, or else the latest work. Says whether it did. */
  async reopen() {
    const id = unlessBlocked(() => sessionStorage.getItem(TAB_ENTRY));
    const own = this.#found.find((entry) => entry.id === id);
    const entry = own ?? this.#found.find(({ edited }) => edited);
    if (!entry) return false;
    try {
      await this.open(entry.id, own ? RELOAD_PATIENCE_MS : 0);
      return true;
    } catch (error) {
      toast("error", `“${entry.name}” could not be brought back.`, [messageOf(error)]);
      return false;
    }
  }

  /** From now on the open scene is stored, and each one that follows it. */
  start() {
    this.#runtime.call("autosave.start");
    this.#sweepDrafts().catch((error) => this.#report(error));
  }

  /**
   * Opens a stored scene to go on with it, or a copy if another tab holds it.
   * @param {string} id
   * @param {number} [patienceMs] for that tab to let go
   */
  async open(id, patienceMs = 0) {
    const release = await hold(id, patienceMs);
    try {
      const { entry, snapshot, journal } = await readScene(id);
      this.#resumed = release && new OpenEntry(entry, release);
      this.#runtime.call("autosave.open", [snapshot, journal]);
      if (!release) toast("info", `“${entry.name}” is open in another tab, so this is a copy.`);
    } catch (error) {
      this.#resumed = undefined;
      release?.();
      throw error;
    }
  }

  /** @param {string} id of an entry that is not open */
  async remove(id) {
    const release = await hold(id);
    if (!release) throw new Error("That scene is open in another tab.");
    await removeScene(id).finally(release);
  }

  /** @type {Topics["snapshot"]} */
  takeSnapshot(news) {
    if (news.opened || !this.#current) {
      if (this.#current) this.#left.add(this.#current);
      this.#current = this.#resumed ?? OpenEntry.create();
      this.#resumed = undefined;
    }
    this.#current.restart(news);
    this.#writeSoon();
  }

  /** @type {Topics["journal"]} */
  takeRecord(news) {
    this.#current?.append(news);
    this.#writeSoon();
  }

  /** The engine has run, so the camera may have moved. */
  catchUpSoon() {
    if (this.#current) this.#timers.catchUp ??= setTimeout(() => this.#catchUp(), CATCH_UP_MS);
  }

  /** Tries to store everything now, and ends when that has worked or failed. */
  async flush() {
    this.#catchUp();
    clearTimeout(this.#timers.retry);
    this.#timers.retry = undefined;
    this.#writeSoon();
    // A write that hangs has been reported by then.
    await within(PATIENCE_SECONDS * 2, Promise.resolve(this.#writing)).catch(() => {});
  }

  #catchUp() {
    this.#ask("autosave.catchUp");
    // Only now, or that very call would ask for the next.
    clearTimeout(this.#timers.catchUp);
    this.#timers.catchUp = undefined;
  }

  /** @param {string} call */
  #ask(call) {
    try {
      return this.#current && this.#runtime.call(call);
    } catch {
      return undefined; // The engine has stopped, which the curtain explains.
    }
  }

  #entries() {
    return this.#current ? [this.#current, ...this.#left] : [];
  }

  /** With no timer, which a hidden tab would hold back. Edits made meanwhile share a write. */
  #writeSoon() {
    this.#changed();
    if (this.#writing || this.#timers.retry !== undefined) return;
    this.#writing = Promise.resolve().then(() => this.#writeAll());
  }

  async #writeAll() {
    /** @type {Set<OpenEntry>} */
    const failed = new Set();
    /** @param {OpenEntry} each */
    const wanting = (each) => !failed.has(each) && (each.due || this.#left.has(each));
    for (let next = this.#entries().find(wanting); next; next = this.#entries().find(wanting)) {
      const step = this.#attendTo(next);
      within(PATIENCE_SECONDS, step).catch((error) => this.#report(error));
      try {
        await step;
        if (failed.size === 0) this.trouble = undefined;
      } catch (error) {
        failed.add(next);
        this.trouble = error;
      }
      this.#changed();
    }
    this.#writing = undefined;
    if (failed.size > 0) this.#timers.retry = setTimeout(() => this.flush(), RETRY_MS);
    this.#compactWhenIdle();
  }

  /** @param {OpenEntry} open */
  async #attendTo(open) {
    if (this.#left.has(open) && !(open.due && open.entry.edited)) {
      await open.close();
      this.#left.delete(open);
      return;
    }
    await open.write();
    if (open !== this.#current) return;
    unlessBlocked(() => sessionStorage.setItem(TAB_ENTRY, open.entry.id));
    if (open.broken) this.#ask("autosave.compact");
  }

  #compactWhenIdle() {
    clearTimeout(this.#timers.compact);
    if (!this.#current?.worthCompacting) return;
    this.#timers.compact = setTimeout(() => {
      const playing = this.#ask("game.state") !== "editing";
      if (playing || !this.#ask("autosave.compact")) this.#compactWhenIdle();
    }, IDLE_MS);
  }

  /** Removes the drafts that tabs left behind when they closed, long ago. */
  async #sweepDrafts() {
    for (const { id, time, edited } of this.#found) {
      const release = !edited && Date.now() - time > DRAFT_LASTS_MS && (await hold(id));
      if (!release) continue;
      // It may have been edited since it was found.
      const stale = (await listScenes()).some((entry) => entry.id === id && !entry.edited);
      if (stale) await removeScene(id);
      release();
    }
  }

  /** @param {unknown} error */
  #report(error) {
    this.trouble = error;
    this.#changed();
  }
}
