/** @import { Runtime } from "./runtime.js" */
import { element } from "./dom.js";

/**
 * The one WebGL2 context, which draws for every canvas.
 * @param {Runtime} runtime hears when it is lost and restored
 */
export function createContext(runtime) {
  if (typeof OffscreenCanvas === "undefined") {
    throw new Error(
      "It draws with WebGL2 on an OffscreenCanvas, which this browser lacks. A current Chrome, Edge, Firefox or Safari has it.",
    );
  }
  const screen = new OffscreenCanvas(1, 1);
  const context = screen.getContext("webgl2", { alpha: false, depth: false, antialias: false });
  if (!context) {
    throw new Error(
      "It needs WebGL2, which this browser does not offer. Switch on hardware acceleration in the browser's settings, update the graphics driver, or try another browser.",
    );
  }

  screen.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Otherwise it is never restored.
    element("#context-notice").hidden = false;
    runtime.enter((engine) => engine.contextLost());
  });
  screen.addEventListener("webglcontextrestored", () => {
    element("#context-notice").hidden = true;
    runtime.enter((engine) => engine.contextRestored());
  });
  return context;
}

/**
 * Takes the picture out of the context's screen buffer; none while the context is lost.
 * @param {WebGL2RenderingContext} context
 */
export function takePicture(context) {
  try {
    const screen = /** @type {OffscreenCanvas} */ (context.canvas);
    return context.isContextLost() ? undefined : screen.transferToImageBitmap();
  } catch {
    return undefined; // It has been lost, and does not know yet.
  }
}
