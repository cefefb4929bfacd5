// What only a real shader can show of imported models: a row of squares, one for each rule.
import { validateBytes } from "gltf-validator";
import { expect, test } from "./support/fixture.js";

test.use({ viewport: { width: 360, height: 240 } });

/**
 * Square N covers x from N to N + 1 and y from 0 to 1, and faces +Z. The clip "rise" lifts the
 * last two into place within a second, one by its joint and one by its morph target.
 * @param {{ orange: string, upwards: string }} pictures Data URIs of one pixel.
 */
function squares({ orange, upwards }) {
  const file = {
    accessors: [],
    bufferViews: [],
    buffers: [],
    meshes: [],
    materials: [],
    nodes: [],
  };
  const data = (type, numbers, more = {}) => {
    const bytes = Buffer.from(
      (more.componentType ? Uint8Array : Float32Array).from(numbers).buffer,
    );
    const uri = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
    const buffer = file.buffers.push({ uri, byteLength: bytes.length }) - 1;
    const bufferView = file.bufferViews.push({ buffer, byteLength: bytes.length }) - 1;
    const count = numbers.length / (Number(type.at(-1)) || 1);
    return file.accessors.push({ bufferView, type, count, componentType: 5126, ...more }) - 1;
  };
  const corners = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1];
  const each = (make) => corners.flatMap((x, at) => (at % 2 ? [] : make(x, corners[at + 1])));
  const all = (...value) => each(() => value);
  const plain = {
    POSITION: data(
      "VEC3",
      each((x, y) => [x - 0.5, y - 0.5, 0]),
    ),
    NORMAL: data("VEC3", all(0, 0, 1)),
    TEXCOORD_0: data(
      "VEC2",
      each((x, y) => [x, 1 - y]),
    ),
  };
  const names = [];
  const add = (name, material, { attributes, targets, ...node } = {}) => {
    const primitive = { attributes: { ...plain, ...attributes }, targets };
    const mesh = file.meshes.push({ primitives: [{ ...primitive, material: names.length }] }) - 1;
    file.materials.push(material);
    file.nodes.push({ mesh, translation: [names.push(name) - 0.5, 0.5, 0], ...node });
  };
  const unlit = (pbrMetallicRoughness, more) => ({
    pbrMetallicRoughness,
    extensions: { KHR_materials_unlit: {} },
    ...more,
  });
  const matt = { pbrMetallicRoughness: { metallicFactor: 0 } };
  const bumped = { ...matt, normalTexture: { index: 1 } };
  const faint = { baseColorFactor: [1, 0, 0, 0.4] };
  const tangents = { TANGENT: data("VEC4", all(1, 0, 0, 1)) };

  add("picture", unlit({ baseColorTexture: { index: 0 } }));
  add("coloured", unlit({}), { attributes: { COLOR_0: data("VEC3", all(0.5, 0, 1)) } });
  add("mirrored", unlit({}), { scale: [-1, 1, 1] });
  add("turned", unlit({}), { rotation: [0, 1, 0, 0] });
  add("masked", unlit(faint, { alphaMode: "MASK" }));
  add("blended", unlit(faint, { alphaMode: "BLEND" }));
  add("metal", { pbrMetallicRoughness: { roughnessFactor: 0 } });
  add("roughMetal", {});
  add("matt", matt);
  add("back", { ...matt, doubleSided: true }, { rotation: [0, 1, 0, 0] });
  add("bumped", bumped);
  add("tangents", bumped, { attributes: tangents });
  add("mirroredBump", bumped, { attributes: tangents, scale: [-1, 1, 1] });
  const morphed = names.length;
  add("morphed", unlit({}), {
    targets: [{ POSITION: data("VEC3", all(0, 5, 0)) }],
    translation: [morphed + 0.5, -4.5, 0],
  });
  add("skinned", unlit({}), {
    skin: 0,
    attributes: {
      JOINTS_0: data("VEC4", all(1, 0, 0, 0), { componentType: 5121 }),
      WEIGHTS_0: data("VEC4", all(1, 0, 0, 0)),
    },
  });
  const x = names.length - 0.5;
  const joint = file.nodes.push({ translation: [x, -5, 0] }) - 1;
  const input = data("SCALAR", [0, 1]);
  const rise = {
    name: "rise",
    samplers: [
      { input, output: data("SCALAR", [0, 1]) },
      { input, output: data("VEC3", [x, -5, 0, x, 0.5, 0]) },
    ],
    channels: [
      { sampler: 0, target: { node: morphed, path: "weights" } },
      { sampler: 1, target: { node: joint, path: "translation" } },
    ],
  };
  const text = JSON.stringify({
    ...file,
    asset: { version: "2.0" },
    scenes: [{ nodes: [...file.nodes.keys()] }],
    skins: [{ joints: [0, joint] }],
    animations: [rise],
    images: [{ uri: orange }, { uri: upwards }],
    textures: [{ source: 0 }, { source: 1 }],
  });
  return { names, text };
}

