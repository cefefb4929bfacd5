// From a dropped kit to someone else's browser, with the mouse. The logic behind it is tested in
// tests/editor/project.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";
import { App, corpus, expect, test } from "./support/fixture.js";
import { openRecent, reload } from "./support/storage.js";

const GREEN = [10, 240, 130];
const RED = [240, 20, 60];

function pngOf(rgb) {
  const picture = new PNG({ width: 2, height: 2 });
  picture.data.fill(Buffer.from([...rgb, 255]));
  return PNG.sync.write(picture);
}

/** An upright unlit triangle, two units high, that shows `picture`. */
function gltfOf(picture) {
  const numbers = Buffer.from(Float32Array.of(-1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1).buffer);
  const accessor = { bufferView: 0, componentType: 5126, count: 3 };
  return JSON.stringify({
    asset: { version: "2.0" },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [
      {
        doubleSided: true,
        pbrMetallicRoughness: { baseColorTexture: { index: 0 } },
        extensions: { KHR_materials_unlit: {} },
      },
    ],
    textures: [{ source: 0 }],
    images: [{ uri: picture }],
    accessors: [
      { ...accessor, type: "VEC3" },
      { ...accessor, type: "VEC2", byteOffset: 36 },
    ],
    bufferViews: [{ buffer: 0, byteLength: numbers.length }],
    buffers: [{ byteLength: numbers.length, uri: `data:;base64,${numbers.toString("base64")}` }],
  });
}

async function pick(app, name, buffer) {
  await app.page.setInputFiles("#file-input", { name, mimeType: "", buffer });
}

const shows = async (app, rgb) => (await app.pixels("Game")).count(rgb, 3) > 100;

test("a kit is imported, renamed, saved, and opened in another profile", async ({
  app,
  page,
  browser,
  baseURL,
  viewport,
}, testInfo) => {
  for (const [path, contents] of Object.entries({
    "sign.gltf": gltfOf("Textures/paint.png"),
    "Textures/paint.png": pngOf(GREEN),
    "FBX/sign.fbx": "Kaydara FBX Binary",
  })) {
    mkdirSync(dirname(testInfo.outputPath("Kit", path)), { recursive: true });
    writeFileSync(testInfo.outputPath("Kit", path), contents);
  }
  await app.choose("File", "file.newProject");
  await app.click("new-project/empty");
  await app.dropFolder(testInfo.outputPath("Kit"));
  await expect(page.locator(".toast")).toContainText(/2 files: 1 model, 1 texture.*FBX: /s);
  await app.click("assets/@project/Kit/sign.gltf");
  await app.click("assets/add");
  await app.call("scene.set", await app.call("scene.find", "sign"), { position: [0, 0, 0] });
  expect(await shows(app, GREEN)).toBe(true);

  await app.click("tab/Project");
  await app.click("project/@project/Kit/", { button: "right" });
  await app.click("project/menu/rename");
  await page.keyboard.type("Знаки\n");
  await app.click("project/name");
  await page.keyboard.type("Street\n");
  await app.idle();
  expect(await app.call("scene.save")).toContain('"@project/Знаки/sign.gltf"');

  await pick(app, "paint.png", pngOf(RED));
  await expect(page.locator("#clash li")).toHaveText(["Знаки/Textures/paint.png"]);
  await page.getByRole("button", { name: "Replace" }).click();
  await app.idle();
  expect(await shows(app, RED)).toBe(true);

  await app.call("stored");
  const dialog = await openRecent(page);
  await expect(dialog.locator(".name")).toHaveText(["Street"]);
  await expect(dialog.locator("img")).toHaveAttribute("src", /^data:image\/jpeg/);
  await reload(app);
  const picture = await app.pixels("Game");
  expect(picture.count(RED, 3)).toBeGreaterThan(100);

  const saved = await app.download(() => page.keyboard.press("Control+s"));
  expect(saved.name).toBe("Street.hangar.zip");
  const unpacked = testInfo.outputPath("unpacked");
  execFileSync("python3", ["-m", "zipfile", "-e", saved.path, unpacked]);
  expect(readFileSync(`${unpacked}/files/Знаки/Textures/paint.png`)).toEqual(pngOf(RED));

  const context = await browser.newContext({ baseURL, viewport });
  const friend = new App(await context.newPage());
  await friend.open(await app.call("link"));
  expect(await shows(friend, RED)).toBe(true);
  await friend.call("project.create");
  await pick(friend, saved.name, saved.buffer);
  await expect(friend.page.locator(".toast")).toHaveText("Opened the project Street");
  await friend.idle();
  expect((await friend.pixels("Game")).equals(picture)).toBe(true);
  await context.close();
});

/** Fills the browser's storage as the first release did. It runs in a page of the site. */
async function storeVersion1({ databases, sessionStorage: session }) {
  const { openDB } = await import("./vendor/idb.js");
  Object.assign(sessionStorage, session);
  for (const [name, stores] of Object.entries(databases)) {
    const upgrade = (made) => Object.keys(stores).map((store) => made.createObjectStore(store));
    const database = await openDB(name, 1, { upgrade });
    for (const [store, records] of Object.entries(stores)) {
      for (const { key, value } of records) {
        if (value.blob) value.blob = new Blob([Uint8Array.from(value.blob)]);
        if (value.bytes) value.bytes = Uint8Array.from(value.bytes);
        await database.put(store, value, key);
      }
    }
    database.close();
  }
}

test("what the first release stored comes back as one project", async ({ page }) => {
  const body = '<link rel="icon" href="logo.svg">';
  await page.route("**/empty.html", (route) => route.fulfill({ contentType: "text/html", body }));
  const fixture = JSON.parse(readFileSync(corpus("storage/version-1.json"), "utf8"));
  for (const { value } of fixture.databases["hangar-files"].files) {
    const { file, text } = value.blob;
    value.blob = [...(file ? readFileSync(corpus(file)) : Buffer.from(text))];
  }
  await page.goto("empty.html");
  await page.evaluate(storeVersion1, fixture);

  const app = new App(page);
  await app.open();
  await app.call("stored");
  const databases = () =>
    page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(databases).toEqual(["hangar-blobs", "hangar-texts"]);
  await reload(app);
  await app.click("tab/Project");
  const migrated = [];
  for (const file of fixture.scenesAsSaved) {
    await app.click(`project/scene/${JSON.parse(file).name}`);
    migrated.push(JSON.parse(await app.call("scene.save")));
  }
  expect(await app.call("mods.list")).toHaveLength(3);
  expect(
    await page.evaluate(async () => (await hangar.assets.texture("Textures.lib:ROCK.0")).data[1]),
  ).toBe(240);
  await expect(page.locator(".toast")).toHaveCount(0);

  // Each is what the first release's own scene file of it opens as.
  for (const [at, file] of fixture.scenesAsSaved.entries()) {
    await app.call("scene.load", file);
    await app.idle();
    expect(JSON.parse(await app.call("scene.save"))).toEqual(migrated[at]);
  }
});
