// Dropped files in the browser's storage. Only a profile on disk makes real copies of them.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { App, test as base, corpus, expect } from "./support/fixture.js";
import { asksBeforeClosing, holdUp, reload } from "./support/storage.js";

const test = base.extend({
  async context({ playwright, launchOptions, baseURL }, use, { outputDir }) {
    const context = await playwright.chromium.launchPersistentContext(`${outputDir}/profile`, {
      ...launchOptions,
      baseURL,
      viewport: { width: 800, height: 480 },
    });
    await use(context);
    await context.close();
  },

  /** A copy of the calibration install, which a test may change. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern.
  async install({}, use, { outputDir }) {
    cpSync(corpus("calibration/install"), `${outputDir}/Parkan`, { recursive: true });
    await use(`${outputDir}/Parkan`);
  },
});

const keptCount = (page) =>
  page.evaluate(async () =>
    (await (await import("./vendor/idb.js")).openDB("hangar-blobs")).count("blobs"),
  );

/** Drops files of text, given by path. */
function dropTexts(app, texts) {
  return app.page.evaluate(
    (texts) => hangar.files.add(texts.map(([path, text]) => ({ path, blob: new Blob([text]) }))),
    Object.entries(texts),
  );
}

function textOf(app, ref) {
  return app.page.evaluate(
    async (ref) => new TextDecoder().decode(await hangar.assets.bytes(ref)),
    ref,
  );
}

test("an install is stored, read from its copy and removed", async ({ app, install }) => {
  const { page } = app;
  await app.dropFolder(install);
  await app.call("stored");
  const usable = ({ ref }) => !/^MUSIC\/|\.exe$/.test(ref);
  const assets = await app.call("assets.list");
  expect(assets.filter(usable).length).toBeLessThan(assets.length);

  const count = await keptCount(page);
  await app.dropFolder(install);
  await dropTexts(app, { "notes.txt": "one" });
  await app.call("stored");
  await dropTexts(app, { "NOTES.TXT": "two" });
  await app.call("stored");
  expect(await keptCount(page)).toBe(count + 2);

  const original = readFileSync(`${install}/bases.rlb`);
  const bases = () => page.evaluate(async () => [...(await hangar.assets.bytes("bases.rlb"))]);
  writeFileSync(`${install}/bases.rlb`, "changed on disk");
  expect(original.equals(Buffer.from(await bases()))).toBe(true);

  await reload(app);
  const restored = await app.call("assets.list");
  expect(restored.filter(({ ref }) => ref !== "NOTES.TXT")).toEqual(assets.filter(usable));
  expect(original.equals(Buffer.from(await bases()))).toBe(true);
  expect(await textOf(app, "notes.txt")).toBe("two");
  await expect(page.locator(".toast")).toHaveCount(0);

  await app.click("tab/Files");
  await app.click("files/NOTES.TXT/remove");
  expect(await textOf(app, "notes.txt")).toBe("one");
  await app.click("files/notes.txt/remove");
  await app.click("files/Parkan/remove");
  expect((await app.call("assets.list")).filter(({ ref }) => !ref.startsWith("@"))).toEqual([]);
  await app.call("stored");
  expect(await keptCount(page)).toBe(0);
});

test("a file that changed before it was stored asks to be dropped again", async ({
  app,
  install,
}) => {
  const { page } = app;
  await holdUp(page, "blobs");
  await app.dropFolder(install);
  await expect(page.locator("#save-state")).toContainText("Storing files");
  expect(await asksBeforeClosing(page)).toBe(true);
  writeFileSync(`${install}/bases.rlb`, "changed on disk");
  await expect(app.call("assets.bytes", "bases.rlb")).rejects.toThrow("drop it again");

  await page.evaluate(() => (window.letGo = true));
  await expect(page.locator(".toast", { hasText: "could not be stored" })).toContainText(
    /bases\.rlb: .* drop it again/,
  );
  await app.call("stored");
  expect(await asksBeforeClosing(page)).toBe(false);
  await reload(app);
  await expect(page.locator(".toast")).toContainText(
    /Parkan: 1 of its 34 files did not get stored/,
  );
  const refs = (await app.call("assets.list")).map(({ ref }) => ref);
  expect(refs).toContain("static.rlb");
  expect(refs).not.toContain("bases.rlb");
});

test("a thousand files come back in silence, under the same refs", async ({ app, page }) => {
  // Only the program, which is not stored, tells that the root is not "notes".
  const texts = { "Game/iron_3d.exe": "MZ" };
  for (let at = 0; at < 1000; at++) texts[`Game/notes/data/${at}.txt`] = `File ${at}`;
  await dropTexts(app, texts);
  await app.call("stored");
  await reload(app);
  expect(await textOf(app, "notes/data/999.txt")).toBe("File 999");
  expect(await keptCount(page)).toBe(1000);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("files that do not fit stay usable, with a lasting warning", async ({ page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
  const app = new App(page);
  await app.open();
  await dropTexts(app, { "large.txt": "x".repeat(2_000_000) });
  await expect(page.locator("#storage-warning")).toContainText(/is full.*drop some files again/);
  expect(await textOf(app, "large.txt")).toHaveLength(2_000_000);

  await app.call("scene.add", "Group");
  await expect(page.locator("#save-state")).toHaveText("Saved");
  await app.click("tab/Files");
  await app.click("files/large.txt/remove");
  await expect(page.locator("#storage-warning")).toBeHidden();
});
