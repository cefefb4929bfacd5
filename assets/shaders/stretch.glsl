// One picture, stretched over another.

VARYING vec2 vUv;

#ifdef VERTEX
void main() {
  gl_Position = vec4(coveringCorner(), 0, 1);
  vUv = uvOfClip(gl_Position.xy);
}
#else
uniform sampler2D uTexture0;

void main() { fragment = textureLod(uTexture0, vUv, 0.0); }
#endif
