/**
 * @import { Release } from "./holds.js"
 * @import { Entry } from "./scene_store.js"
 */
import { hold } from "./holds.js";
import { removeScene, writeScene } from "./scene_store.js";

/** The journal is worth compacting from this share of its snapshot, which so pays for itself. */
const LONG_JOURNAL = 1 / 4;

/** An entry that this tab holds, and what has yet to be written to it. */
export class OpenEntry {
  /** Whether its snapshot has vanished from the storage, so that it needs another. */
  broken = false;
  /** @type {string | undefined} Not yet stored. */
  #snapshot;
  #journal = ""; // Not yet stored.
  #snapshots = 0;
  #snapshotSize = 0;
  #nextPart = 0;
  #edits = 0;
  #editsStored = 0;
  #release;

  /**
   * @param {Entry} entry
   * @param {Release | Promise<Release | undefined>} release
   */
  constructor(entry, release) {
    this.entry = entry;
    this.#release = release;
  }

  static create() {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new OpenEntry({ id, name: "", time: Date.now(), size: 0, edited: false }, hold(id));
  }

  get due() {
    return this.#snapshot !== undefined || this.#journal !== "";
  }

  /** Whether closing the tab now would lose an edit. */
  get unsaved() {
    return this.#editsStored < this.#edits;
  }

  get worthCompacting() {
    return this.broken || this.entry.size > this.#snapshotSize * (1 + LONG_JOURNAL);
  }

  /** @param {{ name: string, snapshot: string, journal: string }} news */
  restart({ name, snapshot, journal }) {
    this.#snapshot = snapshot;
    this.#journal = journal;
    this.#snapshots++;
    this.#snapshotSize = snapshot.length;
    this.broken = false;
    Object.assign(this.entry, { name, size: snapshot.length + journal.length });
  }

  /** @param {{ name: string, record: string, edit: boolean }} news */
  append({ name, record, edit }) {
    this.#journal += record;
    this.entry.name = name;
    this.entry.size += record.length;
    if (!edit) return;
    this.#edits++;
    this.entry.edited = true;
    this.entry.time = Date.now();
  }

  /** Writes all that is due, which stays so if that fails. One at a time. */
  async write() {
    await this.#release;
    const [snapshot, journal] = [this.#snapshot, this.#journal];
    const [snapshots, edits] = [this.#snapshots, this.#edits];
    const first = snapshot === undefined ? this.#nextPart : 0;
    const parts = snapshot === undefined ? [journal] : [snapshot, journal];
    const whole = await writeScene({ ...this.entry }, first, parts);

    this.#nextPart = first + parts.length;
    if (whole) this.#editsStored = edits;
    if (snapshots !== this.#snapshots) return; // A newer one has taken the place of all this.
    this.#snapshot = undefined;
    this.#journal = this.#journal.slice(journal.length);
    this.broken = !whole;
  }

  /** Lets go of it. A draft goes altogether, since it holds nobody's work. */
  async close() {
    if (!this.entry.edited) await removeScene(this.entry.id);
    (await this.#release)?.();
  }
}
