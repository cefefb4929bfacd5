import { expect, test } from "./support/fixture.js";

const OUTLINE = [245, 166, 36];
const HOT = [255, 222, 64];
const X_AXIS = [240, 99, 94];
const CAMERA = { eye: [4, -7, 4], target: [0, 0, 0] };

/** An empty scene with a box at each of these places. Gives their ids. */
async function boxesAt(app, ...positions) {
  await app.call("scene.clear");
  const ids = [];
  for (const position of positions)
    ids.push(await app.call("scene.add", "Primitive", { position }));
  await app.call("selection.set", []);
  await app.call("view.look", CAMERA);
  return ids;
}

const project = (app, point) => app.call("view.project", point);
const selection = (app) => app.call("selection.get");
const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const apart = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));

/** The scene file without the editor's own state. */
async function saved(app) {
  return { ...JSON.parse(await app.call("scene.save")), editor: null };
}

async function clickAt(app, place) {
  await app.page.mouse.click(...place);
  await app.idle();
}

/** Presses and moves, and leaves the button down. */
async function pull(app, from, to, button = "left") {
  await app.page.mouse.move(...from);
  await app.page.mouse.down({ button });
  await app.page.mouse.move(...to, { steps: 2 });
  await app.idle();
}

async function drag(app, from, to, button = "left") {
  await pull(app, from, to, button);
  await app.page.mouse.up({ button });
  await app.idle();
}

async function holding(app, key, action) {
  await app.page.keyboard.down(key);
  await action();
  await app.page.keyboard.up(key);
}

/** The editor's canvas, looked at through page coordinates. */
async function picture(app) {
  const { x, y, width } = await app.canvas("editor").boundingBox();
  const pixels = await app.pixels("editor");
  const ratio = pixels.width / width;
  const at = ([pageX, pageY]) => pixels.at((pageX - x) * ratio, (pageY - y) * ratio);
  const around = (place, reach) =>
    Array.from({ length: 2 * reach + 1 }, (_, step) => at(plus(place, [0, step - reach])));
  /** Whether this colour is at `place` or within `reach` pixels above or below it. */
  const shows = (colour, place, reach = 3, tolerance = 30) =>
    around(place, reach).some((seen) => apart(seen, colour) < tolerance);
  return { at, around, shows };
}

test("clicks and boxes select meshes and icons, and the selection is outlined", async ({ app }) => {
  const [left, right] = await boxesAt(app, [-2, 0, 0], [2, 0, 0]);
  const lamp = await app.call("scene.add", "Light", { kind: "point", position: [0, 2, 1] });
  const edge = await project(app, [-2.3, 0.5, 0.5]);
  const sky = await app.placeOf("scene-view", [0.3, 0.05]);
  await clickAt(app, sky);
  expect((await picture(app)).shows(OUTLINE, edge)).toBe(false);

  await clickAt(app, await project(app, [-2, 0, 0]));
  expect(await selection(app)).toEqual([left]);
  expect((await picture(app)).shows(OUTLINE, edge)).toBe(true);
  await holding(app, "Shift", async () => clickAt(app, await project(app, [0, 2, 1])));
  await holding(app, "Control", async () => clickAt(app, await project(app, [2, 0, 0])));
  expect(await selection(app)).toEqual([left, lamp, right]);
  await clickAt(app, sky);
  expect(await selection(app)).toEqual([]);

  await app.call("scene.set", right, { locked: true });
  await clickAt(app, await project(app, [2, 0, 0]));
  expect(await selection(app)).toEqual([]);
  await drag(
    app,
    await app.placeOf("scene-view", [0.8, 0.95]),
    await app.placeOf("scene-view", [0.1, 0.02]),
  );
  expect(await selection(app)).toEqual([left, lamp]);
});

test("a handle lights up under the pointer without the scene being drawn", async ({
  app,
  page,
}) => {
  await app.call("selection.set", await boxesAt(app, [0, 0, 0]));
  const arrow = await app.placeOf("gizmo/move-x");
  expect((await picture(app)).shows(X_AXIS, arrow)).toBe(true);
  const { scenePictures } = await app.call("stats");
  await page.mouse.move(...arrow);
  await app.idle();
  expect((await picture(app)).shows(HOT, arrow)).toBe(true);
  expect(scenePictures).toBeGreaterThan(0);
  expect((await app.call("stats")).scenePictures).toBe(scenePictures);
});

