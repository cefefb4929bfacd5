/** @import { Wasm } from "./engine.js" */

const FACES = [
  ["text", "Inter", "400"],
  ["bold", "Inter", "600"],
  ["code", "JetBrains Mono", "400"],
  ["icons", "Hangar Icons", "400"],
];

/**
 * Gives the page the fonts embedded in the wasm, so that they are downloaded only once.
 * @param {Wasm} wasm
 */
export async function shareFonts(wasm) {
  for (const [file, family, weight] of FACES) {
    const face = new FontFace(family, wasm.embeddedFile(`fonts/${file}.ttf`), { weight });
    document.fonts.add(face);
    await face.load().catch(() => {}); // A browser may be set to block web fonts.
  }
}
