/**
 * @import { Displays } from "./displays.js"
 * @import { MadeLink, Member, Publication } from "./engine.js"
 * @import { Files } from "./files.js"
 * @import { Hangar } from "./hangar.js"
 * @import { Runtime } from "./runtime.js"
 * @import { BrowserStorage } from "./storage/storage.js"
 */
import { urlWith } from "./links.js";
import { firstFew, toast } from "./messages.js";
import { siteOf } from "./publish.js";

/** Every name here is a function of `Application::call`, and is described in hangar.d.ts. */
const CALLS = [
  "assets.list",
  "assets.bytes",
  "assets.texture",
  "assets.info",
  "assets.check",
  "mods.replace",
  "mods.add",
  "mods.remove",
  "mods.revert",
  "mods.list",
  "mods.save",
  "project.create",
  "project.save",
  "project.exportForGame",
  "project.publish",
  "prefab.make",
  "prefab.apply",
  "prefab.revert",
  "prefab.unpack",
  "units.design",
  "units.info",
  "units.fit",
  "units.reshape",
  "scene.clear",
  "scene.save",
  "scene.load",
  "scene.rename",
  "scene.add",
  "scene.get",
  "scene.set",
  "scene.remove",
  "scene.children",
  "scene.find",
  "scene.bounds",
  "scene.triangles",
  "terrain.create",
  "terrain.stroke",
  "terrain.water",
  "terrain.height",
  "terrain.files",
  "scatter",
  "mission.create",
  "mission.open",
  "mission.export",
  "mission.problems",
  "logic.text",
  "logic.compile",
  "logic.state",
  "selection.get",
  "selection.set",
  "history.undo",
  "history.redo",
  "game.play",
  "game.pause",
  "game.step",
  "game.stop",
  "game.state",
  "effects.start",
  "effects.release",
  "effects.explode",
  "effects.animate",
  "sound.play",
  "sound.mute",
  "view.look",
  "view.project",
  "view.drafts",
  "displays.add",
  "displays.remove",
  "displays.list",
  "capture",
  "exportGlb",
  "link",
  "stats",
  "ui.find",
];

/** @param {unknown} reply */
function imageOf(reply) {
  const { width, height, data } = /** @type {ImageData} */ (reply);
  return new ImageData(new Uint8ClampedArray(data.buffer), width, height);
}

/** @param {unknown} reply */
function urlOf(reply) {
  const [fragment, leftOut] = /** @type {MadeLink} */ (reply);
  if (leftOut.length > 0) toast("warning", "The link has no room for these", firstFew(leftOut));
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

  /** @type {Record<string, (reply: unknown, args: unknown[]) => unknown>} What JSON cannot carry. */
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
    () => {}, // The page explains it, and each call rejects with it.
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
  for (const name of CALLS) {
    const [group, member] = name.split(".");
    /** @param {unknown[]} args */
    const method = (...args) => call(name, args);
    api[group] = member ? Object.assign(api[group] ?? {}, { [member]: method }) : method;
  }
  return /** @type {Hangar} */ (/** @type {unknown} */ (api));
}
