import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { App, corpus, expect, pixelsOf, test } from "./support/fixture.js";

/** The shared version 1 file, as it is saved today. */
const UPGRADED = readFileSync(corpus("scenes/version-2-shared.hangar.json"), "utf8");
const HERO = "bases.rlb:R_H_02.msh";
const SWATCHES = JSON.parse(
  readFileSync(corpus("calibration/expected.json"), "utf8"),
).pictures.find(({ name }) => name === "format_8888");
const archive = (name) => corpus(`calibration/install/${name}`);
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const sceneText = (scene) => JSON.stringify({ format: "hangar-scene", ...scene });
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const lastToast = (page) => page.locator(".toast").last();

/** The name of the project file that `action` saves, and the text of its one scene. */
async function downloadBy(app, action) {
  const { name, path } = await app.download(action);
  const script = `import sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as project:
    [scene] = [name for name in project.namelist() if name.startswith("scenes/")]
    sys.stdout.buffer.write(project.read(scene))`;
  return { name, text: execFileSync("python3", ["-c", script, path]).toString() };
}

async function pick(app, files) {
  await app.page.setInputFiles("#file-input", files);
  await app.idle();
}

/** As when it is pasted into the address bar. */
async function paste(app, url) {
  // With the fixture's ?example in the address, a link would be another page.
  await app.page.evaluate(() => history.replaceState(history.state, "", "./"));
  await app.page.goto(url);
  await expect.poll(() => app.page.evaluate(() => location.hash)).toBe("");
  await app.idle();
}

/** Whether the canvas shows the colours of the calibration model. */
async function showsSwatches(canvas) {
  const pixels = await pixelsOf(canvas);
  return SWATCHES.samples.every(({ rgb, tolerance }) => pixels.count(rgb, tolerance) > 60);
}

function countPixels({ data }, matches) {
  let found = 0;
  for (let at = 0; at < data.length; at += 4)
    found += Number(matches(...data.subarray(at, at + 3)));
  return found;
}

