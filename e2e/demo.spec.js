import { App, expect, test } from "./support/fixture.js";
import { openTab } from "./support/storage.js";

test("a first visit opens the demo world, with a hint that stays closed", async ({
  page,
  context,
}) => {
  const app = new App(page);
  await app.open("./");
  await expect(page.locator("#scene-title")).toHaveText("Cinder Lake");
  expect((await app.call("stats")).triangles).toBeGreaterThan(5000);
  expect(await app.call("mission.problems")).toEqual([]);
  expect((await app.call("assets.check")).problems).toEqual([]);
  await expect(page.locator("#missing")).toBeHidden();

  await app.placeOf("hierarchy/Hero");
  await expect(page.locator("#hint")).toBeVisible();
  await page.click("#hint-close");
  await app.click("menu/File");
  await app.click("command/example.displays");
  await expect(app.canvas("Overhead")).toBeVisible();

  const second = await openTab(context, "./");
  await expect(second.page.locator("#scene-title")).toHaveText("Cinder Lake");
  await expect(second.page.locator("#hint")).toBeHidden();
});
