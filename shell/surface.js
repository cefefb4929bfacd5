/**
 * @import { Input, Pair } from "./engine.js"
 * @import { Runtime } from "./runtime.js"
 */
import { element, windowOf } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { textField } from "./text_field.js";

let lastId = 0;
/** @type {Surface | undefined} The one surface, across all our windows, with the keyboard focus. */
let focusedSurface;

/** One canvas, with its size, focus and input: the page's half of `render/surface.hpp`. */
export class Surface {
  id = ++lastId;
  /** In device pixels. */
  width = 0;
  height = 0;
  pixelRatio = 1;
  hidden = false;

  #runtime;
  #keyboard = new Keyboard(this);
  #pointer = new Pointer(this);
  #listening = new AbortController();
  /** @type {ResizeObserverSize | undefined} */
  #observedSize;
  /** @type {{ left: number, top: number, height: number } | undefined} */
  #caret;

  /**
   * @param {HTMLElement} stage holds the canvas, and at times the text field
   * @param {Runtime} runtime
   */
  constructor(stage, runtime) {
    this.stage = stage;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("canvas", stage));
    this.#runtime = runtime;
    this.listen();
  }

  get focused() {
    return focusedSurface === this;
  }

  get poppedOut() {
    return this.stage.ownerDocument !== document;
  }

  /** Whether one of the engine's text fields is active. */
  get typing() {
    return this.#caret !== undefined && this.stage.ownerDocument.activeElement !== this.canvas;
  }

  /** Attaches the listeners to the window that now holds the stage. */
  listen() {
    this.stopListening();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#keyboard.listen(signal);
    this.#pointer.listen(signal);
    this.#watchFocus(signal);
    this.#watchSize(signal);
    this.#watchPixelRatio(signal);
    this.measure();
  }

  stopListening() {
    this.#listening.abort();
    this.#setFocused(false);
  }

  /** @param {Input} input */
  send(input) {
    this.#runtime.enter((engine) => engine.send(this.id, input));
  }

  /** @param {ImageBitmap} picture */
  show(picture) {
    const { canvas } = this;
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    canvas.getContext("bitmaprenderer", { alpha: false })?.transferFromImageBitmap(picture);
  }

  box() {
    return this.canvas.getBoundingClientRect();
  }

  /**
   * @param {MouseEvent} event
   * @returns {Pair} in device pixels
   */
  positionOf({ clientX, clientY }) {
    const { left, top, width, height } = this.box();
    return [
      ((clientX - left) * this.width) / (width || 1),
      ((clientY - top) * this.height) / (height || 1),
    ];
  }

  /** Tells the engine if the size or the pixel ratio has changed. */
  measure() {
    const ratio = windowOf(this.canvas).devicePixelRatio;
    const { left, right, top, bottom } = this.box();
    const width = devicePixels(left * ratio, right * ratio, this.#observedSize?.inlineSize);
    const height = devicePixels(top * ratio, bottom * ratio, this.#observedSize?.blockSize);
    if (width === this.width && height === this.height && ratio === this.pixelRatio) return;
    Object.assign(this, { width, height, pixelRatio: ratio });
    this.#runtime.enter((engine) => engine.refresh());
  }

  /** @param {string} cursor */
  setCursor(cursor) {
    this.canvas.style.cursor = cursor;
  }

  /** @param {boolean} locked */
  setPointerLock(locked) {
    this.#pointer.setLock(locked);
  }

  /**
   * In device pixels.
   * @param {number} left
   * @param {number} top
   * @param {number} height
   */
  showCaret(left, top, height) {
    const ratio = this.pixelRatio;
    this.#caret = { left: left / ratio, top: top / ratio, height: height / ratio };
    if (this.focused) this.focus();
  }

  hideCaret() {
    if (!this.#caret) return;
    this.#caret = undefined;
    if (this.#hasKeyboard()) this.canvas.focus({ preventScroll: true });
  }

  focus() {
    if (this.#caret) textField.show(this, this.#caret);
    else this.canvas.focus({ preventScroll: true });
    // No focus event fires if the element already had the focus.
    this.#setFocused(this.#hasKeyboard());
  }

  #hasKeyboard() {
    return this.stage.contains(this.stage.ownerDocument.activeElement);
  }

  /** @param {boolean} focused */
  #setFocused(focused) {
    if (focused === this.focused) return;
    if (focused && focusedSurface) focusedSurface.#setFocused(false);
    focusedSurface = focused ? this : undefined;
    this.stage.classList.toggle("focused", focused);
    this.send({ type: "focus", focused });
    if (focused) return;
    this.#keyboard.forget();
    this.#pointer.releaseAll();
  }

  /** @param {AbortSignal} signal */
  #watchFocus(signal) {
    const { stage } = this;
    for (const type of ["focusin", "keydown"]) {
      stage.addEventListener(type, () => this.#setFocused(true), { signal, capture: true });
    }
    stage.addEventListener(
      "focusout",
      (event) => this.#setFocused(stage.contains(/** @type {Node | null} */ (event.relatedTarget))),
      { signal },
    );
    windowOf(stage).addEventListener("blur", () => this.#setFocused(false), { signal });
  }

  /** @param {AbortSignal} signal */
  #watchSize(signal) {
    const observer = new (windowOf(this.canvas).ResizeObserver)(([entry]) => {
      this.#observedSize = entry.devicePixelContentBoxSize?.[0];
      this.measure();
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {AbortSignal} signal */
  #watchPixelRatio(signal) {
    const view = windowOf(this.canvas);
    const changed = () => {
      this.measure();
      this.#watchPixelRatio(signal);
    };
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener("change", changed, { signal, once: true });
  }
}

/**
 * The number of device pixels between two edges. The ResizeObserver's size is the most exact, but
 * it arrives late, and it ignores a pixel ratio that the developer tools emulate.
 * @param {number} start
 * @param {number} end
 * @param {number | undefined} observed
 */
function devicePixels(start, end, observed) {
  if (observed !== undefined && Math.abs(observed - (end - start)) < 0.99) return observed;
  return Math.round(end) - Math.round(start);
}
