import { expect, Pixels, test } from "./support/fixture.js";

const SIDE = 96;
const MIDDLE = [SIDE / 2, SIDE / 2];
// The calibration's effects are white discs, tinted by these materials.
const FIRE = [255, 160, 60];
const SMOKE = [90, 90, 90];
const SKY = [0, 0, 102];

/** Eight units of the scene around the origin, seen from the front. */
async function photograph(app, options = {}) {
  const request = {
    camera: { eye: [0, -20, 0], target: [0, 0, 0], orthoHeight: 8 },
    size: [SIDE, SIDE],
    ...options,
  };
  const data = await app.page.evaluate(
    async (wanted) => [...(await hangar.capture(wanted)).data],
    request,
  );
  return new Pixels(SIDE, SIDE, Buffer.from(data));
}

/** An even sky and one Effect. */
async function stage(app, effect, air = {}) {
  const sky = SKY.map((value) => value / 255);
  await app.call("scene.clear");
  await app.call("scene.add", "Environment", { zenith: sky, horizon: sky, ground: sky, ...air });
  return app.call("scene.add", "Effect", effect);
}

function expectColour(seen, wanted) {
  const error = Math.max(...seen.map((value, channel) => Math.abs(value - wanted[channel])));
  expect.soft(error, `${seen} is not ${wanted}`).toBeLessThanOrEqual(3);
}

const added = (colour, alpha, to = SKY) => to.map((value, at) => value + colour[at] * alpha);
const covered = (colour, alpha) => SKY.map((value, at) => value + (colour[at] - value) * alpha);

test("the calibration's effects have the colours that the formats give", async ({ app }) => {
  await app.dropFolder("calibration/install");

  await test.step("a sprite adds its ambient colour, at its size and fade", async () => {
    await stage(app, { asset: "effects.rlb:lamp", t: 0.75 });
    const picture = await photograph(app);
    expectColour(picture.at(...MIDDLE), added(FIRE, 0.5));
    // The sprite is 2.5 units wide, and its disc 11 pixels in radius.
    expectColour(picture.at(MIDDLE[0] + 8, MIDDLE[1]), added(FIRE, 0.5));
    expectColour(picture.at(MIDDLE[0] + 14, MIDDLE[1]), SKY);
    expectColour((await photograph(app, { effects: false })).at(...MIDDLE), SKY);
  });

  await test.step("a speck in front of its probe point hides all of it", async () => {
    const speck = { position: [0, -5, 0.5], scale: [0.1, 0.1, 0.1] };
    await app.call("scene.add", "Primitive", speck);
    expectColour((await photograph(app)).at(...MIDDLE), SKY);
  });

  await test.step("smoke covers, and fire in front of it adds", async () => {
    await stage(app, { asset: "effects.rlb:Backwards", t: 0.25, position: [0, 2, 0] });
    expectColour((await photograph(app)).at(...MIDDLE), covered(SMOKE, 0.75));
    await app.call("scene.add", "Effect", { asset: "effects.rlb:lamp", t: 0.75 });
    expectColour((await photograph(app)).at(...MIDDLE), added(FIRE, 0.5, covered(SMOKE, 0.75)));
  });

  await test.step("fog fades fire to nothing, and not to its own colour", async () => {
    await stage(app, { asset: "effects.rlb:lamp", t: 0.75 }, { fogEnd: 40 });
    expectColour((await photograph(app)).at(...MIDDLE), added(FIRE, 0.5 * 0.75));
  });

  await test.step("a beam repeats its cell every five units", async () => {
    await stage(app, { asset: "effects.rlb:squared", t: 0.5, size: 8, position: [0, 0, -7.5] });
    const picture = await photograph(app);
    expectColour(picture.at(...MIDDLE), added(FIRE, 0.5));
    expectColour(picture.at(MIDDLE[0], MIDDLE[1] - 30), SKY);
    expectColour(picture.at(MIDDLE[0], 2), added(FIRE, 0.5));
  });

  await test.step("a light falls on a model, and lays its pool on the ground", async () => {
    await stage(app, { asset: "effects.rlb:muzzle_flash", t: 1, size: 10, position: [0, 0, 1] });
    await app.call("scene.add", "Light", { intensity: 0 });
    await app.call("scene.add", "Primitive", { shape: "plane", scale: [12, 12, 1] });
    const camera = { eye: [0, 0, 20], target: [0, 0, 0], up: [0, 1, 0], orthoHeight: 8 };
    const picture = await photograph(app, { camera });
    expectColour(picture.at(1, 1), [77, 77, 77]);
    // (0.5, 0.3, 0.01) with a range of 3, from 1 above: the vertex below gains two thirds of it,
    // and the pool adds a quarter.
    const lit = [0.5, 0.3, 0.01].map(
      (light) => 255 * (Math.max(0.2 + (0.8 * light * 2) / 3, 0.3) + light / 4),
    );
    const seen = picture.at(...MIDDLE);
    for (const at of [0, 1, 2]) expect.soft(Math.abs(seen[at] - lit[at])).toBeLessThan(7);
  });

  await test.step("a seed and a time give the same picture again", async () => {
    const effect = await stage(app, { asset: "static.rlb:stone.exp", size: 0.3 });
    const first = await photograph(app, { timeMs: 700 });
    expect(first.count(SKY, 2)).toBeLessThan(SIDE * SIDE * 0.95);
    expect((await photograph(app, { timeMs: 700 })).equals(first)).toBe(true);
    expect((await photograph(app, { timeMs: 900 })).equals(first)).toBe(false);
    await app.call("scene.set", effect, { seed: 7 });
    expect((await photograph(app, { timeMs: 700 })).equals(first)).toBe(false);
  });
});

test("the View menu animates the scene and sets the texture quality", async ({ app }) => {
  const saved = await app.call("scene.save");
  const still = await app.pixels("Game");
  const frames = async () => (await app.call("stats")).frames;
  const choose = async (command) => {
    await app.click("menu/View");
    await app.click(`command/${command}`);
  };
  expect((await app.call("stats")).effectBatches).toBeGreaterThan(0);

  await choose("view.animate");
  const started = await frames();
  await expect.poll(frames).toBeGreaterThan(started + 3);
  expect((await app.pixels("Game")).equals(still)).toBe(false);
  expect(await app.call("scene.save")).toBe(saved);
  await app.click("button/view.animate");
  expect((await app.pixels("Game")).equals(still)).toBe(true);

  await choose("view.texturesQuarter");
  expect((await app.pixels("Game")).equals(still)).toBe(false);
  await choose("view.texturesFull");
  expect((await app.pixels("Game")).equals(still)).toBe(true);
});

test("Play is heard until it is muted, paused or stopped", async ({ app, page }) => {
  // Listens in on whatever reaches the speakers.
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    let meter;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        meter = connect.call(this, new AnalyserNode(this.context));
      }
      return connect.call(this, target);
    };
    window.heard = () => {
      const samples = new Float32Array(2048);
      meter?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.005);
    };
  });
  await app.call("scene.remove", await app.call("scene.find", "Pad"));
  const after = async (button, heard) => {
    await page.click(button);
    await expect.poll(() => page.evaluate(() => window.heard()), `after ${button}`).toBe(heard);
  };

  await after("#play", true);
  await after("#mute", false);
  await expect(page.locator("#mute")).toHaveAttribute("aria-pressed", "true");
  await after("#mute", true);
  await after("#pause", false);
  await after("#pause", true);
  await after("#stop", false);
});
