/** @import { Runtime } from "./runtime.js" */
import { element } from "./dom.js";
import { attempt } from "./messages.js";

const LETTERS_SHOWN = 200;

const nameField = () => /** @type {HTMLInputElement} */ (element("#scene-name"));

/**
 * Lets the scene's name in the toolbar be clicked and changed.
 * @param {Runtime} runtime
 * @param {() => void} restoreFocus
 */
export function setUpTitle(runtime, restoreFocus) {
  const field = nameField();
  element("#scene-title").addEventListener("click", editTitle);
  // The toolbar refuses the focus, but this field needs it.
  field.addEventListener("mousedown", (event) => event.stopPropagation());
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Escape") field.value = field.defaultValue;
    restoreFocus();
  });
  field.addEventListener("blur", () => {
    field.hidden = true;
    element("#scene-title").hidden = false;
    if (field.value.trim() === "" || field.value === field.defaultValue) return;
    attempt(() => runtime.call("scene.rename", [field.value]));
  });
  // Toolbar buttons take no focus, so commit the new name before a button acts.
  element("#toolbar").addEventListener("mousedown", () => field.hidden || restoreFocus());
}

export function editTitle() {
  const field = nameField();
  field.value = field.defaultValue;
  element("#scene-title").hidden = true;
  field.hidden = false;
  field.focus();
  field.select();
}

/** @param {string} title */
export function showTitle(title) {
  const shown = title.slice(0, LETTERS_SHOWN);
  element("#scene-title").textContent = shown;
  Object.assign(nameField(), { defaultValue: shown, value: shown });
  document.title = shown ? `${shown} – Hangar` : "Hangar";
}
