import { readFileSync } from "node:fs";
import { App, corpus, expect, test } from "./support/fixture.js";

const GREEN_WIRE = [128, 255, 140];

function get(page, name) {
  return page.evaluate((name) => hangar.scene.get(hangar.scene.find(name)), name);
}

/** The scene file without what is not an edit. */
async function saved(app) {
  return (await app.call("scene.save")).split('\n  "editor"')[0];
}

test("the demo's walker is driven and fired with real keys, and Stop restores it", async ({
  page,
}) => {
  const app = new App(page);
  await app.open("./");
  const before = await saved(app);
  const start = await get(page, "Hero");
  const [game, above] = [await app.pixels("Game"), await app.pixels("From above")];

  await page.click("#play");
  await expect(app.canvas("Game")).toBeFocused();
  const score = async () => (await get(page, "Score")).text;
  await expect.poll(score).toBe("Crates  0 / 19");
  await page.keyboard.down("Space");
  await expect.poll(() => page.evaluate(() => hangar.scene.find("Explosion"))).not.toBeNull();
  await expect.poll(score).toMatch(/^Crates {2}[1-9]/);
  await page.keyboard.up("Space");

  await page.keyboard.down("w");
  const walked = async () => {
    const { position } = await get(page, "Hero");
    return Math.hypot(position[0] - start.position[0], position[1] - start.position[1]);
  };
  await expect.poll(walked).toBeGreaterThan(4);
  expect((await get(page, "Hero")).blendWeight).toBe(0);
  await page.keyboard.up("w");
  await page.keyboard.down("a");
  await expect.poll(async () => Math.abs((await get(page, "Hero")).rotation[2])).toBeLessThan(0.95);
  await page.keyboard.up("a");

  await page.click("#pause");
  await app.idle();
  const playing = await app.pixels("Game");
  expect(playing.count([255, 255, 255], 4)).toBeGreaterThan(game.count([255, 255, 255], 4) + 100);
  expect((await app.pixels("From above")).equals(above)).toBe(false);

  await page.click("#pause");
  await page.keyboard.press("Control+Shift+Enter");
  await expect(page.locator("#stop")).toBeDisabled();
  await expect(app.canvas("editor")).toBeFocused();
  expect(await saved(app)).toBe(before);
  expect((await app.pixels("Game")).equals(game)).toBe(true);
});

test("a body and a script are added, typed and stepped with mouse and keys", async ({
  app,
  page,
}) => {
  await app.call("scene.clear");
  await app.call("view.look", { eye: [3, -4, 3], target: [0, 0, 0] });
  const add = async (what) => {
    await app.click("menu/Add");
    await app.click(`command/add.${what}`);
  };
  await add("box");
  const wires = async () => (await app.pixels("editor")).count(GREEN_WIRE, 40);
  const bare = await wires();
  await add("body");
  expect(await wires()).toBeGreaterThan(bare + 100);

  await add("script");
  await app.click("inspector/source");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("function update()\nn = (n or 0) + 1\nself.name = n");
  await expect(page.locator("#script output")).toContainText("line 3");
  await page.keyboard.type(" end");
  await expect(page.locator("#script output")).toHaveText("No syntax errors");

  const script = await app.call("scene.find", "Script");
  const height = (await get(page, "Box")).position[2];
  for (const ticks of [1, 2, 3]) {
    await page.click("#step");
    expect((await app.call("scene.get", script)).name).toBe(String(ticks));
    const fallen = ((9.81 / 3600) * ticks * (ticks + 1)) / 2;
    expect((await get(page, "Box")).position[2]).toBeCloseTo(height - fallen, 4);
  }
  await page.click("#stop");
  expect((await get(page, "Script")).source).toBe(
    "function update()\n  n = (n or 0) + 1\n  self.name = n end",
  );
});

test("a unit of a dropped mission is driven with one command", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  await app.call("mission.open", "MISSIONS/Single.01");
  const before = await saved(app);
  const hero = await page.evaluate(() => {
    const below = (id) => hangar.scene.children(id).flatMap((child) => [child, ...below(child)]);
    return below()
      .map((id) => hangar.scene.get(id))
      .find(({ asset }) => /hero_t/i.test(asset ?? ""));
  });
  await app.call("selection.set", [hero.id]);
  await app.click("button/game.drive");
  await expect(app.canvas("Game")).toBeFocused();
  await page.keyboard.down("ArrowUp");
  const walked = async () => {
    const { position } = await page.evaluate((id) => hangar.scene.get(id), hero.id);
    return Math.hypot(position[0] - hero.position[0], position[1] - hero.position[1]);
  };
  await expect.poll(walked).toBeGreaterThan(2);
  await page.keyboard.up("ArrowUp");
  await page.click("#stop");
  expect(await saved(app)).toBe(before);
});

test("in WebAssembly, each runaway script is stopped and Stop still works", async ({
  app,
  page,
}) => {
  test.slow();
  await app.call("scene.clear");
  const parent = await app.call("scene.add", "Group", { name: "Bad" });
  const script = await app.call("scene.add", "Script", {}, parent);
  for (const { name, source, line, cause } of JSON.parse(
    readFileSync(corpus("scripts/runaways.json")),
  )) {
    await test.step(name, async () => {
      await app.call("scene.set", script, { source });
      await page.click("#play");
      const toast = page.locator(".toast", { hasText: "Bad/Script" });
      await expect(toast).toHaveText(new RegExp(`line ${line}: .*(${cause})`));
      await toast.getByRole("button").click();
      await page.click("#stop");
      expect(await app.call("game.state")).toBe("editing");
    });
  }
  await app.click("tab/Console");
  await app.placeOf("console/Bad/Script");
});
