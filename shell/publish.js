/**
 * @import { Publication } from "./engine.js"
 * @import { Files, NamedBlob } from "./files.js"
 * @import { Runtime } from "./runtime.js"
 */

import { download } from "./download.js";
import { tr } from "./language.js";
import { firstFew, toast } from "./messages.js";
import { fetchFile, fetchPack, packOf } from "./packs.js";
import { pack } from "./zip.js";

/** Files not copied to a published site: only the editor loads them, or they are regenerated. */
const UNPUBLISHED = /\.d\.ts$|^index\.html$|^demo\/|^manual|^vendor\/codemirror|^script\/(?!pane)/;

/**
 * Builds index.html as a player of the project in `game/`. It edits the DOM, so that the title is
 * escaped.
 * @param {string} title
 * @param {string} folder where the site will have these scripts
 */
async function pageFor(title, folder) {
  const page = new DOMParser().parseFromString(
    await (await fetchFile(location.href)).text(),
    "text/html",
  );
  const scripts = new URL(".", import.meta.url).href;
  for (const name of ["href", "src"]) {
    for (const linked of page.querySelectorAll(`:not(a)[${name}]`)) {
      const { href } = new URL(linked.getAttribute(name) ?? "", location.href);
      linked.setAttribute(name, href.replace(scripts, `${folder}/`));
    }
  }
  // The editor's dialogs use `autofocus`, which causes a warning in a cross-origin frame.
  for (const button of page.querySelectorAll("[autofocus]")) button.removeAttribute("autofocus");
  page.title = title;
  page.body.classList.add("player", "published");
  page.querySelector('meta[name="description"]')?.remove();
  page.querySelector("#player-heading")?.replaceChildren(title);
  page.querySelector("#curtain h2")?.replaceChildren(title);
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}\n`]);
}

/** @param {NamedBlob[]} members */
async function needsDraco(members) {
  for (const { path, blob } of members) {
    if (/\.(glb|gltf)$/i.test(path) && (await blob.text()).includes("KHR_draco")) return true;
  }
  return false;
}

/**
 * A zip of a static site that plays the project.
 * @param {Publication} publication
 * @param {Files} files
 */
export async function siteOf({ title, members, demoFiles }, files) {
  const game = members.map(({ path, contents }) => ({ path, blob: files.blobOf(contents) }));
  const draco = await needsDraco(game);
  /** @type {string[]} */
  const all = JSON.parse(await (await fetchFile("files.json")).text());
  const own = all.filter((path) => !UNPUBLISHED.test(path) && (draco || !path.includes("draco")));
  const demo = (await fetchPack("demo")).filter(({ path }) => demoFiles.includes(path));
  // A new folder name each time, so that no browser mixes in cached files of an earlier upload.
  const folder = `app-${Date.now().toString(36)}`;
  const inside = [
    ...(await Promise.all(own.map(async (path) => ({ path, blob: await fetchFile(path) })))),
    ...packOf("demo", demo),
    ...packOf("game", game),
  ];
  return pack([
    { path: "index.html", blob: await pageFor(title, folder) },
    ...inside.map(({ path, blob }) => ({ path: `${folder}/${path}`, blob })),
  ]);
}

/**
 * @param {Runtime} runtime
 * @param {Files} files
 */
export async function downloadSite(runtime, files) {
  const notice = toast("busy", tr("Packing the site…"));
  try {
    const publication = /** @type {Publication} */ (await runtime.call("project.publish"));
    download(`${publication.name} site.zip`, await siteOf(publication, files));
    const needed = firstFew(publication.gameFiles);
    toast(
      needed.length > 0 ? "warning" : "info",
      tr("Upload the zip to itch.io as an HTML game, or unpack it on any web server."),
      needed.length > 0
        ? [tr("Its visitors will be asked to drop these files of the game:"), ...needed]
        : [],
    );
  } finally {
    notice?.remove();
  }
}

/**
 * On a published site: opens the project, waits for its assets to load, and starts the game.
 * @param {Runtime} runtime
 * @param {Files} files
 * @param {Promise<NamedBlob[]>} game
 */
export async function openPublished(runtime, files, game) {
  const { problems } = /** @type {import("./hangar.js").Report} */ (
    await runtime.call("files.add", [await files.register(await game), [], false])
  );
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join("\n"));
  await runtime.idle();
  runtime.call("player.start");
}
