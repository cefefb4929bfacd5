// What the render worker asks of WebGL itself. The drawing is in web/worker/.

import { translatable } from "../language.js";

/** The one WebGL2 context, which draws for every canvas. */
export function createContext() {
  const options = { alpha: false, depth: false, antialias: false };
  const context = self.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("webgl2", options);
  if (!context) {
    throw new Error(
      translatable(
        "It needs WebGL2 in a worker, which this browser does not offer. Switch on hardware acceleration in the browser's settings, update the graphics driver, or try a current Chrome, Edge, Firefox or Safari.",
      ),
    );
  }
  return context;
}

/** @param {WebGL2RenderingContext} context new, or just restored */
export function enableExtensions(context) {
  // Shaders then link on threads of their own, until one is first used.
  context.getExtension("KHR_parallel_shader_compile");
  // Metal and Direct3D take a flat varying from a triangle's first vertex, and emulating OpenGL's
  // last one is slow. Ours are the same at all three.
  const extension = context.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * Whether pixels are read as they are. Some browsers add noise, against fingerprinting.
 * @param {WebGL2RenderingContext} gl with nothing bound, as it is left
 */
export function readsExactly(gl) {
  const side = 32;
  const written = crypto.getRandomValues(new Uint8Array(4 * side * side));
  const read = new Uint8Array(written.length);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, written);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, read);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return read.every((byte, at) => byte === written[at]);
}

/**
 * Takes the picture out of the screen buffer; none while the context is lost.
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

/**
 * Waits until the GPU has done all that it was given, or the context is lost.
 * @param {WebGL2RenderingContext} gl
 */
export async function finished(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  while (gl.isSync(fence) && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  if (gl.isSync(fence)) gl.deleteSync(fence);
}
