import { writeFileSync } from "node:fs";
import { App, expect, test } from "./support/fixture.js";
import { serve } from "./support/static_server.js";
import { unzipped } from "./support/zips.js";

/** Where the platformer's three gaps begin, along Y. */
const EDGES = [7.6, 14, 20.5];

/** Plays on until `Player` has got to `y`. In steps, so that a slow machine plays the same game. */
function runTo(game, y) {
  return game.page.evaluate(async (wanted) => {
    const player = await hangar.scene.find("Player");
    for (let tick = 0; tick < 600; ++tick) {
      if ((await hangar.scene.get(player)).position[1] >= wanted) return;
      await hangar.game.step();
    }
    throw new Error(`The player is at ${(await hangar.scene.get(player)).position}`);
  }, y);
}

/** With the way ahead already held. */
async function finish(game, jump) {
  for (const edge of EDGES) {
    await runTo(game, edge);
    await jump();
  }
  await runTo(game, 28);
  const caption = await game.call("scene.get", await game.call("scene.find", "Caption"));
  expect(caption.text).toMatch(/^You made it, with [2-4] coins!$/);
}

async function started(page) {
  const game = new App(page);
  await expect(page.locator("#player-stop")).toBeVisible();
  await game.call("game.pause");
  return game;
}

test("the platformer is published, and finished on its site by keys and by touch", async ({
  app,
  page,
  browser,
  context,
}, testInfo) => {
  await app.choose("File", "file.newProject");
  await app.click("new-project/platformer");
  const zip = await app.download(() => app.choose("File", "file.publish"));
  const names = unzipped(zip, testInfo.outputPath("host/games/my game"));
  expect(names).toContain("index.html");
  expect(names.join()).not.toContain("codemirror");
  await page.close();

  const host = await serve(testInfo.outputPath("host"));
  const site = `${host.url}games/my%20game/`;
  writeFileSync(
    testInfo.outputPath("index.html"),
    `<link rel="icon" href="data:,"><iframe src="${site}" width="480" height="320"></iframe>`,
  );
  const portal = await serve(testInfo.outputPath());

  await test.step("by keys, in another origin's frame that may store nothing", async () => {
    const visitor = await context.newPage();
    await visitor.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get: refuse });
      }
    });
    await visitor.goto(portal.url);
    const game = await started(visitor.frames()[1]);
    await visitor.keyboard.down("w");
    await finish(game, () => visitor.keyboard.press("Space"));
    await visitor.close();
  });

  await test.step("by touch, on a phone", async () => {
    const phone = await browser.newPage({
      viewport: { width: 390, height: 720 },
      hasTouch: true,
      isMobile: true,
    });
    await phone.goto(site);
    const game = await started(phone);
    await expect(phone.locator("#touch-buttons button")).toHaveText(["Jump"]);
    const stick = await phone.locator("#touch-stick").boundingBox();
    const button = await phone.locator("#touch-buttons button").boundingBox();
    expect(button.width).toBeGreaterThanOrEqual(48);
    const thumb = { id: 1, x: stick.x + stick.width / 2, y: stick.y + 10 };
    const finger = { id: 2, x: button.x + button.width / 2, y: button.y + button.height / 2 };
    const screen = await phone.context().newCDPSession(phone);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", thumb);
    await finish(game, async () => {
      await touch("touchStart", thumb, finger);
      await touch("touchEnd", finger);
    });
    await phone.close();
  });
  host.close();
  portal.close();
});
