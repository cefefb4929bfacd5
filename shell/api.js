/**
 * @import { Displays } from "./displays.js"
 * @import { MadeLink, Member, Publication } from "./engine.js"
 * @import { Files } from "./files.js"
 * @import { Hangar } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 * @import { BrowserStorage } from "./storage/storage.js"
 */
import { tr } from "./language.js";
import { urlWith } from "./links.js";
import { firstFew, toast } from "./messages.js";
import { siteOf } from "./publish.js";

/**
 * @typedef {Omit<Hangar, "ready" | "idle" | "stored" | "files">} Called
 * @typedef {{ [Key in keyof Called]: Called[Key] extends Function ? Key : `${Key}.${keyof Called[Key] & string}` }[keyof Called]} CallName
 */

/**
 * The public functions of `Application::call`. The type keeps this list in step with hangar.d.ts.
 * @type {Record<CallName, true>}
 */
const CALLS = {
  "assets.list": true,
  "assets.bytes": true,
  "assets.texture": true,
  "assets.info": true,
  "assets.check": true,
  "mods.replace": true,
  "mods.add": true,
  "mods.remove": true,
  "mods.revert": true,
  "mods.list": true,
  "mods.save": true,
  "project.create": true,
  "project.save": true,
  "project.exportForGame": true,
  "project.publish": true,
  "prefab.make": true,
  "prefab.apply": true,
  "prefab.revert": true,
  "prefab.unpack": true,
  "units.design": true,
  "units.info": true,
  "units.fit": true,
  "units.reshape": true,
  "scene.clear": true,
  "scene.save": true,
  "scene.load": true,
  "scene.rename": true,
  "scene.add": true,
  "scene.get": true,
  "scene.set": true,
  "scene.remove": true,
  "scene.children": true,
  "scene.find": true,
  "scene.bounds": true,
  "scene.triangles": true,
  "terrain.create": true,
  "terrain.stroke": true,
  "terrain.water": true,
  "terrain.height": true,
  "terrain.files": true,
  scatter: true,
  "mission.create": true,
  "mission.open": true,
  "mission.export": true,
  "mission.problems": true,
  "logic.text": true,
  "logic.compile": true,
  "logic.state": true,
  "selection.get": true,
  "selection.set": true,
  "history.undo": true,
  "history.redo": true,
  "game.play": true,
  "game.pause": true,
  "game.step": true,
  "game.stop": true,
  "game.state": true,
  "effects.start": true,
  "effects.release": true,
  "effects.explode": true,
  "effects.animate": true,
  "sound.play": true,
  "sound.mute": true,
  "view.look": true,
  "view.project": true,
  "view.drafts": true,
  "displays.add": true,
  "displays.remove": true,
  "displays.list": true,
  capture: true,
  exportGlb: true,
  link: true,
  stats: true,
  "ui.find": true,
};

/** @param {unknown} reply */
function imageOf(reply) {
  const { width, height, data } = /** @type {ImageData} */ (reply);
  return new ImageData(new Uint8ClampedArray(data.buffer), width, height);
}

/** @param {unknown} reply */
function urlOf(reply) {
  const [fragment, leftOut] = /** @type {MadeLink} */ (reply);
  if (leftOut.length > 0) toast("warning", tr("The link has no room for these"), firstFew(leftOut));
  return urlWith(fragment);
}

/**
 * @param {{ ready: Promise<void>, runtime: Runtime, files: Files, displays: Displays,
 *   storage: BrowserStorage }} parts
 * @returns {Hangar}
 */
export function createApi({ ready, runtime, files, displays, storage }) {
  /** @param {unknown} members */
  async function zipOf(members) {
    const zip = await files.zip(/** @type {Member[]} */ (members));
    return new Uint8Array(await zip.arrayBuffer());
  }

  /** @type {Record<string, (reply: unknown, args: unknown[]) => unknown>} For non-JSON results. */
  const conversions = {
    "assets.texture": imageOf,
    capture: imageOf,
    link: urlOf,
    "project.save": zipOf,
    "project.exportForGame": zipOf,
    "project.publish": async (publication) => {
      const zip = await siteOf(/** @type {Publication} */ (publication), files);
      return new Uint8Array(await zip.arrayBuffer());
    },
    "displays.add": (_, [name]) => displays.canvasOf(String(name)),
  };

  let started = false;
  ready.then(
    () => {
      started = true;
    },
    () => {}, // The page shows the start-up error, and each call rejects with it.
  );

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @returns {unknown}
   */
  function call(name, args) {
    if (!started) return ready.then(() => call(name, args));
    /** @param {unknown} reply */
    const convert = (reply) => conversions[name]?.(reply, args) ?? reply;
    const reply = runtime.call(name, args);
    return reply instanceof Promise ? reply.then(convert) : convert(reply);
  }

  /** @type {Record<string, unknown>} */
  const api = {
    ready,
    idle: () => ready.then(() => runtime.idle()),
    stored: () => ready.then(() => storage.flush()),
    files: {
      add: (/** @type {unknown} */ list) => runtime.during(ready.then(() => files.add(list))),
    },
  };
  for (const name of Object.keys(CALLS)) {
    const [group, member] = name.split(".");
    /** @param {unknown[]} args */
    const method = (...args) => call(name, args);
    api[group] = member ? Object.assign(api[group] ?? {}, { [member]: method }) : method;
  }
  return /** @type {Hangar} */ (/** @type {unknown} */ (api));
}
