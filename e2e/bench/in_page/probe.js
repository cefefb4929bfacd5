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

    /** The time of one `step` up to its last draw call, and up to its last pixel. */
    async timeFrame() {
      const start = now();
      const { gl, drawnAt } = probe.step();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // Waits for it.
      const whole = now() - start;
      await new Promise((resolve) => setTimeout(resolve, 20));
      return { cost: drawnAt - start, whole };
    },

    /** Gives a function for the longest wait of a timer since: `whole`, and without WebGL, `own`. */
    watchTasks() {
      let inGraphics = 0;
      const timed = (call) => {
        const start = now();
        const result = call();
        inGraphics += now() - start;
        return result;
      };
      for (const { prototype } of [WebGL2RenderingContext, OffscreenCanvas]) {
        for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
          // Setting the canvas's size waits for the drawing before it.
          const kind = member.set ? "set" : "value";
          if (typeof member[kind] !== "function" || name === "constructor") continue;
          wrap(member, kind, timed);
          Object.defineProperty(prototype, name, member);
        }
      }
      const longest = { own: 0, whole: 0 };
      let last = now();
      setInterval(() => {
        longest.whole = Math.max(longest.whole, now() - last);
        longest.own = Math.max(longest.own, now() - last - inGraphics);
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
