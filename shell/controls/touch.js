/**
 * @import { Pair, UsedControls } from "../engine.js"
 * @import { Controls } from "./controls.js"
 */
import { element } from "../dom.js";

const DEGREES_PER_PIXEL = 0.35;

/**
 * Follows one finger from when it comes down on `target` until it lifts, whatever other fingers do.
 * @param {HTMLElement} target
 * @param {(event: PointerEvent, previous: PointerEvent) => void} moved also at the start
 * @param {() => void} [lifted]
 */
function followFinger(target, moved, lifted) {
  /** @type {PointerEvent | undefined} */
  let last;
  target.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // The display keeps the keyboard.
    if (last) return;
    target.setPointerCapture(event.pointerId);
    target.classList.add("held");
    last = event;
    moved(event, event);
  });
  target.addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId) return;
    moved(event, last);
    last = event;
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    target.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== last?.pointerId) return;
      last = undefined;
      target.classList.remove("held");
      lifted?.();
    });
  }
}

/** A stick, a pad for looking round, and the buttons that the scene uses. */
export class TouchControls {
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    const stick = element("#touch-stick");
    /** @param {Pair} move */
    const push = (move) => {
      stick.style.setProperty("--x", String(move[0]));
      stick.style.setProperty("--y", String(move[1]));
      controls.move(move);
    };
    followFinger(
      stick,
      ({ clientX, clientY }) => {
        const { left, top, width } = stick.getBoundingClientRect();
        const [x, y] = [clientX - left - width / 2, top + width / 2 - clientY];
        const full = Math.max(Math.hypot(x, y), width / 3);
        push([x / full, y / full]);
      },
      () => push([0, 0]),
    );
    followFinger(element("#touch-look"), ({ clientX, clientY }, previous) => {
      controls.look([
        (clientX - previous.clientX) * DEGREES_PER_PIXEL,
        (previous.clientY - clientY) * DEGREES_PER_PIXEL,
      ]);
    });
    element("#touch").addEventListener("contextmenu", (event) => event.preventDefault());

    // A laptop with a touch screen shows them from the first touch to the next use of the mouse.
    document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      addEventListener(
        type,
        ({ pointerType }) => document.body.classList.toggle("touched", pointerType !== "mouse"),
        { capture: true },
      );
    }
  }

  /** @param {UsedControls} used */
  show({ moves, looks, buttons }) {
    element("#touch-stick").hidden = !moves;
    element("#touch-look").hidden = !looks;
    element("#touch-buttons").replaceChildren(
      ...buttons.map(([label, key]) => {
        const button = Object.assign(document.createElement("button"), {
          type: "button",
          textContent: label,
          tabIndex: -1,
        });
        followFinger(
          button,
          () => this.#controls.press(key, true),
          () => this.#controls.press(key, false),
        );
        return button;
      }),
    );
  }
}
