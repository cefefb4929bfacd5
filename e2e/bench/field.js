// The cost of a frame: the field in Hangar and in three.js, and particles.
import { deepEqual } from "node:assert/strict";
import {
  closeTabs,
  openPlayer,
  openThree,
  pickFolder,
  play,
  sizeCanvas,
  timeFrames,
} from "./tabs.js";

const MODELS = 20;
const SIZE = [320, 180];
/** Edges are sampled differently, so pictures are compared at a size where they count for less. */
const COMPARED = SIZE.map((side) => 4 * side);
const FRAMES = 24;
const refOf = (model) => `field.rlb:unit${model}.msh`;
const about = (axis, angle) => [...axis.map((a) => a * Math.sin(angle / 2)), Math.cos(angle / 2)];

/** Units in a square, and a camera above that sees a quarter of it. */
function fieldOf(count) {
  const spacing = 6;
  const row = Math.ceil(Math.sqrt(count));
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const loop = 20;
  const units = Array.from({ length: count }, (_, index) => ({
    model: Math.floor(random() * MODELS),
    x: ((index % row) - row / 2 + random() / 2) * spacing,
    y: (Math.floor(index / row) - row / 2 + random() / 2) * spacing,
    yaw: random() * 2 * Math.PI,
    frame: random() * loop,
  }));
  const fovDegrees = 50;
  const seenHeight = (row * spacing) / 2 / Math.sqrt(SIZE[0] / SIZE[1]);
  const height = seenHeight / 2 / Math.tan((fovDegrees * Math.PI) / 360);
  const clip = [height / 2, height * 2];
  return { units, loop, size: SIZE, fovDegrees, height, clip, reach: 4, sunElevation: 1.1 };
}

/** The field's camera and sun, over black. */
function stageOf({ height, fovDegrees, clip, sunElevation }) {
  const black = [0, 0, 0];
  const down = (angle) => about([1, 0, 0], -angle);
  return [
    { type: "Environment", sceneColour: black, zenith: black, horizon: black, ground: black },
    { type: "Light", rotation: down(sunElevation), colour: [1, 1, 1], intensity: 1 },
    {
      type: "Camera",
      position: [0, 0, height],
      rotation: down(Math.PI / 2),
      fovDegrees,
      nearClip: clip[0],
      farClip: clip[1],
    },
  ];
}

async function openInHangar(browser, field) {
  const app = await openPlayer(browser);
  await pickFolder(app.page, process.env.HANGAR_FIELD);
  const refs = Array.from({ length: MODELS }, (_, model) => refOf(model));
  const glbs = await app.page.evaluate(async (refs) => {
    await hangar.files.add(picked);
    return Promise.all(
      refs.map((asset) => hangar.exportGlb([hangar.scene.add("Model", { asset })])),
    );
  }, refs);
  const units = field.units.map(({ model, x, y, yaw, frame }) => ({
    type: "Model",
    asset: refOf(model),
    position: [x, y, 0],
    rotation: about([0, 0, 1], yaw),
    frame,
  }));
  return { page: app.page, glbs, playMs: await play(app, [...units, ...stageOf(field)], SIZE) };
}

async function openInThree(browser, way, field, glbs) {
  const page = await openThree(browser);
  await page.evaluate(
    async ([way, field, glbs]) => {
      window.draw = await (await import("/in_page/three_field.js")).openField(
        way,
        JSON.parse(field),
        glbs,
      );
      let ticks = 0;
      probe.step = () => {
        const gl = draw(++ticks / 6).getContext();
        return { drawn: () => probe.waitForPixels(gl) };
      };
    },
    [way, JSON.stringify(field), glbs],
  );
  return page;
}

/** Hangar's next picture at the size for comparing, and how many frames of animation it has played. */
async function ourPicture(page, field) {
  await sizeCanvas(page, COMPARED);
  const { picture, frame } = await page.evaluate(async () => {
    await probe.step().drawn();
    const picture = probe.pixelsOf(document.querySelector("canvas[data-display]"));
    return { picture, ...hangar.scene.get(hangar.scene.children()[0]) };
  });
  return { picture, played: frame - field.units[0].frame + field.loop };
}

