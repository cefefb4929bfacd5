import { App } from "../support/fixture.js";
import { installProbe } from "./in_page/probe.js";

/** A page in a fresh profile, with `probe` installed. It lasts until `closeTabs`. */
export async function openTab(browser, viewport) {
  const context = await browser.newContext({ baseURL: process.env.HANGAR_URL, viewport });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(installProbe);
  return new App(await context.newPage());
}

/** The same on an empty scene in the player, which has no editor and stores nothing. */
export async function openPlayer(browser) {
  const app = await openTab(browser, { width: 400, height: 300 });
  await app.open();
  await app.call("scene.clear");
  const link = await app.call("link", { player: true });
  await app.page.goto("about:blank");
  await app.open(link);
  return app;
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
