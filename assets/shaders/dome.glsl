// The game's sky. The dome is a spherical cap around the eye, with five rings of 16 vertices.
// CLOUDS are the same cap lowered, and BODY is a sprite for the sun or moon.

uniform vec4 uDraw[15];
#define CELL uDraw[0]
#define TINT uDraw[1]
#define TOWARDS uDraw[2].xyz  // BODY: the direction to the sun or moon.
#define HALF_SIZE uDraw[3].xy  // BODY: its half size in clip space.
// The dome's top colour. The upper, middle and horizon bands follow, each north, east, south, west.
#define ZENITH uDraw[2]

VARYING vec2 vUv;
VARYING vec4 vColour;
VARYING vec4 vExtra;  // CLOUDS: added light, and visibility through fog. BODY: its direction.

#ifdef VERTEX
const float RADIUS = 34142.1, HEIGHT = 10000.0;

vec4 toClip(vec3 direction) {
  return vec4(vec2(dot(direction, view.right.xyz), dot(direction, view.up.xyz)) / skySpread(), 0,
              dot(direction, view.forward.xyz));
}

vec4 colourAt(int ring, int spoke) {
  if (ring < 2) return ZENITH;
  if (ring == 5) return vec4(view.fogColour.rgb, 1);
  int band = 3 + 4 * (ring - 2), quarter = spoke / 4;
  return mix(uDraw[band + quarter % 4], uDraw[band + (quarter + 1) % 4], float(spoke % 4) / 4.0);
}

void main() {
  int corner = gl_VertexID % 6, quad = gl_VertexID / 6;
  ivec2 across = ivec2(0x32 >> corner, 0x2C >> corner) & 1;
  vColour = TINT;
  vExtra = vec4(0);
#ifdef BODY
  vec4 centre = toClip(TOWARDS);
  vec2 offset = (vec2(across) * 2.0 - 1.0) * HALF_SIZE * centre.w;
  gl_Position = cropped(centre + vec4(offset, 0, 0));
  vUv = vec2(across.x, 1 - across.y);
  vExtra.xyz = TOWARDS + mat2x3(view.right.xyz, view.up.xyz) * (offset * skySpread());
#else
  int ring = quad / 16 + across.y, spoke = (quad + across.x) % 16;
  float tilt = radians(9.0) * float(ring), heading = radians(22.5) * float(spoke);
  vec3 normal = vec3(sin(tilt) * vec2(sin(heading), cos(heading)), cos(tilt));
  vec3 point = RADIUS * normal + vec3(0, 0, HEIGHT - RADIUS);
  vUv = normal.xy;
#ifdef CLOUDS
  const float FOG_START = 5000.0, FOG_END = 11380.7;
  point.z -= 5000.0;
  vUv *= 3.0;
  vec3 highlight, factor, added;
  splitLight(TINT.rgb * lightAt(view.eye.xyz + point, normal, vec4(0), 0.0, highlight), vec3(0),
             factor, added);
  vColour = vec4(factor, 1);
  vExtra = vec4(added, clamp((FOG_END * FOG_END - dot(point, point)) /
                                 (FOG_END * FOG_END - FOG_START * FOG_START), 0.0, 1.0));
#else
  vColour = colourAt(ring, spoke);
#endif
  gl_Position = cropped(toClip(point / HEIGHT));
#endif
  vUv = vUv * CELL.xy + CELL.zw;
}

#else
uniform sampler2D uTexture0;

void main() {
  vec4 texel = texture(uTexture0, vUv);
#if defined(BODY)
  // Fade the body out at the horizon. In the game the ground always hides it there.
  fragment = texel * vColour * vec4(1, 1, 1, smoothstep(0.0, 0.03, vExtra.z));
#elif defined(CLOUDS)
  vec3 lit = min(texel.rgb * vColour.rgb + vExtra.rgb, 1.0);
  fragment = vec4(mix(view.fogColour.rgb, lit, vExtra.a), texel.a);
#else
  fragment = vec4(mix(texel.rgb * TINT.rgb, vColour.rgb, vColour.a), 1);
#endif
}
#endif
