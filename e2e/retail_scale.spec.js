import { expect, test } from "./support/fixture.js";
import { retailScale } from "./support/retail_scale.js";

test("an install of the game's size is dropped and checked without a problem", async ({ app }) => {
  test.slow();
  await app.dropFolder(retailScale());

  const dropped = async (kind) =>
    (await app.call("assets.list", kind)).filter(({ ref }) => !ref.startsWith("@demo/"));
  expect(await dropped("effect")).toHaveLength(923);
  expect((await dropped("sound")).length).toBeGreaterThanOrEqual(167);
  expect((await dropped("model")).length).toBeGreaterThan(400);
  expect((await app.call("assets.check")).problems).toEqual([]);
});
