// Run through `python3 tests/run.py firefox`. The tests share one page, in this order.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { placeOfHero } from "./support/demo.js";
import { wrongSamples } from "./support/pictures.js";
import { zipOf } from "./support/zips.js";

const OUTPUT = resolve("build/firefox");
mkdirSync(OUTPUT, { recursive: true });

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.HANGAR_FIREFOX,
  headless: false,
  defaultViewport: { width: 1100, height: 640 },
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
afterEach(() => assert.deepEqual(errors.splice(0), []));
after(() => browser.close());

const idle = () => page.evaluate(() => hangar.idle());
const stats = () => page.evaluate(() => hangar.stats());
const textOf = (selector) => page.$eval(selector, (element) => element.textContent);

async function open(url) {
  await page.goto("about:blank");
  await page.goto(url);
  await idle();
}

test(`the demo world opens in ${await browser.version()}`, async () => {
  await open(process.env.HANGAR_URL);
  assert.equal(await textOf("#scene-title"), "Cinder Lake");
  assert.ok((await stats()).triangles > 5000);
  await page.screenshot({ path: `${OUTPUT}/demo.png` });
});

test("a click selects, and a key deletes", async () => {
  await page.evaluate(() => hangar.selection.set([]));
  const { nodes } = await stats();
  await page.mouse.click(...(await page.evaluate(placeOfHero)));
  await idle();
  await page.keyboard.press("Delete");
  await idle();
  assert.ok((await stats()).nodes < nodes);
  await page.evaluate(() => hangar.history.undo());
});

test("Play runs physics on a copy, and Stop brings the scene back", async () => {
  const box = await page.evaluate(() => {
    const id = hangar.scene.add("Primitive", { position: [0, 0, 500] });
    hangar.scene.add("Body", { mass: 1 }, id);
    return id;
  });
  await page.click("#play");
  while (await page.evaluate((id) => hangar.scene.get(id).position[2] > 499, box)) await idle();
  await page.screenshot({ path: `${OUTPUT}/playing.png` });
  await page.click("#stop");
  assert.equal(await page.evaluate((id) => hangar.scene.get(id).position[2], box), 500);
});

test("a zip of the calibration install gives every picture probe its colours", async () => {
  writeFileSync(`${OUTPUT}/game.zip`, zipOf({ "Паркан/": "calibration/install" }));
  await (await page.$("#file-input")).uploadFile(`${OUTPUT}/game.zip`);
  await idle();
  assert.match(await textOf("#toasts"), /36 files: 44 models/);
  assert.deepEqual(await wrongSamples(page), []);
});

test("an imported picture is decoded, and comes back from the project file", async () => {
  const pixel = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(4, 4).getContext("2d");
    pen.fillStyle = "rgb(10 240 130)";
    pen.fillRect(0, 0, 4, 4);
    await hangar.files.add([{ path: "green.png", blob: await pen.canvas.convertToBlob() }]);
    const saved = new Blob([await hangar.project.save()]);
    hangar.project.create();
    await hangar.files.add([{ path: "saved.zip", blob: saved }]);
    return [...(await hangar.assets.texture("@project/green.png")).data.slice(0, 4)];
  });
  assert.deepEqual(pixel, [10, 240, 130, 255]);
});

test("files and scene are stored, and a link opens", async () => {
  const name = () => page.evaluate(() => JSON.parse(hangar.scene.save()).name);
  const link = await page.evaluate(async () => {
    hangar.scene.rename("Linked");
    const url = await hangar.link();
    hangar.scene.rename("Stored");
    await hangar.stored();
    return url;
  });
  await page.reload();
  await idle();
  assert.equal(await name(), "Stored");
  assert.ok(await page.evaluate(async () => (await hangar.assets.bytes("bases.rlb")).length > 0));
  await open(link);
  assert.equal(await name(), "Linked");
});
