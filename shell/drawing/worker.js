// The render worker. It owns the one WebGL2 context, and draws what the engine has encoded.

/** @import { FromWorker, PainterWasm, ToWorker } from "./messages.js" */
import { translatable } from "../language.js";
import { createContext, enableExtensions, finished, readsExactly, takePicture } from "./context.js";

const MOST_SPARE_BUFFERS = 8;
const MOST_SPARE_BYTES = 4 << 20;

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
      translatable(
        "Its renderer, painter.wasm, did not load. Check the connection and reload the page.",
      ),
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
  /** @type {ArrayBuffer[]} */
  const spare = [];
  let busyMs = 0;

  /** @param {Uint8Array<ArrayBuffer>} commands */
  function play(commands) {
    painter.play(commands);
    if (spare.length < MOST_SPARE_BUFFERS && commands.length <= MOST_SPARE_BYTES) {
      spare.push(commands.buffer);
    }
  }

  async function endFrame() {
    const frame = { pictures: pictures.splice(0), spare: spare.splice(0), workerMs: busyMs };
    busyMs = 0;
    await finished(context);
    post(
      { type: "frame", ...frame },
      [...frame.pictures, ...frame.spare].filter((each) => each !== undefined),
    );
  }

  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    const began = performance.now();
    if (data.type === "commands") play(data.bytes);
    if (data.type === "present") pictures.push(takePicture(context));
    busyMs += performance.now() - began;
    if (data.type === "endFrame") endFrame();
  };
  post({ type: "ready", maxTextureSide: painter.maxTextureSide(), readsExactly: exact });
}

start().catch((error) => post({ type: "failed", cause: error.message }));
