import { readFileSync } from "node:fs";
import { corpus, expect, Pixels, test } from "./support/fixture.js";

const { pictures } = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));

/** Runs in the page. */
async function photograph({ subject, camera, size, timeMs, light }) {
  const { model, unit, mission, ...pose } = subject;
  await hangar.scene.clear();
  if (model) await hangar.scene.add("Model", { asset: model, ...pose });
  if (unit) await hangar.scene.add("Unit", { asset: unit });
  if (mission) await hangar.mission.open(mission);
  return new Uint8Array((await hangar.capture({ camera, size, timeMs, light })).data);
}

test("every picture probe has its known colours", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  expect(pictures).toHaveLength(42);

  for (const probe of pictures) {
    const picture = new Pixels(...probe.size, await page.evaluate(photograph, probe));
    for (const { pixel, rgb, tolerance } of probe.samples) {
      const seen = picture.at(...pixel);
      const error = Math.max(...seen.map((value, channel) => Math.abs(value - rgb[channel])));
      expect
        .soft(error, `${probe.name}: ${seen} at ${pixel}, not ${rgb}. ${probe.trap}`)
        .toBeLessThanOrEqual(tolerance);
    }
  }
});
