import { App, expect, pixelsOf, test } from "./support/fixture.js";
import {
  addWorkerScript,
  contextSwitches,
  keepContexts,
  workerOf,
} from "./support/render_worker.js";

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const near = (colour) => colour.map((value) => Math.round(value / 64));

/** Two cameras, each inside a box of its own colour, under a light that leaves colours as they are. */
async function twoRooms(app) {
  await app.call("scene.clear");
  await app.call("scene.add", "Environment", { sceneColour: [1, 1, 1] });
  const rooms = {};
  for (const [name, colour, x] of [
    ["Red", [1, 0, 0], 0],
    ["Green", [0, 1, 0], 20],
  ]) {
    const position = [x, 0, 0];
    rooms[name] = await app.call("scene.add", "Primitive", { colour, position, scale: [8, 8, 8] });
    await app.call("scene.add", "Camera", { name, position });
  }
  return rooms;
}

/** The colour at a share of a canvas's width and height. */
async function colourAt(app, canvas, x, y) {
  const pixels = await app.pixels(canvas);
  return near(pixels.at(x * pixels.width, y * pixels.height));
}

async function choose(app, field, choice) {
  await app.click(field);
  await app.click(`${field}/${choice}`);
}

test.describe("the Displays panel", () => {
  test.use({ viewport: { width: 1280, height: 900 } });
  test.beforeEach(async ({ app }) => {
    await twoRooms(app);
    await app.click("tab/Displays");
  });

  test("lays out split screen and picture in picture", async ({ app, page }) => {
    await app.click("displays/layout/Side by side");
    expect(await colourAt(app, "Game", 0.25, 0.2)).toEqual(near(RED));
    expect(await colourAt(app, "Game", 0.75, 0.8)).toEqual(near(GREEN));

    await app.click("displays/layout/Picture in picture");
    expect(await colourAt(app, "Game", 0.75, 0.2)).toEqual(near(GREEN));
    expect(await colourAt(app, "Game", 0.75, 0.8)).toEqual(near(RED));

    await page.keyboard.press("Control+z");
    await app.idle();
    expect(await colourAt(app, "Game", 0.75, 0.8)).toEqual(near(GREEN));
  });

  test("adds a display, chooses its camera and removes it", async ({ app }) => {
    await app.click("displays/add display");
    await app.click("displays/viewport/Display");
    await choose(app, "displays/camera", "Green");
    expect(await colourAt(app, "Display", 0.5, 0.5)).toEqual(near(GREEN));
    expect(await colourAt(app, "Game", 0.5, 0.5)).toEqual(near(RED));

    await app.click("displays/display/Display");
    await app.click("displays/remove");
    await expect(app.canvas("Display")).toHaveCount(0);
  });

  test("gives a pipeline passes of its own, which are switched off and on", async ({ app }) => {
    await app.click("displays/pipeline/Main");
    await choose(app, "displays/passes", "New Passes");
    await app.call("selection.set", [await app.call("scene.find", "Opaque")]);
    await app.click("inspector/enabled");
    expect(await colourAt(app, "Game", 0.5, 0.5)).not.toEqual(near(RED));
    await app.click("inspector/enabled");
    expect(await colourAt(app, "Game", 0.5, 0.5)).toEqual(near(RED));
  });

  test("makes a render target that a shape shows as a monitor", async ({ app }) => {
    await app.click("displays/add target");
    await choose(app, "displays/camera", "Green");
    await app.call("scene.add", "Primitive", { position: [0, 3, 0], monitor: "Target" });
    expect(await colourAt(app, "Game", 0.5, 0.5)).toEqual(near(GREEN));
    expect(await colourAt(app, "Game", 0.5, 0.05)).toEqual(near(RED));
  });

  test("pops a display out, where it follows the scene, and brings it back", async ({
    app,
    page,
  }) => {
    const opened = page.waitForEvent("popup");
    await app.click("displays/pop out");
    const popup = await opened;
    const [room] = (await app.call("scene.children")).slice(1);
    await app.call("scene.set", room, { colour: [0, 1, 0] });
    await expect
      .poll(async () => near((await pixelsOf(popup.locator("canvas"))).at(20, 20)))
      .toEqual(near(GREEN));

    await app.click("displays/pop out");
    await expect.poll(() => popup.isClosed()).toBe(true);
    await app.idle();
    expect(await colourAt(app, "Game", 0.5, 0.5)).toEqual(near(GREEN));
  });
});

test("anti-aliasing is on until a target turns it off", async ({ app }) => {
  await twoRooms(app);
  const turned = [0, Math.sin(0.2), 0, Math.cos(0.2)];
  await app.call("scene.add", "Primitive", { position: [0, 3, 0], rotation: turned });
  const mixedPixels = async () => {
    const pixels = await app.pixels("Game");
    return pixels.width * pixels.height - pixels.count(RED, 12) - pixels.count([255, 255, 255], 12);
  };
  expect(await mixedPixels()).toBeGreaterThan(100);

  await app.click("tab/Displays");
  await app.click("displays/target/Game");
  await app.click("displays/antialiased");
  expect(await mixedPixels()).toBe(0);
});

