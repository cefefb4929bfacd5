// Exports are judged by Khronos' validator and by three.js, and against the corpus' own figures.
import { readFileSync } from "node:fs";
import { validateBytes } from "gltf-validator";
import { AnimationMixer, Box3, LoopOnce, Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { corpus, expect, test } from "./support/fixture.js";
import { openTab } from "./support/storage.js";

const expected = JSON.parse(readFileSync(corpus("calibration/expected.json"), "utf8"));

/** View 4 is the cockpit, which no Model shows. */
const canBeShown = ({ box, lod }) => box && lod < 4;

async function expectValid(bytes, name) {
  const { issues } = await validateBytes(new Uint8Array(bytes));
  const errors = issues.messages.filter(({ severity }) => severity === 0);
  expect(errors, name).toEqual([]);
}

/** Node cannot decode pictures, so those are left to the validator. */
function load(bytes) {
  const blankTextures = () => ({ name: "blank", loadTexture: async () => new Texture() });
  return new GLTFLoader().register(blankTextures).parseAsync(new Uint8Array(bytes).buffer, "");
}

/** The bounds of every vertex, turned back from Y up to Z up. */
function expectBounds(object, wanted, name) {
  object.updateMatrixWorld(true);
  const { min, max } = new Box3().setFromObject(object, true);
  const found = [min.x, -max.z, min.y, max.x, -min.z, max.y];
  const worst = Math.max(...[...wanted.min, ...wanted.max].map((at, i) => Math.abs(at - found[i])));
  expect(worst, `${name}: ${found} against ${JSON.stringify(wanted)}`).toBeLessThan(0.01);
}

function trianglesOf(object) {
  let corners = 0;
  object.traverse(({ geometry }) => {
    corners += geometry ? (geometry.index ?? geometry.attributes.position).count : 0;
  });
  return corners / 3;
}

function exportAlone(page, type, props) {
  return page.evaluate(
    async ([type, props]) => {
      hangar.scene.clear();
      return hangar.exportGlb([hangar.scene.add(type, props)]);
    },
    [type, props],
  );
}

test.describe("the calibration set", () => {
  test.use({ viewport: { width: 360, height: 240 } });
  test.beforeEach(({ app }) => app.dropFolder("calibration/install"));

  test("every model is valid, and has the bounds of each of its poses", async ({ page }) => {
    for (const { model, poses } of expected.models) {
      for (const { box, triangles, ...pose } of poses.filter(canBeShown)) {
        const name = `${model} ${JSON.stringify(pose)}`;
        const bytes = await exportAlone(page, "Model", { asset: model, ...pose });
        await expectValid(bytes, name);
        const { scene } = await load(bytes);
        expectBounds(scene, box, name);
        expect(trianglesOf(scene), name).toBe(triangles);
      }
    }
  });

  test("an animation goes through the model's own poses", async ({ app, page }) => {
    const animated = expected.models.filter(({ frameCount }) => frameCount > 1);
    expect(animated.length).toBeGreaterThan(3);
    for (const { model, frameCount } of animated) {
      const turned = { position: [3, -7, 2], rotation: [0.5, 0.5, 0.5, 0.5], scale: [2, 2, 2] };
      const bytes = await exportAlone(page, "Model", { asset: model, lod: 0, speed: 4, ...turned });
      const { scene, animations } = await load(bytes);
      const [id] = await app.call("scene.children");
      for (let frame = 0; frame < frameCount; frame++) {
        const mixer = new AnimationMixer(scene);
        for (const clip of animations) {
          mixer.clipAction(clip).setLoop(LoopOnce).play().clampWhenFinished = true;
        }
        mixer.setTime(frame / 4);
        await app.call("scene.set", id, { frame });
        expectBounds(scene, await app.call("scene.bounds", id), `${model} at frame ${frame}`);
      }
    }
  });

  test("units keep their parts on their sockets", async ({ page }) => {
    for (const { unit, box, triangles } of expected.units.filter(({ box }) => box)) {
      const bytes = await exportAlone(page, "Unit", { asset: unit });
      await expectValid(bytes, unit);
      const { scene } = await load(bytes);
      expectBounds(scene, box, unit);
      expect(trianglesOf(scene), unit).toBe(triangles);
    }
  });
});

test("the File menu exports the demo world with its terrain, textures and animation", async ({
  context,
}) => {
  const app = await openTab(context, "./?example=world");
  const { name, buffer } = await app.download(() => app.choose("File", "file.exportScene"));
  expect(name).toMatch(/\.glb$/);
  await expectValid(buffer, name);

  const { scene, animations, parser } = await load(buffer);
  expect(parser.json.images.length).toBeGreaterThan(5);
  expect(animations[0].tracks.length).toBeGreaterThan(5);
  const exported = new Map();
  scene.traverse((object) => exported.set(object.userData.name, object));
  const placed = await app.page.evaluate(() => {
    const below = (id) => hangar.scene.children(id).flatMap((child) => [child, ...below(child)]);
    const nodes = below().map((id) => hangar.scene.get(id));
    return nodes
      .filter(({ type }) => ["Terrain", "MissionObject"].includes(type))
      .filter(({ name }) => nodes.filter((other) => other.name === name).length === 1)
      .map(({ id, name, type }) => ({ name, type, box: hangar.scene.bounds(id) }));
  });
  expect(new Set(placed.map(({ type }) => type)).size).toBe(2);
  for (const { name, box } of placed) expectBounds(exported.get(name), box, name);
});
