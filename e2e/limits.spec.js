// Each limit, just past it and at ten times an ordinary size. The functions run in the page.
import { readFileSync } from "node:fs";
import { App, corpus, expect, test } from "./support/fixture.js";
import { edit, edits, reload } from "./support/storage.js";

function defineMakers() {
  const MIB = 2 ** 20;
  const mebibyte = new Blob([new Uint8Array(MIB)]);
  const zeros = (size) => new Blob(Array(Math.ceil(size / MIB)).fill(mebibyte)).slice(0, size);
  const scene = (parts) => JSON.stringify({ format: "hangar-scene", ...parts });
  const drop = async (files) => {
    const [problem] = (await hangar.files.add(files)).problems;
    if (problem) throw new Error(problem.message);
  };
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  /** Each does something of a given size, and gives the size that it finds afterwards. */
  window.makers = {
    async files(count) {
      const blob = new Blob();
      await drop(many(count, (index) => ({ path: `many/${index}.avi`, blob })));
      return hangar.assets.list().filter(({ ref }) => ref.startsWith("many/")).length;
    },
    async fileBytes(size) {
      await drop([{ path: "film.avi", blob: zeros(size) }]);
      return hangar.assets.list().find(({ ref }) => ref === "film.avi").size;
    },
    async entryBytes(size) {
      await drop([{ path: "clip.avi", blob: zeros(size) }]);
      return (await hangar.assets.bytes("clip.avi")).length;
    },
    async textureSide(side) {
      const head = new Uint32Array([0x6d786554, side, 64, 1, 32, 0, 0, 8888]);
      await drop([{ path: "wide.0", blob: new Blob([head, zeros(side * 64 * 4)]) }]);
      return (await hangar.assets.texture("wide.0")).width;
    },
    nodes(count) {
      hangar.scene.load(scene({ nodes: many(count, () => ({ type: "Group" })) }));
      return hangar.scene.children().length;
    },
    depth(levels) {
      let nodes = [];
      for (let level = 0; level < levels; level++) nodes = [{ type: "Group", children: nodes }];
      hangar.scene.load(scene({ nodes }));
      const below = (id) =>
        Math.max(0, ...hangar.scene.children(id).map((each) => 1 + below(each)));
      return below();
    },
    async sceneText(size) {
      const note = "a".repeat(size);
      await drop([{ path: "long.hangar.json", blob: new Blob([scene({ note })]) }]);
      return JSON.parse(hangar.scene.save()).note.length;
    },
    displays(count) {
      const viewports = many(count, (index) => ({ name: `${index}`, display: `${index}` }));
      hangar.scene.load(scene({ render: { viewports } }));
      return hangar.displays.list().length;
    },
    megapixels(count) {
      const targets = many(count, (index) => ({ name: `${index}`, size: [1000, 1000] }));
      hangar.scene.load(scene({ render: { targets } }));
      return JSON.parse(hangar.scene.save()).render.targets.length;
    },
  };
}

const LIMITS = {
  files: { most: 50_000, named: "50,000 files", tenfold: 10_000 },
  fileBytes: { most: 2 ** 31, named: "2 GiB", tenfold: 600e6 },
  entryBytes: { most: 2 ** 28, named: "256 MiB", tenfold: 30e6 },
  textureSide: { most: 8192, named: /8,?192/, tenfold: 4096 },
  nodes: { most: 250_000, named: "250,000 nodes", tenfold: 20_000 },
  depth: { most: 256, named: "256 levels", tenfold: 100 },
  sceneText: { most: 2 ** 27, named: "128 MiB", tenfold: 5e6 },
  displays: { most: 32, named: "32 displays", tenfold: 20 },
  megapixels: { most: 128, named: "128,000,000 pixels", tenfold: 10 },
};
for (const [name, { most, named, tenfold }] of Object.entries(LIMITS)) {
  test(`the limit on ${name} is named, and well above ordinary use`, async ({ app, page }) => {
    await page.evaluate(defineMakers);
    const make = (size) => page.evaluate(([name, size]) => makers[name](size), [name, size]);
    const before = await app.call("scene.save");
    await expect(make(most + 1)).rejects.toThrow(named);
    expect(await app.call("scene.save")).toBe(before);

    expect(await make(tenfold)).toBe(tenfold);
    await app.idle();
  });
}

test("a scene cannot grow past what can be opened again", async ({ app, page }) => {
  const grow = () =>
    page.evaluate(() => {
      hangar.scene.add("Group", { name: "a".repeat(70 << 20) });
      return hangar.scene.children().length;
    });
  await app.call("project.create");
  expect([await grow(), await grow()]).toEqual([1, 1]);
  await expect(page.locator(".toast")).toContainText(/taken back.*128 MiB/);
});

