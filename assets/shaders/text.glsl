VARYING vec2 vTexel;
flat VARYING vec4 vColour;

#ifdef VERTEX
layout(location = 0) in vec4 aPixels;
layout(location = 1) in vec2 aTexel;
layout(location = 2) in vec4 aColour;

void main() {
  vec2 offset = quadCorner() * aPixels.zw;
  vTexel = aTexel + offset;
  vColour = aColour;
  gl_Position = pixelToClip(aPixels.xy + offset);
}
#else
uniform sampler2D uTexture0;

void main() {
  float coverage = texture(uTexture0, vTexel / vec2(textureSize(uTexture0, 0))).a;
  fragment = vec4(vColour.rgb, vColour.a * coverage);
}
#endif
