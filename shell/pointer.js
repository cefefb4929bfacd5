/**
 * @import { Pair, PointerInput } from "./engine.js"
 * @import { Surface } from "./surface.js"
 */
import { windowOf } from "./dom.js";
import { modifiersOf } from "./key_names.js";
import { Pinch } from "./pinch.js";

/** The bit of `buttons` for each `button`: left, middle, right. */
const BUTTON_BITS = [1, 4, 2];
/** What one click of a wheel amounts to in each `deltaMode`: pixels, lines, pages. */
const PER_NOTCH = [100, 3, 1];
/** A pinch comes in small steps, and a wheel turned with Ctrl in large ones. */
const LARGEST_PINCH_PIXELS = 50;

/** Turns the mouse, pen or first finger on one surface into the engine's input. */
export class Pointer {
  /** The `buttons` bits of the buttons that were pressed on the canvas. */
  #held = 0;
  /** @type {Pair} */
  #position = [0, 0];
  #seconds = 0;
  #hovering = false;
  #modifiers = { shift: false, control: false, alt: false };
  #wantsLock = false;
  #touch = false;
  #surface;
  #pinch;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
    this.#pinch = new Pinch(surface);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { canvas } = this.#surface;
    const view = windowOf(canvas);
    const options = { signal, passive: false };
    // Listen on the window, because a pointer lock ends the pointer capture.
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      view.addEventListener(type, (event) => this.#track(event), options);
    }
    view.addEventListener("pointercancel", () => this.releaseAll(), options);
    canvas.addEventListener("pointerleave", () => this.#leave(), options);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), options);
    // Block the context menu and middle-button scrolling, and keep the focus in the text field.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    canvas.addEventListener("mousedown", (event) => event.preventDefault(), options);
    view.document.addEventListener("pointerlockchange", () => this.#followLock(), options);
  }

  releaseAll() {
    this.#releaseAllBut(0);
    this.setLock(false);
  }

  /** @param {boolean} wanted */
  setLock(wanted) {
    if (wanted === this.#wantsLock) return;
    this.#wantsLock = wanted;
    // A refused lock is harmless: movement is then computed from the pointer's position.
    if (wanted) this.#surface.canvas.requestPointerLock?.()?.catch(() => {});
    this.#dropUnwantedLock();
  }

  get #locked() {
    const { canvas } = this.#surface;
    return canvas.ownerDocument.pointerLockElement === canvas;
  }

  /** Escape ends a pointer lock, so the next `setLock(true)` must request it again. */
  #followLock() {
    this.#wantsLock &&= this.#locked;
    this.#dropUnwantedLock();
  }

  #dropUnwantedLock() {
    if (this.#locked && !this.#wantsLock) this.#surface.canvas.ownerDocument.exitPointerLock();
  }

  /** @param {PointerEvent} event */
  #track(event) {
    const { canvas } = this.#surface;
    if (this.#pinch.track(event)) {
      this.releaseAll();
      return;
    }
    const secondFinger = event.pointerType === "touch" && !event.isPrimary;
    if (secondFinger || (this.#held === 0 && event.target !== canvas)) return;
    this.#modifiers = modifiersOf(event);
    this.#touch = event.pointerType === "touch";
    // Use the event's own time, so that a slow frame does not break a double click.
    this.#seconds = event.timeStamp / 1000;
    this.#move(event);
    this.#releaseAllBut(event.buttons);

    // A second button's press arrives as a `pointermove` with `button` set.
    const bit = BUTTON_BITS[event.button] ?? 0;
    const starts = event.type === "pointerdown";
    if ((starts || this.#held !== 0) && event.buttons & bit & ~this.#held) {
      this.#surface.focus();
      try {
        if (starts && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      } catch {
        // Capture fails while a pointer lock is held or pending, but the lock delivers the events
        // anyway.
      }
      this.#held |= bit;
      this.#send("press", event.button);
    }
  }

  /** @param {MouseEvent} event */
  #move(event) {
    const { pixelRatio } = this.#surface;
    const position = this.#surface.positionOf(event);
    const [fromX, fromY] = this.#hovering ? this.#position : position;
    /** @type {Pair} */
    const movement = this.#locked
      ? [event.movementX * pixelRatio, event.movementY * pixelRatio]
      : [position[0] - fromX, position[1] - fromY];
    if (this.#hovering && movement[0] === 0 && movement[1] === 0) return;
    this.#hovering = true;
    if (!this.#locked) this.#position = position;
    this.#send("move", 0, movement);
  }

  /** @param {number} buttons */
  #releaseAllBut(buttons) {
    BUTTON_BITS.forEach((bit, button) => {
      if (!(this.#held & bit & ~buttons)) return;
      this.#held &= ~bit;
      this.#send("release", button);
    });
  }

  #leave() {
    if (this.#held !== 0) return;
    this.#hovering = false;
    this.#send("leave");
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // Firefox picks the deltas' unit by which of these properties is read first.
    const { deltaMode, deltaX, deltaY } = event;
    const pinch = event.ctrlKey && deltaMode === 0 && Math.abs(deltaY) < LARGEST_PINCH_PIXELS;
    this.#modifiers = { ...modifiersOf(event), ...(pinch && { control: false }) };
    if (!this.#hovering) this.#move(event);
    this.#surface.send({
      type: "wheel",
      position: this.#position,
      notches: [-deltaX / PER_NOTCH[deltaMode], -deltaY / PER_NOTCH[deltaMode]],
      pinch,
      modifiers: this.#modifiers,
    });
  }

  /**
   * @param {PointerInput["type"]} type
   * @param {number} [button]
   * @param {Pair} [movement]
   */
  #send(type, button = 0, movement = [0, 0]) {
    this.#surface.send({
      type,
      button,
      position: this.#position,
      movement,
      seconds: this.#seconds,
      touch: this.#touch,
      modifiers: this.#modifiers,
    });
  }
}
