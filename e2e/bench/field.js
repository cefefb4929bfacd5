// The cost of a frame: the field in Hangar and in three.js, and particles.
import { deepEqual } from "node:assert/strict";
import { inPlayer, inTab, pickFolder, sceneText } from "./tabs.js";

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

function sizeCanvas(page, size) {
  const [width, height] = size.map((side) => `${side}px !important`);
  return page.addStyleTag({ content: `canvas[data-display] {width:${width}; height:${height}}` });
}

/** Plays these nodes on a canvas of `SIZE`, with the clock held. Gives the time that Play took. */
async function play(app, nodes) {
  await sizeCanvas(app.page, SIZE);
  await app.call("scene.load", sceneText(nodes));
  return app.page.evaluate(async () => {
    await probe.holdClock();
    const start = probe.now();
    hangar.game.play();
    return probe.now() - start;
  });
}

function timeHangar(page, frames) {
  return page.evaluate(async (frames) => {
    const times = await probe.timeFrames(probe.step, frames);
    const { width, height } = document.querySelector("canvas[data-display]");
    return { ...times, ...hangar.stats(), size: [width, height] };
  }, frames);
}

function inHangar(browser, field, frames) {
  return inPlayer(browser, async (app) => {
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
    const playMs = await play(app, [...units, ...stageOf(field)]);
    const measured = await timeHangar(app.page, frames);
    deepEqual(measured.size, SIZE);

    await sizeCanvas(app.page, COMPARED);
    const { picture, frame } = await app.page.evaluate(() => {
      probe.step();
      const picture = probe.pixelsOf(document.querySelector("canvas[data-display]"));
      return { picture, ...hangar.scene.get(hangar.scene.children()[0]) };
    });
    return {
      ...measured,
      playMs,
      glbs,
      picture,
      played: frame - field.units[0].frame + field.loop,
    };
  });
}

function inThree(browser, way, field, { glbs, played }) {
  return inTab(browser, { width: 400, height: 300 }, async ({ page }) => {
    const imports = {
      three: "/npm/three/build/three.module.js",
      "three/addons/": "/npm/three/examples/jsm/",
    };
    const body = `<script type="importmap">${JSON.stringify({ imports })}</script><body>`;
    await page.route("**/three.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.route("**/three_field.js", (route) =>
      route.fulfill({ path: "e2e/bench/in_page/three_field.js" }),
    );
    await page.route("**/npm/**", (route) =>
      route.fulfill({ path: `node_modules/${route.request().url().split("/npm/")[1]}` }),
    );
    await page.goto("three.html");
    return page.evaluate(
      async ([way, field, glbs, played, frames, compared]) => {
        const draw = await (await import("/three_field.js")).openField(
          way,
          JSON.parse(field),
          glbs,
        );
        let ticks = 0;
        const step = () => ({ gl: draw(++ticks / 6).getContext(), drawnAt: probe.now() });
        const times = await probe.timeFrames(step, frames);
        draw(played).setSize(...compared);
        const later = probe.pixelsOf(draw(played + 2.5).domElement);
        const { domElement, info } = draw(played);
        return {
          ...times,
          drawCalls: info.render.calls,
          picture: probe.pixelsOf(domElement),
          later,
        };
      },
      [way, JSON.stringify(field), glbs, played, FRAMES, COMPARED],
    );
  });
}

/** The mean over all channels, from 0 to 255. */
function difference(first, second) {
  if (first.length !== second.length) throw new Error("The pictures differ in size.");
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / first.length;
}

/** They must be much more alike than they are a quarter of a second apart. */
function checkAgreement(ours, theirs) {
  const [same, apart] = [theirs.picture, theirs.later].map((p) => difference(ours.picture, p));
  if (!(same < apart / 4))
    throw new Error(`The pictures differ by ${same}, and later by ${apart}.`);
  return same;
}

export async function measureField(browser) {
  const field = fieldOf(10_000);
  const ours = await inHangar(browser, field, FRAMES);
  const meshes = await inThree(browser, "meshes", field, ours);
  const graph = await inThree(browser, "graph", field, ours);
  const instances = await inThree(browser, "instances", field, ours);
  const tenfold = await inHangar(browser, fieldOf(100_000), FRAMES / 3);
  return {
    fieldVsMeshes: meshes.cost / ours.cost,
    fieldVsInstanced: instances.cost / ours.cost,
    fieldVsInstancedGraph: graph.cost / ours.cost,
    wholeFrameVsBest: Math.min(meshes.whole, instances.whole) / ours.whole,
    fieldDrawCalls: ours.drawCalls,
    tenfoldGrowth: tenfold.cost / ours.cost,
    fieldCostMs: ours.cost,
    fieldWholeMs: ours.whole,
    fieldShareInView: 1 - ours.objectsCulled / ours.objectsTested,
    tenfoldCostMs: tenfold.cost,
    meshesCostMs: meshes.cost,
    meshesWholeMs: meshes.whole,
    meshesDrawCalls: meshes.drawCalls,
    instancedGraphCostMs: graph.cost,
    instancedGraphWholeMs: graph.whole,
    instancedCostMs: instances.cost,
    instancedWholeMs: instances.whole,
    instancedDrawCalls: instances.drawCalls,
    pictureDifference: Math.max(...[meshes, graph, instances].map((theirs) => checkAgreement(ours, theirs))),
    playAt10000NodesMs: ours.playMs,
  };
}

/** A few fires say how many it takes to make 20,000 particles. */
export async function measureParticles(browser) {
  const burn = (count) =>
    inPlayer(browser, async (app) => {
      const field = fieldOf(count);
      const fires = field.units.map(({ x, y }) => ({
        type: "Effect",
        asset: "@demo/effects.rlb:fire",
        position: [x / 3, y / 3, 0],
      }));
      await play(app, [...fires, ...stageOf(field)]);
      return timeHangar(app.page, FRAMES);
    });
  const few = await burn(100);
  const { particles, cost, whole } = await burn(Math.round((100 * 20_000) / few.particles));
  return { particles, particlesCostMs: cost, particlesWholeMs: whole };
}
