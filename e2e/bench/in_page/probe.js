/** Runs before the scripts of the page and of its render worker, and finds their wasm's heap. */
export function watchHeap() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiateStreaming(...args);
    const memory = Object.values(made.instance.exports).find(
      (e) => e instanceof WebAssembly.Memory,
    );
    self.heapMiB ??= () => memory.buffer.byteLength / 2 ** 20;
    return made;
  };
}

/** Runs before the page's own scripts, and watches it from outside: Hangar has no hooks for this. */
export function installProbe() {
  const now = performance.now.bind(performance);
  const realTimeout = setTimeout.bind(window);
  const pause = (ms) => new Promise((resolve) => realTimeout(resolve, ms));
  const waiting = new Map();
  let clock;
  let lastId = 0;
  /** Of the frame that the render worker has. */
  let shown;
  let show;

  const { postMessage } = Worker.prototype;
  function hear({ data }) {
    if (data.type !== "frame") return;
    probe.firstPictureMs ??= now();
    show(data);
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "endFrame") {
      this.addEventListener("message", hear);
      shown = new Promise((resolve) => {
        show = resolve;
      });
    }
    return postMessage.call(this, message, ...rest);
  };

  window.probe = {
    now,

    /** From now on, time passes and frames run only in `step`. */
    async holdClock() {
      const realFrame = requestAnimationFrame.bind(window);
      clock = now();
      performance.now = () => clock;
      window.setTimeout = () => 0;
      window.requestAnimationFrame = (run) => {
        waiting.set(--lastId, run);
        return lastId;
      };
      window.cancelAnimationFrame = (id) => waiting.delete(id);
      await new Promise(realFrame);
      await shown;
    },

    /** One frame of Hangar, a sixtieth of a second on. `drawn` gives the worker's time for it. */
    step() {
      clock += 1000 / 60;
      const last = shown;
      const due = [...waiting.values()];
      waiting.clear();
      for (const run of due) run(clock);
      if (shown === last) throw new Error("The frame published nothing.");
      return { drawn: () => shown.then(({ workerMs }) => workerMs) };
    },

    /** The time of one `step`: on the main thread, on all threads, and up to its last pixel. */
    async timeFrame() {
      const start = now();
      const { drawn } = probe.step();
      const cost = now() - start;
      const allThreads = cost + (await drawn());
      const whole = now() - start;
      await pause(20);
      return { cost, allThreads, whole };
    },

    /** For three.js, which has no worker. */
    waitForPixels(gl) {
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return 0;
    },

    /** Gives a function for the longest wait of a timer since. */
    watchTasks() {
      let longest = 0;
      let last = now();
      const timer = setInterval(() => {
        longest = Math.max(longest, now() - last);
        last = now();
      }, 1);
      return async () => {
        await pause(20);
        clearInterval(timer);
        return longest;
      };
    },

    /** What a canvas shows, as RGBA. */
    pixelsOf(canvas) {
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return new Uint8Array(copy.getImageData(0, 0, width, height).data);
    },
  };
}
