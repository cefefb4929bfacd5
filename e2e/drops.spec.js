// Files as people have them.
import { cpSync, readFileSync } from "node:fs";
import { App, corpus, expect, test } from "./support/fixture.js";
import { pictures, wrongSamples } from "./support/pictures.js";
import { reload } from "./support/storage.js";
import { zipOf } from "./support/zips.js";

const INSTALL = "calibration/install";
const WHOLE_INSTALL = "36 files: 44 models, 41 textures, 65 materials";
const lastToast = (page) => page.locator(".toast").last();

/** Picks files through the page's real input: their contents by name. */
async function pick(app, files) {
  const mimeType = "application/octet-stream";
  const picked = Object.entries(files).map(([name, buffer]) => ({ name, mimeType, buffer }));
  await app.page.setInputFiles("#file-input", picked);
  await app.idle();
}

async function droppedRefs(app) {
  const refs = (await app.call("assets.list")).map(({ ref }) => ref);
  return refs.filter((ref) => !ref.startsWith("@demo/"));
}

const ZIPS = {
  "with its folder": [{ "Игры/Паркан/": INSTALL }, { comment: "from a friend" }],
  "stored, and without a folder": [{ "": INSTALL }, { method: "ZIP_STORED" }],
  "in the 64-bit form, from a Mac": [
    { "Parkan/": INSTALL, "__MACOSX/Parkan/._bases.rlb": "README.md" },
    { zip64: true },
  ],
};
for (const [how, [members, options]] of Object.entries(ZIPS)) {
  test(`a zip of the game, ${how}, is the game`, async ({ app, page }) => {
    await pick(app, { "Паркан.ZIP": zipOf(members, options) });
    await expect(page.locator(".toast")).toHaveText(WHOLE_INSTALL, { useInnerText: true });

    await app.call("stored");
    await reload(app);
    const bytes = await page.evaluate(async () => [...(await hangar.assets.bytes("bases.rlb"))]);
    expect(Buffer.from(bytes).equals(readFileSync(corpus(`${INSTALL}/bases.rlb`)))).toBe(true);
    expect(await wrongSamples(page, pictures.slice(0, 2))).toEqual([]);
  });
}

test("a zipped mod from a Russian Windows wins over the install, visibly", async ({
  app,
  page,
}) => {
  await app.dropFolder("damaged/intact");
  const [probe] = pictures;
  await pick(app, { "bases.rlb": readFileSync(corpus(`${INSTALL}/bases.rlb`)) });
  expect(await wrongSamples(page, [probe])).not.toEqual([]);

  const members = {
    "Мод/Textures.lib": `${INSTALL}/Textures.lib`,
    "Мод/Material.lib": `${INSTALL}/Material.lib`,
    "Мод/MISSIONS/Щит/": `${INSTALL}/MISSIONS/Single.01`,
  };
  await pick(app, { "mod.zip": zipOf(members, { encoding: "cp866" }) });
  await expect(lastToast(page)).toContainText(
    "In place of the earlier: Material.lib, Textures.lib",
  );
  expect(await droppedRefs(app)).toContain("MISSIONS/Щит/data.tma");
  expect(await wrongSamples(page, [probe])).toEqual([]);
});

test("a zip of one of the game's folders takes that folder's place", async ({ app }) => {
  const unit = `${INSTALL}/UNITS/AUTO/mas_l_n1.dat`;
  await pick(app, { "Units.zip": zipOf({ "UNITS/AUTO/a.dat": unit }) });
  await pick(app, { "UNITS.zip": zipOf({ ["AUTO/й.dat".normalize("NFD")]: unit }) });
  expect(await droppedRefs(app)).toEqual(["UNITS/AUTO/a.dat", "UNITS/AUTO/й.dat"]);
});

test("a zip that cannot be opened says why, and changes nothing", async ({ app, page }) => {
  const members = { "bases.rlb": `${INSTALL}/bases.rlb` };
  const good = zipOf(members);
  const flipped = zipOf(members, { method: "ZIP_STORED" });
  flipped[1000] ^= 1;
  const record = good.lastIndexOf("PK\x01\x02");
  const patched = (offset, value) => {
    const copy = Buffer.from(good);
    copy.writeUInt32LE(value, offset);
    return copy;
  };
  for (const [zip, cause] of [
    [good.subarray(0, 2000), "game.zip: the zip file is cut off"],
    [Buffer.from("<html>Not found</html>"), "game.zip: this is not a zip file"],
    [zipOf({}), "game.zip: the zip file is empty"],
    [patched(record, 0), "game.zip: the zip file's directory is damaged"],
    [patched(record + 8, 0x80001), "game.zip: the zip file needs a password"],
    [zipOf(members, { method: "ZIP_LZMA" }), "game.zip: bases.rlb: it is not packed with Deflate"],
    [flipped, "game.zip: bases.rlb: it is damaged"],
    [patched(record + 16, 1), "game.zip: bases.rlb: it is damaged"],
    [patched(record + 24, 10), "game.zip: bases.rlb: it is damaged"],
    [patched(record + 24, 2 ** 31 + 1), "bases.rlb: it is larger than the limit of 2 GiB"],
  ]) {
    await pick(app, { "game.zip": zip });
    await expect(lastToast(page)).toContainText(cause);
    await lastToast(page).getByRole("button").click();
  }
  expect(await droppedRefs(app)).toEqual([]);
});

test("a folder one level too high is the game; one too low says so", async ({
  app,
  page,
  browser,
}, testInfo) => {
  await app.dropFolder(`${INSTALL}/MISSIONS`);
  await expect(lastToast(page)).toContainText("Drop the one that holds Textures.lib");

  cpSync(corpus(INSTALL), testInfo.outputPath("Игры/Железная стратегия"), { recursive: true });
  await app.dropFolder(testInfo.outputPath("Игры"));
  await expect(lastToast(page)).toContainText(WHOLE_INSTALL);

  const plain = new App(await browser.newPage());
  await plain.open();
  await plain.dropFolder(INSTALL);
  expect(await droppedRefs(app)).toEqual(await droppedRefs(plain));
  await plain.page.close();
});

test("both parts of the game at once keep their own missions", async ({ app, page }, testInfo) => {
  cpSync(corpus(INSTALL), testInfo.outputPath("Паркан/Часть 1"), { recursive: true });
  cpSync(corpus("damaged/intact"), testInfo.outputPath("Паркан/Часть 2"), { recursive: true });
  await app.dropFolder(testInfo.outputPath("Паркан"));
  await expect(lastToast(page)).toContainText("Часть 2: this folder repeats files");

  for (const part of ["", "Часть 2/"]) {
    await app.call("mission.open", `${part}MISSIONS/Single.01/data.tma`);
    await expect(page.locator("#missing")).toBeHidden();
    expect(await app.call("scene.save")).toContain(`"${part}DATA`);
  }
});

test("the files of another game are named as that", async ({ app, page }) => {
  const scene = await app.call("scene.save");
  for (const [files, cause] of [
    [{ "DOOM.WAD": "IWAD\0\0\0\0", "pak0.pak": "PACK\0\0\0\0" }, "of no other game"],
    [
      { "parkan.rar": "Rar!\x1a\x07\0" },
      "parkan.rar: Hangar opens no such archive, so unpack it first",
    ],
    [{ "engine.lib": "!<arch>\n\0\0\0\0" }, "engine.lib: this is not a Parkan archive"],
  ]) {
    const buffers = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    await pick(app, Object.fromEntries(buffers));
    await expect(lastToast(page)).toContainText(cause);
  }
  expect(await app.call("scene.save")).toBe(scene);
});
