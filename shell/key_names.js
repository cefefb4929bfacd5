/** @import { Modifiers } from "./engine.js" */

export const APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

const BROWSER_KEYS = /^(F5|F6|F11|F12|Browser.*|Audio.*|Media.*)$/;
const BROWSER_SHORTCUTS = /^([TWNLRQ0-9+=_-]|Tab|PageUp|PageDown|F4)$/;
const APPLE_SHORTCUTS = /^[HM,`]$/;
const DEVELOPER_TOOLS = /^[IJC]$/;

/** @param {string} key */
export function isCharacter(key) {
  return [...key].length === 1;
}

/** @param {string} code */
export function isModifier(code) {
  return /^(Shift|Control|Alt|Meta)/.test(code);
}

/**
 * Windows reports AltGr as Ctrl with Alt. On a Mac, Firefox reports Option as AltGr.
 * @param {KeyboardEvent | MouseEvent} event
 */
function holdsAltGr(event) {
  if (APPLE) return false;
  if (event.getModifierState("AltGraph")) return true;
  return "key" in event && event.ctrlKey && event.altKey && /^[^A-Za-z0-9]$/u.test(event.key);
}

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {Modifiers}
 */
export function modifiersOf(event) {
  const altGr = holdsAltGr(event);
  return {
    shift: event.shiftKey,
    control: (event.ctrlKey && !altGr) || event.metaKey,
    alt: event.altKey && !altGr,
  };
}

/**
 * Whether a text field would take this key as a character, or as the accent of one.
 * @param {KeyboardEvent} event
 */
export function typesText(event) {
  const { control, alt } = modifiersOf(event);
  return (isCharacter(event.key) || event.key === "Dead") && !control && (!alt || APPLE);
}

/**
 * What a shortcut calls the key: see `KeyEvent::name`.
 * @param {KeyboardEvent} event
 */
export function nameOf(event) {
  const { key, code } = event;
  if (key === " ") return "Space";
  if (!isCharacter(key)) return /^(Dead|Process|Unidentified)$/.test(key) ? "" : key;
  if (holdsAltGr(event)) return "";
  // Name digit keys by position, since AZERTY types digits only with Shift.
  if (code.startsWith("Digit") && !/[A-Za-z]/.test(key)) return code.slice(-1);
  // The brush's bracket keys keep their names with Shift, and in layouts that have letters there.
  const bracket = { BracketLeft: "[", BracketRight: "]" }[code];
  if (bracket && (/[{}]/.test(key) || !/[!-~]/.test(key))) return bracket;
  const position = /^Key(.)$/.exec(code)?.[1];
  return position && !/[!-~]/.test(key) ? position : key.toUpperCase();
}

/**
 * Whether the key is left to the browser: its shortcuts for tabs, windows, reloading, zooming, full
 * screen and the developer tools.
 * @param {KeyboardEvent} event
 */
export function belongsToBrowser(event) {
  const name = nameOf(event);
  const { shift, control, alt } = modifiersOf(event);
  if (BROWSER_KEYS.test(name) || (alt && name === "F4")) return true;
  if (!control) return false;
  return (
    BROWSER_SHORTCUTS.test(name) ||
    (event.metaKey && APPLE_SHORTCUTS.test(name)) ||
    ((shift || alt) && DEVELOPER_TOOLS.test(name))
  );
}
