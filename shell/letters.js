/** @import { Letter } from "./engine.js" */

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let shared;

/**
 * Draws one letter with the system's fonts.
 * @param {number} codePoint
 * @param {number} size in pixels
 * @returns {Letter}
 */
export function drawLetter(codePoint, size) {
  const side = 3 * Math.ceil(size);
  shared ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  const context = shared;
  Object.assign(context.canvas, { width: side, height: side });
  context.font = `${size}px system-ui, sans-serif`;
  context.fillStyle = "white";

  const letter = String.fromCodePoint(codePoint);
  const measured = context.measureText(letter);
  const left = -Math.ceil(measured.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(measured.actualBoundingBoxAscent) - 1;
  /** @param {number} length */
  const fitting = (length) => Math.min(Math.max(Math.ceil(length) + 1, 1), side);
  const width = fitting(measured.actualBoundingBoxRight - left);
  const height = fitting(measured.actualBoundingBoxDescent - top);
  context.fillText(letter, -left, -top);
  const { data } = context.getImageData(0, 0, width, height);
  const coverage = Uint8Array.from({ length: width * height }, (_, at) => data[4 * at + 3]);
  return { advance: measured.width, left, top, width, height, coverage };
}
