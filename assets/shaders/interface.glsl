VARYING vec2 vUv;
VARYING vec4 vColour;

#ifdef VERTEX
layout(location = 0) in vec2 aPixel;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aColour;

void main() {
  vUv = aUv;
  vColour = aColour;
  gl_Position = pixelToClip(aPixel);
}
#else
uniform sampler2D uTexture0;

void main() { fragment = vColour * texture(uTexture0, vUv); }
#endif