test("the limit on a link is named, and well above ordinary use", async ({ app, page }) => {
  const link = (size) =>
    page.evaluate(async (size) => {
      hangar.scene.load(JSON.stringify({ format: "hangar-scene", note: "a".repeat(size) }));
      return hangar.link();
    }, size);
  await expect(link(2 ** 24)).rejects.toThrow("16 MiB");
  const url = await link(2e6);
  await app.call("scene.load", readFileSync(corpus("scenes/version-1.json"), "utf8"));
  await app.open(url);
  await expect.poll(async () => JSON.parse(await app.call("scene.save")).note?.length).toBe(2e6);
});

test("shapes that cannot be drawn end in a message, and the editor goes on", async ({
  app,
  page,
}) => {
  const box = await app.call("scene.add", "Primitive");
  for (const [name, value] of [
    ["position", [Number.NaN, 0, 0]],
    ["scale", [1, Number.POSITIVE_INFINITY, 1]],
    ["rotation", [0, 0, 0, 0]],
  ]) {
    await expect(app.call("scene.set", box, { [name]: value })).rejects.toThrow(name);
  }
  await app.click("tab/Console");
  await app.call("scene.set", box, { scale: [0, 0, 0] });
  await app.placeOf("tab/Console/1");

  const game = app.canvas("Game");
  const before = await app.pixels("Game");
  await game.evaluate((canvas) => canvas.style.setProperty("height", "0"));
  await app.call("selection.set", [box]);
  await game.evaluate((canvas) => canvas.style.removeProperty("height"));
  await app.idle();
  expect((await app.pixels("Game")).equals(before)).toBe(true);

  await page.setViewportSize({ width: 1, height: 1 });
  await app.call("game.step");
  await app.call("game.stop");
});

test("running out of memory says so, and leads back to the work", async ({ page, complaints }) => {
  complaints.allow(/Aborted\(OOM\)|RuntimeError: unreachable/);
  const app = new App(page);
  await app.open();
  await app.call("scene.add", "Group", { name: "last" });
  await page.evaluate(defineMakers);
  const exhaust = () => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("the browser has no more");
    };
    return makers.nodes(200_000);
  };
  await expect(page.evaluate(exhaust)).rejects.toThrow("has stopped");
  await expect(page.locator("#curtain")).toContainText("no more memory");

  const reloaded = page.waitForEvent("load");
  await page.getByRole("button", { name: "Reload and continue" }).click();
  await reloaded;
  await app.idle();
  expect(await edits(app)).toEqual(["last"]);
});

test("thousands of terrains and effects leave the editor working", async ({ app, page }) => {
  await page.evaluate(() => {
    const map = hangar.assets.list().find(({ ref }) => /Land\.msh$/i.test(ref)).ref;
    const many = (count, node) => Array.from({ length: count }, () => node);
    const nodes = [
      ...many(2000, { type: "Terrain", asset: map }),
      ...many(60_000, { type: "Effect", asset: "@demo/effects.rlb:fire", position: [0, 0, -900] }),
    ];
    hangar.scene.load(JSON.stringify({ format: "hangar-scene", nodes }));
  });
  await app.call("game.step");
  await app.call("game.stop");
  await app.placeOf("tab/Console/1"); // The note that effects are left out.
  expect(await app.call("scene.children")).toHaveLength(62_000);
});

test("stored work that froze the page can be left closed at the next start", async ({
  app,
  page,
}) => {
  await edit(app, "heavy");
  // This start never gets as far as drawing, and is ended as a frozen page is: with no event.
  await page.addInitScript(() => {
    if (sessionStorage.getItem("froze")) return;
    sessionStorage.setItem("froze", "once");
    addEventListener("pagehide", (event) => event.stopImmediatePropagation());
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
    window.requestAnimationFrame = () => 0;
  });
  await page.reload();
  await expect(page.locator("#curtain")).toBeHidden({ timeout: 60_000 });
  await page.reload();
  await page.getByRole("button", { name: "Start without it" }).click({ timeout: 60_000 });
  await app.idle();
  expect(await edits(app)).toEqual([]);

  await app.choose("File", "file.recent");
  await page.getByRole("dialog").getByText("Hangar bay", { exact: true }).click();
  await expect.poll(() => edits(app)).toEqual(["heavy"]);
  await reload(app);
  expect(await edits(app)).toEqual(["heavy"]);
});
