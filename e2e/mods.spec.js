import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { corpus, expect, test } from "./support/fixture.js";
import { openTab, reload } from "./support/storage.js";

const expected = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));
const TEXTURE = "Textures.lib:STRIPES8888.0";
const OLD = [230, 120, 20];
const NEW = [10, 240, 130];

const checksum = (bytes) => crc32(Buffer.from(bytes)).toString(16).toUpperCase().padStart(8, "0");

function pngOf(width, height, rgb) {
  const picture = new PNG({ width, height });
  picture.data.fill(Buffer.from([...rgb, 255]));
  return PNG.sync.write(picture);
}

/** The entries of an NRes archive, read without Hangar, as the corpus lists them. */
function entriesOf(archive) {
  const count = archive.readUInt32LE(8);
  return Array.from({ length: count }, (_, index) => {
    const entry = archive.subarray(archive.length - 64 * (count - index));
    const [size, offset] = [12, 56].map((at) => entry.readUInt32LE(at));
    return {
      name: entry.toString("latin1", 20, entry.indexOf(0, 20)),
      type: entry.toString("latin1", 0, 4),
      attrs: [4, 8, 16].map((at) => entry.readUInt32LE(at)),
      size,
      crc32: checksum(archive.subarray(offset, offset + size)),
    };
  });
}

async function preview(app, ref) {
  await app.searchAssets(ref.split(":").at(-1));
  await app.click(`assets/${ref}`);
}

async function pickWith(app, button, name, buffer) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click(button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  await app.idle();
}

async function placeSwatches(app) {
  await app.call("scene.clear");
  await app.call("scene.add", "Model", { asset: "bases.rlb:format_8888.msh" });
  await app.call("view.look", { eye: [0, -14, 0], target: [0, 0, 0] });
}

/** Whether the middle of the Scene view has it, where neither preview nor thumbnail is. */
async function sceneShows(app, rgb) {
  const pixels = await app.pixels("editor");
  const corner = await app.canvas("editor").boundingBox();
  const [x, y] = await app.call("view.project", [-3, 0, 3]);
  return pixels.at(x - corner.x, y - corner.y).every((value, at) => Math.abs(value - rgb[at]) < 4);
}

test.use({ viewport: { width: 1280, height: 760 } });
test.beforeEach(({ app }) => app.dropFolder("calibration/install"));

test("a texture is replaced, undone, kept, saved and dropped again", async ({ app, browser }) => {
  await placeSwatches(app);
  await preview(app, TEXTURE);
  expect(await sceneShows(app, OLD)).toBe(true);
  await pickWith(app, "preview/action/replace", "green.png", pngOf(32, 16, NEW));
  expect(await sceneShows(app, NEW)).toBe(true);

  await app.page.keyboard.press("Control+z");
  await app.idle();
  expect(await sceneShows(app, OLD)).toBe(true);
  await app.page.keyboard.press("Control+y");
  await app.idle();
  await app.call("stored");
  await reload(app);
  expect(await sceneShows(app, NEW)).toBe(true);

  await app.click("tab/Mods");
  const { name, buffer } = await app.download(() => app.click("mods/Textures.lib/save"));
  expect(name).toBe("Textures.lib");
  const { entries } = expected.archives.find(({ path }) => path === name);
  expect(entriesOf(buffer)).toEqual(
    entries.map((entry) =>
      TEXTURE.endsWith(`:${entry.name}`)
        ? { ...entry, crc32: expect.not.stringContaining(entry.crc32) }
        : entry,
    ),
  );

  // Someone else, who has the game and is given the file.
  const context = await browser.newContext();
  const other = await openTab(context);
  await other.dropFolder("calibration/install");
  await placeSwatches(other);
  expect(await sceneShows(other, OLD)).toBe(true);
  await other.page.setInputFiles("#file-input", { name, mimeType: "", buffer });
  await other.idle();
  expect(await sceneShows(other, NEW)).toBe(true);
  await context.close();
});

test("a wrong file is refused with its cause, and nothing changes", async ({ app, page }) => {
  await preview(app, TEXTURE);
  for (const [buffer, cause] of [
    [pngOf(30, 16, NEW), /STRIPES8888\.0: .*30 by 16/],
    [pngOf(32, 16, NEW).subarray(0, 50), /STRIPES8888\.0: .*PNG/],
  ]) {
    await pickWith(app, "preview/action/replace", "wrong.png", buffer);
    await expect(page.locator(".toast").last()).toContainText(cause);
  }
  expect(await app.call("mods.list")).toEqual([]);
});

test("entries are added, extracted and removed, and Revert undoes it all", async ({ app }) => {
  await app.showRawEntries();
  await app.click("folders/bases.rlb:");
  await pickWith(app, "preview/action/entry", "notes.txt", Buffer.from("Привет"));
  await preview(app, "bases.rlb:notes.txt");
  const extracted = await app.download(() => app.click("preview/action/save"));
  expect([extracted.name, extracted.buffer.toString()]).toEqual(["notes.txt", "Привет"]);

  await preview(app, "bases.rlb:additive.msh");
  await app.click("preview/action/remove");
  await app.click("tab/Mods");
  const { buffer } = await app.download(() => app.click("mods/bases.rlb/save"));
  const { entries } = expected.archives.find(({ path }) => path === "bases.rlb");
  expect(entriesOf(buffer)).toEqual([
    ...entries.filter(({ name }) => name !== "additive.msh"),
    expect.objectContaining({ name: "notes.txt", crc32: checksum(extracted.buffer) }),
  ]);

  await app.click("mods/bases.rlb/revert");
  await app.call("stored");
  await reload(app);
  expect(await app.call("mods.list")).toEqual([]);
});

test("a texture is exported with its exact pixels", async ({ app }) => {
  for (const ref of ["Textures.lib:noise8888.0", "Textures.lib:noise0.0", "sprites.lib:LOGO.TEX"]) {
    await preview(app, ref);
    const { buffer } = await app.download(() => app.click("preview/action/png"));
    const { rgbaCrc32 } = expected.textures.find(({ texture }) => texture === ref);
    expect(checksum(PNG.sync.read(buffer).data), ref).toBe(rgbaCrc32);
  }
});
