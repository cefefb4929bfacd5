import config from "./playwright.config.js";
import { App, expect, test } from "./support/fixture.js";
import { Monkey, resetLayout } from "./support/monkey.js";
import { addWorkerScript, contextSwitches, keepContexts } from "./support/render_worker.js";

const ACTIONS = Number(process.env.HANGAR_MONKEY_ACTIONS ?? 300);
const SEED = Number(process.env.HANGAR_MONKEY_SEED ?? 1);
const BLIND = process.env.HANGAR_MONKEY_BLIND === "1";
const ROUND = Math.min(ACTIONS / 3, 500);
/** Shader programs, and the targets of the outline and the previews, are made once and kept. */
const MADE_ON_FIRST_USE = 40;
/** The Preview panel keeps the meshes and textures of the one asset that it showed last. */
const PREVIEWED = { labels: /^(model|terrain|texture)/, most: 8 };

const VIEWPORT = { width: 680, height: 420 };
const { launchOptions } = config.use;
// Drawing on the CPU is most of the time that an action takes, so it gets few pixels and samples.
test.use({
  viewport: VIEWPORT,
  actionTimeout: 0,
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--disable-gpu-compositing"] },
});

/** These two run in the render worker. */
function sampleOnce() {
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter } = gl;
  gl.getParameter = function (name) {
    return name === gl.MAX_SAMPLES ? 0 : getParameter.call(this, name);
  };
}

function drawNothing() {
  const gl = WebGL2RenderingContext.prototype;
  // With no instances, WebGL still checks the call.
  for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      draw.call(this, ...args.with(-1, 0));
    };
  }
}

/** The shapes and the stand-in boxes stay on the GPU once they have been drawn. */
async function drawBuiltIns(app, scene) {
  await app.call("scene.load", scene);
  for (const shape of ["box", "sphere", "cylinder", "cone", "plane"]) {
    await app.call("scene.add", "Primitive", { shape });
  }
  for (const asset of ["", "none.rlb:none.msh"]) await app.call("scene.add", "Model", { asset });
}

/** Back to one small scene, and an interface that shows no assets. */
async function countGpuObjects(app, scene) {
  await drawBuiltIns(app, scene);
  await app.call("scene.load", scene);
  await resetLayout(app);
  await app.page.setViewportSize({ width: 400, height: 300 });
  await app.dropFolder("calibration/install");
  const { gpuObjects, gpuObjectsByLabel } = await app.call("stats");
  await app.page.setViewportSize(VIEWPORT);
  return { total: gpuObjects, byLabel: gpuObjectsByLabel };
}

/** The labels that have more objects than at first, or than the one that first use makes. */
function grown(first, { byLabel }) {
  // A wireframe gives each model edges, and text and labels each have a built-in typeface.
  // The Preview panel and the Designer each keep one render target.
  const before = { ...first.byLabel, edges: byLabel["model indices"], glyphs: 2, preview: 2 };
  const most = (label) =>
    (before[label] ?? 1) + (PREVIEWED.labels.test(label) ? PREVIEWED.most : 0);
  return Object.entries(byLabel).filter(([label, count]) => count > most(label));
}

async function expectToSaveAndLoad(app) {
  const edited = (text) => text.slice(0, text.lastIndexOf('\n  "editor"'));
  await app.call("game.stop");
  const saved = await app.call("scene.save");
  await app.call("scene.load", saved);
  expect(edited(await app.call("scene.save"))).toBe(edited(saved));
}

test(`${ACTIONS} random actions break and leak nothing`, async ({ page, complaints }) => {
  test.setTimeout(180_000 + 1000 * ACTIONS);
  complaints.allow(/CONTEXT_LOST_WEBGL: loseContext/);
  page.on("filechooser", () => {}); // With a listener, the browser opens none.
  page.on("popup", (popup) => {
    // The monkey may have closed it by then.
    setTimeout(() => popup.close({ runBeforeUnload: true }).catch(() => {}), 500);
  });
  await addWorkerScript(page, keepContexts, sampleOnce, ...(BLIND ? [drawNothing] : []));
  const app = new App(page);
  const monkey = new Monkey(app, contextSwitches(page), SEED);
  await app.open();
  const scene = await app.call("scene.save");
  const first = await countGpuObjects(app, scene);
  let last = first;

  while (monkey.done.length < ACTIONS) {
    monkey.mayLoseContext = monkey.done.length < ROUND;
    for (let step = 0; step < ROUND; step++) await monkey.act();
    await expectToSaveAndLoad(app);
    last = await countGpuObjects(app, scene);
    console.log(
      `After ${monkey.done.length} actions: ${last.total} GPU objects, from ${first.total}`,
    );
  }
  console.log(
    monkey.tally.map(({ name, tried, worked }) => `${name} ${worked}/${tried}`).join(", "),
  );
  expect(new Set(monkey.done).size).toBe(16);
  expect(monkey.tally.filter(({ tried, worked }) => tried >= 3 && worked === 0)).toEqual([]);
  expect(last.total).toBeLessThanOrEqual(first.total + MADE_ON_FIRST_USE);
  expect(grown(first, last)).toEqual([]);
  await expect(page.locator("#curtain")).toBeHidden();
});
