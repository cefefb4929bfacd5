import { App } from "../support/fixture.js";
import { addWorkerScript, workerOf } from "../support/render_worker.js";
import { installProbe, watchHeap } from "./in_page/probe.js";

/** A page in a fresh profile, with `probe` installed. It lasts until `closeTabs`. */
export async function openTab(browser, viewport) {
  const context = await browser.newContext({ baseURL: process.env.HANGAR_URL, viewport });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(installProbe);
  await context.addInitScript(watchHeap);
  await addWorkerScript(context, watchHeap);
  return new App(await context.newPage());
}

/** The same on an empty scene in the player, which has no editor and stores nothing. It draws no drafts. */
export async function openPlayer(browser) {
  const app = await openTab(browser, { width: 400, height: 300 });
  await app.open();
  await app.call("scene.clear");
  const link = await app.call("link", { player: true });
  await app.page.goto("about:blank");
  await app.open(link);
  await app.call("view.drafts", false);
  return app;
}

/** An empty page that can import three.js, and the files of `in_page/`. */
export async function openThree(browser) {
  const { page } = await openTab(browser, { width: 400, height: 300 });
  const imports = {
    three: "/npm/three/build/three.module.js",
    "three/addons/": "/npm/three/examples/jsm/",
  };
  const body = `<script type="importmap">${JSON.stringify({ imports })}</script><body>`;
  await page.route("**/three.html", (route) => route.fulfill({ contentType: "text/html", body }));
  for (const [name, folder] of [
    ["in_page", "e2e/bench/in_page"],
    ["npm", "node_modules"],
  ]) {
    await page.route(`**/${name}/**`, (route) =>
      route.fulfill({ path: `${folder}/${route.request().url().split(`/${name}/`)[1]}` }),
    );
  }
  await page.goto("three.html");
  return page;
}

/** The wasm heaps of the page and its render worker together, in MiB. */
export async function heapOf(page) {
  return (await page.evaluate(() => heapMiB())) + (await workerOf(page).evaluate(() => heapMiB()));
}

export function sizeCanvas(page, size) {
  return page.evaluate(([width, height]) => {
    const sheet = new CSSStyleSheet();
    sheet.insertRule(`.stage canvas[data-display] { width: ${width}px; height: ${height}px }`);
    document.adoptedStyleSheets = [sheet];
  }, size);
}

/** Plays these nodes on a canvas of this size, with the clock held. Gives the time that Play took. */
export async function play(app, nodes, size) {
  await sizeCanvas(app.page, size);
  await app.call("scene.load", sceneText(nodes));
  return app.page.evaluate(async () => {
    await probe.holdClock();
    const start = probe.now();
    hangar.game.play();
    return probe.now() - start;
  });
}

export function closeTabs(browser) {
  return Promise.all(browser.contexts().map((context) => context.close()));
}

/**
 * For each page, the mean of the middle half of `count` frames, after as many to warm up. The pages
 * take turns, so that whatever else the machine is doing weighs on all alike.
 */
export async function timeFrames(pages, count) {
  const times = pages.map(() => []);
  for (let frame = 0; frame < 2 * count; frame++) {
    for (const [at, page] of pages.entries()) {
      times[at].push(await page.evaluate(() => probe.timeFrame()));
    }
  }
  const typical = (frames, key) => {
    const sorted = frames.slice(count).map((frame) => frame[key]);
    const middle = sorted.sort((a, b) => a - b).slice(count >> 2, count - (count >> 2));
    return middle.reduce((sum, time) => sum + time) / middle.length;
  };
  return times.map((frames) => ({
    cost: typical(frames, "cost"),
    allThreads: typical(frames, "allThreads"),
    whole: typical(frames, "whole"),
  }));
}

/** Gives the page a folder's files as `window.picked`, which is what `files.add` takes. */
export async function pickFolder(page, folder) {
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      "beforeend",
      "<input id=bench type=file webkitdirectory hidden>",
    );
  });
  await page.setInputFiles("#bench", folder);
  await page.evaluate(() => {
    const { files } = document.querySelector("#bench");
    window.picked = [...files].map((blob) => ({ path: blob.webkitRelativePath, blob }));
  });
}

export const sceneText = (nodes, render) =>
  JSON.stringify({ format: "hangar-scene", nodes, render });
