// The decoders' results, as web/page/decoded_value.cpp reads them.

export type Picture = { width: number; height: number; rgba: Uint8Array<ArrayBuffer> };
export type Sound = { channels: number; rate: number; samples: Int16Array<ArrayBuffer> };
export type DracoMesh = {
  indices: Uint32Array<ArrayBuffer>;
  attributes: { id: number; values: Float32Array<ArrayBuffer> }[];
};
export type Decoded = Picture | Sound | DracoMesh;
