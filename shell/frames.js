// A fallback timer, since a visible window may get no animation frames (an iframe scrolled out of
// view, for example).
const FALLBACK_MS = 500;
// A busy GPU holds animation frames back, and the simulation must not wait for it.
const TICK_MS = 20;

/** Merges any number of requests into one frame, timed by whichever of our windows is visible. */
export class Frames {
  /** @type {Set<Window>} */
  #windows = new Set();
  #wanted = false;
  #cancel = () => {};
  #draw;
  #awaited;
  #drawing;

  /**
   * @param {() => void} draw
   * @param {() => boolean} awaited whether a frame is needed even if nobody would see it
   * @param {() => boolean} drawing whether the GPU is busy with our last frame
   */
  constructor(draw, awaited, drawing) {
    this.#drawing = drawing;
    this.#draw = draw;
    this.#awaited = awaited;
    this.follow(window);
  }

  /** @param {Window} view */
  follow(view) {
    this.#windows.add(view);
    view.document.addEventListener("visibilitychange", () => this.reschedule());
    view.addEventListener("pagehide", () => {
      if (view !== window) this.#windows.delete(view);
      this.reschedule();
    });
  }

  request() {
    if (this.#wanted) return;
    this.#wanted = true;
    this.reschedule();
  }

  /** Call this when `awaited` turns true. */
  reschedule() {
    this.#cancel();
    if (!this.#wanted) return;
    const run = () => {
      this.#cancel();
      this.#wanted = false;
      this.#draw();
    };
    const view = [...this.#windows].find(
      (each) => !each.closed && each.document.visibilityState === "visible",
    );
    const animation = view?.requestAnimationFrame(run) ?? 0;
    const timer = this.#awaited() ? setTimeout(run, view ? FALLBACK_MS : 0) : undefined;
    const tick = view && setTimeout(() => this.#drawing() && run(), TICK_MS);
    this.#cancel = () => {
      clearTimeout(tick);
      view?.cancelAnimationFrame(animation);
      clearTimeout(timer);
    };
  }
}
