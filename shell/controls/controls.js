/**
 * @import { Displays } from "../displays.js"
 * @import { Pair, UsedControls } from "../engine.js"
 */
import { element } from "../dom.js";
import { followGamepads } from "./gamepad.js";
import { TouchControls } from "./touch.js";

const DEGREES_PER_MOUSE_PIXEL = 0.15;

/** Feeds a playing scene from a gamepad, a touch screen and the captured mouse. */
export class Controls {
  /** @type {UsedControls} */
  used = { moves: false, asArrows: false, looks: false, buttons: [] };
  /** @type {Pair} */
  #move = [0, 0];
  #touch = new TouchControls(this);
  #displays;

  /** @param {Displays} displays */
  constructor(displays) {
    this.#displays = displays;
    followGamepads(this);
    const pane = element("#displays");
    pane.addEventListener("pointerdown", ({ pointerType, target }) => {
      if (this.#looksWith(pointerType) && target instanceof HTMLCanvasElement) {
        displays.first?.setPointerLock(true);
      }
    });
    // Where the browser refuses to capture the mouse, a drag looks round.
    pane.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
      if (!this.#looksWith(pointerType) || !(buttons || document.pointerLockElement)) return;
      this.look([movementX * DEGREES_PER_MOUSE_PIXEL, -movementY * DEGREES_PER_MOUSE_PIXEL]);
    });
  }

  get running() {
    return document.body.dataset.game !== "editing";
  }

  /** @param {UsedControls} used */
  show(used) {
    this.used = used;
    this.#touch.show(used);
  }

  /** After each change of the game's state. */
  followGame() {
    if (document.body.dataset.game !== "playing") this.#displays.first?.setPointerLock(false);
    if (!this.running) this.#move = [0, 0];
  }

  /** @param {Pair} move */
  move(move) {
    this.#move = move;
    this.look([0, 0]);
  }

  /** @param {Pair} look in degrees */
  look(look) {
    this.#displays.first?.send({
      type: "stick",
      move: this.#move,
      look,
      asArrows: this.used.asArrows,
    });
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  press(code, down) {
    const modifiers = { shift: false, control: false, alt: false };
    this.#displays.first?.send({ type: "key", code, down, repeat: false, name: "", modifiers });
  }

  /** @param {string} pointerType */
  #looksWith(pointerType) {
    return this.used.looks && pointerType === "mouse" && document.body.dataset.game === "playing";
  }
}
