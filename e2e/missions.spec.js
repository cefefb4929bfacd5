import { readFileSync } from "node:fs";
import { corpus, expect, test } from "./support/fixture.js";
import { reload } from "./support/storage.js";
import { unzipped } from "./support/zips.js";

const MISSION = "MISSIONS/Single.01/data.tma";

/** Name, owner and place of each of the mission's objects, in order of name. */
function objectsOf(page) {
  return page.evaluate(() => {
    const below = (id) => hangar.scene.children(id).flatMap((child) => [child, ...below(child)]);
    return below()
      .map((id) => hangar.scene.get(id))
      .filter(({ type }) => type === "MissionObject")
      .map(({ name, parent, position, scale }) => {
        return { name, in: hangar.scene.get(parent).name, position, scale };
      })
      .sort((a, b) => a.name.localeCompare(b.name));
  });
}

/** Looks straight down on a node, and gives a page pixel of its top. */
async function hoverOver(app, name) {
  const { min, max } = await app.call("scene.bounds", await app.call("scene.find", name));
  const top = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, max[2]];
  const eye = [top[0], top[1], top[2] + 60];
  await app.call("view.look", { eye, target: top, up: [0, 1, 0], orthoHeight: 60 });
  return app.call("view.project", top);
}

test.use({ viewport: { width: 1280, height: 760 } });

test.beforeEach(async ({ app }) => {
  await app.dropFolder("calibration/install");
  await app.click(`missions/${MISSION}`);
});

test("objects are moved, duplicated and deleted with the mouse, and the export has just that", async ({
  app,
  page,
}, testInfo) => {
  await expect(page.locator("#scene-title")).toHaveText("Настройка (calibration)");
  const before = await objectsOf(page);
  const arrow = before.find(({ name }) => name === "Arrow");
  const hero = before.find(({ name }) => name === "Герой");

  await page.mouse.click(...(await hoverOver(app, "Arrow")));
  const [x, y] = await app.call("view.project", arrow.position);
  await page.mouse.move(x + 55, y);
  await page.mouse.down();
  await page.mouse.move(x + 115, y, { steps: 2 });
  await page.mouse.up();
  await app.idle();
  const [moved] = await app.call("selection.get");
  const { name, position } = await app.call("scene.get", moved);
  expect(name).toBe("Arrow");
  expect(position[0]).toBeGreaterThan(arrow.position[0] + 4);

  await app.choose("Edit", "edit.duplicate");
  await page.mouse.click(...(await hoverOver(app, "Герой")));
  await app.choose("Edit", "edit.delete");
  await app.click("tab/Problems");
  await app.click("problems/Plr");
  expect(await app.call("selection.get")).toEqual([await app.call("scene.find", "Plr")]);

  unzipped(await app.exportForGame(), testInfo.outputPath("game"));
  const buffer = readFileSync(testInfo.outputPath("game", MISSION));
  await page.evaluate(
    ([path, bytes]) => hangar.files.add([{ path, blob: new Blob([new Uint8Array(bytes)]) }]),
    [MISSION, [...buffer]],
  );
  await app.click("tab/Missions");
  await app.click(`missions/${MISSION}`);

  const wanted = before.filter((object) => object !== hero && object !== arrow);
  wanted.push({ ...arrow, position }, { ...arrow, position, name: "Arrow 2" });
  expect(await objectsOf(page)).toEqual(wanted.sort((a, b) => a.name.localeCompare(b.name)));
});

test("the inspector changes owners, properties and relations, and a zip holds the result", async ({
  app,
  page,
}, testInfo) => {
  await app.call("selection.set", [await app.call("scene.find", "Герой")]);
  await app.click("inspector/owner");
  await app.click("inspector/owner/Враги");
  expect((await objectsOf(page)).find(({ name }) => name === "Герой").in).toBe("Враги");

  const exported = async () =>
    Buffer.from(await page.evaluate(async () => [...(await hangar.mission.export())]));
  const changedBytes = async (edit) => {
    const before = await exported();
    await edit();
    return (await exported()).filter((byte, at) => byte !== before[at]).length;
  };
  const typeLife = async () => {
    await app.click("inspector/life");
    await page.keyboard.type("0.5\n");
    await app.idle();
  };
  expect(await changedBytes(typeLife)).toBe(1);
  await app.click("hierarchy/Plr");
  const ally = async () => {
    await app.click("inspector/relation/Враги");
    await app.click("inspector/relation/Враги/Allied");
  };
  expect(await changedBytes(ally)).toBe(2);

  const edited = await exported();
  await app.call("stored");
  await reload(app);
  expect(await exported()).toEqual(edited);

  const row = "export/Настройка (calibration)";
  const zip = await app.exportForGame(async () => {
    await app.click(row);
    await app.click(`${row}/A new mission`);
  });
  const folder = testInfo.outputPath("game");
  unzipped(zip, folder);
  expect(readFileSync(`${folder}/MISSIONS/Single.02/data.tma`)).toEqual(await exported());
  expect(readFileSync(`${folder}/MISSIONS/Single.02/sky.ske`)).toEqual(
    readFileSync(corpus("calibration/install/MISSIONS/Single.01/sky.ske")),
  );

  const halfTyped = await app.exportForGame(async () => {
    await app.click(`${row}/folder`);
    await page.keyboard.press("Control+a");
    await page.keyboard.type("Multi.04");
  });
  expect(unzipped(halfTyped)).toContain("MISSIONS/Multi.04/data.tma");
});

test("a unit dragged in from the assets joins the mission, on the ground", async ({
  app,
  page,
}) => {
  const spot = [50, 30, 12];
  await app.call("view.look", { eye: [50, 0, 50], target: spot });
  await app.click("tab/Assets");
  await app.click("assets/search");
  await page.keyboard.type("flyer");
  await page.mouse.move(...(await app.placeOf("assets/UNITS/UNITS/BATTLE/Flyer01.dat")));
  await page.mouse.down();
  await page.mouse.move(...(await app.call("view.project", spot)), { steps: 3 });
  await app.idle();
  await page.mouse.up();
  await app.idle();

  const [added] = await app.call("selection.get");
  const { type, parent } = await app.call("scene.get", added);
  expect([type, parent]).toEqual(["MissionObject", await app.call("scene.find", "Plr")]);
  expect((await app.call("scene.bounds", added)).min[2]).toBeCloseTo(spot[2], 1);
});
