import { expect, test } from "./support/fixture.js";

const GRASS = [40, 201, 40];

test("a map is opened with the mouse, takes a dragged unit, and is selected only by a click", async ({
  app,
  page,
}) => {
  await app.dropFolder("calibration/install");
  await app.click("tab/Assets");
  await app.call("scene.clear");
  await app.searchAssets("Land.msh");
  await app.click("assets/DATA/MAPS/Calib_1/Land.msh", { clickCount: 2 });
  const terrain = await app.call("scene.find", "Calib_1");
  await app.call("view.look", { eye: [50, -20, 80], target: [50, 50, 12] });
  expect((await app.pixels("editor")).count(GRASS, 3)).toBeGreaterThan(20_000);

  await app.searchAssets("s_stone_10");
  await page.mouse.move(...(await app.placeOf("assets/objects.rlb:s_stone_10")));
  await page.mouse.down();
  await page.mouse.move(...(await app.call("view.project", [50, 50, 12])), { steps: 4 });
  await app.idle();
  await page.mouse.up();
  await app.idle();
  const stone = await app.call("scene.find", "s_stone_10");
  const { position } = await app.call("scene.get", stone);
  expect(position[2]).toBeCloseTo(12, 1);
  expect(Math.hypot(position[0] - 50, position[1] - 50)).toBeLessThan(1);

  await page.mouse.click(...(await app.call("view.project", [20, 50, 12])));
  await app.idle();
  expect(await app.call("selection.get")).toEqual([terrain]);
  await page.keyboard.press("Control+a");
  await app.idle();
  expect(await app.call("selection.get")).toEqual([stone]);
});

test("a sky's fog shows in the Scene view until the View menu switches it off", async ({ app }) => {
  await app.dropFolder("calibration/install");
  await app.call("scene.clear");
  await app.call("scene.add", "Terrain", { asset: "DATA/MAPS/Calib_1/Land.msh" });
  await app.call("scene.add", "Sky", { asset: "MISSIONS/Single.01/sky.ske" });
  const grass = async () => (await app.pixels("editor")).count(GRASS, 3);

  await app.call("view.look", { eye: [160, 160, 800], target: [160, 161, 0] });
  expect(await grass(), "an overview pushes the fog back").toBeGreaterThan(1000);
  await app.call("view.look", { eye: [160, 160, 800], target: [160, 160.1, 700] });
  expect(await grass()).toBe(0);
  await app.click("menu/View");
  await app.click("command/view.fog");
  expect(await grass()).toBeGreaterThan(1000);
});
