import { expect, test } from "./support/fixture.js";
import { pictures, wrongSamples } from "./support/pictures.js";

test("every picture probe has its known colours", async ({ app, page }) => {
  await app.dropFolder("calibration/install");
  expect(pictures).toHaveLength(42);
  expect(await wrongSamples(page)).toEqual([]);
});

// Small meshes are drawn eight instances at a time, from a table of 512 instances to a row.
test("each of many like objects is drawn once, in its own place and colour", async ({ app }) => {
  const side = 24;
  const colourOf = (at) => [10 * (at % side) + 10, 10 * Math.floor(at / side) + 10, 200];
  const black = [0, 0, 0];
  for (const count of [1, 8, 9, 17, 512, 531]) {
    const boxes = Array.from({ length: count }, (_, at) => ({
      type: "Primitive",
      position: [2 * (at % side) - side + 1, side - 1 - 2 * Math.floor(at / side), 0],
      colour: colourOf(at).map((value) => value / 255),
    }));
    const night = { type: "Environment", zenith: black, horizon: black, ground: black };
    await app.call(
      "scene.load",
      JSON.stringify({ format: "hangar-scene", nodes: [night, ...boxes] }),
    );
    const seen = await app.page.evaluate(async (side) => {
      const { data } = await hangar.capture({
        camera: { eye: [0, 0, 9], target: [0, 0, 0], up: [0, 1, 0], orthoHeight: 2 * side },
        size: [8 * side, 8 * side],
        light: { sceneColour: [1, 1, 1], colour: [0, 0, 0], direction: [0, 0, -1] },
      });
      return Array.from({ length: side * side }, (_, at) => {
        const start = 4 * ((8 * Math.floor(at / side) + 4) * 8 * side + 8 * (at % side) + 4);
        return [...data.subarray(start, start + 3)];
      });
    }, side);
    expect(seen, `${count} boxes`).toEqual(
      seen.map((_, at) => (at < count ? colourOf(at) : black)),
    );
  }
});

test("a picture that is drawn in tiles has no seams", async ({ app }) => {
  const { inside, across } = await app.page.evaluate(async () => {
    const camera = { eye: [3, 6, 3], target: [0, 0, 1] };
    // The tiles meet at column 2048, which is the middle of the picture.
    const { data, width, height } = await hangar.capture({ camera, size: [4096, 300] });
    const step = (column) => {
      let sum = 0;
      for (let at = 4 * column; at < 4 * width * height; at += 4 * width) {
        sum += Math.abs(data[at + 1] - data[at - 3]);
      }
      return sum;
    };
    return { inside: [2045, 2046, 2047, 2049, 2050, 2051].map(step), across: step(2048) };
  });
  expect(Math.max(...inside)).toBeGreaterThan(0);
  expect(across).toBeLessThanOrEqual(1.5 * Math.max(...inside));
});
