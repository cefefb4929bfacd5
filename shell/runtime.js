/** @import { Engine } from "./engine.js" */
import { Frames } from "./frames.js";

/** The only way into the engine. It prevents re-entrant calls, and any call after a crash. */
export class Runtime {
  frames = new Frames(
    () => this.#frame(),
    () => this.#waiters.size + this.#tasks > 0,
    () => this.#hooks.drawing(),
  );
  /** @type {Engine | undefined} */
  #engine;
  #inside = false;
  /** @type {Error | undefined} */
  #failure;
  /** @type {Set<() => void>} Resolves the pending `idle` promises. */
  #waiters = new Set();
  /** @type {Set<(failure: Error) => void>} Rejects the pending promises after a crash. */
  #rejecters = new Set();
  #tasks = 0;
  #hooks;

  /**
   * @param {object} hooks
   * @param {() => void} hooks.measure brings the sizes of the canvases up to date
   * @param {() => boolean} hooks.drawing whether the render worker is busy with a frame
   * @param {() => void} hooks.ran called after each call into the engine
   * @param {(failure: Error) => void} hooks.crashed
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {() => Engine} create */
  start(create) {
    try {
      this.#engine = create();
    } catch (error) {
      this.crash(error);
    }
  }

  /**
   * Runs `action` now, or defers it until the engine returns, since the engine's calls to the page
   * can fire events.
   * @param {(engine: Engine) => void} action
   */
  enter(action) {
    if (this.#inside) {
      queueMicrotask(() => this.enter(action));
      return;
    }
    if (!this.#engine || this.#failure) return;
    this.#inside = true;
    try {
      action(this.#engine);
    } catch (error) {
      this.crash(error);
    } finally {
      this.#inside = false;
    }
    this.#hooks.ran();
    this.#checkIdleSoon();
  }

  /**
   * Returns or throws at once if the engine replies at once, and otherwise gives a promise.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {unknown}
   */
  call(name, args = []) {
    /** @type {(() => unknown) | undefined} */
    let outcome;
    let settle = () => {};
    /** @param {() => unknown} given */
    const reply = (given) => {
      outcome = given;
      settle();
    };
    /** @param {unknown} error */
    const refuse = (error) =>
      reply(() => {
        throw error;
      });

    this.enter((engine) => {
      try {
        engine.call(
          name,
          args,
          (value) => reply(() => value),
          (message) => refuse(new Error(message)),
        );
      } catch (error) {
        if (isTrap(error)) throw error;
        refuse(error); // A getter of an argument threw.
      }
    });
    if (this.#failure) throw this.#failure;
    if (outcome) return outcome();
    const replied = this.#promise((resolve) => {
      settle = resolve;
    });
    return this.during(replied.then(() => outcome?.()));
  }

  /**
   * Makes a call that has no result and cannot fail. It is dropped while there is no engine.
   * @param {string} name
   * @param {unknown[]} args
   */
  post(name, args = []) {
    this.enter((engine) => engine.call(name, args, () => {}, console.error));
  }

  /**
   * Keeps `idle` waiting until `task` has ended.
   * @template T
   * @param {Promise<T>} task
   */
  async during(task) {
    this.#tasks++;
    this.frames.reschedule();
    try {
      return await task;
    } finally {
      this.#tasks--;
      this.#checkIdleSoon();
    }
  }

  idle() {
    const idle = this.#promise((resolve) => this.#waiters.add(resolve));
    this.frames.reschedule();
    this.#checkIdleSoon();
    return idle;
  }

  #frame() {
    this.#hooks.measure();
    this.enter((engine) => engine.frame(performance.now() / 1000));
  }

  #checkIdleSoon() {
    if (this.#waiters.size === 0) return;
    queueMicrotask(() => {
      if (this.#waiters.size === 0 || this.#tasks > 0 || this.#failure) return;
      this.#hooks.measure();
      if (!this.#engine?.idle()) return;
      for (const resolve of this.#waiters) resolve();
      this.#waiters.clear();
    });
  }

  /**
   * A promise that a crash rejects.
   * @param {(resolve: () => void) => void} begin
   * @returns {Promise<void>}
   */
  #promise(begin) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#rejecters.add(reject);
      begin(() => {
        this.#rejecters.delete(reject);
        resolve();
      });
    });
  }

  /**
   * Stops the engine for good.
   * @param {unknown} cause
   */
  crash(cause) {
    console.error(cause);
    this.#failure = new Error("Hangar met an internal error and has stopped", { cause });
    for (const reject of this.#rejecters) reject(this.#failure);
    this.#hooks.crashed(this.#failure);
  }
}

/**
 * Whether the wasm itself gave up: a trap, an abort, a full stack or a C++ exception.
 * @param {unknown} error
 */
function isTrap(error) {
  return (
    error instanceof WebAssembly.RuntimeError ||
    error instanceof RangeError ||
    Object.prototype.toString.call(error) === "[object WebAssembly.Exception]"
  );
}
