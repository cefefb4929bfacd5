// What only a browser can decode. The importers' own logic is tested in tests/assets/importers.
import draco3d from "draco3dgltf";
import { PNG } from "pngjs";
import { expect, test } from "./support/fixture.js";

const refOf = (name) => `@project/${name}`;

/** Drops files, given by name. */
async function drop(app, files) {
  const listed = Object.entries(files).map(([path, contents]) => [
    path,
    [...Buffer.from(contents)],
  ]);
  await app.page.evaluate(async (list) => {
    await hangar.files.add(
      list.map(([path, bytes]) => ({ path, blob: new Blob([Uint8Array.from(bytes)]) })),
    );
  }, listed);
}

/** A glTF whose one triangle is compressed with Draco. */
async function dracoFiles() {
  const draco = await draco3d.createEncoderModule();
  const [mesh, builder, packed] = [
    new draco.Mesh(),
    new draco.MeshBuilder(),
    new draco.DracoInt8Array(),
  ];
  builder.AddFacesToMesh(mesh, 1, Uint32Array.of(0, 1, 2));
  builder.AddFloatAttribute(mesh, draco.POSITION, 3, 3, Float32Array.of(0, 0, 0, 2, 0, 0, 0, 3, 0));
  const byteLength = new draco.Encoder().EncodeMeshToDracoBuffer(mesh, packed);
  const attributes = { POSITION: 0 };
  const extensions = { KHR_draco_mesh_compression: { bufferView: 0, attributes } };
  return {
    "draco.bin": Uint8Array.from({ length: byteLength }, (_, at) => packed.GetValue(at)),
    "draco.gltf": JSON.stringify({
      asset: { version: "2.0" },
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes, extensions }] }],
      accessors: [{ componentType: 5126, count: 3, type: "VEC3" }],
      bufferViews: [{ buffer: 0, byteLength }],
      buffers: [{ uri: "draco.bin", byteLength }],
    }),
  };
}

test("pictures, sounds and Draco are decoded outside the engine", async ({ app }) => {
  const pixels = [200, 100, 50, 3, 9, 8, 7, 0];
  const png = PNG.sync.write(
    Object.assign(new PNG({ width: 1, height: 2 }), { data: Buffer.from(pixels) }),
  );
  const redAs = (type) =>
    app.page.evaluate(async (wanted) => {
      const pen = new OffscreenCanvas(8, 4).getContext("2d");
      pen.fillStyle = "red";
      pen.fillRect(0, 0, 8, 4);
      return [
        ...new Uint8Array(await (await pen.canvas.convertToBlob({ type: wanted })).arrayBuffer()),
      ];
    }, type);
  const silentFrame = Buffer.concat([Buffer.of(0xff, 0xfb, 0x90, 0x64)], 417);
  await drop(app, {
    "clear.png": png,
    "cut.png": png.subarray(0, 36),
    "red.jpg": await redAs("image/jpeg"),
    "red.webp": await redAs("image/webp"),
    "quiet.mp3": Buffer.concat(Array(20).fill(silentFrame)),
    "noise.ogg": "OggS and no more",
    ...(await dracoFiles()),
  });
  const pixelsOf = (name) =>
    app.page.evaluate(async (ref) => [...(await hangar.assets.texture(ref)).data], refOf(name));

  await expect(pixelsOf("cut.png")).rejects.toThrow(/cut\.png: the picture is damaged/);
  expect(await pixelsOf("clear.png")).toEqual(pixels);
  for (const name of ["red.jpg", "red.webp"]) {
    const found = await pixelsOf(name);
    expect(found).toHaveLength(8 * 4 * 4);
    expect(found[0] - found[1]).toBeGreaterThan(240);
  }

  await app.call("sound.play", refOf("quiet.mp3"));
  await expect(app.call("sound.play", refOf("noise.ogg"))).rejects.toThrow(
    /noise\.ogg: the sound is damaged/,
  );

  const id = await app.call("scene.add", "Model", { asset: refOf("draco.gltf") });
  const { max } = await app.call("scene.bounds", id);
  expect(max.map(Math.round).map(Math.abs)).toEqual([2, 0, 3]);
  expect(await app.call("scene.triangles", id)).toHaveLength(9);
});