test("each kind of handle edits what it should, and Escape and undo take it back", async ({
  app,
  page,
}) => {
  const [box] = await boxesAt(app, [0, 0, 0.5]);
  await clickAt(app, await project(app, [0, 0, 0.5]));
  const before = await saved(app);
  const start = await app.call("scene.get", box);
  const changes = async () => {
    const now = await app.call("scene.get", box);
    const parts = (name) =>
      [..."xyz"].filter((_, at) => Math.abs(now[name][at] - start[name][at]) > 1e-3).join("");
    return ["position", "rotation", "scale"].flatMap((name) =>
      parts(name) ? `${name}.${parts(name)}` : [],
    );
  };

  for (const [key, handle, expected] of [
    ["w", "move-x", "position.x"],
    ["w", "plane-x", "position.yz"],
    ["w", "surface", "position.xy"],
    ["e", "rotate-z", "rotation.z"],
    ["e", "rotate-view", "rotation.xyz"],
    ["r", "scale-z", "scale.z"],
    ["r", "scale-line-x", "scale.x"],
    ["t", "scale-uniform", "scale.xyz"],
    ["t", "move-z", "position.z"],
  ]) {
    await page.keyboard.press(key);
    const grip = await app.placeOf(`gizmo/${handle}`);
    await drag(app, grip, plus(grip, [35, -20]));
    expect(await changes(), handle).toEqual([expected]);
    await page.keyboard.press("Control+z");
    expect(await saved(app)).toEqual(before);
  }

  await app.click("button/tool.move");
  const grip = await app.placeOf("gizmo/move-z");
  await holding(app, "Control", async () => {
    await pull(app, grip, plus(grip, [0, -35]));
    await app.placeOf("readout/Z +0.50");
    expect((await app.call("scene.get", box)).position).toEqual([0, 0, 1]);
  });
  await page.keyboard.press("Escape");
  await page.mouse.move(...plus(grip, [0, -60]));
  await page.mouse.up();
  expect(await saved(app)).toEqual(before);
  expect(await selection(app)).toEqual([box]);
});

test("the snap steps can be typed", async ({ app, page }) => {
  const [box] = await boxesAt(app, [0, 0, 0]);
  await app.call("selection.set", [box]);
  await app.click("button/tool.snap");
  await app.click("button/snap-steps");
  await app.click("snap/move");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("1,25\n");
  // The click that closes the popup is not for the scene.
  await clickAt(app, await app.placeOf("scene-view", [0.2, 0.8]));
  const grip = await app.placeOf("gizmo/move-x");
  await drag(app, grip, plus(grip, [45, 10]));
  expect((await app.call("scene.get", box)).position).toEqual([1.25, 0, 0]);
});

test("one can orbit, pan, look and fly when the pointer lock is refused", async ({ app, page }) => {
  await page.evaluate(() => {
    window.lockRequests = 0;
    Element.prototype.requestPointerLock = () => {
      window.lockRequests++;
      return Promise.reject(new DOMException("refused", "NotAllowedError"));
    };
  });
  const [box] = await boxesAt(app, [0, 0, 0]);
  const middle = await project(app, [0, 0, 0]);
  const marker = await project(app, [2, 0, 0]);

  await holding(app, "Alt", () => drag(app, middle, plus(middle, [80, 10])));
  expect(apart(await project(app, [0, 0, 0]), middle)).toBeLessThan(0.5);
  expect(apart(await project(app, [2, 0, 0]), marker)).toBeGreaterThan(10);

  const lid = await project(app, [0, 0, 0.5]);
  await drag(app, lid, plus(lid, [40, 20]), "middle");
  expect(apart(await project(app, [0, 0, 0.5]), plus(lid, [40, 20]))).toBeLessThan(1.5);

  await app.call("view.look", CAMERA);
  await app.call("selection.set", [box]);
  await pull(app, middle, plus(middle, [40, 0]), "right");
  const turned = await project(app, [0, 0, 0]);
  expect(turned[0]).toBeLessThan(middle[0] - 20);
  expect(await page.evaluate(() => window.lockRequests)).toBe(1);
  await holding(app, "e", () =>
    expect
      .poll(() => page.evaluate(async () => (await hangar.view.project([0, 0, 0]))[1]))
      .toBeGreaterThan(turned[1] + 5),
  );
  await page.mouse.up({ button: "right" });

  await page.keyboard.press("f");
  await app.placeOf("gizmo/move-x"); // E flew, and did not choose the Rotate tool.
  expect(apart(await project(app, [0, 0, 0]), middle)).toBeLessThan(0.5);
  await app.click("orientation/+z");
  expect(apart(await project(app, [0, 0, 1]), middle)).toBeLessThan(0.5);
});

