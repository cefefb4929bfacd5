/**
 * @import { KeyInput } from "./engine.js"
 * @import { Surface } from "./surface.js"
 */
import { windowOf } from "./dom.js";
import {
  belongsToBrowser,
  isCharacter,
  isModifier,
  modifiersOf,
  nameOf,
  typesText,
} from "./key_names.js";

// Some browsers send no paste event for an empty clipboard.
const PASTE_WAIT_MS = 250;

/** @type {KeyInput} Stands in for the shortcut when the browser's menu pastes. */
const PASTE_KEY = {
  type: "key",
  down: true,
  repeat: false,
  code: "KeyV",
  name: "V",
  modifiers: { shift: false, control: true, alt: false },
};

/** Turns the keys pressed on one surface into the engine's input. */
export class Keyboard {
  /** @type {Map<string, KeyInput>} The presses not yet released, by code. */
  #held = new Map();
  /** @type {(() => void) | undefined} Sends the paste shortcut, which waits for its text. */
  #finishPaste;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { stage } = this.#surface;
    stage.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    stage.addEventListener("keyup", (event) => this.#keyUp(event), { signal });
    // Listen on the window: with no text field focused, browsers disagree on the paste's target.
    windowOf(stage).addEventListener("paste", (event) => this.#paste(event), { signal });
  }

  /** Forgets the held keys. The engine releases them itself when it loses the focus. */
  forget() {
    this.#held.clear();
    this.#finishPaste = undefined;
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    this.#finishPaste?.();
    const { typing } = this.#surface;
    // Safari ends a composition before the `keydown` that ended it, and marks that event only by
    // key code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (composing || belongsToBrowser(event) || (event.key === "Tab" && !typing)) return;

    const text = typesText(event);
    /** @type {KeyInput} */
    const key = {
      type: "key",
      down: true,
      repeat: event.repeat,
      code: event.code,
      name: text && typing && event.altKey ? "" : nameOf(event),
      modifiers: modifiersOf(event),
    };
    const press = () => this.#press(key, event.metaKey);
    if (isPaste(key)) {
      this.#awaitPaste(press);
      return;
    }
    press();
    if (text && typing) return; // The hidden textarea sends the text.
    event.preventDefault();
    // Send the text from here, since a field that was just clicked has no caret until the next
    // frame.
    if (text && isCharacter(event.key)) this.#surface.send({ type: "text", text: event.key });
  }

  /**
   * @param {KeyInput} key
   * @param {boolean} withCommand
   */
  #press(key, withCommand) {
    this.#held.set(key.code, key);
    this.#surface.send(key);
    // macOS reports no release while Cmd is down, even of a key that was pressed before it.
    if (!withCommand) return;
    for (const code of this.#held.keys()) {
      if (!isModifier(code)) this.#release(code, key.modifiers);
    }
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    this.#finishPaste?.();
    // Alone, Alt would open the browser's menu.
    if (event.key === "Alt") event.preventDefault();
    // Always release a modifier, since it may have been pressed before the surface had the focus.
    const name = isModifier(event.code) ? nameOf(event) : undefined;
    this.#release(event.code, modifiersOf(event), name);
  }

  /**
   * @param {string} code
   * @param {KeyInput["modifiers"]} modifiers
   * @param {string} [nameIfNotHeld]
   */
  #release(code, modifiers, nameIfNotHeld) {
    const name = this.#held.get(code)?.name ?? nameIfNotHeld;
    if (name === undefined) return;
    this.#held.delete(code);
    this.#surface.send({ type: "key", down: false, repeat: false, code, name, modifiers });
  }

  /** @param {() => void} press */
  #awaitPaste(press) {
    const timer = setTimeout(() => this.#finishPaste?.(), PASTE_WAIT_MS);
    this.#finishPaste = () => {
      this.#finishPaste = undefined;
      clearTimeout(timer);
      press();
    };
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (!this.#surface.focused) return;
    event.preventDefault();
    this.#surface.send({
      type: "clipboard",
      text: event.clipboardData?.getData("text/plain") ?? "",
    });
    if (this.#finishPaste) {
      this.#finishPaste();
    } else {
      this.#press(PASTE_KEY, false);
      this.#release(PASTE_KEY.code, { ...PASTE_KEY.modifiers, control: false });
    }
  }
}

/** @param {KeyInput} key */
function isPaste({ name, modifiers }) {
  return (modifiers.control && name === "V") || (modifiers.shift && name === "Insert");
}
