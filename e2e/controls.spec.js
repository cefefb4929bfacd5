import { expect, test } from "./support/fixture.js";

test.use({ viewport: { width: 900, height: 560 }, hasTouch: true });

/** Browsers cannot be given a gamepad, so the page gets an object of the same shape. */
function plugInGamepad() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pad = { connected: true, axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
  dispatchEvent(new Event("gamepadconnected"));
}

test("the walk template is played with a gamepad, the mouse and a finger", async ({
  app,
  page,
  context,
}) => {
  await app.choose("File", "file.newProject");
  await app.click("new-project/walk");
  await page.click("#play");
  const player = await app.call("scene.find", "Player");
  const place = async (axis) => (await app.call("scene.get", player)).position[axis];
  /** In radians, anticlockwise. */
  const heading = async () => {
    const [, , z, w] = (await app.call("scene.get", player)).rotation;
    return 2 * Math.atan2(z, w);
  };
  const turnsRight = async (action) => {
    const before = await heading();
    await action();
    await expect.poll(heading).toBeLessThan(before - 0.1);
  };
  const box = await app.canvas("Game").boundingBox();
  const [x, y] = [box.x + box.width * 0.7, box.y + box.height * 0.3];

  await test.step("the mouse", () => turnsRight(() => app.drag([x, y], [x + 60, y])));
  await page.evaluate(() => document.exitPointerLock());

  await test.step("a finger", async () => {
    await page.touchscreen.tap(x, y);
    await expect(page.locator("#touch-look")).toBeVisible();
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await turnsRight(async () => {
      await touch("touchStart", { x, y });
      await touch("touchMove", { x: x + 40, y });
      await touch("touchEnd");
    });
  });

  await test.step("a gamepad", async () => {
    await page.evaluate(plugInGamepad);
    const set = (changes) => page.evaluate((axes) => Object.assign(pad, { axes }), changes);
    await set([0, -1, 0, 0]);
    await expect.poll(() => place(1)).toBeGreaterThan(0.5);
    await turnsRight(() => set([0, 0, 1, 0]));
    await set([0, 0, 0, 0]);

    // In steps, since a slow machine could miss the whole jump between two looks.
    await app.call("game.pause");
    const ground = await place(2);
    await page.evaluate(async () => {
      pad.buttons[0].pressed = true;
      for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
      for (let tick = 0; tick < 10; ++tick) await hangar.game.step();
    });
    expect(await place(2)).toBeGreaterThan(ground + 0.3);
  });
});
