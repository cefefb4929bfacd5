/**
 * @import { Runtime } from "../runtime.js"
 * @import { Surface } from "../surface.js"
 * @import { FromWorker, ToWorker } from "./messages.js"
 */

import { element } from "../dom.js";
import { tr } from "../language.js";

// Buffers come in few sizes, so that the next frame finds one that fits.
const BUFFER_STEP = 1 << 16;

/** The page's end of the render worker: commands go out, and each canvas's picture comes back. */
export class Drawing {
  maxTextureSide = 0;
  readsExactly = true;
  /** Whether a frame is with the worker. There is never more than one. */
  busy = false;
  /** @type {Promise<void>} */
  ready;

  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #runtime;
  /** @type {Surface[]} Those that the frame has a picture for. */
  #surfaces = [];
  #publishedAt = 0;
  /** @type {ArrayBuffer[]} A new one is several times slower to fill. */
  #spare = [];

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.ready = new Promise((resolve, reject) => {
      this.#worker.onerror = (event) => {
        if (this.maxTextureSide > 0) runtime.crash(new Error(event.message));
        reject(
          new Error(tr("Its renderer did not load. Check the connection and reload the page.")),
        );
      };
      this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if (data.type === "failed") reject(new Error(tr(data.cause)));
        if (data.type === "ready") resolve();
        this.#receive(data);
      };
    });
  }

  /** @param {Uint8Array} commands in the engine's memory */
  send(commands) {
    const size = Math.ceil(commands.length / BUFFER_STEP) * BUFFER_STEP;
    const at = this.#spare.findIndex((buffer) => buffer.byteLength === size);
    const [buffer] = at < 0 ? [new ArrayBuffer(size)] : this.#spare.splice(at, 1);
    const bytes = new Uint8Array(buffer, 0, commands.length);
    bytes.set(commands);
    this.#post({ type: "commands", bytes }, [buffer]);
  }

  /** @param {Surface} surface is to show what the commands so far have composed */
  present(surface) {
    this.#surfaces.push(surface);
    this.#post({ type: "present" });
  }

  /** Answered by `Engine.finishFrame`. */
  endFrame() {
    this.busy = true;
    this.#publishedAt = performance.now();
    this.#post({ type: "endFrame" });
  }

  /**
   * @param {ToWorker} message
   * @param {Transferable[]} transfer
   */
  #post(message, transfer = []) {
    this.#worker.postMessage(message, transfer);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    const runtime = this.#runtime;
    switch (message.type) {
      case "ready":
        this.maxTextureSide = message.maxTextureSide;
        this.readsExactly = message.readsExactly;
        break;
      case "pixels":
        runtime.enter((engine) => engine.finishPixels(message.request, message.pixels));
        break;
      case "frame": {
        for (const [at, surface] of this.#surfaces.splice(0).entries()) {
          const picture = message.pictures[at];
          if (picture) surface.show(picture);
        }
        this.#spare = message.spare;
        this.busy = false;
        const wholeMs = performance.now() - this.#publishedAt;
        runtime.enter((engine) => engine.finishFrame(message.workerMs, wholeMs));
        break;
      }
      case "contextLost":
      case "contextRestored":
        element("#context-notice").hidden = message.type === "contextRestored";
        runtime.enter((engine) => engine[message.type]());
        break;
    }
  }
}