const withVisitor = test.extend({
  /** A page in a private window, which has none of the first one's files or storage. */
  visitor: async ({ browser, baseURL, viewport }, use) => {
    const context = await browser.newContext({ baseURL, viewport });
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error()));
    await use(new App(await context.newPage()));
    await context.close();
    expect(errors).toEqual([]);
  },
});

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a scene is renamed, saved, replaced by a new one and opened again", async ({ app, page }) => {
  await page.click("#scene-title");
  await page.keyboard.type("Двор 1/2");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Двор 1/2 – Hangar");
  await app.click("menu/File");
  await app.click("command/file.rename");
  await expect(page.locator("#scene-name")).toBeFocused();
  await page.keyboard.type("never mind");
  await page.keyboard.press("Escape");
  await expect(page.locator("#scene-title")).toHaveText("Двор 1/2");

  const save = () => downloadBy(app, () => page.keyboard.press("Control+s"));
  await app.click("hierarchy/Pad");
  await app.click("inspector/name");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Still being typed");
  const file = await save();
  expect(file).toEqual({ name: "Двор 1_2.hangar.zip", text: await app.call("scene.save") });
  expect(file.text).toContain('"name": "Still being typed"');

  await page.click("#play");
  await app.call("scene.add", "Group", { name: "Only in the copy" });
  await app.canvas("Game").click();
  expect(await save()).toEqual(file);
  await page.click("#stop");

  await app.click("menu/File");
  await app.click("command/file.newProject");
  await app.click("new-project/empty");
  await expect(page.locator("#scene-title")).toHaveText("Untitled");
  expect(await app.call("scene.find", "Walker")).toBeNull();

  const choosing = page.waitForEvent("filechooser");
  await app.idle(); // Playwright needs a round trip before it catches the dialog.
  await page.keyboard.press("Control+o");
  const chooser = await choosing;
  const fromNotepad = Buffer.from(`\uFEFF${file.text.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles(fileOf("notes.txt", fromNotepad));
  await expect(lastToast(page)).toHaveText("Opened notes.txt");
  expect(await app.call("scene.save")).toBe(file.text);

  for (const [text, message] of [
    [file.text.replace('"version": 2', '"version": 3'), /bad\.json: this scene is from a newer/],
    [file.text.replace('"nodes":', '"nodes"'), /bad\.json: line 5, column \d+: .*expected ':'/],
    [
      sceneText({ nodes: [{ type: "Group", scale: 2 }] }),
      /bad\.json: nodes\[0\]\.scale: .*3 numbers/,
    ],
  ]) {
    await pick(app, fileOf("bad.json", text));
    await expect(lastToast(page)).toContainText(message);
    expect(await app.call("scene.save")).toBe(file.text);
  }
});

test("a scene dropped together with its archives opens with its models", async ({ app, page }) => {
  const scene = corpus("scenes/version-1-shared.hangar.json");
  const files = [scene, ...["bases.rlb", "Material.lib", "Textures.lib"].map(archive)];
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const data = { items: [], files, dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  await expect(lastToast(page)).toContainText("Opened version-1-shared.hangar.json; 3 files");
  await app.idle();
  expect(await app.call("scene.save")).toBe(UPGRADED);
  await expect(page.locator("#missing li", { hasText: "bases.rlb" })).toHaveCount(0);
});

withVisitor(
  "one click copies a link to the same scene and view",
  async ({ app, page, visitor }) => {
    await app.call("scene.add", "Primitive", { name: "Crate", position: [2, 1.2345678, 0.5] });
    await app.call("view.look", { eye: [-5, 6, 3], target: [0, 0, 1] });
    const file = await app.call("scene.save");

    await page.click("#share");
    await expect(page.locator("#share-status")).toHaveText("Link copied to the clipboard.");
    const link = await clipboardOf(page);
    expect(link).toBe(await app.call("link"));
    await expect(page.locator("#share-link")).toHaveValue(link);
    await expect(page.locator("#share-length")).toHaveText(
      `${link.length.toLocaleString("en")} characters`,
    );
    await expect(page.locator("#share-long")).toBeHidden();
    await expect(page.locator("#share-needs-nothing")).toBeVisible();

    const requests = [];
    visitor.page.on("request", (request) => requests.push(request.url()));
    await visitor.page.goto(`${link}).`);
    expect(await visitor.page.evaluate(() => hangar.ready.then(hangar.scene.save))).toBe(file);
    await visitor.idle();
    expect(await visitor.call("view.project", [1, 2, 3])).toEqual(
      await app.call("view.project", [1, 2, 3]),
    );
    expect((await visitor.pixels("Game")).equals(await app.pixels("Game"))).toBe(true);
    expect(requests.filter((url) => url.includes(link.slice(-40)))).toEqual([]);
    expect(new URL(visitor.page.url()).hash).toBe("");

    await page.getByLabel("Start playing").check();
    await expect.poll(() => clipboardOf(page)).toContain("/play=");
    await paste(visitor, await clipboardOf(page));
    await expect(visitor.page.locator("#play")).toHaveAttribute("aria-pressed", "true");
  },
);

test("a link pasted into the same tab opens, and a bad one says so", async ({ app, page }) => {
  const first = { link: await app.call("link"), file: await app.call("scene.save") };
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  const old = readFileSync(corpus("scenes/version-1-shared.link"), "utf8").trim();
  await paste(app, `./${old}`);
  const file = await app.call("scene.save");
  expect(file).toBe(UPGRADED);

  const changed = first.link.at(-50) === "x" ? "y" : "x";
  for (const [link, message] of [
    [first.link.slice(0, -30), "it is cut off"],
    [first.link.slice(0, -30).replace("v1=", "v1/player="), "it is cut off"],
    [first.link.slice(0, -50) + changed + first.link.slice(-49), "it is damaged"],
    [first.link.replace("/v1=", "/v3="), "it is from a newer Hangar"],
  ]) {
    await paste(app, link);
    await expect(lastToast(page)).toContainText(`The link was not opened: ${message}`);
    expect(await app.call("scene.save")).toBe(file);
  }
  await paste(app, `${first.link.replace("/v1=", "%2Fv1%3D%0D%0A%3E%20")}%29%E2%80`);
  expect(await app.call("scene.save")).toBe(first.file);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);

  await page.goto("about:blank");
  await app.open(first.link.slice(0, -30).replace("#", "?example=bay#"));
  await expect(lastToast(page)).toContainText("it is cut off");
  await expect(page.locator("#scene-title")).toHaveText("Hangar bay");
});

test("the dialog warns of a long link and a refused clipboard, and offers the file", async ({
  app,
  page,
}) => {
  const nodes = Array.from({ length: 100 }, (_, at) => ({
    type: "Model",
    name: `s_tree_${at % 40} ${at % 7}`,
    asset: `static.rlb:s_tree_${at % 40}.msh`,
    position: [1000 + 999 * Math.sin(at), 1000 + 999 * Math.cos(7 * at), 40 * Math.sin(3 * at)],
    rotation: [0, 0, Math.sin(at), Math.cos(at)],
  }));
  await app.call("scene.load", sceneText({ name: "Wood", nodes }));
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.click("menu/File");
  await app.click("command/file.share");
  await expect(page.locator("#share-status")).toContainText("refused the clipboard");
  await expect(page.locator("#share-link")).toBeFocused();
  expect((await page.inputValue("#share-link")).length).toBeLessThan(6500);
  await expect(page.locator("#share-long")).toBeVisible();
  await expect(page.locator("#share-files li")).toHaveText([
    "Material.lib",
    "static.rlb",
    "Textures.lib",
  ]);
  const file = { name: "Wood.hangar.zip", text: await app.call("scene.save") };
  expect(
    await downloadBy(app, () => page.getByText("Download the project instead").click()),
  ).toEqual(file);
  await page.keyboard.press("Escape");
  await expect(page.locator("#share-dialog")).toBeHidden();

  await page.evaluate(() =>
    hangar.scene.load(JSON.stringify({ format: "hangar-scene", notes: "a".repeat(16 << 20) })),
  );
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("at most 16 MiB");
  await expect(page.locator("#share-link")).toBeHidden();
  await expect(page.locator("#share-download")).toBeVisible();
});

withVisitor(
  "without the archives there are labelled boxes, until a drop",
  async ({ app, visitor }) => {
    await app.dropFolder("calibration/install");
    await app.call("scene.add", "Model", { asset: SWATCHES.subject.model });
    const hero = await app.call("scene.add", "Model", { asset: HERO, position: [0, -20, 0] });
    const [file, real] = [await app.call("scene.save"), await app.call("scene.bounds", hero)];
    await expect(app.page.locator("#missing")).toBeHidden();

    await visitor.open(await app.call("link"));
    const list = visitor.page.locator("#missing li");
    await expect(list).toHaveText(["bases.rlb", "Material.lib", "Textures.lib"]);
    const box = await visitor.call("scene.bounds", hero);
    for (const corner of ["min", "max"]) {
      expect(box[corner]).toEqual(real[corner].map((value) => expect.closeTo(value, 1.9)));
    }
    const saved = await downloadBy(visitor, () => visitor.page.keyboard.press("Control+s"));
    expect(saved.text).toBe(file);

    const heroSeen = async () => {
      const picture = await visitor.page.evaluate(async ({ min, max }) => {
        const target = min.map((value, axis) => (value + max[axis]) / 2);
        const eye = [target[0], target[1] - 10, target[2]];
        const camera = { eye, target, orthoHeight: (max[2] - min[2]) / 4 };
        const light = { sceneColour: [0, 0, 0], direction: [0, 1, 0], colour: [1, 1, 1] };
        return [...(await hangar.capture({ camera, light, size: [120, 120] })).data];
      }, real);
      const count = (matches) => countPixels({ data: Uint8Array.from(picture) }, matches);
      return {
        label: count((r, g, b) => Math.min(r, g, b) > 215) > 15,
        calm: count((r, g, b) => r < g && g < b && b < 160) > 3000,
        alarming: count((r, g) => r > g + 80) > 1000,
      };
    };
    expect(await heroSeen()).toEqual({ label: true, calm: true, alarming: false });
    await pick(visitor, fileOf("bases.rlb", "This is not an archive."));
    expect(await heroSeen()).toEqual({ label: true, calm: false, alarming: true });

    await pick(visitor, archive("bases.rlb"));
    await expect(list).toHaveText(["Material.lib", "Textures.lib"]);
    expect(await visitor.call("scene.bounds", hero)).toEqual(real);
    expect(await showsSwatches(visitor.canvas("Game"))).toBe(false);
    await pick(visitor, ["Material.lib", "Textures.lib"].map(archive));
    await expect(visitor.page.locator("#missing")).toBeHidden();
    expect(await showsSwatches(visitor.canvas("Game"))).toBe(true);
    expect(await visitor.call("scene.save")).toBe(file);
  },
);

withVisitor(
  "the player fills an iframe with the scene alone",
  async ({ app, page, visitor, baseURL }) => {
    await app.call("scene.add", "Model", { asset: SWATCHES.subject.model });
    await page.click("#share");
    await page.getByLabel("Copy the code").click();
    await expect(page.locator("#share-status")).toHaveText("Code copied to the clipboard.");
    const body = await clipboardOf(page);

    const blog = `${baseURL}blog.html`;
    await visitor.page.route(blog, (route) => route.fulfill({ contentType: "text/html", body }));
    await visitor.page.goto(blog);
    const frame = visitor.page.frames()[1];
    const player = new App(frame);
    await player.idle();
    await expect(frame.locator("#toolbar")).toBeHidden();
    await expect(frame.locator("#missing li")).toHaveCount(3);
    await pick(player, ["bases.rlb", "Material.lib", "Textures.lib"].map(archive));
    await expect(frame.locator("#missing")).toBeHidden();
    expect(await showsSwatches(player.canvas("Game"))).toBe(true);
    const bar = await frame.locator("#player-bar").boundingBox();
    expect(await player.canvas("Game").boundingBox()).toMatchObject({
      y: bar.y + bar.height,
      width: 800,
      height: 450 - bar.height,
    });
    // The editor was never laid out, let alone drawn.
    expect(await player.call("ui.find", "menu/File")).toBeNull();

    await frame.getByRole("button", { name: "Play" }).click();
    expect(await player.call("game.state")).toBe("playing");
    await frame.getByRole("button", { name: "Stop" }).click();
    expect(await player.call("game.state")).toBe("editing");

    const [tab] = await Promise.all([
      visitor.page.context().waitForEvent("page"),
      frame.getByRole("link", { name: "Open in Hangar" }).click(),
    ]);
    await tab.waitForURL(/^http/); // Until it has loaded: a curtain not yet parsed counts as hidden.
    await expect(tab.locator("#curtain")).toBeHidden();
    await expect(tab.locator("#toolbar")).toBeVisible();
    expect(await new App(tab).call("scene.children")).toEqual(await app.call("scene.children"));
  },
);

test("a player keeps its link through a reload, and explains a bad one", async ({ app, page }) => {
  await app.call("scene.rename", "Show");
  const link = await app.call("link", { player: true, play: true });
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate((url) => location.assign(url), link),
  ]);
  await expect(page.locator("#player-stop")).toBeVisible();
  await page.reload();
  await expect(page.locator("#player-stop")).toBeVisible();
  await expect(page).toHaveTitle("Show – Hangar");
  await expect(page.locator("canvas[data-display]").first()).toBeFocused();
  expect(page.url()).toBe(link);

  await page.goto("about:blank");
  await page.goto(link.slice(0, -30));
  await expect(page.locator("#curtain")).toContainText("it is cut off");
});

withVisitor(
  "names in a link stay text, and its refs fetch nothing",
  async ({ app, visitor, baseURL }) => {
    const markup = `"><img id=made src=${baseURL}from-a-name>`;
    const nodes = [
      { type: "Model", name: markup, asset: "<img id=made src=from-a-ref>:a.msh" },
      { type: "Model", asset: `${baseURL}model.msh` },
      { type: "Model", asset: "@demo/../index.html" },
      { type: "Primitive", texture: "style.css" },
      { type: markup, src: `${baseURL}unknown` },
    ];
    const render = { viewports: [{ name: markup, display: markup }] };
    await app.call("scene.load", sceneText({ name: markup, nodes, render }));

    const { page } = visitor;
    await visitor.open();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await paste(visitor, await app.call("link", { play: true }));
    await page.click("#stop");
    await page.click("#share");
    await expect(page.locator("#share-files")).toContainText("<img id=made");
    await expect(page.locator("#missing")).toContainText("<img id=made");
    await expect(page.locator("#scene-title")).toHaveText(markup);
    await expect(page.locator(".display h2")).toHaveText(markup);
    await expect(page.locator("#made")).toHaveCount(0);

    const embedded = await page.locator("#share-embed").evaluate(({ value }) => {
      const { body } = new DOMParser().parseFromString(value, "text/html");
      return [...body.querySelectorAll("*")].map(({ tagName, title }) => [tagName, title]);
    });
    expect(embedded).toEqual([["IFRAME", markup]]);
    // The browser asks for the tab's icon again when the address changes.
    expect(requests.filter((url) => url !== `${baseURL}logo.svg`)).toEqual([]);
  },
);
