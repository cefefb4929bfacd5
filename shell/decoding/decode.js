/** @import { Decoded } from "./decoded.js" */
import { messageOf } from "../messages.js";
import { decodeSound } from "./sound.js";
import { WorkerQueue } from "./worker_queue.js";

const pictures = new WorkerQueue("picture_worker.js");
const draco = new WorkerQueue("draco_worker.js");

/** @type {((bytes: Uint8Array<ArrayBuffer>) => Promise<Decoded>)[]} In the order of `Codec`. */
const DECODERS = [(bytes) => pictures.run(bytes), decodeSound, (bytes) => draco.run(bytes)];

/**
 * Never rejects: on failure it resolves to the error message.
 * @param {number} codec a `Codec` of src/assets/mounts/file_reader.hpp
 * @param {Uint8Array} bytes valid only until this returns
 * @returns {Promise<Decoded | string>}
 */
export function decode(codec, bytes) {
  return DECODERS[codec](bytes.slice()).catch(messageOf);
}
