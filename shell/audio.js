// Every browser takes buffers at these rates. A sound at any other is played faster or slower.
const LOWEST_RATE = 8000;
const HIGHEST_RATE = 96000;
// Gain changes are ramped over this time, since a sudden jump makes a click.
const RAMP_SECONDS = 0.015;

/** One playback of a sound. */
class Voice {
  finished = false;
  /** @type {{ source: AudioBufferSourceNode, volume: GainNode, panner: StereoPannerNode } | undefined} */
  #nodes;
  #buffer;
  #loops;
  #pitch;
  #gain = 1;
  #rate = 1;
  #pan = 0;

  /**
   * @param {AudioBuffer} buffer
   * @param {boolean} loops
   * @param {number} pitch the playback rate at which the buffer sounds as it was recorded
   */
  constructor(buffer, loops, pitch) {
    this.#buffer = buffer;
    this.#loops = loops;
    this.#pitch = pitch;
  }

  /** @param {AudioNode} output */
  begin(output) {
    const source = new AudioBufferSourceNode(output.context, {
      buffer: this.#buffer,
      loop: this.#loops,
      playbackRate: this.#rate,
    });
    const volume = new GainNode(output.context, { gain: this.#gain });
    // Upmix to stereo: a centred panner passes stereo unchanged, but makes mono quieter.
    Object.assign(volume, { channelCount: 2, channelCountMode: "explicit" });
    const panner = new StereoPannerNode(output.context, { pan: this.#pan });
    source.connect(volume).connect(panner).connect(output);
    source.addEventListener("ended", () => {
      this.finished = true;
      panner.disconnect();
    });
    source.start();
    this.#nodes = { source, volume, panner };
  }

  /**
   * @param {number} gain
   * @param {number} rate
   * @param {number} pan
   */
  adjust(gain, rate, pan) {
    // These values come from files, and Web Audio throws on anything that is not finite.
    this.#gain = Math.min(Math.max(gain || 0, 0), 1);
    this.#rate = Math.min(Math.max(rate || 1, 1 / 16), 16) * this.#pitch;
    this.#pan = Math.min(Math.max(pan || 0, -1), 1);
    if (!this.#nodes) return;
    const { source, volume, panner } = this.#nodes;
    panner.pan.setTargetAtTime(this.#pan, volume.context.currentTime, RAMP_SECONDS);
    volume.gain.setTargetAtTime(this.#gain, volume.context.currentTime, RAMP_SECONDS);
    source.playbackRate.value = this.#rate;
  }

  stop() {
    this.finished = true;
    if (!this.#nodes) return;
    this.adjust(0, this.#rate / this.#pitch, this.#pan);
    const { source } = this.#nodes;
    source.stop(source.context.currentTime + 4 * RAMP_SECONDS);
  }
}

/**
 * The Web Audio output. It opens at the first sound after a user gesture, since browsers warn about
 * a context created earlier. Until then looping sounds wait, and other sounds are dropped.
 */
export class Speakers {
  /** @type {GainNode | undefined} */
  #output;
  /** @type {Voice[]} */
  #waiting = [];
  #muted = false;

  constructor() {
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
    // A phone interrupts sound for a call, or while another app is in front.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("focus", () => this.#wake());
  }

  /**
   * @param {Int16Array} samples interleaved, and valid only during the call
   * @param {number} channels
   * @param {number} recordedRate frames a second
   * @param {number} gain
   * @param {number} rate
   * @param {number} pan
   * @param {boolean} loops
   */
  play(samples, channels, recordedRate, gain, rate, pan, loops) {
    const sampleRate = Math.min(Math.max(recordedRate, LOWEST_RATE), HIGHEST_RATE);
    const frames = samples.length / channels;
    const length = Math.max(frames, 1);
    const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate });
    for (let channel = 0; channel < channels; channel++) {
      const data = buffer.getChannelData(channel);
      for (let frame = 0; frame < frames; frame++) {
        data[frame] = samples[frame * channels + channel] / 0x8000;
      }
    }
    const voice = new Voice(buffer, loops, recordedRate / sampleRate);
    voice.adjust(gain, rate, pan);
    this.#waiting.push(voice);
    this.#wake();
    if (!this.#output && !loops) voice.stop();
    return voice;
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.#muted = muted;
    const output = this.#output;
    output?.gain.setTargetAtTime(muted ? 0 : 1, output.context.currentTime, RAMP_SECONDS);
  }

  #wake() {
    this.#waiting = this.#waiting.filter((voice) => !voice.finished);
    if (!navigator.userActivation?.hasBeenActive) return;
    if (this.#waiting.length > 0) this.#output ??= this.#open();
    if (!this.#output) return;
    const context = /** @type {AudioContext} */ (this.#output.context);
    if (context.state !== "running") context.resume().catch(() => {}); // The next gesture retries.
    for (const voice of this.#waiting.splice(0)) voice.begin(this.#output);
  }

  #open() {
    const context = new AudioContext();
    const output = new GainNode(context, { gain: this.#muted ? 0 : 1 });
    // Many loud sounds at once would otherwise clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
    output.connect(limiter).connect(context.destination);
    return output;
  }
}
