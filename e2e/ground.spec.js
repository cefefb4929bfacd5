import { expect, test } from "./support/fixture.js";
import { reload } from "./support/storage.js";

test.use({ viewport: { width: 1100, height: 700 } });

test("an island is made with the mouse, driven on, and is the same after a reload", async ({
  app,
  page,
}) => {
  const height = (point) => app.call("terrain.height", point);
  const pixelOf = async (point) => app.call("view.project", [...point, await height(point)]);
  const stroke = async (from, to) => app.drag(await pixelOf(from), await pixelOf(to));

  await app.choose("File", "file.newMap");
  await app.click("new-map/create");
  await expect(page.locator("#scene-title")).toHaveText("Island");

  const lake = [400, 230];
  expect(await height(lake)).toBeGreaterThan(0);
  await app.click("ground/lower");
  for (let pass = 0; pass < 3; pass++) await stroke([360, 230], [440, 230]);
  expect(await height(lake)).toBeLessThan(-1);
  const colourOf = async (point) => {
    const canvas = await app.canvas("editor").boundingBox();
    const [x, y] = await app.call("view.project", point);
    return (await app.pixels("editor")).at(x - canvas.x, y - canvas.y);
  };
  const [red, , blue] = await colourOf([375, 235, 0]); // Clear of the camera's icon.
  expect(blue).toBeGreaterThan(red + 30);

  await app.click("ground/paint");
  await app.click("ground/material/ROAD");
  await stroke([300, 160], [480, 160]);
  await app.click("ground/scatter");
  await stroke([270, 230], [280, 240]);
  await app.click("button/mission.create");
  const forest = await app.call("scene.children", await app.call("scene.find", "Scatter"));
  expect(forest.length).toBeGreaterThan(20);
  expect((await app.call("scene.get", forest[0])).type).toBe("MissionObject");
  expect(await app.call("mission.problems")).toEqual([]);

  const hero = await app.call("scene.find", "Hero");
  const placeOfHero = () => page.evaluate((id) => hangar.scene.get(id).position, hero);
  const start = await placeOfHero();
  await page.locator("#play").click();
  await page.keyboard.down("w");
  await expect
    .poll(async () => Math.hypot(...(await placeOfHero()).map((at, axis) => at - start[axis])), {
      timeout: 60_000,
    })
    .toBeGreaterThan(3);
  await page.keyboard.up("w");
  await page.locator("#stop").click();

  const state = async () => [await app.call("scene.save"), await height(lake)];
  const before = await state();
  await app.call("stored");
  await reload(app);
  expect(await state()).toEqual(before);
});
