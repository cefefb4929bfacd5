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

const YIELD_AFTER_MS = 10;
const NOTICE_DELAY_MS = 700;

/** Holds the files that the engine refers to by id, and reads the byte ranges that it asks for. */
export class Files {
  /** @type {Blob[]} By id. */
  #blobs = [];
  /** @type {Promise<unknown>} Queues drops, so that a later drop overrides an earlier one. */
  #adding = Promise.resolve();
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /**
   * Gives each file an id, and returns the descriptions that the engine expects.
   * @param {NamedBlob[]} files
   */
  async register(files) {
    const described = [];
    let since = performance.now();
    for (const { path, blob } of files) {
      described.push({ path, id: this.#blobs.push(blob) - 1, size: blob.size });
      // Reading a dropped file's size goes to the disk, so yield now and then to keep the page
      // responsive.
      if (performance.now() - since < YIELD_AFTER_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    return described;
  }

  /**
   * Passes the files to the engine and shows its report.
   * @param {unknown} files
   * @param {object} [how]
   * @param {Report["problems"]} [how.problems] errors met while collecting the files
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
    if (broughtTheGame) element("#hint").hidden = true; // The hint is only about the demo.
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
    const showProgress = (text) => {
      notice?.remove();
      notice = toast("busy", text);
    };
    const unzipped = await unzipLoose(files, (path) => showProgress(tr("Unpacking {}…", path)));
    notice?.remove();
    const timer = setTimeout(() => showProgress(tr("Reading the files…")), NOTICE_DELAY_MS);
    try {
      // macOS decomposes accented letters in paths, but the file names inside models are composed.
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
   * Makes later reads of file `id` use `copy`.
   * @param {number} id
   * @param {Blob} copy
   */
  redirect(id, copy) {
    this.#blobs[id] = copy;
  }

  /**
   * Releases a file, so that the browser can free its storage.
   * @param {number} id
   */
  forget(id) {
    delete this.#blobs[id];
  }

  /**
   * @param {number} id
   * @param {number} offset
   * @param {number} size
   * @returns {Promise<Uint8Array | string>} the bytes, or an error message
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
 * Duck-typed, because `instanceof` fails for a `Blob` from an embedding page.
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
