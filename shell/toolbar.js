/**
 * @import { GameState } from "./engine.js"
 * @import { Runtime } from "./runtime.js"
 */

import { element, refuseMouseFocus } from "./dom.js";
import { pickFiles } from "./drop.js";
import { modifiersOf, nameOf } from "./key_names.js";
import { tr, translatable } from "./language.js";
import { isPlayer } from "./links.js";
import { attempt } from "./messages.js";

const STATE_NOTES = {
  editing: "",
  playing: translatable("Playing a copy of the scene"),
  paused: translatable("Paused"),
};

/** @param {Runtime} runtime */
export function setUpToolbar(runtime) {
  refuseMouseFocus(element("#toolbar"));

  const menu = element("#open-menu");
  menu.addEventListener("beforetoggle", () => {
    menu.style.left = `${element("#open").offsetLeft}px`;
  });
  menu.addEventListener("click", () => menu.hidePopover());
  // The editor consumes Escape, so the browser would not close the menu itself.
  addEventListener("keydown", ({ key }) => key === "Escape" && menu.togglePopover(false));
  element("#open-files").addEventListener("click", () => pickFiles(false));
  element("#open-folder").addEventListener("click", () => pickFiles(true));
  element("#evictable").addEventListener("click", () =>
    attempt(() => runtime.call("project.download")),
  );

  // On the editor's canvas Ctrl+S is a command. Anywhere else the browser would save the page.
  addEventListener("keydown", (event) => {
    const { control, shift, alt } = modifiersOf(event);
    if (nameOf(event) !== "S" || !control || shift || alt || event.repeat || isPlayer()) return;
    if (element("#editor-stage").contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    if (!element("#curtain").hidden) return;
    element("#scene-name").blur();
    attempt(() => runtime.call("project.download"));
  });

  refuseMouseFocus(element("#player-bar"));
  for (const action of ["play", "stop"]) {
    element(`#player-${action}`).addEventListener("click", () =>
      attempt(() => runtime.call(`game.${action}`)),
    );
  }
  element("#player-full").hidden = !document.fullscreenEnabled;
  element("#player-full").addEventListener("click", () =>
    attempt(() =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    ),
  );
  for (const action of ["play", "pause", "step", "stop"]) {
    element(`#${action}`).addEventListener("click", () => {
      const { game } = document.body.dataset;
      if (action === "play" && game === "playing") return;
      const resumes = action === "pause" && game === "paused";
      attempt(() => runtime.call(resumes ? "game.play" : `game.${action}`));
    });
  }
  for (const mute of document.querySelectorAll("button.mute")) {
    mute.addEventListener("click", () => {
      attempt(() => runtime.call("sound.mute", [mute.ariaPressed !== "true"]));
    });
  }
}

/**
 * Makes the keys for Play, Stop and Step work outside the editor's canvas, where they are already
 * commands.
 * @param {Window} view
 * @param {Runtime} runtime
 */
export function listenForGameKeys(view, runtime) {
  view.addEventListener("keydown", (event) => {
    const { control, shift } = modifiersOf(event);
    const steps = event.key === "F10" && document.body.dataset.game !== "editing";
    if (!steps && !(event.key === "Enter" && control)) return;
    if (element("#editor-stage").contains(/** @type {Node} */ (event.target))) return;
    if (!element("#curtain").hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    element("#scene-name").blur();
    attempt(() => runtime.call(steps ? "game.step" : shift ? "game.stop" : "game.play"));
  });
}

/** @param {boolean} muted */
export function showMuted(muted) {
  for (const mute of document.querySelectorAll("button.mute")) {
    mute.ariaPressed = String(muted);
    mute.setAttribute("title", muted ? tr("Unmute") : tr("Mute"));
    element(".icon", mute).className = `icon icon-volume-${muted ? "x" : "2"}`;
  }
}

/** @param {GameState} state */
export function showGameState(state) {
  document.body.dataset.game = state;
  element("#game-state").textContent = tr(STATE_NOTES[state]);
  element("#play").ariaPressed = String(state === "playing");
  element("#pause").ariaPressed = String(state === "paused");
  for (const selector of ["#pause", "#stop"]) {
    element(selector).toggleAttribute("disabled", state === "editing");
  }
}
