import { appendFileSync, cpSync } from "node:fs";
import { App, corpus, expect, pixelsOf, test } from "./support/fixture.js";
import { addWorkerScript } from "./support/render_worker.js";

const isFlat = (pixels) => pixels.count(pixels.at(0, 0)) === pixels.width * pixels.height;

test.describe("a page that cannot start", () => {
  test("explains that WebGL2 is missing", async ({ page }) => {
    await addWorkerScript(page, () => {
      OffscreenCanvas.prototype.getContext = () => null;
    });
    await page.goto("./");
    await expect(page.locator("#curtain")).toContainText("It needs WebGL2");
    await expect(page.evaluate(() => hangar.stats())).rejects.toThrow("WebGL2");
  });

  test("explains that a wasm did not load", async ({ page, complaints }) => {
    complaints.allow(/wasm|404|ArrayBuffer|Aborted/);
    for (const name of ["hangar.wasm", "painter.wasm"]) {
      await page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
      await page.goto("./");
      await expect(page.locator("#curtain")).toContainText(`${name}, did not load`);
      await expect(page.locator("#curtain .progress")).toBeHidden();
      await page.unrouteAll();
    }
  });

  test("explains that it was opened from a folder", async ({ page, complaints }) => {
    complaints.allow(/CORS|ERR_FAILED|ERR_FILE_NOT_FOUND/);
    await page.goto(new URL("../shell/index.html", import.meta.url).href);
    await expect(page.locator("#curtain")).toContainText("python3 serve.py");
  });
});

test("asks no other origin, and its policy forbids that and eval", async ({
  page,
  baseURL,
  complaints,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const app = new App(page);
  await app.open();

  await expect(page.locator("#curtain")).toBeHidden();
  await expect(app.canvas("editor")).toBeFocused();
  expect([...origins]).toEqual([new URL(baseURL).origin]);

  complaints.allow(/Content.Security.Policy/);
  const refused = await page.evaluate(async () => {
    const directives = [];
    const all = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => {
        if (directives.push(event.effectiveDirective) === 3) resolve();
      }),
    );
    setTimeout("window.ran = true");
    document.head.appendChild(document.createElement("script")).append("window.ran = true");
    // This very server, under its other name.
    await fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
    await all;
    return directives.sort();
  });
  expect(refused).toEqual(["connect-src", "script-src", "script-src-elem"]);
});

test("takes a folder dropped from the desktop", async ({ app, page }, testInfo) => {
  // More than one batch of a folder's entries.
  const folder = testInfo.outputPath("Паркан");
  cpSync(corpus("calibration/install"), folder, { recursive: true });
  for (let index = 0; index < 250; index++) {
    appendFileSync(`${folder}/extra${index}.wea`, "1\r\n0 DEFAULT\r\n");
  }
  const session = await page.context().newCDPSession(page);
  const drag = (type) =>
    session.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });

  await drag("dragEnter");
  await expect(page.locator("#drop-overlay")).toBeVisible();
  await drag("drop");
  await expect(page.locator("#drop-overlay")).toBeHidden();
  await expect(page.locator(".toast")).toContainText("models");

  const refs = (await app.call("assets.list")).map(({ ref }) => ref);
  expect(refs.filter((ref) => ref.startsWith("extra"))).toHaveLength(250);
  expect(refs.some((ref) => ref.startsWith("turrets.rlb:"))).toBe(true);
});

test("asks for a file again once it has changed on disk", async ({ app }, testInfo) => {
  const folder = testInfo.outputPath("install");
  cpSync(corpus("calibration/install"), folder, { recursive: true });
  await app.dropFolder(folder);
  const { ref } = (await app.call("assets.list")).find((each) => each.ref.startsWith("turrets"));
  appendFileSync(`${folder}/turrets.rlb`, "more");

  await expect(app.call("assets.bytes", ref)).rejects.toThrow(/turrets\.rlb.*drop it again/);
});

