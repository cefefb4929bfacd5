// The editor's interface, worked with the real mouse and keys. The page API only looks.
import { App, expect, test } from "./support/fixture.js";

const ALT = 1;
const CONTROL = 2;

/** "a(b c) d" */
function outline(app) {
  return app.page.evaluate(() => {
    const below = (ids) =>
      ids
        .map((id) => {
          const children = below(hangar.scene.children(id));
          return hangar.scene.get(id).name + (children ? `(${children})` : "");
        })
        .join(" ");
    return below(hangar.scene.children());
  });
}

async function node(app, name) {
  return app.call("scene.get", await app.call("scene.find", name));
}

/** Types into a field, and into those that Tab leads to. */
async function fill(app, field, ...values) {
  await app.click(field);
  for (const [index, value] of values.entries()) {
    await app.page.keyboard.type(value);
    await app.page.keyboard.press(index + 1 < values.length ? "Tab" : "Enter");
  }
}

async function startWithBox(app) {
  await app.call("scene.clear");
  await app.click("menu/Add");
  await app.click("command/add.box");
}

/** Presses keys of layouts that Playwright's own keyboard lacks. */
async function foreignKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  const press = async (key) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...key, text: undefined });
  };
  return { session, press };
}

test("a scene is built and rearranged with mouse and keys alone", async ({ app, page }) => {
  const { keyboard } = page;
  await app.click("hierarchy.rest");
  await keyboard.press("Control+a");
  await keyboard.press("Delete");
  expect(await outline(app)).toBe("");

  await app.click("menu/Add");
  await app.click("command/add.box");
  await keyboard.press("F2");
  await keyboard.type("Crate\n");
  await fill(app, "inspector/position.x", "2", "0", "0.5");
  await fill(app, "inspector/colour", "#f00");
  await keyboard.press("Control+k");
  await keyboard.type("add group\n");
  await fill(app, "inspector/position.x", "5", "0", "0");
  await app.click("hierarchy.rest");
  await app.searchAssets("walker.msh");
  await app.drag(
    await app.placeOf("assets/@demo/bases.rlb:walker.msh"),
    await app.placeOf("scene-view", [0.3, 0.7]),
  );
  await keyboard.press("F2");
  await keyboard.type("Scout\n");
  expect(await outline(app)).toBe("Crate Group Scout");

  await app.drag(await app.placeOf("hierarchy/Crate"), await app.placeOf("hierarchy/Group"));
  await app.drag(
    await app.placeOf("hierarchy/Scout"),
    await app.placeOf("hierarchy/Group", [0.5, 0.1]),
  );
  expect(await outline(app)).toBe("Scout Group(Crate)");
  expect(await node(app, "Crate")).toMatchObject({ position: [-3, 0, 0.5], colour: [1, 0, 0] });

  await app.click("hierarchy/Crate", { button: "right" });
  await app.click("command/edit.duplicate");
  await app.click("hierarchy/Scout/visible");
  expect((await node(app, "Scout")).visible).toBe(false);
  expect(await outline(app)).toMatch(/^Scout Group\(Crate Crate.+\)$/);

  await keyboard.press("Control+z");
  await keyboard.press("Control+z");
  await keyboard.press("Control+z");
  expect(await outline(app)).toBe("Group(Crate) Scout");
});

test("a texture is picked from a list, or dropped on its field", async ({ app, page }) => {
  await startWithBox(app);
  const [first, second] = (await app.call("assets.list", "texture")).map(({ ref }) => ref);

  await app.click("inspector/texture");
  await app.placeOf(`thumbnail/${first}`);
  await page.keyboard.type(`${second}\n`);
  expect((await node(app, "Box")).texture).toBe(second);

  await app.searchAssets(first);
  await app.drag(await app.placeOf(`assets/${first}`), await app.placeOf("inspector/texture"));
  expect((await node(app, "Box")).texture).toBe(first);
});

test("shortcuts work on Cyrillic, QWERTZ and AZERTY layouts, and with Cmd", async ({
  app,
  page,
}) => {
  await startWithBox(app);
  const { press } = await foreignKeyboard(page);

  await press({ code: "KeyZ", key: "я", modifiers: CONTROL });
  expect(await outline(app)).toBe("");
  await press({ code: "KeyZ", key: "y", modifiers: CONTROL });
  expect(await outline(app)).toBe("Box");
  await press({ code: "KeyY", key: "z", modifiers: CONTROL });
  expect(await outline(app)).toBe("");
  await page.keyboard.press("Meta+Shift+z");
  expect(await outline(app)).toBe("Box");

  // From the top, height hardly moves a point in the middle of the view.
  await app.call("view.look", { eye: [0, -9, 0], target: [0, 0, 0] });
  await press({ code: "Digit7", key: "è" });
  const [low, high] = [
    await app.call("view.project", [0, 0, 0]),
    await app.call("view.project", [0, 0, 1]),
  ];
  expect(high[1]).toBeCloseTo(low[1], 0);
});

