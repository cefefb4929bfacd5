// Decodes one mesh of KHR_draco_mesh_compression at a time, with Google's decoder.

/** @import { Attribute, DecoderModule, Mesh } from "draco3dgltf" */

/**
 * @typedef {Attribute & { unique_id(): number, data_type(): number }} WholeAttribute
 * @typedef {{ new (buffer: ArrayBufferLike): ArrayLike<number>, BYTES_PER_ELEMENT: number }} Numbers
 * @typedef {{
 *   importScripts(url: string): void,
 *   DracoDecoderModule(options: object): Promise<DecoderModule>,
 * }} Scope
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
scope.importScripts("../vendor/draco.js");
const loading = scope.DracoDecoderModule({ locateFile: () => "../vendor/draco.wasm" });

/**
 * @param {DecoderModule} draco
 * @param {Uint8Array} bytes
 * @returns {import("./decoded.js").DracoMesh}
 */
function decodeMesh(draco, bytes) {
  const decoder = new draco.Decoder();
  const input = new draco.DecoderBuffer();
  const mesh = /** @type {Mesh & { num_attributes(): number }} */ (new draco.Mesh());
  input.Init(new Int8Array(bytes.buffer), bytes.length);
  const status = decoder.DecodeBufferToMesh(input, mesh);
  if (!status.ok()) throw new Error(status.error_msg());

  /**
   * @param {number} size in bytes
   * @param {(size: number, address: number) => void} fill
   */
  const copyOut = (size, fill) => {
    const address = draco._malloc(size);
    fill(size, address);
    const copy = draco.HEAPU8.slice(address, address + size);
    draco._free(address);
    return copy.buffer;
  };
  // Read each attribute in its stored type, since Draco's conversion would normalise by its own
  // flag.
  /** @type {Record<number, Numbers>} */
  const arrays = {
    [draco.DT_INT8]: Int8Array,
    [draco.DT_UINT8]: Uint8Array,
    [draco.DT_INT16]: Int16Array,
    [draco.DT_UINT16]: Uint16Array,
    [draco.DT_INT32]: Int32Array,
    [draco.DT_UINT32]: Uint32Array,
    [draco.DT_FLOAT32]: Float32Array,
  };
  const attributes = Array.from({ length: mesh.num_attributes() }, (_, index) => {
    const attribute = /** @type {WholeAttribute} */ (decoder.GetAttribute(mesh, index));
    const type = attribute.data_type();
    const Numbers = arrays[type];
    if (!Numbers) throw new Error("An attribute has a type that glTF does not allow");
    const count = mesh.num_points() * attribute.num_components();
    const stored = copyOut(count * Numbers.BYTES_PER_ELEMENT, (size, address) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, size, address),
    );
    return { id: attribute.unique_id(), values: new Float32Array(new Numbers(stored)) };
  });
  const indices = new Uint32Array(
    copyOut(12 * mesh.num_faces(), (size, address) =>
      decoder.GetTrianglesUInt32Array(mesh, size, address),
    ),
  );
  for (const object of [mesh, input, decoder]) draco.destroy(object);
  return { indices, attributes };
}

addEventListener("message", async ({ data }) => {
  const draco = await loading.catch(reportError);
  if (!draco) return;
  try {
    const mesh = decodeMesh(draco, data);
    const arrays = [mesh.indices, ...mesh.attributes.map(({ values }) => values)];
    postMessage(mesh, { transfer: arrays.map(({ buffer }) => buffer) });
  } catch (error) {
    postMessage(`a Draco mesh is damaged (${/** @type {Error} */ (error).message})`);
  }
});
