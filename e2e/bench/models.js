// Imported models beside three.js: a skinned crowd, and the first picture of a large file.
import { ok } from "node:assert/strict";
import { openPlayer, openThree, play, sceneText, sizeCanvas, timeFrames } from "./tabs.js";

const SIZE = [320, 180];
const DOWN = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];

const stageOf = ({ height, fovDegrees }) => [
  { type: "Light", rotation: DOWN },
  { type: "Camera", position: [0, 0, height], rotation: DOWN, fovDegrees },
];

/** A page of three.js with `models`, and the bytes of one of them as `glb` there and in Hangar. */
async function openBoth(browser, maker) {
  const three = await openThree(browser);
  const base64 = await three.evaluate(async (maker) => {
    window.models = await import("/in_page/three_models.js");
    window.glb = await models[maker]();
    return glb.toBase64();
  }, maker);
  const app = await openPlayer(browser);
  await app.page.evaluate((base64) => {
    window.glb = Uint8Array.fromBase64(base64);
  }, base64);
  return { three, app };
}

export async function measureCrowd(browser) {
  const members = Array.from({ length: 1000 }, (_, at) => ({
    x: 2 * (at % 40) - 39,
    y: 2 * Math.floor(at / 40) - 24,
    time: (at * 0.618) % 1,
  }));
  const crowd = { members, size: SIZE, height: 62, fovDegrees: 50 };
  const { three, app } = await openBoth(browser, "makeCharacter");
  await three.evaluate(async (crowd) => {
    window.rival = await models.openCrowd(glb, crowd);
    probe.step = () => {
      rival.draw();
      return { drawn: () => probe.waitForPixels(rival.renderer.getContext()) };
    };
  }, crowd);
  await app.page.evaluate(() => hangar.files.add([{ path: "one.glb", blob: new Blob([glb]) }]));
  const nodes = members.map(({ x, y, time }) => ({
    type: "Model",
    asset: "@project/one.glb",
    position: [x, y, 0],
    clip: "sway",
    clipTime: time,
  }));
  await play(app, [...nodes, ...stageOf(crowd)], SIZE);

  const [ours, theirs] = await timeFrames([app.page, three], 12);
  const { triangles } = await app.page.evaluate(() => hangar.stats());
  const theirTriangles = await three.evaluate(() => rival.renderer.info.render.triangles);
  ok(triangles >= theirTriangles, `We drew ${triangles} triangles, and they ${theirTriangles}.`);
  return {
    crowdVsThree: theirs.cost / ours.allThreads,
    crowdAllThreadsMs: ours.allThreads,
    crowdWholeMs: ours.whole,
    threeCrowdCostMs: theirs.cost,
    threeCrowdWholeMs: theirs.whole,
  };
}

export async function measureImport(browser) {
  const view = { size: SIZE, height: 6, fovDegrees: 50 };
  const { three, app } = await openBoth(browser, "makeLargeModel");
  const theirs = await three.evaluate((view) => models.timeImport(glb, view), view);
  await sizeCanvas(app.page, SIZE);
  await app.call("scene.load", sceneText(stageOf(view)));
  const ours = await app.page.evaluate(async () => {
    const start = probe.now();
    await hangar.files.add([{ path: "large.glb", blob: new Blob([glb]) }]);
    hangar.scene.add("Model", { asset: "@project/large.glb" });
    await hangar.idle();
    return { ms: probe.now() - start, triangles: hangar.stats().triangles, bytes: glb.length };
  });
  ok(ours.triangles >= theirs.triangles, `We drew only ${ours.triangles} triangles.`);
  return {
    importVsThree: theirs.ms / ours.ms,
    importMs: ours.ms,
    threeImportMs: theirs.ms,
    importMiB: ours.bytes / 2 ** 20,
  };
}
