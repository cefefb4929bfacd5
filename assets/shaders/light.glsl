// Lighting and shadows, for every shader. The game's formula lights each vertex. SUN_SHADOWS adds
// the shadow-casting sun per pixel, and SPOT_LIGHTS adds the spot lights per pixel.

#if defined(SUN_SHADOWS) || defined(SPOT_LIGHTS)
#define PIXEL_LIGHTS
#endif

#define SUN view.lights[int(view.counts.x)]

// A light's colour at `position`, after attenuation.
vec3 incidentLight(Light source, vec3 position, out vec3 toLight) {
  toLight = source.place.xyz;
  if (source.place.w <= 0.0) return source.colour.rgb;
  float reach = max(distance(toLight, position), 1e-6);
  float x = 1.0 - reach / source.place.w;
  toLight = (toLight - position) / reach;
  return source.colour.rgb * (x > 0.0 ? dot(source.falloff.xyz, vec3(1, x, x * x)) : 0.0);
}

// Returns one light's diffuse term and adds its specular term to `highlight`. An exponent of 0
// gives no highlight.
vec3 applyLight(Light source, vec3 position, vec3 normal, float exponent, inout vec3 highlight) {
  vec3 toLight, colour = incidentLight(source, position, toLight);
  float facing = dot(normal, toLight);
  if (facing <= 0.0) return vec3(0);
  if (exponent * source.colour.w > 0.0) {
    float aim = dot(reflect(toLight, normal), normalize(position - view.eye.xyz));
    highlight += colour * pow(max(aim, 1e-6), exponent);
  }
  return colour * facing;
}

// The scene colour is the minimum light. Light up to 1 multiplies the texture (`factor`), and the
// excess whitens it (`added`).
void splitLight(vec3 light, vec3 highlight, out vec3 factor, out vec3 added) {
  vec3 floored = max(light, view.sceneColour.rgb);
  vec3 overflow = highlight + clamp((floored - 1.0) / 6.0, 0.0, 1.0);
  factor = min(floored, 1.0);
  added = min(min(0.8 * overflow, 0.7 + 0.1 * overflow), 1.0);
}

#ifdef VERTEX
// The total light at a vertex. `nodeBytes` is the id of the vertex's node.
vec3 lightAt(vec3 position, vec3 normal, vec4 nodeBytes, float exponent, out vec3 highlight) {
  int count = int(view.counts.x);
#ifndef PIXEL_LIGHTS
  count += int(view.counts.y);
#endif
  float node = idOf(nodeBytes);
  vec3 received = vec3(0);
  highlight = vec3(0);
  for (int i = 0; i < count; ++i) {
    Light source = view.lights[i];
    if (source.falloff.w > 0.0 && source.falloff.w != node) continue;
    received += applyLight(source, position, normal, exponent, highlight);
  }
  return received;
}

// The light that the shadow-casting sun gives a vertex, before shadowing.
vec3 sunAt(vec3 position, vec3 normal, float exponent, out vec3 highlight) {
  highlight = vec3(0);
  return view.counts.y > 0.0 ? applyLight(SUN, position, normal, exponent, highlight) : vec3(0);
}

#elif defined(PIXEL_LIGHTS)
uniform highp sampler2DShadow uShadows;

// The normal offset of a shadow lookup, in texels. It keeps a surface from shadowing itself.
const float CLEARANCE = 1.8;
const float MAP_TEXEL = 1.0 / 2048.0;

// The fraction of light that is not shadowed, at this position and depth in the shadow map.
float sampleShadow(vec2 uv, float depth) {
  // A draft has a smaller shadow map, and takes only one sample.
  if (view.counts.w > 0.0 && view.counts.w < 0.5) return textureLod(uShadows, vec3(uv, depth), 0.0);
  vec3 at = vec3(uv, depth), a = vec3(0.6, 0.3, 0) * MAP_TEXEL, b = vec3(-a.y, a.x, 0);
  return 0.25 * (textureLod(uShadows, at + a, 0.0) + textureLod(uShadows, at - a, 0.0) +
                 textureLod(uShadows, at + b, 0.0) + textureLod(uShadows, at - b, 0.0));
}

// From 0 in the middle of a cascade to 0.5 at its edge.
float cascadeOffset(vec4 cascade, vec2 place) {
  vec2 offset = abs(place - cascade.xy) * cascade.z;
  return max(offset.x, offset.y);
}

float sunVisibility(vec3 position, vec3 normal) {
  if (view.counts.y == 0.0) return 1.0;
  vec3 place = (view.worldToSun * vec4(position, 1)).xyz;
  float far = cascadeOffset(view.cascades[2], place.xy);
  bool first = cascadeOffset(view.cascades[0], place.xy) < 0.49;
  bool second = cascadeOffset(view.cascades[1], place.xy) < 0.49;
  vec4 cascade = first ? view.cascades[0] : second ? view.cascades[1] : view.cascades[2];
  vec2 corner = first ? vec2(0) : second ? vec2(0.5, 0) : vec2(0, 0.5);
  place += mat3(view.worldToSun) * normal * (CLEARANCE * cascade.w);
  vec2 uv = corner + ((place.xy - cascade.xy) * cascade.z + 0.5) * view.counts.w;
  // Shadows fade out towards the edge of the last cascade.
  float fade = place.z > 1.0 ? 1.0 : first || second ? 0.0 : clamp((far - 0.42) / 0.07, 0.0, 1.0);
  return mix(sampleShadow(uv, place.z), 1.0, fade);
}

// The fraction of a spot light that reaches a point, after its cone and its shadows.
float spotVisibility(Spot spot, vec3 position, vec3 normal) {
  vec3 fromLight = position - spot.light.place.xyz;
  float reach = max(length(fromLight), 1e-6);
  float share = clamp((dot(fromLight, spot.aim.xyz) / reach - spot.edge.x) * spot.edge.y, 0.0, 1.0);
  share *= share * (3.0 - 2.0 * share);
  if (share == 0.0 || spot.tile.z == 0.0) return share;
  vec4 clip = spot.worldToTile * vec4(position + normal * (CLEARANCE * spot.tile.w * reach), 1);
  clip.xyz /= clip.w;
  vec2 inTile = clamp(uvOfClip(clip.xy), 0.004, 0.996);
  return share * sampleShadow(spot.tile.xy + inTile * spot.tile.z, clip.z * 0.5 + 0.5);
}

// The total light from spot lights, by the game's formula.
vec3 spotsAt(vec3 position, vec3 normal, float exponent, inout vec3 highlight) {
  vec3 received = vec3(0);
#ifdef SPOT_LIGHTS
  for (int i = 0; i < int(view.counts.z); ++i) {
    Light source = view.spots[i].light;
    source.colour.rgb *= spotVisibility(view.spots[i], position, normal);
    received += applyLight(source, position, normal, exponent, highlight);
  }
#endif
  return received;
}
#endif
