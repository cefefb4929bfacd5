import { cpSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { corpus, expect, test } from "./support/fixture.js";

const expected = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));
const SWATCHES = expected.pictures.find(({ name }) => name === "format_8888");

const checksum = (bytes) => crc32(Buffer.from(bytes)).toString(16).toUpperCase().padStart(8, "0");

async function expectSwatches(app, canvas, shown) {
  const pixels = await app.pixels(canvas);
  for (const { rgb, tolerance } of SWATCHES.samples) {
    const count = pixels.count(rgb, tolerance);
    expect(count > 60, `${count} pixels of ${rgb} on ${canvas}`).toBe(shown);
  }
}

test("a dropped model is added with the mouse, shows on both canvases, and survives Play", async ({
  app,
  page,
}, testInfo) => {
  const game = testInfo.outputPath("Games/Паркан");
  cpSync(corpus("calibration/install"), game, { recursive: true });
  cpSync(corpus("damaged/cases/newlines-converted/static.rlb"), `${game}/static.rlb`);
  await app.dropFolder(testInfo.outputPath("Games"));
  await expect(page.locator(".toast li")).toHaveText([/^static\.rlb: .*bytes/]);
  await expectSwatches(app, "editor", false);
  await expectSwatches(app, "Game", false);

  await app.call("scene.set", await app.call("scene.find", "Camera"), { fovDegrees: 100 });
  await app.searchAssets("8888");
  await app.click(`assets/${SWATCHES.subject.model}`, { clickCount: 2 });
  await expectSwatches(app, "editor", true);
  await app.click("tab/Game", { clickCount: 2 });
  await expectSwatches(app, "Game", true);

  const scene = await app.call("scene.save");
  await page.click("#play");
  await expect(page.locator("#stop")).toBeEnabled();
  expect(await app.call("game.state")).toBe("playing");
  await expectSwatches(app, "Game", true);
  await page.click("#stop");
  expect(await app.call("game.state")).toBe("editing");
  expect(await app.call("scene.save")).toBe(scene);
});

test("the demo's walker walks in Play, and Stop brings the picture back", async ({ app, page }) => {
  const walker = await app.call("scene.find", "Walker");
  const still = await app.pixels("Game");

  await page.click("#play");
  await expect.poll(async () => (await app.call("scene.get", walker)).frame).toBeGreaterThan(2);
  await page.click("#pause");
  const { frame, speed } = await app.call("scene.get", walker);
  expect((await app.pixels("Game")).equals(still)).toBe(false);

  await page.click("#step");
  const stepped = (await app.call("scene.get", walker)).frame;
  expect((stepped - frame + 20) % 20).toBeCloseTo(speed / 60, 3);

  await page.click("#stop");
  expect((await app.call("scene.get", walker)).frame).toBe(0);
  expect((await app.pixels("Game")).equals(still)).toBe(true);
});

test("a model dropped before its textures gains them when they arrive", async ({ app, page }) => {
  const drop = async (name) => {
    await page.setInputFiles("#file-input", corpus(`calibration/install/${name}`));
    await app.idle();
  };
  await drop("bases.rlb");
  await app.call("scene.add", "Model", { asset: SWATCHES.subject.model });
  await drop("Material.lib");
  await expectSwatches(app, "Game", false);
  await drop("Textures.lib");
  await expectSwatches(app, "Game", true);
});

test("every entry and texture has its known checksum", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  const entries = expected.archives.flatMap(({ path, entries }) =>
    entries.map((entry, index) => [`${path}:#${index}`, entry.crc32]),
  );
  const textures = expected.textures.map(({ texture, rgbaCrc32 }) => [texture, rgbaCrc32]);

  const read = (call, refs) =>
    page.evaluate(
      ([name, list]) =>
        Promise.all(
          list.map(async ([ref]) => {
            const answer = await hangar.assets[name](ref);
            return [ref, new Uint8Array(answer.data ?? answer)];
          }),
        ),
      [call, refs],
    );
  const summed = (list) => list.map(([ref, bytes]) => [ref, checksum(bytes)]);
  expect(summed(await read("bytes", entries))).toEqual(entries);
  expect(summed(await read("texture", textures))).toEqual(textures);
});
