import { cpSync } from "node:fs";
import { PNG } from "pngjs";
import { corpus, expect, Pixels, test } from "./support/fixture.js";
import { retailScale } from "./support/retail_scale.js";

const ORANGE = [230, 120, 20];

/** What the editor shows inside a widget. */
async function pixelsIn(app, name) {
  await app.placeOf(name);
  const box = await app.call("ui.find", name);
  const { width, height, data } = PNG.sync.read(await app.page.screenshot({ clip: box }));
  return new Pixels(width, height, data);
}

/** How many pixels differ from the first, which is background. */
const covered = (pixels) => pixels.width * pixels.height - pixels.count(pixels.at(2, 2), 6);

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.evaluate(() => hangar.idle());
  await page.mouse.up();
  await page.evaluate(() => hangar.idle());
}

test.use({ viewport: { width: 1280, height: 760 } });

test("a model among the game's thousands of entries is found, previewed and placed", async ({
  app,
  page,
}) => {
  test.slow();
  await app.call("scene.clear");
  await app.call("scene.add", "Primitive", { position: [0, 0, 2], scale: [60, 60, 2] });
  await app.call("view.look", { eye: [0, -30, 30], target: [0, 0, 3] });
  await app.dropFolder(retailScale());
  const all = await app.call("assets.list");
  expect(all.length).toBeGreaterThan(7000);
  const { ref } = all.findLast(({ kind }) => kind === "model");

  await app.searchAssets(ref.split(":").at(-1));
  expect(covered(await pixelsIn(app, `thumbnail/${ref}`))).toBeGreaterThan(100);
  await app.click(`assets/${ref}`);
  await app.placeOf(`preview/of/${ref}`);
  const first = await pixelsIn(app, "preview/picture");
  expect(covered(first)).toBeGreaterThan(1000);
  await drag(
    page,
    await app.placeOf("preview/picture"),
    await app.placeOf("preview/picture", [0.9, 0.6]),
  );
  expect((await pixelsIn(app, "preview/picture")).equals(first)).toBe(false);

  await drag(page, await app.placeOf(`assets/${ref}`), await app.call("view.project", [5, 4, 3]));
  const placed = await app.call("scene.get", (await app.call("selection.get"))[0]);
  expect(placed.asset).toBe(ref);
  expect(Math.hypot(placed.position[0] - 5, placed.position[1] - 4)).toBeLessThan(0.5);
  expect((await app.call("scene.bounds", placed.id)).max[2]).toBeGreaterThan(3);
});

test("a texture's preview shows its colours, and its alpha alone", async ({ app }) => {
  await app.dropFolder("calibration/install");
  await app.searchAssets("STRIPES8888.0");
  const ref = "Textures.lib:STRIPES8888.0";
  expect((await pixelsIn(app, `thumbnail/${ref}`)).count(ORANGE, 3)).toBeGreaterThan(50);
  await app.click(`assets/${ref}`);
  expect((await pixelsIn(app, "preview/picture")).count(ORANGE, 3)).toBeGreaterThan(500);
  await app.click("preview/channels");
  await app.click("preview/channels/Alpha");
  const alpha = await pixelsIn(app, "preview/picture");
  expect(alpha.count(ORANGE, 3)).toBe(0);
  expect(alpha.count([255, 255, 255], 3)).toBeGreaterThan(500);
});

test("the check names a damaged file in a report to copy", async ({ app, context, page }, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = info.outputPath("Parkan");
  cpSync(corpus("calibration/install"), game, { recursive: true });
  cpSync(corpus("damaged/cases/newlines-converted/static.rlb"), `${game}/static.rlb`);
  await app.dropFolder(game);
  await app.choose("File", "file.check");
  await app.placeOf("check/static.rlb");
  await app.click("check/copy");
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/^Models +42 +435$/m);
  expect(report).toMatch(/^static\.rlb: .*bytes/m);
});

test.describe("one flat model", () => {
  const middle = async (app) => {
    const corner = await app.canvas("editor").boundingBox();
    const [x, y] = await app.call("view.project", [-3, 0, 3]);
    return (await app.pixels("editor")).at(x - corner.x, y - corner.y);
  };
  const near = (rgb) => rgb.map((value) => expect.closeTo(value, -0.9));

  test.beforeEach(async ({ app }) => {
    await app.dropFolder("calibration/install");
    await app.call("scene.clear");
    await app.call("scene.add", "Model", { asset: "bases.rlb:format_8888.msh" });
    await app.call("view.look", { eye: [0, -14, 0], target: [0, 0, 0] });
  });

  test("each view mode shows it in its own way", async ({ app }) => {
    const seen = {};
    for (const mode of ["wireframe", "normals", "lightmap", "lod", "bounds", "unlit", "lit"]) {
      await app.choose("View", `view.mode.${mode}`);
      seen[mode] = await middle(app);
    }
    expect(seen.lit).toEqual(near(ORANGE));
    expect(seen.unlit).toEqual(near(ORANGE));
    expect(seen.normals).toEqual(near([128, 0, 128]));
    expect(new Set(["lit", "wireframe", "lightmap", "lod"].map((m) => `${seen[m]}`)).size).toBe(4);
  });

  test("the frame debugger stops the picture at a draw call", async ({ app }) => {
    await app.call("scene.add", "Model", { asset: "bases.rlb:opacity.msh", position: [9, 0, 0] });
    await app.call("scene.add", "Model", { asset: "bases.rlb:additive.msh", position: [0, -1, 0] });
    await app.click("tab/Frame");
    const whole = await pixelsIn(app, "scene-view");
    await app.click("frame/call/1");
    expect(covered(await pixelsIn(app, "scene-view"))).toBeLessThan(covered(whole));
    await app.placeOf("frame/Blend/None");
    await app.click("frame/all");
    expect((await pixelsIn(app, "scene-view")).equals(whole)).toBe(true);
  });

  test("the view is exported as a PNG of the size typed", async ({ app, page }) => {
    await app.choose("File", "file.exportPicture");
    for (const [field, pixels] of Object.entries({ width: "900", height: "300" })) {
      await app.click(`picture/${field}`);
      await page.keyboard.press("Control+a");
      await page.keyboard.type(`${pixels}\n`);
    }
    const { buffer } = await app.download(() => app.click("picture/save"));
    const { width, height, data } = PNG.sync.read(buffer);
    expect([width, height]).toEqual([900, 300]);
    expect(new Pixels(width, height, data).count(ORANGE, 3)).toBeGreaterThan(1000);
  });
});