test("Text draws in window coordinates", async ({ app }) => {
  await twoRooms(app);
  await app.call("scene.add", "Font", { name: "Big", size: 40, weight: "bold" });
  const screen = await app.call("scene.add", "WindowCoordinates", { anchor: [0, 1] });
  const props = { text: "H", font: "Big", colour: [0, 0, 1], position: [10, -50, 0] };
  await app.call("scene.add", "Text", props, screen);

  const pixels = await app.pixels("Game");
  expect(pixels.count([0, 0, 255])).toBeGreaterThan(150);
  expect(pixels.at(15, pixels.height - 25)).toEqual([0, 0, 255]);
});

test("only the focused canvas takes keys", async ({ app, page }) => {
  await app.click("hierarchy/Walker");
  await app.canvas("Game").click();
  await page.keyboard.press("Delete");
  expect(await app.call("scene.find", "Walker")).not.toBeNull();
  await app.click("hierarchy/Walker");
  await page.keyboard.press("Delete");
  expect(await app.call("scene.find", "Walker")).toBeNull();
});

test("frames follow a popped-out display while the page is hidden", async ({ app, page }) => {
  const opened = page.waitForEvent("popup");
  await app.click("tab/Displays");
  await app.click("displays/pop out");
  await (await opened).locator("canvas").waitFor();
  await app.idle();
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    Object.defineProperty(document, "hidden", { value: true });
    globalThis.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
    hangar.game.play();
  });
  const frame = () => page.evaluate(() => hangar.scene.get(hangar.scene.find("Walker")).frame);
  await expect.poll(frame).toBeGreaterThan(2);
});

test("twenty displays draw from one context, and leave nothing behind", async ({ app, page }) => {
  const { Red } = await twoRooms(app);
  const before = await app.call("stats");
  const names = Array.from({ length: 20 }, (_, index) => `<b>View ${index}</b>`);
  await page.evaluate((all) => all.forEach((name) => void hangar.displays.add(name)), names);
  await app.call("scene.set", Red, { colour: [0, 1, 0] });
  for (const name of names) expect(await colourAt(app, name, 0.5, 0.5)).toEqual(near(GREEN));

  await page.evaluate((all) => all.forEach((name) => void hangar.displays.remove(name)), names);
  expect(await app.call("displays.list")).toEqual(["Game"]);
  await expect(page.locator("canvas[data-display]")).toHaveCount(1);
  expect((await app.call("stats")).gpuObjects).toBe(before.gpuObjects);
});

test("a hundred Plays and Stops change nothing", async ({ app, page }) => {
  const state = async () => {
    const { gpuObjects, nodes, scenes } = await app.call("stats");
    return { gpuObjects, nodes, scenes, file: await app.call("scene.save") };
  };
  const canvas = await app.canvas("Game").elementHandle();
  const before = await state();
  await page.evaluate(async () => {
    for (let cycle = 0; cycle < 100; cycle++) {
      hangar.game.step();
      if (cycle % 10 === 0) await hangar.idle();
      hangar.game.stop();
    }
    await hangar.idle();
  });
  expect(await state()).toEqual(before);
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
});

test("an idle editor draws nothing, and its interface alone redraws no scene", async ({
  app,
  page,
}) => {
  const before = await app.call("stats");
  await page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
  expect((await app.call("stats")).frames).toBe(before.frames);

  await app.click("tab/Console");
  const after = await app.call("stats");
  expect(after.frames).toBeGreaterThan(before.frames);
  expect(after.scenePictures).toBe(before.scenePictures);
});

test("after a lost context the same pictures are back", async ({ page, complaints }) => {
  complaints.allow(/CONTEXT_LOST_WEBGL/);
  await addWorkerScript(page, keepContexts);
  const context = contextSwitches(page);
  const app = new App(page);
  await app.open();
  await app.call("scene.add", "Text", { position: [0, 0, 4] });
  const look = async () => ({
    pictures: [await app.pixels("editor"), await app.pixels("Game")],
    gpuObjects: (await app.call("stats")).gpuObjects,
  });
  const before = await look();
  expect(await workerOf(page).evaluate(() => contexts.length)).toBe(1);
  const [, game] = before.pictures;
  expect(game.count(game.at(0, 0))).toBeLessThan(game.width * game.height);

  await context.lose();
  await app.call("selection.set", []);
  expect((await app.call("stats")).gpuObjects).toBe(0);
  await context.restore();
  await app.idle();

  const after = await look();
  expect(after.gpuObjects).toBe(before.gpuObjects);
  expect(after.pictures.map((picture, at) => picture.equals(before.pictures[at]))).toEqual([
    true,
    true,
  ]);
});
