/**
 * @import { Report } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 */
import { element } from "./dom.js";
import { FILES_IN_DROP } from "./limits.js";
import { causeOf, firstFew, toast } from "./messages.js";
import { unzipLoose } from "./zip.js";

/** @typedef {{ path: string, blob: Blob }} NamedBlob */
/** @typedef {NamedBlob & { id: number, key: string }} Taken Its path is its ref, in any case `key`. */

/** @typedef {Report & { advice: string, taken: Omit<Taken, "blob">[] }} Reply */

const BUSY_MS = 10;

/** Keeps the files that were dropped, and reads the parts of them that the engine asks for. */
export class Files {
  /** @type {(taken: Taken[]) => void} Hears of the files that the engine took from each drop. */
  onTaken = () => {};
  /** @type {Blob[]} By id. */
  #blobs = [];
  /** @type {Set<string>} Of the files in effect. */
  #keys = new Set();
  /** @type {Promise<unknown>} A drop waits for this, or the later one would not win. */
  #preparing = Promise.resolve();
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
   * @param {Report["problems"]} [problems] those met while gathering the files
   */
  async add(files, problems = []) {
    if (!Array.isArray(files) || !Array.from(files).every(isNamedBlob)) {
      throw new Error("files.add takes a list of { path, blob }");
    }
    const preparing = this.#preparing.then(() => this.#prepare(files));
    this.#preparing = preparing.catch(() => {});
    const { described, unread } = await preparing;
    const { taken, advice, replaced, ...report } = await this.#handOver(
      described,
      problems.concat(unread),
    );
    this.onTaken(taken.map((file) => ({ ...file, blob: this.#blobs[file.id] })));
    showReport(report, advice, replaced);
    if (taken.length > 0 && !advice) element("#hint").hidden = true; // It asks for the game.
    return report;
  }

  /** @param {NamedBlob[]} files */
  async #prepare(files) {
    /** @type {HTMLElement | undefined} */
    let notice;
    const unzipped = await unzipLoose(files, (path) => {
      notice?.remove();
      notice = toast("busy", `Unpacking ${path}…`);
    });
    notice?.remove();
    return { described: await this.register(unzipped.files), unread: unzipped.problems };
  }

  /**
   * @param {object[]} described
   * @param {Report["problems"]} [problems]
   */
  async #handOver(described, problems = []) {
    const reply = /** @type {Reply} */ (
      await this.#runtime.call("files.add", [described, problems])
    );
    const replaced = reply.taken.filter(({ key }) => this.#keys.has(key)).map(({ path }) => path);
    for (const { key } of reply.taken) this.#keys.add(key);
    return { ...reply, replaced };
  }

  /**
   * Hands the engine files that it took on an earlier visit, under the same refs and in silence.
   * @param {NamedBlob[]} files
   */
  async restore(files) {
    const placed = (await this.register(files)).map((file) => ({ ...file, placed: true }));
    while (placed.length > 0) await this.#handOver(placed.splice(0, FILES_IN_DROP));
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
 * @param {string} [advice]
 * @param {string[]} [replaced]
 */
function showReport({ summary, problems }, advice = "", replaced = []) {
  const lines = firstFew(
    problems.map(({ ref, message }) => (message.startsWith(ref) ? message : `${ref}: ${message}`)),
  );
  if (advice) lines.push(advice);
  const level = lines.length > 0 ? "warning" : "info";
  if (replaced.length > 0) lines.push(`In place of the earlier: ${firstFew(replaced).join(", ")}`);
  toast(level, summary, lines);
}
