import { App, expect, test } from "./support/fixture.js";

test("a first visit opens the demo world, with a hint that stays closed", async ({ page }) => {
  const app = new App(page);
  await app.open("./");
  await expect(page.locator("#scene-title")).toHaveText("Cinder Lake");
  expect((await app.call("stats")).triangles).toBeGreaterThan(5000);
  expect(await app.call("mission.problems")).toEqual([]);
  expect((await app.call("assets.check")).problems).toEqual([]);
  await expect(page.locator("#missing")).toBeHidden();

  await page.click("#hint-close");
  await app.click("menu/File");
  await app.click("command/example.displays");
  await expect(app.canvas("Overhead")).toBeVisible();

  await app.open("./");
  await expect(page.locator("#hint")).toBeHidden();
});
