// An infinite grid. Values on a plane are linear in screen space once divided by the distance, so
// one full-screen triangle draws it, and the far plane clips it at the horizon.

uniform vec4 uDraw[7];  // Starts with the corners: u / w, v / w, 1 / w and depth.
#define CELL uDraw[3].x
#define HEIGHT uDraw[3].y  // The eye's height; negative if there is no horizon.
#define HALF_WIDTH uDraw[3].z
#define STRENGTHS uDraw[4]  // Opacity of lines 1, 10 and 100 cells apart, and of the axes.
#define U_COLOUR uDraw[5].rgb
#define V_COLOUR uDraw[6].rgb

VARYING vec3 vPlace;

#ifdef VERTEX
void main() {
  vPlace = uDraw[gl_VertexID].xyz;
  gl_Position = vec4(coveringCorner(), uDraw[gl_VertexID].w, 1);
}
#else
void main() {
  vec2 place = vPlace.xy / vPlace.z;
  vec2 across = dFdx(place), down = dFdy(place);
  vec2 pixelsPerUnit = inversesqrt(across * across + down * down + 1e-20);

  // Lines in both directions, at three spacings. They fade out before they get too dense.
  vec3 cells = CELL * vec3(1, 10, 100);
  vec3 gapsU = cells * pixelsPerUnit.x, gapsV = cells * pixelsPerUnit.y;
  vec3 linesU = clamp(HALF_WIDTH + 0.5 - abs(fract(place.x / cells + 0.5) - 0.5) * gapsU, 0.0, 1.0);
  vec3 linesV = clamp(HALF_WIDTH + 0.5 - abs(fract(place.y / cells + 0.5) - 0.5) * gapsV, 0.0, 1.0);
  vec3 room = clamp(min(gapsU, gapsV) / (HALF_WIDTH * 24.0) - 0.15, 0.0, 1.0);
  vec3 lines = max(linesU, linesV) * room * STRENGTHS.xyz;
  float line = max(max(lines.x, lines.y), lines.z);

  vec2 axes = clamp(HALF_WIDTH * 1.5 + 0.5 - abs(place) * pixelsPerUnit, 0.0, 1.0);
  float axis = max(axes.x, axes.y) * STRENGTHS.w;
  vec3 colour = mix(vec3(0.72, 0.76, 0.82), axes.x > axes.y ? V_COLOUR : U_COLOUR,
                    min(axis / max(line, 1e-3), 1.0));
  float haze = HEIGHT < 0.0 ? 1.0 : clamp(HEIGHT * vPlace.z * 8.0 - 0.1, 0.0, 1.0);
  fragment = vec4(colour, max(line, axis) * haze);
}
#endif
