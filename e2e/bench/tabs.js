import { App } from "../support/fixture.js";
import { installProbe } from "./in_page/probe.js";

/** Runs `use` on a page in a fresh profile, with `probe` installed. */
export async function inTab(browser, viewport, use) {
  const context = await browser.newContext({ baseURL: process.env.HANGAR_URL, viewport });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(installProbe);
  const result = await use(new App(await context.newPage()));
  await context.close();
  return result;
}

/** The same on an empty scene in the player, which has no editor and stores nothing. */
export function inPlayer(browser, use) {
  return inTab(browser, { width: 400, height: 300 }, async (app) => {
    await app.open();
    await app.call("scene.clear");
    const link = await app.call("link", { player: true });
    await app.page.goto("about:blank");
    await app.open(link);
    return use(app);
  });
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
