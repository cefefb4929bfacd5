/**
 * @import { Pair } from "./engine.js"
 * @import { Surface } from "./surface.js"
 */

/** Turns two fingers on one surface into what a trackpad sends: a pinch, and a scroll with Shift. */
export class Pinch {
  /** @type {Map<number, Pair>} In device pixels. */
  #fingers = new Map();
  #pinching = false;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * Returns whether the event is part of a pinch, which lasts until the last finger is lifted.
   * @param {PointerEvent} event
   */
  track(event) {
    const { type, pointerId } = event;
    const lands = type === "pointerdown" && event.target === this.#surface.canvas;
    if (event.pointerType !== "touch" || !(lands || this.#fingers.has(pointerId))) return false;
    if (lands && event.isPrimary) this.#fingers.clear();
    const before = this.#span();
    if (lands || type === "pointermove")
      this.#fingers.set(pointerId, this.#surface.positionOf(event));
    else this.#fingers.delete(pointerId);
    if (lands) this.#pinching = this.#fingers.size > 1;

    const after = this.#span();
    if (after) this.#send(before && type === "pointermove" ? before : after, after);
    return this.#pinching;
  }

  #span() {
    const [first, second] = this.#fingers.values();
    if (!second) return undefined;
    /** @type {Pair} */
    const middle = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
    return { middle, width: Math.max(1, Math.hypot(first[0] - second[0], first[1] - second[1])) };
  }

  /**
   * @param {{ middle: Pair, width: number }} from
   * @param {{ middle: Pair, width: number }} to
   */
  #send(from, to) {
    const perNotch = 100 * this.#surface.pixelRatio;
    /**
     * @param {Pair} notches
     * @param {boolean} pinch
     */
    const wheel = (notches, pinch) =>
      this.#surface.send({
        type: "wheel",
        position: to.middle,
        notches,
        pinch,
        modifiers: { shift: !pinch, control: false, alt: false },
      });
    wheel([0, Math.log(to.width / from.width)], true);
    const [across, down] = to.middle.map((value, axis) => (value - from.middle[axis]) / perNotch);
    wheel([across, down], false);
  }
}
