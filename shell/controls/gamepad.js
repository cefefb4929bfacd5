/**
 * @import { Pair } from "../engine.js"
 * @import { Controls } from "./controls.js"
 */

const DEAD_ZONE = 0.15;
const LOOK_DEGREES_PER_SECOND = 160;
/** The buttons of the standard layout that stand for a key: A; X and the right trigger; and so on. */
const BUTTONS = { Space: [0], MouseLeft: [2, 7], MouseRight: [6], ShiftLeft: [4, 10] };
/** B, Y, the right bumper and Start take the scene's other keys in turn. */
const SPARE_BUTTONS = [1, 3, 5, 9];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/**
 * @param {Gamepad} pad
 * @param {number} firstAxis
 * @returns {Pair} with y upwards
 */
function stickOf({ axes }, firstAxis) {
  const [x = 0, y = 0] = axes.slice(firstAxis);
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return [0, 0];
  const scale = Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / length;
  return [x * scale, -y * scale];
}

/**
 * Browsers report a gamepad only when asked, so it is asked in each frame while one is connected.
 * @param {Controls} controls
 */
export function followGamepads(controls) {
  /** @type {Set<string>} */
  const held = new Set();
  let lastMove = "0,0";
  let polling = false;

  /**
   * @param {Gamepad | undefined} pad
   * @param {number} seconds
   */
  function read(pad, seconds) {
    /** @param {number} button */
    const isDown = (button) => Number(pad?.buttons[button]?.pressed ?? false);
    const others = controls.used.buttons.map(([, key]) => key).filter((key) => !(key in BUTTONS));
    const spare = others.map((key, at) => /** @type {const} */ ([key, [SPARE_BUTTONS[at]]]));
    for (const [key, buttons] of [...Object.entries(BUTTONS), ...spare]) {
      const down = buttons.some(isDown);
      if (down === held.has(key)) continue;
      if (down) held.add(key);
      else held.delete(key);
      controls.press(key, down);
    }

    /** @type {Pair} */
    const cross = [isDown(RIGHT) - isDown(LEFT), isDown(UP) - isDown(DOWN)];
    const move = pad && !cross.some(Boolean) ? stickOf(pad, 0) : cross;
    if (String(move) !== lastMove) controls.move(move);
    lastMove = String(move);
    const [x, y] = pad ? stickOf(pad, 2) : [0, 0];
    const degrees = LOOK_DEGREES_PER_SECOND * Math.min(seconds, 0.1);
    if (x || y) controls.look([x * degrees, y * degrees]);
  }

  /** @param {number} before */
  function poll(before) {
    requestAnimationFrame((now) => {
      const pad = navigator.getGamepads().find((each) => each?.connected) ?? undefined;
      read(controls.running ? pad : undefined, (now - before) / 1000);
      polling = pad !== undefined;
      if (polling) poll(now);
    });
  }

  addEventListener("gamepadconnected", () => {
    if (!polling) poll(performance.now());
    polling = true;
  });
}
