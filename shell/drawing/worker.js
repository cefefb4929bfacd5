// The render worker. It owns the one WebGL2 context, and draws what the engine has encoded.

/** @import { FromWorker, PainterWasm, ToWorker } from "./messages.js" */
import { createContext, enableExtensions, finished, readsExactly, takePicture } from "./context.js";

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
function post(message, transfer = []) {
  self.postMessage(message, { transfer });
}

/** @returns {Promise<PainterWasm>} */
async function loadWasm() {
  try {
    const { default: instantiate } = await import(new URL("painter.js", import.meta.url).href);
    return await instantiate();
  } catch (cause) {
    throw new Error(
      "Its renderer, painter.wasm, did not load. Check the connection and reload the page.",
      { cause },
    );
  }
}

async function start() {
  const context = createContext();
  const wasm = await loadWasm();
  const exact = readsExactly(context);
  enableExtensions(context);
  const painter = new wasm.Painter(context, (request, pixels) =>
    post(
      { type: "pixels", request, pixels },
      typeof pixels === "string" ? [] : [pixels.data.buffer],
    ),
  );

  context.canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Otherwise it is never restored.
    painter.contextLost();
    post({ type: "contextLost" });
  });
  context.canvas.addEventListener("webglcontextrestored", () => {
    enableExtensions(context);
    painter.contextRestored();
    post({ type: "contextRestored" });
  });

  /** @type {(ImageBitmap | undefined)[]} */
  const pictures = [];
  let busyMs = 0;
  async function endFrame() {
    const frame = { pictures: pictures.splice(0), workerMs: busyMs };
    busyMs = 0;
    await finished(context);
    post(
      { type: "frame", ...frame },
      frame.pictures.filter((picture) => picture !== undefined),
    );
  }

  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    const began = performance.now();
    if (data.type === "commands") painter.play(data.bytes);
    if (data.type === "present") pictures.push(takePicture(context));
    busyMs += performance.now() - began;
    if (data.type === "endFrame") endFrame();
  };
  post({ type: "ready", maxTextureSide: painter.maxTextureSide(), readsExactly: exact });
}

start().catch((error) => post({ type: "failed", cause: error.message }));
