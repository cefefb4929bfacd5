/**
 * @import { NamedBlob } from "./files.js"
 * @import { Report } from "./hangar.js"
 */
import { element } from "./dom.js";
import { FILES_IN_DROP } from "./limits.js";
import { causeOf } from "./messages.js";

/** @typedef {{ files: NamedBlob[], problems: Report["problems"] }} Gathered */
/** @typedef {(gathering: Promise<Gathered>) => void} Receiver */

// One more than the engine accepts, so that the engine reports the limit.
const MAX_GATHERED_FILES = FILES_IN_DROP + 1;

/**
 * Takes files and folders dropped anywhere in a window.
 * @param {Window} view
 * @param {Receiver} receive
 */
export function acceptDrops(view, receive) {
  const overlay = element("#drop-overlay");
  let depth = 0; // A count, since `dragenter` on the next element precedes `dragleave` on the last.
  /**
   * @param {"dragenter" | "dragover" | "dragleave" | "drop"} type
   * @param {(transfer: DataTransfer) => void} handle
   */
  const on = (type, handle) =>
    view.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
      overlay.hidden = depth === 0;
    });

  on("dragenter", () => depth++);
  on("dragover", (transfer) => {
    transfer.dropEffect = "copy";
  });
  on("dragleave", () => {
    depth = Math.max(0, depth - 1);
  });
  on("drop", (transfer) => {
    depth = 0;
    receive(gather(transfer));
  });
}

/** @param {boolean} folder */
export function pickFiles(folder) {
  element(folder ? "#folder-input" : "#file-input").click();
}

/** @param {Receiver} receive */
export function acceptPicks(receive) {
  for (const selector of ["#file-input", "#folder-input"]) {
    const input = /** @type {HTMLInputElement} */ (element(selector));
    input.addEventListener("change", () => {
      const files = Array.from(input.files ?? [], named).slice(0, MAX_GATHERED_FILES);
      input.value = ""; // Reset, so that picking the same files again fires `change`.
      if (files.length > 0) receive(Promise.resolve({ files, problems: [] }));
    });
  }
}

/** @param {File} file */
function named(file) {
  return { path: file.webkitRelativePath || file.name, blob: file };
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Gathered>}
 */
async function gather(transfer) {
  /** @type {Gathered} */
  const gathered = { files: [], problems: [] };
  /** @type {FileSystemEntry[]} */
  const folders = [];
  // `transfer.items` is empty after the first `await`, so read all of it now.
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry);
    else if (file) gathered.files.push(named(file));
  }
  for (const folder of folders) await walk(folder, gathered);
  return gathered;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Gathered} gathered
 */
async function walk(entry, gathered) {
  const path = entry.fullPath.replace(/^\//, "");
  try {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      /** @type {File} */
      const blob = await new Promise((resolve, reject) => file.file(resolve, reject));
      gathered.files.push({ path, blob });
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (gathered.files.length < MAX_GATHERED_FILES) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      // Read files in parallel for speed, but folders in turn so that the limit can stop the walk.
      await Promise.all(batch.filter((each) => each.isFile).map((each) => walk(each, gathered)));
      for (const folder of batch.filter((each) => each.isDirectory)) await walk(folder, gathered);
    }
  } catch (error) {
    gathered.problems.push({ ref: path, message: causeOf(error) });
  }
}
