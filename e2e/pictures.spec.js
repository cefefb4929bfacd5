import { expect, test } from "./support/fixture.js";
import { pictures, wrongSamples } from "./support/pictures.js";

test("every picture probe has its known colours", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  expect(pictures).toHaveLength(42);
  expect(await wrongSamples(page)).toEqual([]);
});
