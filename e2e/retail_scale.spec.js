import { expect, test } from "./support/fixture.js";
import { retailScale } from "./support/retail_scale.js";

// These run in the page.

/** Those of the units whose copy in the designer is not the same to the byte. */
async function changedByDesigner(units) {
  const changed = [];
  for (const { ref } of units) {
    const copy = await hangar.units.design(ref);
    if (String(await hangar.assets.bytes(copy)) !== String(await hangar.assets.bytes(ref)))
      changed.push(ref);
    await hangar.history.undo();
  }
  return changed;
}

async function roundTrip(ref) {
  const stored = String(await hangar.assets.bytes(ref));
  await hangar.mission.open(ref);
  const direct = String(await hangar.mission.export()) === stored;
  await hangar.scene.load(await hangar.scene.save());
  return { direct, saved: String(await hangar.mission.export()) === stored };
}

/** No mission has 50 objects, so the first takes those of the next ones until it does. */
async function linkToFiftyObjects(missions) {
  const objectsOf = ({ type, children = [], ...rest }) =>
    type === "MissionObject" ? [{ type, ...rest }] : children.flatMap(objectsOf);
  let scene;
  const missing = () => 50 - scene.nodes.flatMap(objectsOf).length;
  for (const { ref } of missions) {
    await hangar.mission.open(ref);
    const opened = JSON.parse(await hangar.scene.save());
    const objects = opened.nodes.flatMap(objectsOf).map(({ id, ...object }) => object);
    if (scene) scene.nodes.push(...objects.slice(0, missing()));
    scene ??= opened;
    if (missing() > 0) continue;
    await hangar.scene.load(JSON.stringify(scene));
    await hangar.idle();
    return (await hangar.link()).length;
  }
}

// Each of the many loads draws a frame, which without a GPU costs by the pixel.
test.use({ viewport: { width: 360, height: 240 } });

test("an install of the game's size has no problem, and its missions come back whole", async ({
  app,
  page,
}) => {
  test.slow();
  await app.call("scene.clear");
  await app.dropFolder(retailScale());

  const dropped = async (kind) =>
    (await app.call("assets.list", kind)).filter(({ ref }) => !ref.startsWith("@demo/"));
  expect(await dropped("effect")).toHaveLength(923);
  expect((await dropped("sound")).length).toBeGreaterThanOrEqual(167);
  expect((await dropped("model")).length).toBeGreaterThan(400);
  expect((await app.call("assets.check")).problems).toEqual([]);

  const units = await dropped("unit");
  expect(units).toHaveLength(450);
  expect(await page.evaluate(changedByDesigner, units)).toEqual([]);

  const missions = await dropped("mission");
  expect(missions).toHaveLength(29);
  for (const { ref } of missions) {
    expect(await page.evaluate(roundTrip, ref), ref).toEqual({ direct: true, saved: true });
  }
  expect(await page.evaluate(linkToFiftyObjects, missions)).toBeLessThan(8000);
});
