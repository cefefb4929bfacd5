/**
 * @import { Member } from "./engine.js"
 * @import { Report } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 */

import { element } from "./dom.js";
import { tr } from "./language.js";
import { causeOf, firstFew, toast } from "./messages.js";
import { pack, unzipLoose } from "./zip.js";

/** @typedef {{ path: string, blob: Blob }} NamedBlob */

/** @typedef {Report & { notes: string[], advice: string, broughtTheGame: boolean }} Reply */

const BUSY_MS = 10;
const SLOW_MS = 700;

/** Keeps the files that the engine knows by number, and reads the parts of them that it asks for. */
export class Files {
  /** @type {Blob[]} By id. */
  #blobs = [];
  /** @type {Promise<unknown>} A drop waits for this, or the later one would not win. */
  #adding = Promise.resolve();
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /**
   * Gives each file an id, and describes it as the engine wants.
   * @param {NamedBlob[]} files
   */
  async register(files) {
    const described = [];
    let since = performance.now();
    for (const { path, blob } of files) {
      described.push({ path, id: this.#blobs.push(blob) - 1, size: blob.size });
      // The size of a dropped file is asked of the disk, and a thousand would freeze the page.
      if (performance.now() - since < BUSY_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    return described;
  }

  /**
   * Hands the files to the engine and shows what it made of them.
   * @param {unknown} files
   * @param {object} [how]
   * @param {Report["problems"]} [how.problems] those met while gathering the files
   * @param {boolean} [how.asks] whether the user is asked before an own file is replaced
   */
  async add(files, { problems = [], asks = false } = {}) {
    if (!Array.isArray(files) || !Array.from(files).every(isNamedBlob)) {
      throw new Error("files.add takes a list of { path, blob }");
    }
    const adding = this.#adding.then(() => this.#handOver(files, problems, asks));
    this.#adding = adding.catch(() => {});
    const { notes, advice, broughtTheGame, ...report } = await adding;
    showReport(report, advice, notes);
    if (broughtTheGame) element("#hint").hidden = true; // It asks for the game.
    return report;
  }

  /**
   * @param {NamedBlob[]} files
   * @param {Report["problems"]} problems
   * @param {boolean} asks
   */
  async #handOver(files, problems, asks) {
    /** @type {HTMLElement | undefined} */
    let notice;
    /** @param {string} text */
    const say = (text) => {
      notice?.remove();
      notice = toast("busy", text);
    };
    const unzipped = await unzipLoose(files, (path) => say(tr("Unpacking {}…", path)));
    notice?.remove();
    const timer = setTimeout(() => say(tr("Reading the files…")), SLOW_MS);
    try {
      // A Mac spells accents apart from their letters, and the models that name a file do not.
      const named = unzipped.files.map(({ path, blob }) => ({ path: path.normalize(), blob }));
      const args = [await this.register(named), problems.concat(unzipped.problems), asks];
      return /** @type {Reply} */ (await this.#runtime.call("files.add", args));
    } finally {
      clearTimeout(timer);
      notice?.remove();
    }
  }

  /** @param {Member["contents"]} contents */
  blobOf(contents) {
    return typeof contents === "number" ? this.#blobs[contents] : new Blob([contents]);
  }

  /** @param {Member[]} members */
  zip(members) {
    return pack(members.map(({ path, contents }) => ({ path, blob: this.blobOf(contents) })));
  }

  /**
   * Reads a file from a copy from now on.
   * @param {number} id
   * @param {Blob} copy
   */
  redirect(id, copy) {
    this.#blobs[id] = copy;
  }

  /**
   * Lets the browser free its room.
   * @param {number} id
   */
  forget(id) {
    delete this.#blobs[id];
  }

  /**
   * @param {number} id
   * @param {number} offset
   * @param {number} size
   * @returns {Promise<Uint8Array | string>} the bytes, or why they cannot be had
   */
  async read(id, offset, size) {
    try {
      return new Uint8Array(await this.#blobs[id].slice(offset, offset + size).arrayBuffer());
    } catch (error) {
      return causeOf(error);
    }
  }
}

/**
 * By its shape, because an embedding page has a `Blob` class of its own.
 * @param {Partial<NamedBlob> | null | undefined} file
 */
function isNamedBlob(file) {
  return typeof file?.path === "string" && typeof file.blob?.arrayBuffer === "function";
}

/**
 * @param {Report} report
 * @param {string} advice
 * @param {string[]} notes
 */
function showReport({ summary, problems }, advice, notes) {
  const lines = firstFew(
    problems.map(({ ref, message }) => (message.startsWith(ref) ? message : `${ref}: ${message}`)),
  );
  if (advice) lines.push(advice);
  toast(lines.length > 0 ? "warning" : "info", summary, [...lines, ...firstFew(notes)]);
}
