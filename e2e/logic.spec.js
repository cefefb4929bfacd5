import { App, expect, test } from "./support/fixture.js";
import { installWithScripts } from "./support/installs.js";
import { unzipped } from "./support/zips.js";

test.use({ viewport: { width: 1100, height: 760 } });

async function open(app, folder) {
  await app.dropFolder(folder);
  await app.call("mission.open", "MISSIONS/Single.01");
  await app.click("tab/Logic");
}

async function pixelOf(app, name) {
  const { min, max } = await app.call("scene.bounds", await app.call("scene.find", name));
  return app.call(
    "view.project",
    min.map((low, axis) => (low + max[axis]) / 2),
  );
}

/** Drives the hero ahead into the region, and destroys the tower from its menu. */
async function win(app, view) {
  const { page } = app;
  const state = () => page.evaluate(() => hangar.logic.state());
  const patiently = { timeout: 90_000 };
  await app.click("button/mission.test");
  await expect.poll(async () => (await state())?.outcome).toBe("open");
  expect((await state()).objectives).toEqual([
    { text: "Reach the ridge", state: "open" },
    { text: "Destroy the tower", state: "open" },
  ]);
  await page.keyboard.down("w");
  await expect.poll(async () => (await state()).objectives[0].state, patiently).toBe("complete");
  await page.keyboard.up("w");
  expect((await state()).outcome).toBe("open");

  await page.locator("#pause").click();
  await app.call("view.look", view);
  await page.mouse.click(...(await pixelOf(app, "Tower")), { button: "right" });
  await app.click("command/game.destroy");
  await page.locator("#play").click();
  await expect.poll(async () => (await state()).outcome, patiently).toBe("won");
  await page.locator("#pause").click();
  expect(await app.find("logic/run/Destroy the tower/done")).not.toBeNull();
  await page.locator("#stop").click();
}

test("a mission is built with the mouse and won, and won again from its exported files", async ({
  app,
  page,
  browser,
}, testInfo) => {
  const game = testInfo.outputPath("game");
  await installWithScripts(app, game);
  await open(app, game);
  const owner = await app.call("scene.find", "Враги");
  await app.call("scene.set", await app.call("scene.find", "База"), { name: "Tower", owner });
  await app.call("scene.set", await app.call("scene.find", "Base"), { position: [60, 100, 12] });
  const rename = async (from, to) => {
    await app.click(`logic/${from}/name`);
    await page.keyboard.press("Control+a");
    await page.keyboard.type(`${to}\n`);
  };
  for (const objective of ["Reach the ridge", "Destroy the tower"]) {
    await app.click("logic/addObjective");
    await rename("Objective", objective);
  }
  const view = { eye: [125, 60, 110], target: [128, 150, 12] };
  await app.call("view.look", view);
  await app.choose("Add", "add.region");

  await app.click("logic/briefing");
  await app.click("logic/addShot");
  await app.call("view.look", { ...view, eye: [125, 0, 200] });
  await app.click("logic/addShot");
  const flown = () => page.evaluate(() => hangar.view.project([0, 0, 0]));
  await page.mouse.click(...(await app.placeOf("logic/flight/play")));
  const places = new Set();
  await expect.poll(async () => places.add(String(await flown())).size).toBeGreaterThan(3);
  await app.click("logic/goals");
  await app.call("view.look", view);

  const trigger = async (name, condition, clicks, objective) => {
    await app.click("logic/triggers");
    await app.click("logic/addTrigger");
    await rename("Trigger", name);
    await app.click(`logic/${name}/addCondition`);
    await app.click(`logic/${name}/addCondition/${condition}`);
    for (const pixel of clicks) {
      await page.mouse.click(...pixel);
      await app.idle();
    }
    await app.click(`logic/${name}/addAction`);
    await app.click(`logic/${name}/addAction/completeObjective`);
    await app.click(`logic/${name}/Action/objective`);
    await app.click(`logic/${name}/Action/objective/${objective}`);
  };
  const ridge = await app.call("view.project", view.target);
  await trigger("Ridge", "inRegion", [await pixelOf(app, "Герой"), ridge], "Reach the ridge");
  await trigger("Ruin", "destroyed", [await pixelOf(app, "Tower")], "Destroy the tower");
  await win(app, view);

  const zip = await app.exportForGame();
  unzipped(zip, game);
  await page.close();
  const elsewhere = new App(await browser.newPage(testInfo.project.use));
  await elsewhere.page.setViewportSize({ width: 1100, height: 760 });
  await elsewhere.open();
  await open(elsewhere, game);
  expect(await elsewhere.call("scene.find", "Triggers")).toBeNull();
  await win(elsewhere, view);
  await elsewhere.page.close();
});
