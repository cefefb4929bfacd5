/** @import { Decoded } from "./decoded.js" */

// An idle worker is stopped after this long, since it holds on to the memory of its largest job.
const IDLE_MS = 20_000;

/**
 * Sends jobs one at a time to a worker, which runs only while it is needed. The worker replies to
 * each job with the decoded data or an error message.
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

  /** @param {Uint8Array<ArrayBuffer>} bytes transferred to the worker, so unusable afterwards */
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
      this.#stop(); // The worker itself may be broken.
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
