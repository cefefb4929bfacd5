import { readFileSync } from "node:fs";
import { corpus, expect, Pixels, test } from "./support/fixture.js";

const { pictures } = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));

/** Runs in the page. */
async function photograph({ subject, camera, size, timeMs, light }) {
  const { model, ...pose } = subject;
  await hangar.scene.clear();
  await hangar.scene.add("Model", { asset: model, ...pose });
  return new Uint8Array((await hangar.capture({ camera, size, timeMs, light })).data);
}

test("every picture probe has its known colours", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  const probes = pictures.filter(({ subject }) => subject.model);
  expect(probes.length).toBeGreaterThan(30);

  for (const probe of probes) {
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
