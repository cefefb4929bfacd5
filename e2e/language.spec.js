import { expect, test } from "./support/fixture.js";
import { addWorkerScript } from "./support/render_worker.js";

test.use({ locale: "ru-RU" });

test("a Russian browser gets Russian, until the menu says otherwise", async ({ app, page }) => {
  await expect(page.locator("#share")).toHaveText("Ссылка");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(app.call("scene.remove", 9999)).rejects.toThrow(/[а-я]{4}/);
  await app.dropFolder("damaged/intact");
  await expect(page.locator(".toast").last()).toContainText(/\d+ файл/);

  await app.click("button/help.palette");
  await page.keyboard.type("сфера\n");
  expect(await app.call("scene.find", "Sphere")).not.toBeNull();

  await app.click("menu/Help");
  const english = await app.placeOf("command/language.en");
  await Promise.all([page.waitForEvent("load"), page.mouse.click(...english)]);
  expect(await app.call("scene.find", "Sphere")).not.toBeNull();
  await expect(page.locator("#share")).toHaveText("Share");
});

test("a page that cannot start says why in Russian", async ({ page, complaints }) => {
  await addWorkerScript(page, () => {
    OffscreenCanvas.prototype.getContext = () => null;
  });
  await page.goto("./");
  await expect(page.locator("#curtain")).toContainText("Нужен WebGL2");

  complaints.allow(/too old for Hangar/);
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto("./");
  await expect(page.locator("#curtain")).toContainText("Safari 17 или новее");
});