/** Runs in three.js's page. */
function theirPictures([played, size]) {
  draw(played).setSize(...size);
  return [played, played + 2.5].map((frames) => probe.pixelsOf(draw(frames).domElement));
}

/** The mean over all channels, from 0 to 255. */
function difference(first, second) {
  if (first.length !== second.length) throw new Error("The pictures differ in size.");
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / first.length;
}

/** They must be much more alike than they are a quarter of a second apart. */
async function checkAgreement(ours, page) {
  const theirs = await page.evaluate(theirPictures, [ours.played, COMPARED]);
  const [same, apart] = theirs.map((picture) => difference(ours.picture, picture));
  if (same < apart / 4) return same;
  throw new Error(`The pictures differ by ${same}, and later by ${apart}.`);
}

export async function measureField(browser) {
  const field = fieldOf(10_000);
  const { page, glbs, playMs } = await openInHangar(browser, field);
  const rivals = [];
  for (const way of ["meshes", "graph", "instances"]) {
    rivals.push(await openInThree(browser, way, field, glbs));
  }
  const [ours, meshes, graph, instances] = await timeFrames([page, ...rivals], FRAMES);
  const stats = await page.evaluate(() => hangar.stats());
  const canvas = page.locator("canvas[data-display]");
  deepEqual(await canvas.evaluate(({ width, height }) => [width, height]), SIZE);
  const drawCallsOf = (rival) => rival.evaluate(() => draw(0).info.render.calls);
  const [meshesDrawCalls, , instancedDrawCalls] = await Promise.all(rivals.map(drawCallsOf));

  const picture = await ourPicture(page, field);
  const differences = await Promise.all(rivals.map((rival) => checkAgreement(picture, rival)));
  await closeTabs(browser);

  const small = await openInHangar(browser, field);
  const large = await openInHangar(browser, fieldOf(100_000));
  const [onefold, tenfold] = await timeFrames([small.page, large.page], FRAMES / 3);
  return {
    fieldVsMeshes: meshes.cost / ours.allThreads,
    fieldVsInstanced: instances.cost / ours.cost,
    fieldVsInstancedAllThreads: instances.cost / ours.allThreads,
    fieldVsInstancedGraph: graph.cost / ours.allThreads,
    wholeFrameVsBest: Math.min(meshes.whole, graph.whole, instances.whole) / ours.whole,
    fieldDrawCalls: stats.drawCalls,
    tenfoldGrowth: tenfold.allThreads / onefold.allThreads,
    fieldCostMs: ours.cost,
    fieldAllThreadsMs: ours.allThreads,
    fieldWholeMs: ours.whole,
    fieldShareInView: 1 - stats.objectsCulled / stats.objectsTested,
    tenfoldAllThreadsMs: tenfold.allThreads,
    meshesCostMs: meshes.cost,
    meshesWholeMs: meshes.whole,
    meshesDrawCalls,
    instancedGraphCostMs: graph.cost,
    instancedGraphWholeMs: graph.whole,
    instancedCostMs: instances.cost,
    instancedWholeMs: instances.whole,
    instancedDrawCalls,
    pictureDifference: Math.max(...differences),
    playAt10000NodesMs: playMs,
  };
}

/** A few fires say how many it takes to make 20,000 particles. */
export async function measureParticles(browser) {
  const burn = async (count) => {
    const app = await openPlayer(browser);
    const field = fieldOf(count);
    const fires = field.units.map(({ x, y }) => ({
      type: "Effect",
      asset: "@demo/effects.rlb:fire",
      position: [x / 3, y / 3, 0],
    }));
    await play(app, [...fires, ...stageOf(field)], SIZE);
    const [times] = await timeFrames([app.page], FRAMES);
    return { ...times, ...(await app.page.evaluate(() => hangar.stats())) };
  };
  const few = await burn(100);
  const { particles, allThreads, whole } = await burn(Math.round((100 * 20_000) / few.particles));
  return { particles, particlesAllThreadsMs: allThreads, particlesWholeMs: whole };
}
