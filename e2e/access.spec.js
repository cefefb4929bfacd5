// The page for a keyboard, a screen reader and a phone.
import AxeBuilder from "@axe-core/playwright";
import { App, expect, test } from "./support/fixture.js";
import { edit, openRecent } from "./support/storage.js";

async function violations(page) {
  const found = (await new AxeBuilder({ page }).analyze()).violations;
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`),
  );
}

test("axe finds nothing wrong with the page, its dialogs or the player", async ({ page }) => {
  const app = new App(page);
  await app.open("./");
  await expect(page.locator("#hint")).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await app.open();
  await app.call("scene.add", "Model", { asset: "bases.rlb:R_H_02.msh" });
  await app.dropFolder("damaged/cases/text-renamed");
  await edit(app, "a");
  await page.click("#open");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");

  await page.click("#share");
  await expect(page.locator("#share-link")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");

  await expect((await openRecent(page)).locator(".name").first()).toBeVisible();
  expect(await violations(page)).toEqual([]);

  const link = await app.call("link", { player: true });
  await page.goto("about:blank");
  await app.open(link);
  expect(await violations(page)).toEqual([]);
});

test("the keyboard alone opens, renames, plays and shares", async ({ app, page }) => {
  const { keyboard } = page;
  const tabTo = async (selector) => {
    const reached = () => page.locator(selector).evaluate((target) => target.matches(":focus"));
    for (let presses = 0; presses < 30 && !(await reached()); presses++)
      await keyboard.press("Tab");
    await expect(page.locator(selector)).toBeFocused();
  };
  const press = async (selector) => {
    await tabTo(selector);
    await keyboard.press("Enter");
  };

  await press("#open");
  await Promise.all([page.waitForEvent("filechooser"), press("#open-files")]);

  await press("#scene-title");
  await keyboard.type("By keys\n");
  await expect(page.locator("#scene-title")).toHaveText("By keys");

  await press("#play");
  await expect(page.locator("body")).toHaveAttribute("data-game", "playing");
  await press("#stop");
  await expect(page.locator("body")).toHaveAttribute("data-game", "editing");

  await press("#share");
  await tabTo("#share-player");
  await keyboard.press("Space");
  await expect(page.locator("#share-link")).toHaveValue(/player/);
  await keyboard.press("Escape");

  await press(".display .close");
  await expect(app.canvas("Game")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a shared link is shown, and fingers orbit, zoom, pan and select", async ({ app, page }) => {
    await app.call("scene.clear");
    const box = await app.call("scene.add", "Primitive", { scale: [2, 2, 2] });
    await app.call("view.look", { eye: [0, -10, 0], target: [0, 0, 0] });
    const link = await app.call("link");
    await page.goto("about:blank");
    await app.open(link);

    const view = await app.call("ui.find", "scene-view");
    expect([view.width, view.height > 350]).toEqual([390, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect(page.locator("#share")).toBeInViewport({ ratio: 1 });
    const lastMenu = await app.call("ui.find", "menu/Help");
    expect(lastMenu.x + lastMenu.width).toBeLessThan(390);

    const session = await page.context().newCDPSession(page);
    const [x, y] = await app.call("view.project", [0, 0, 0]);
    /** Each place is a list of fingers, from the middle of the box. */
    const touch = async (...places) => {
      for (const [index, fingers] of [...places, []].entries()) {
        await session.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
          touchPoints: fingers.map((across, id) => ({ x: x + across, y, id })),
        });
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await app.idle();
    };
    const across = async (point) => (await app.call("view.project", point))[0] - x;

    await touch([0], [30], [100]);
    expect(await across([0, 0, 0])).toBeCloseTo(0, 0);
    const turned = await across([0, -1, 0]);
    expect(turned).toBeGreaterThan(10);

    await touch([-40, 40], [-80, 80]);
    expect(await across([0, -1, 0])).toBeGreaterThan(1.8 * turned);

    const before = await across([0, 0, 0]);
    await touch([-40, 40], [-10, 70]);
    expect(Math.abs((await across([0, 0, 0])) - before - 30)).toBeLessThan(6);
    expect(await app.call("selection.get")).toEqual([]);

    await touch([30]);
    expect(await app.call("selection.get")).toEqual([box]);

    await edit(app, "a");
    await expect(page.locator("#evictable")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
