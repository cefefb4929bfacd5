/** Runs before the page's own scripts, and watches it from outside: Hangar has no hooks for this. */
export function installProbe() {
  const now = performance.now.bind(performance);
  const waiting = new Map();
  let memory;
  let gl;
  let clock;
  let lastId = 0;
  let presentedAt;

  /** Puts `instead(original, self)` in the place of a method. */
  function wrap(owner, name, instead) {
    const original = owner[name];
    owner[name] = function (...args) {
      return instead(() => original.apply(this, args), this);
    };
  }
  wrap(WebAssembly, "instantiateStreaming", async (call) => {
    const made = await call();
    memory = Object.values(made.instance.exports).find((e) => e instanceof WebAssembly.Memory);
    return made;
  });
  wrap(OffscreenCanvas.prototype, "transferToImageBitmap", (call, canvas) => {
    presentedAt ??= now();
    probe.firstPictureMs ??= presentedAt;
    gl = canvas.getContext("webgl2");
    return call();
  });

  window.probe = {
    now,
    heapMiB: () => memory.buffer.byteLength / 2 ** 20,

    /** From now on, time passes and frames run only in `step`. */
    async holdClock() {
      const realFrame = requestAnimationFrame.bind(window);
      clock = now();
      performance.now = () => clock;
      window.requestAnimationFrame = (run) => {
        waiting.set(--lastId, run);
        return lastId;
      };
      wrap(window, "cancelAnimationFrame", (call) => {
        waiting.clear();
        call();
      });
      await new Promise(realFrame);
    },

    /** One frame of Hangar, a sixtieth of a second on. Gives the time of its last draw call. */
    step() {
      clock += 1000 / 60;
      presentedAt = undefined;
      const due = [...waiting.values()];
      waiting.clear();
      for (const run of due) run(clock);
      if (presentedAt === undefined) throw new Error("The frame presented nothing.");
      return { gl, drawnAt: presentedAt };
    },

    /** The mean of the middle half of `count` frames, after as many to warm up. */
    async timeFrames(step, count) {
      const costs = [];
      const wholes = [];
      for (let frame = 0; frame < 2 * count; frame++) {
        const start = now();
        const { gl, drawnAt } = step();
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // Waits for it.
        costs.push(drawnAt - start);
        wholes.push(now() - start);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const typical = (times) => {
        const sorted = times.slice(count).sort((a, b) => a - b);
        const middle = sorted.slice(count >> 2, count - (count >> 2));
        return middle.reduce((sum, time) => sum + time) / middle.length;
      };
      return { cost: typical(costs), whole: typical(wholes) };
    },

    /** Gives a function for the longest time since, that a timer had to wait for anything but WebGL. */
    watchTasks() {
      let inGraphics = 0;
      const timed = (call) => {
        const start = now();
        const result = call();
        inGraphics += now() - start;
        return result;
      };
      for (const { prototype } of [WebGL2RenderingContext, OffscreenCanvas]) {
        for (const [name, { value }] of Object.entries(
          Object.getOwnPropertyDescriptors(prototype),
        )) {
          if (typeof value === "function" && name !== "constructor") wrap(prototype, name, timed);
        }
      }
      let longest = 0;
      let last = now();
      setInterval(() => {
        longest = Math.max(longest, now() - last - inGraphics);
        [last, inGraphics] = [now(), 0];
      }, 1);
      return () => new Promise((resolve) => setTimeout(() => resolve(longest), 20));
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
