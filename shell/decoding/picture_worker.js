// Decodes PNG, JPEG and WebP. The pixels are read back through WebGL, because a 2D canvas
// premultiplies alpha and so loses the colour of transparent pixels.

/** @type {WebGL2RenderingContext | null} */
let gl = null;

/** @param {ImageBitmap} bitmap */
function pixelsOf(bitmap) {
  if (!gl || gl.isContextLost()) {
    gl = new OffscreenCanvas(1, 1).getContext("webgl2", { antialias: false, depth: false });
  }
  if (!gl) throw new Error("the browser gave no WebGL context to decode it with");
  const { width, height } = bitmap;
  const texture = gl.createTexture();
  const frame = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const rgba = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.deleteFramebuffer(frame);
  gl.deleteTexture(texture);
  bitmap.close();
  if (gl.getError() !== gl.NO_ERROR) {
    throw new Error(`the graphics card would not take a picture of ${width} by ${height}`);
  }
  return { width, height, rgba };
}

addEventListener("message", async ({ data }) => {
  try {
    const bitmap = await createImageBitmap(new Blob([data]), {
      premultiplyAlpha: "none",
      colorSpaceConversion: "none",
    }).catch(() => {
      throw new Error("the picture is damaged: the browser cannot decode it");
    });
    const picture = pixelsOf(bitmap);
    postMessage(picture, { transfer: [picture.rgba.buffer] });
  } catch (error) {
    postMessage(/** @type {Error} */ (error).message);
  }
});
