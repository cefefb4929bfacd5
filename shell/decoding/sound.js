/** @import { Sound } from "./decoded.js" */
import { tr } from "../language.js";

const RATE = 44_100;
const FRAMES_IN_A_TASK = 1 << 19;

/** @param {AudioBuffer} buffer */
function mixToStereo(buffer) {
  const context = new OfflineAudioContext(2, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/**
 * Called on the main thread, since workers lack Web Audio. The browser decodes on its own thread.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<Sound>}
 */
export async function decodeSound(bytes) {
  const decoded = await new OfflineAudioContext(1, 1, RATE)
    .decodeAudioData(bytes.buffer)
    .catch(() => {
      throw new Error(tr("the sound is damaged, or in a coding that this browser lacks"));
    });
  const buffer = decoded.numberOfChannels > 2 ? await mixToStereo(decoded) : decoded;
  const channels = buffer.numberOfChannels;
  const samples = new Int16Array(buffer.length * channels);
  for (let first = 0; first < buffer.length; first += FRAMES_IN_A_TASK) {
    if (first > 0) await new Promise((resolve) => setTimeout(resolve));
    const end = Math.min(first + FRAMES_IN_A_TASK, buffer.length);
    for (let channel = 0; channel < channels; channel++) {
      const data = buffer.getChannelData(channel);
      for (let frame = first; frame < end; frame++) {
        samples[frame * channels + channel] = Math.max(-1, Math.min(data[frame], 1)) * 0x7fff;
      }
    }
  }
  return { channels, rate: RATE, samples };
}