test("pixel, line and trackpad wheels zoom about equally and never scroll the page", async ({
  app,
  page,
}) => {
  await boxesAt(app);
  const [clientX, clientY] = await project(app, [0, 0, 0]);
  await page.mouse.move(clientX, clientY);
  const width = async () => apart(await project(app, [0, 0, 0]), await project(app, [1, 0, 0]));
  const before = await width();
  const zoom = async (turn) => {
    await app.call("view.look", CAMERA);
    await turn();
    await expect.poll(width).toBeGreaterThan(before * 1.1);
    return (await width()) / before;
  };
  const wheel = (count, init) => async () => {
    const scrolled = await app
      .canvas("editor")
      .evaluate(
        (canvas, [length, options]) =>
          Array.from({ length }, () => canvas.dispatchEvent(new WheelEvent("wheel", options))),
        [count, { ...init, clientX, clientY, bubbles: true, cancelable: true }],
      );
    expect(scrolled).not.toContain(true);
  };

  const byPixels = await zoom(() => page.mouse.wheel(0, -100));
  expect(await zoom(wheel(1, { deltaY: -3, deltaMode: 1 }))).toBeCloseTo(byPixels, 1);
  expect(await zoom(wheel(25, { deltaY: -4 }))).toBeCloseTo(byPixels, 1);
  expect(await zoom(wheel(8, { deltaY: -2, ctrlKey: true }))).toBeCloseTo(byPixels, 1);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

/** Clicks one pixel to either side of the edges where four boxes meet. */
async function expectExactPicks(app) {
  const ids = await boxesAt(app, [-0.2, 0, 0.7], [0.8, 0, 0.7], [-0.2, 0, -0.3], [0.8, 0, -0.3]);
  await app.call("view.look", { eye: [0, -5, 0], target: [0, 0, 0] });
  const corner = await project(app, [0.3, -0.5, 0.2]);
  for (const [index, id] of ids.entries()) {
    await app.call("selection.set", []);
    await clickAt(app, plus(corner, [index % 2 ? 1 : -1, index < 2 ? -1 : 1]));
    expect(await selection(app)).toEqual([id]);
  }
}

for (const deviceScaleFactor of [1.5, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("picks are exact", ({ app }) => expectExactPicks(app));
  });
}

test("picks are exact before and after the pixel ratio changes", async ({ app, page }) => {
  await expectExactPicks(app);
  const { width } = await app.pixels("editor");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    ...page.viewportSize(),
    width: page.viewportSize().width - 20, // As with a browser's zoom; only then does the page hear.
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  await expect.poll(async () => (await app.pixels("editor")).width).toBeGreaterThan(width);
  await expectExactPicks(app);
});

test("the grid's axes lie unbroken on a floor at z = 0, and behind what stands on it", async ({
  app,
}) => {
  await boxesAt(app, [0, 0, 0.5]);
  await app.call("scene.add", "Primitive", {
    shape: "plane",
    scale: [300, 300, 1],
    colour: [0, 0, 0],
  });
  await app.call("selection.set", []);
  const red = (seen) => seen.some(([r, g]) => r > g + 40);
  const shown = await picture(app);
  for (let x = -4; x <= 3; x += 0.25) {
    if (Math.abs(x) > 1.5)
      expect(red(shown.around(await project(app, [x, 0, 0]), 1)), `x = ${x}`).toBe(true);
  }
  expect(red(shown.around(await project(app, [0, 0, 0]), 2))).toBe(false);

  await app.click("button/view.grid");
  expect(red((await picture(app)).around(await project(app, [2, 0, 0]), 2))).toBe(false);
});

test("an asset dragged from the list lands on the surface under the pointer", async ({ app }) => {
  await boxesAt(app, [1, 0, 0.5]);
  await app.searchAssets("walker.msh");
  const row = await app.placeOf("assets/@demo/bases.rlb:walker.msh");
  await drag(app, row, await project(app, [1, 0, 1]));
  const [added] = await selection(app);
  const { asset, position } = await app.call("scene.get", added);
  expect(asset).toBe("@demo/bases.rlb:walker.msh");
  expect(apart(position, [1, 0, 1])).toBeLessThan(0.1);
});
