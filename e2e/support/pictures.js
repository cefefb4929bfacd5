// The picture probes of the calibration install, for any browser.
import { readFileSync } from "node:fs";
import { corpus } from "./fixture.js";

export const { pictures } = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));

/** Runs in the page, and gives the colour at each sample. */
async function photograph({ subject, camera, size, timeMs, light, samples }) {
  const { model, unit, mission, ...pose } = subject;
  await hangar.scene.clear();
  if (model) await hangar.scene.add("Model", { asset: model, ...pose });
  if (unit) await hangar.scene.add("Unit", { asset: unit });
  if (mission) await hangar.mission.open(mission);
  const { data } = await hangar.capture({ camera, size, timeMs, light });
  return samples.map(({ pixel: [x, y] }) => {
    const start = 4 * (Math.floor(y) * size[0] + Math.floor(x));
    return [...data.subarray(start, start + 3)];
  });
}

/** A line for each sample that is not within its tolerance. */
export async function wrongSamples(page, probes = pictures) {
  const wrong = [];
  for (const probe of probes) {
    const colours = await page.evaluate(photograph, probe);
    probe.samples.forEach(({ pixel, rgb, tolerance }, index) => {
      const seen = colours[index];
      if (rgb.every((value, channel) => Math.abs(value - seen[channel]) <= tolerance)) return;
      wrong.push(`${probe.name}: ${seen} at ${pixel}, not ${rgb}. ${probe.trap}`);
    });
  }
  return wrong;
}
