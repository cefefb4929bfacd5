// Shadows, spot lights, post passes and the render worker.
import { App, expect, test } from "./support/fixture.js";
import { addWorkerScript } from "./support/render_worker.js";

const DOWN = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
/** Along +X and down, so that a shadow falls as far from a thing as that is high. */
const SLANTING = [-0.2706, 0.2706, -0.6533, 0.6533];
const BLACK = [0, 0, 0];
const brightness = ([r, g, b]) => (r + g + b) / 3;

/** The colours at points of the ground, seen from above through a perspective lens or a flat one. */
async function coloursAt(app, points, { orthoHeight = 0, side = 200 } = {}) {
  const camera = { eye: [0, 0, 10], target: [0, 0, 0], up: [0, 1, 0], fovDegrees: 90, orthoHeight };
  return app.page.evaluate(
    async ([camera, points, side]) => {
      const { data } = await hangar.capture({ camera, size: [side, side] });
      return points.map(([x, y]) => {
        const [across, down] = [x, -y].map((metres) => Math.floor((0.5 + metres / 20) * side));
        const start = 4 * (down * side + across);
        return [...data.subarray(start, start + 3)];
      });
    },
    [camera, points, side],
  );
}

/** A white floor, as a shape and as a glTF of it, which are lit by different shaders. */
async function eachFloor(app, use) {
  await app.call("scene.clear");
  const plane = { shape: "plane", scale: [30, 30, 1], colour: [1, 1, 1] };
  const shape = await app.call("scene.add", "Primitive", plane);
  await app.page.evaluate(async (id) => {
    const blob = new Blob([await hangar.exportGlb([id])]);
    await hangar.files.add([{ path: "floor.glb", blob }]);
  }, shape);
  for (const floor of [
    ["Primitive", plane],
    ["Model", { asset: "@project/floor.glb" }],
  ]) {
    await app.call("scene.clear");
    await app.call("scene.add", "Environment", {
      sceneColour: [0.1, 0.1, 0.1],
      zenith: BLACK,
      horizon: BLACK,
    });
    await app.call("scene.add", ...floor);
    await app.call("scene.add", "Primitive", { position: [0, 0, 3] });
    await use();
  }
}

test("a sun and a spot light throw shadows on shapes and on imported models", async ({ app }) => {
  await eachFloor(app, async () => {
    const light = await app.call("scene.add", "Light", { rotation: SLANTING });
    const around = [
      [3, 0],
      [-3, 0],
      [3, 2],
      [8, 8],
    ];
    const plain = (await coloursAt(app, around)).map(brightness);
    expect(Math.min(...plain)).toBeGreaterThan(150);

    await app.call("scene.set", light, { shadows: true });
    for (const orthoHeight of [0, 20]) {
      const [shaded, ...lit] = (await coloursAt(app, around, { orthoHeight })).map(brightness);
      expect(shaded).toBeLessThan(60);
      for (const [at, value] of lit.entries())
        expect(Math.abs(value - plain[at + 1])).toBeLessThan(6);
    }

    await app.call("scene.add", "Light", { intensity: 0 }); // Or the scene would get a sun.
    const spot = {
      kind: "spot",
      position: [-2, 0, 6],
      rotation: DOWN,
      coneDegrees: 100,
      range: 40,
    };
    await app.call("scene.set", light, spot);
    const [shaded, inside, outside] = await coloursAt(app, [
      [2, 0],
      [-2, 3],
      [7, 7],
    ]);
    expect(brightness(inside)).toBeGreaterThan(150);
    expect(Math.max(brightness(shaded), brightness(outside))).toBeLessThan(60);
  });
});

test("bloom and colour grading are added, edited, and the same in tiles", async ({ app }) => {
  await app.call("scene.clear");
  await app.call("scene.add", "Environment", {
    sceneColour: [1, 1, 1],
    zenith: BLACK,
    horizon: BLACK,
    ground: BLACK,
  });
  // A picture of 2,100 pixels has the edge of a tile at x = 9.5.
  await app.call("scene.add", "Primitive", {
    shape: "plane",
    position: [6.4, 0, 0],
    scale: [6, 6, 1],
    colour: [1, 0, 0],
  });
  const places = [
    [6, 0],
    [9.6, 0],
    [-5, 0],
  ];
  expect(await coloursAt(app, places)).toEqual([[255, 0, 0], BLACK, BLACK]);

  await app.choose("Add", "add.bloomPass");
  await app.click("inspector/intensity");
  await app.page.keyboard.type("1\n");
  const [, [glow], far] = await coloursAt(app, places);
  expect(glow).toBeGreaterThan(40);
  expect(far).toEqual(BLACK);
  const [, [tiled]] = await coloursAt(app, places, { side: 2100 });
  expect(Math.abs(tiled - glow)).toBeLessThan(20);

  await app.choose("Add", "add.colourGradingPass");
  await app.click("inspector/saturation");
  await app.page.keyboard.type("0\n");
  await app.call("scene.load", await app.call("scene.save"));
  expect((await coloursAt(app, places))[0]).toEqual([54, 54, 54]);
});

test("with a slow GPU the game runs, and a click and a key keep their order", async ({ page }) => {
  await addWorkerScript(page, () => {
    const { fenceSync } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.fenceSync = function (...args) {
      for (const end = performance.now() + 300; performance.now() < end; );
      return fenceSync.apply(this, args);
    };
  });
  const app = new App(page);
  await app.open();
  await app.call("selection.set", [await app.call("scene.find", "Camera")]);
  await page.mouse.click(...(await app.call("view.project", [2.5, 2.5, 0])));
  await page.keyboard.press("Delete");
  await app.idle();
  expect(await app.call("scene.find", "Pad")).toBeNull();
  expect(await app.call("scene.find", "Camera")).not.toBeNull();

  const still = await app.pixels("Game");
  const source = "function update() node.position = node.position + vec(1, 0, 0) end";
  const counter = await app.call("scene.add", "Group");
  await app.call("scene.add", "Script", { source }, counter);
  const { frames } = await app.call("stats");
  await app.call("game.play");
  const ticks = async () => (await app.call("scene.get", counter)).position[0];
  await expect.poll(ticks).toBeGreaterThan(120);
  expect((await app.call("stats")).frames - frames).toBeLessThan((await ticks()) / 4);
  await app.call("game.stop");
  expect((await app.pixels("Game")).equals(still)).toBe(true);
});

test("a click picks where the browser scrambles what is read", async ({ page }) => {
  await addWorkerScript(page, () => {
    WebGL2RenderingContext.prototype.readPixels = (...args) =>
      crypto.getRandomValues(args[6].subarray(0, 4096));
  });
  const app = new App(page);
  await app.open();
  await page.mouse.click(...(await app.call("view.project", [2.5, 2.5, 0])));
  await app.idle();
  expect(await app.call("selection.get")).toEqual([await app.call("scene.find", "Pad")]);
});