test("imported surfaces are shaded, deformed and exported as glTF says", async ({ app, page }) => {
  const pictureOf = (colour) =>
    page.evaluate((fillStyle) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
      Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, 1, 1);
      return canvas.toDataURL();
    }, colour);
  const { names, text } = squares({
    orange: await pictureOf("rgb(200 100 30)"),
    upwards: await pictureOf("rgb(128 218 218)"),
  });
  const asset = await page.evaluate(async (text) => {
    await hangar.files.add([{ path: "squares.gltf", blob: new Blob([text]) }]);
    return (await hangar.assets.list("model")).find(({ ref }) => ref.endsWith(".gltf")).ref;
  }, text);
  expect(await app.call("assets.info", asset)).toEqual({
    triangles: 2 * names.length,
    clips: [{ name: "rise", duration: 1 }],
  });
  await app.call("scene.clear");
  const black = [0, 0, 0];
  await app.call("scene.add", "Environment", { zenith: black, horizon: black, ground: black });
  const id = await app.call("scene.add", "Model", { asset, clip: "rise" });

  /** The middle of each square, lit from 45° above. */
  const look = (sceneColour = black) =>
    page.evaluate(
      async ([names, sceneColour]) => {
        const x = names.length / 2;
        const { data, width } = await hangar.capture({
          camera: { eye: [x, -5, 0.5], target: [x, 0, 0.5], orthoHeight: 1 },
          size: [8 * names.length, 8],
          light: { sceneColour, direction: [0, Math.SQRT1_2, -Math.SQRT1_2], colour: [1, 1, 1] },
        });
        const at = (index) => [...data.subarray(4 * (4 * width + 8 * index + 4))].slice(0, 3);
        return Object.fromEntries(names.map((name, index) => [name, at(index)]));
      },
      [names, sceneColour],
    );
  const near = (colour) => colour.map((value) => expect.closeTo(value, -0.8));
  const grey = (value) => near([value, value, value]);

  expect(await look()).toEqual({
    picture: near([200, 100, 30]),
    coloured: near([188, 0, 255]),
    mirrored: grey(255),
    turned: black,
    masked: black,
    blended: near([102, 0, 0]),
    metal: grey(0),
    roughMetal: grey(181), // 126 with only one bounce.
    // In sRGB, about cos 45°, and then about all of the light.
    matt: grey(216),
    back: grey(216),
    bumped: grey(252),
    tangents: grey(252),
    mirroredBump: grey(252),
    morphed: black,
    skinned: black,
  });
  await app.call("scene.set", id, { clipTime: 1 });
  expect(await look([0.5, 0.5, 0.5])).toMatchObject({
    metal: grey(128),
    morphed: grey(255),
    skinned: grey(255),
  });

  const { issues, info } = await validateBytes(new Uint8Array(await app.call("exportGlb")));
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  expect(info).toMatchObject({ animationCount: 1, hasSkins: true, hasMorphTargets: true });
});
