/** @import { Decoded } from "./decoded.js" */

// A worker keeps the memory of its largest job.
const IDLE_MS = 20_000;

/**
 * Hands jobs one at a time to a worker, which runs only while it is needed. The worker answers each
 * with what it has decoded, or with the cause of its failure.
 */
export class WorkerQueue {
  #script;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #idleTimer = 0;

  /** @param {string} script in this folder */
  constructor(script) {
    this.#script = new URL(script, import.meta.url);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes which it takes away */
  run(bytes) {
    const job = this.#last.then(() => this.#send(bytes));
    this.#last = job.then(
      () => {},
      () => {},
    );
    return job;
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {Promise<Decoded>}
   */
  async #send(bytes) {
    clearTimeout(this.#idleTimer);
    this.#worker ??= new Worker(this.#script);
    const worker = this.#worker;
    /** @type {Decoded | string} */
    const answer = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve("its decoder did not load; check the connection and reload the page");
      };
      worker.postMessage(bytes, [bytes.buffer]);
    });
    if (typeof answer === "string") {
      this.#stop(); // It may be what is broken.
      throw new Error(answer);
    }
    this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
    return answer;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
