import { expect, test } from "./support/fixture.js";
import { retailScale } from "./support/retail_scale.js";

// These two run in the page.

async function roundTrip(ref) {
  const stored = String(await hangar.assets.bytes(ref));
  await hangar.mission.open(ref);
  const direct = String(await hangar.mission.export()) === stored;
  await hangar.scene.load(await hangar.scene.save());
  return { direct, saved: String(await hangar.mission.export()) === stored };
}

/** The length of a link to the first mission with at least 50 objects, cut down to that many. */
async function linkToFiftyObjects(missions) {
  const below = (id) => hangar.scene.children(id).flatMap((child) => [child, ...below(child)]);
  for (const { ref } of missions) {
    await hangar.mission.open(ref);
    const objects = below().filter((id) => hangar.scene.get(id).type === "MissionObject");
    if (objects.length < 50) continue;
    for (const id of objects.slice(50)) hangar.scene.remove(id);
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

  const missions = await dropped("mission");
  expect(missions).toHaveLength(29);
  for (const { ref } of missions) {
    expect(await page.evaluate(roundTrip, ref), ref).toEqual({ direct: true, saved: true });
  }
  expect(await page.evaluate(linkToFiftyObjects, missions)).toBeLessThan(8000);
});
