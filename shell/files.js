/**
 * @import { Report } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 */
import { element } from "./dom.js";
import { messageOf, toast } from "./messages.js";

/** @typedef {{ path: string, blob: Blob }} NamedBlob */
/** @typedef {NamedBlob & { id: number, key: string }} Taken Its path is its ref, in any case `key`. */

const PROBLEMS_SHOWN = 3;
const FILES_IN_DROP = 50_000;

/** Keeps the files that were dropped, and reads the parts of them that the engine asks for. */
export class Files {
  /** @type {(taken: Taken[]) => void} Hears of the files that the engine took from each drop. */
  onTaken = () => {};
  /** @type {Blob[]} By id. */
  #blobs = [];
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /**
   * Gives each file an id, and describes it as the engine wants.
   * @param {NamedBlob[]} files
   */
  register(files) {
    return files.map(({ path, blob }) => ({
      path,
      id: this.#blobs.push(blob) - 1,
      size: blob.size,
    }));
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
    const reply = await this.#runtime.call("files.add", [this.register(files)]);
    const { taken, ...report } = /** @type {Report & { taken: Omit<Taken, "blob">[] }} */ (reply);
    this.onTaken(taken.map((file) => ({ ...file, blob: this.#blobs[file.id] })));
    report.problems = problems.concat(report.problems);
    showReport(report);
    if (taken.length > 0) element("#hint").hidden = true; // It asks for the game.
    return report;
  }

  /**
   * Hands the engine files that it took on an earlier visit, under the same refs and in silence.
   * @param {NamedBlob[]} files
   */
  async restore(files) {
    const placed = this.register(files).map((file) => ({ ...file, placed: true }));
    while (placed.length > 0)
      await this.#runtime.call("files.add", [placed.splice(0, FILES_IN_DROP)]);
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
 * Why the browser would not hand over a file.
 * @param {unknown} error
 */
export function causeOf(error) {
  const name = error instanceof Error ? error.name : "";
  return name === "NotReadableError" || name === "NotFoundError"
    ? "the file has changed or moved since it was dropped; drop it again"
    : `the browser could not read it (${messageOf(error)})`;
}

/** @returns {Promise<NamedBlob[]>} */
export async function fetchDemo() {
  /** @param {string} path */
  const get = async (path) => {
    const response = await fetch(`demo/${path.split("/").map(encodeURIComponent).join("/")}`);
    if (!response.ok) throw new Error(`demo/${path}: the server answered ${response.status}`);
    return response;
  };
  /** @type {{ path: string }[]} */
  const index = await (await get("index.json")).json();
  return Promise.all(
    index.map(async ({ path }) => ({ path, blob: await (await get(path)).blob() })),
  );
}

/**
 * By its shape, because an embedding page has a `Blob` class of its own.
 * @param {Partial<NamedBlob> | null | undefined} file
 */
function isNamedBlob(file) {
  return typeof file?.path === "string" && typeof file.blob?.arrayBuffer === "function";
}

/** @param {Report} report */
function showReport({ summary, problems }) {
  const lines = problems
    .slice(0, PROBLEMS_SHOWN)
    .map(({ ref, message }) => (message.startsWith(ref) ? message : `${ref}: ${message}`));
  const rest = problems.length - lines.length;
  if (rest > 0) lines.push(`and ${rest.toLocaleString("en")} more`);
  toast(problems.length > 0 ? "warning" : "info", summary, lines);
}
