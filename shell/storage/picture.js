/** @import { Pair } from "../engine.js" */
import { element } from "../dom.js";

const WIDTH = 192;
const HEIGHT = 120;

/**
 * A thumbnail of a rectangle of the editor's canvas, cropped to its centre, as a data URL.
 * @param {Pair} origin in the page's CSS pixels
 * @param {Pair} size
 */
export function pictureOfEditor([left, top], [width, height]) {
  /** @type {HTMLCanvasElement} */
  const editor = element("canvas#editor");
  const box = editor.getBoundingClientRect();
  if (Math.min(width, height, box.width) <= 1) return "";
  const scale = Math.max(WIDTH / width, HEIGHT / height);
  const small = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (small.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(
    editor,
    WIDTH / 2 - (left + width / 2 - box.left) * scale,
    HEIGHT / 2 - (top + height / 2 - box.top) * scale,
    box.width * scale,
    box.height * scale,
  );
  return small.toDataURL("image/jpeg", 0.8);
}