test("refuses arguments that are not plain data, and goes on", async ({ app, page }) => {
  const messages = await page.evaluate(() => {
    const cycle = {};
    cycle.name = cycle;
    const bad = [cycle, { name() {} }, { name: new Array(1e9) }, { position: [0, Number.NaN, 0] }];
    return bad.map((props) => {
      try {
        return hangar.scene.add("Group", props);
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(messages).toEqual(
    [/holds itself/, /function/, /2,000,000/, /position/].map((each) =>
      expect.stringMatching(each),
    ),
  );

  const id = await app.call("scene.add", "Group", { position: new Float32Array([1, 2, 3]) });
  expect((await app.call("scene.get", id)).position).toEqual([1, 2, 3]);
});

test("the toolbar runs the game and leaves the keyboard to the editor", async ({ app, page }) => {
  const steps = { Play: "playing", Pause: "paused", Step: "paused", Stop: "editing" };
  for (const [name, state] of Object.entries(steps)) {
    await page.getByRole("button", { name, exact: true }).click();
    await expect(page.locator("body")).toHaveAttribute("data-game", state);
    expect(await app.call("game.state")).toBe(state);
  }
  await expect(app.canvas("editor")).toBeFocused();
});

test("a display's name stays text", async ({ app, page }) => {
  await app.call("displays.remove", "Game");
  const name = '<b>"Карта"</b>';
  const given = await page.evaluate(async (text) => {
    const canvas = await hangar.displays.add(text);
    return canvas.isConnected && canvas.dataset.display;
  }, name);
  expect(given).toBe(name);
  await expect(page.locator(".display h2")).toHaveText(name);
});

test("a display pops out to a window and comes back", async ({ app, page }) => {
  const before = await app.pixels("Game");
  const popOut = async () => {
    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "Pop out" }).click();
    return opening;
  };

  const popup = await popOut();
  await popup.setViewportSize({ width: 480, height: 270 });
  await app.call("game.play");
  await app.call("game.stop");
  const shown = await pixelsOf(popup.locator("canvas"));
  expect([shown.width, shown.height, isFlat(shown)]).toEqual([480, 270, false]);

  await page.getByRole("button", { name: "Bring back" }).click();
  await expect.poll(() => popup.isClosed()).toBe(true);
  await (await popOut()).close({ runBeforeUnload: true });
  await expect(app.canvas("Game")).toBeVisible();
  await app.idle();
  expect((await app.pixels("Game")).equals(before)).toBe(true);

  await page.evaluate(() => {
    window.open = () => null;
  });
  await page.getByRole("button", { name: "Pop out" }).click();
  await expect(page.locator(".toast")).toContainText("Allow pop-ups");
});

test("canvases follow the pixel ratio while running", async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  // As when zooming, the page's size changes too. Emulation sends no event for the ratio alone.
  for (const [ratio, height] of [
    [2, 400],
    [1.5, 500],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: page.viewportSize().width,
      height,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    const box = await app.canvas("editor").boundingBox();
    await expect(app.canvas("editor")).toHaveJSProperty("width", box.width * ratio);
    await expect(app.canvas("editor")).toHaveJSProperty("height", box.height * ratio);
  }
});

test("a hidden page draws only while someone waits", async ({ app, page }) => {
  const framesAfterSomeTasks = () =>
    page.evaluate(async () => {
      for (let turn = 0; turn < 20; turn++) await new Promise((resolve) => setTimeout(resolve));
      return (await hangar.stats()).frames;
    });
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const atFirst = await framesAfterSomeTasks();

  await app.call("game.play");
  const afterWaiting = await framesAfterSomeTasks();
  expect(afterWaiting).toBeGreaterThan(atFirst);
  expect(await framesAfterSomeTasks()).toBe(afterWaiting);
});

test("says so when the wasm traps", async ({ page, complaints }) => {
  complaints.allow(/RuntimeError/);
  const app = new App(page);
  await app.open();
  await page.evaluate(() => {
    // The engine calls this in the middle of a frame.
    Worker.prototype.postMessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.setViewportSize({ width: 900, height: 500 });

  await expect(page.locator("#curtain")).toContainText("Hangar has stopped");
  await expect(app.idle()).rejects.toThrow("internal error");
});

test("an older browser is told which one it takes", async ({ page, complaints }) => {
  complaints.allow(/too old for Hangar/);
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto("./");
  await expect(page.locator("#curtain")).toContainText("Firefox 125 or Safari 17");
});