test("dead keys, AltGr, an input method and paste reach a field once", async ({ app, page }) => {
  await startWithBox(app);
  const { session, press } = await foreignKeyboard(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await page.evaluate(() => navigator.clipboard.writeText("!"));

  await app.click("hierarchy/Box", { clickCount: 2 });
  await page.keyboard.type("wx");
  await page.keyboard.press("Backspace");
  await press({ code: "Equal", key: "Dead" });
  await compose("´");
  await session.send("Input.insertText", { text: "é" });
  // AltGr as Windows reports it, where the browser then inserts the letter.
  await press({ code: "KeyD", key: "đ", modifiers: CONTROL | ALT });
  await session.send("Input.insertText", { text: "đ" });
  await compose("に");
  await session.send("Input.insertText", { text: "日本" });
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Control+d");
  await page.keyboard.press("Enter");

  expect(await outline(app)).toBe("wéđ日本!");
});

test("on a Mac, Option and Cmd arrows go by words and to the ends", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "Mac" }));
  const app = new App(page);
  await app.open();
  await startWithBox(app);
  await app.click("inspector/name");
  await page.keyboard.type("one three");
  await page.keyboard.press("Alt+ArrowLeft");
  await page.keyboard.type("two ");
  await page.keyboard.press("Meta+ArrowLeft");
  await page.keyboard.type("zero \n");
  expect(await outline(app)).toBe("zero one two three");
});

test("nodes are copied from one tab to another", async ({ app, page, context }) => {
  await startWithBox(app);
  await fill(app, "inspector/name", "Ящик");
  await fill(app, "inspector/scale.z", "3");
  await page.keyboard.press("Control+c");

  const other = new App(await context.newPage());
  await other.open();
  await other.call("scene.clear"); // A second tab starts on a copy of the first one's work.
  await other.page.keyboard.press("Control+v");
  await expect.poll(() => outline(other)).toBe("Ящик");
  expect((await node(other, "Ящик")).scale).toEqual([1, 1, 3]);
});

test("names show as typed", async ({ app }) => {
  await startWithBox(app);
  /** How far to the right the row's text reaches. */
  async function inkWidth(name) {
    await fill(app, "inspector/name", name);
    const { x: left, y: top } = await app.canvas("editor").boundingBox();
    const [from, y] = await app.placeOf(`hierarchy/${name}`, [0, 0.5]);
    const [to] = await app.placeOf(`hierarchy/${name}`, [1, 0.5]);
    const pixels = await app.pixels("editor");
    let x = to - 1;
    while (x > from && [0, 1, 2, 3].every((dy) => pixels.at(x - left, y - top + dy)[0] < 128)) x--;
    return x - from;
  }

  const plain = await inkWidth("a");
  expect(await inkWidth("a##b")).toBeGreaterThan(plain + 18);
  expect(await inkWidth("a%s%n")).toBeGreaterThan(plain + 30);
  // Wider than the stand-in for a missing letter would be.
  expect(await inkWidth("aЖШЖШ")).toBeGreaterThan((await inkWidth("aгггг")) + 16);
  expect(await inkWidth("aΨΩΨΩ")).toBeGreaterThan((await inkWidth("aιιιι")) + 16);
});

test("an idle editor draws nothing, also with a field active", async ({ app, page }) => {
  await app.click("hierarchy.search");
  const { frames } = await app.call("stats");
  await page.evaluate(async () => {
    for (let count = 0; count < 20; count++) await new Promise(requestAnimationFrame);
  });
  expect((await app.call("stats")).frames).toBe(frames);
});

test("a change of pixel ratio keeps edges sharp and clicks exact", async ({ app, page }) => {
  await startWithBox(app);
  const session = await page.context().newCDPSession(page);
  let { width } = page.viewportSize();
  let visible = true;
  for (const deviceScaleFactor of [1.5, 2, 1]) {
    // As with a browser's zoom, the width in CSS pixels changes too; only then does the page hear.
    width -= 20;
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: 500,
      deviceScaleFactor,
      mobile: false,
    });
    await expect
      .poll(() => app.canvas("editor").evaluate((canvas) => canvas.width / canvas.clientWidth))
      .toBeCloseTo(deviceScaleFactor, 1);

    // Nothing blends between the bar and the panel beside it.
    const { y: top } = await app.canvas("editor").boundingBox();
    const [x, y] = await app.placeOf("bar/left", [0, 0.4]);
    const pixels = await app.pixels("editor");
    const at = (dx) =>
      pixels.at(Math.round(x * deviceScaleFactor) + dx, (y - top) * deviceScaleFactor);
    expect([at(-1), at(0)]).toEqual([
      [0x1c, 0x1f, 0x25],
      [0x14, 0x16, 0x1a],
    ]);

    await app.click("hierarchy/Box/visible");
    visible = !visible;
    expect((await node(app, "Box")).visible).toBe(visible);
  }
});

test("the hierarchy of 100,000 nodes is searched and selected in", async ({ app, page }) => {
  await page.evaluate(() => {
    const nodes = Array.from({ length: 100_000 }, (_, at) => ({ type: "Group", name: `n${at}` }));
    hangar.scene.load(JSON.stringify({ format: "hangar-scene", nodes }));
  });
  await app.click("hierarchy/n3");
  expect(await app.call("ui.find", "hierarchy/n99999")).toBeNull();
  await app.click("hierarchy.search");
  await page.keyboard.insertText("n99999");
  await app.click("hierarchy/n99999");
  expect(await app.call("selection.get")).toEqual([await app.call("scene.find", "n99999")]);
});
