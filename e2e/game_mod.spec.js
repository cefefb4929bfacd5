import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { App, expect, test } from "./support/fixture.js";
import { installWithScripts } from "./support/installs.js";
import { unzipped } from "./support/zips.js";

test.use({ viewport: { width: 1200, height: 760 } });

const TEXTURE = "Textures.lib:STRIPES8888.0";
const PAINT = [10, 240, 130, 255];
const PYRAMID = "v -4 0 -4\nv 4 0 -4\nv 0 0 5\nv 0 9 0\nf 1 4 2\nf 2 4 3\nf 3 4 1\nf 1 2 3\n";

test("a unit is designed with the mouse, and those that are placed follow it", async ({ app }) => {
  await app.choose("File", "file.newUnit");
  await app.click("designer/start/r_l_flyer");
  expect(await app.find("designer/refused")).not.toBeNull();
  await app.click("designer/socket/0");
  await app.click("designer/part/e_tur_lb_cupola");
  expect(await app.find("designer/accepted")).not.toBeNull();
  await app.click("designer/place");
  const [placed] = await app.call("selection.get");
  const unarmed = (await app.call("scene.triangles", placed)).length;

  await app.click("button/unit.design");
  await app.click("designer/place/1");
  await app.click("designer/part/e_gun_ll_launcher");
  expect(await app.find("designer/offence/14%")).not.toBeNull();
  expect((await app.call("scene.triangles", placed)).length).toBeGreaterThan(unarmed);
});

test("a mod with a map, a unit, a model, a repaint and an objective arrives whole", async ({
  app,
  page,
  browser,
}, testInfo) => {
  const game = testInfo.outputPath("game");
  await installWithScripts(app, game);
  await app.dropFolder(game);
  await app.choose("File", "file.newMap");
  await app.click("new-map/create");
  await app.click("button/mission.create");
  const ground = await app.call("terrain.height", [400, 400]);

  await app.click("tab/Logic");
  await app.click("logic/addObjective");
  await app.click("logic/Objective/name");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Find the pyramid\n");

  const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
  const preview = async (ref) => {
    await app.searchAssets(ref.split(/[:/]/).at(-1));
    await app.click(`assets/${ref}`);
    if (!(await app.find("preview/picture"))) await app.click("tab/Preview");
  };
  await preview(TEXTURE);
  const picture = new PNG({ width: 16, height: 16 });
  picture.data.fill(Buffer.from(PAINT));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.click("preview/action/replace"),
  ]);
  await chooser.setFiles(file("paint.png", PNG.sync.write(picture)));

  await preview("UNITS/UNITS/BATTLE/Flyer01.dat");
  await app.click("preview/action/design");
  await app.click("designer/place/0");
  await app.click("designer/remove");
  await app.click("designer/place");
  const design = await app.call("units.info", "@project/Units/Flyer01.dat");
  expect(design.places).not.toEqual(
    (await app.call("units.info", "UNITS/UNITS/BATTLE/Flyer01.dat")).places,
  );

  await page.setInputFiles("#file-input", file("pyramid.obj", Buffer.from(PYRAMID)));
  await app.call("scene.add", "Model", {
    asset: "@project/pyramid.obj",
    position: [400, 400, ground],
  });

  const zip = await app.exportForGame();
  expect(unzipped(zip)).not.toContain("sounds.lib");
  await page.close();

  const elsewhere = new App(await browser.newPage(testInfo.project.use));
  await elsewhere.open();
  await elsewhere.dropFolder(game);
  await elsewhere.page.setInputFiles("#file-input", file(zip.name, readFileSync(zip.path)));
  await elsewhere.call("mission.open", "MISSIONS/Single.02");
  const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
  const nodes = JSON.parse(await elsewhere.call("scene.save")).nodes.flatMap(nodesOf);
  const showing = (pattern) => nodes.find(({ asset }) => pattern.test(asset));

  expect(await elsewhere.call("terrain.height", [400, 400])).toBeCloseTo(ground, 2);
  expect(await elsewhere.call("units.info", showing(/^UNITS\/Flyer01_/).asset)).toEqual(design);
  expect(await elsewhere.call("scene.triangles", showing(/^objects.rlb:pyramid/).id)).toHaveLength(
    4 * 9,
  );
  const corner = (ref) => hangar.assets.texture(ref).then(({ data }) => [...data.slice(0, 4)]);
  expect(await elsewhere.page.evaluate(corner, TEXTURE)).toEqual(PAINT);
  expect(nodes.filter(({ type }) => type === "Objective").map(({ name }) => name)).toContain(
    "Find the pyramid",
  );
  await elsewhere.page.close();
});
