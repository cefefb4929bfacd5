/** @import { Runtime } from "./runtime.js" */

import { element } from "./dom.js";
import { tr } from "./language.js";
import { LARGEST_ENTRY_MIB } from "./limits.js";
import { attempt, causeOf, toast } from "./messages.js";

/**
 * Asks for a file, which then replaces an asset or becomes a new entry of an archive.
 * @param {Runtime} runtime
 * @param {{ ref: string, adds: boolean }} target
 */
export function pickForMod(runtime, { ref, adds }) {
  const input = /** @type {HTMLInputElement} */ (element("#mod-input"));
  input.onchange = () => {
    const [file] = input.files ?? [];
    input.value = ""; // Reset, so that picking the same file again fires `change`.
    if (file) attempt(() => runtime.during(use(file)));
  };
  input.click();

  /** @param {File} file */
  async function use(file) {
    if (file.size > LARGEST_ENTRY_MIB << 20)
      throw new Error(
        tr("{}: it is larger than the limit of {} MiB for one entry", file.name, LARGEST_ENTRY_MIB),
      );
    const contents = await file.arrayBuffer().catch((error) => {
      throw new Error(`${file.name}: ${causeOf(error)}`);
    });
    const bytes = new Uint8Array(contents);
    if (adds) {
      toast(
        "info",
        tr("Added {}.", String(await runtime.call("mods.add", [ref, file.name, bytes]))),
      );
    } else {
      await runtime.call("mods.replace", [ref, bytes]);
    }
  }
}
