// The three steps of bloom: extract what is BRIGHT, BLUR it along one axis, ADD it to the picture.

uniform vec4 uDraw[1];
#define REACH uDraw[0].xy
#define THRESHOLD uDraw[0].z
#define INTENSITY uDraw[0].w

VARYING vec2 vUv;

#ifdef VERTEX
void main() {
  gl_Position = vec4(coveringCorner(), 0, 1);
#ifdef ADD
  vUv = uvOfClip(uncropped(gl_Position.xy));
#else
  vUv = uvOfClip(gl_Position.xy);
#endif
}
#else
uniform sampler2D uTexture0;

vec3 at(vec2 offset) { return textureLod(uTexture0, vUv + offset, 0.0).rgb; }

vec3 brightAt(vec2 offset) {
  vec3 colour = at(offset);
  float brightness = max(colour.r, max(colour.g, colour.b));
  return colour * max(brightness - THRESHOLD, 0.0) / (1.0 - THRESHOLD);
}

void main() {
#if defined(BRIGHT)
  vec2 across = REACH * vec2(1, -1);
  fragment = vec4((brightAt(REACH) + brightAt(-REACH) + brightAt(across) + brightAt(-across)) / 4.0, 1);
#elif defined(BLUR)
  vec4 sum = vec4(0);
  for (int tap = -7; tap <= 7; ++tap) {
    float share = float(tap) / 7.0;
    sum += vec4(at(REACH * share), 1) * exp(-3.0 * share * share);
  }
  fragment = sum / sum.a;
#else
  fragment = vec4(at(vec2(0)) * INTENSITY, 1);
#endif
}
#endif
