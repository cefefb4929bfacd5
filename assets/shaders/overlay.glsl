// What the editor draws over a picture: an OUTLINE, and otherwise flat triangles.

#ifdef OUTLINE
uniform vec4 uDraw[2];
#define RECT uDraw[0]  // Left, top, width and height in pixels.
#define COLOUR uDraw[1].rgb

VARYING vec2 vUv;

#ifdef VERTEX
void main() {
  vUv = quadCorner();
  gl_Position = pixelToClip(RECT.xy + vUv * RECT.zw);
}
#else
uniform sampler2D uTexture0;

float cover(vec2 pixels) {
  return textureLod(uTexture0, vUv + pixels * view.picture.z / RECT.zw, 0.0).r;
}

// Four bilinear samples in a pinwheel pattern cover most of a two-pixel radius.
void main() {
  float inside = cover(vec2(0));
  if (inside == 1.0) discard;
  float around = cover(vec2(1.5, 0.5)) + cover(vec2(-0.5, 1.5)) + cover(vec2(-1.5, -0.5)) +
                 cover(vec2(0.5, -1.5));
  fragment = vec4(COLOUR, min(around * 1.6, 1.0) * (1.0 - inside));
}
#endif

#else
VARYING vec4 vColour;

#ifdef VERTEX
layout(location = 0) in vec2 aPixel;
layout(location = 1) in vec4 aColour;

void main() {
  vColour = aColour;
  gl_Position = pixelToClip(aPixel);
}
#else
void main() { fragment = vColour; }
#endif
#endif
