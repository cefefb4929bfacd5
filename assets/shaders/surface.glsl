// Metallic-roughness and unlit surfaces, lit for each pixel in linear light. The formulas are those
// of appendix B of the glTF 2.0 specification.

uniform vec4 uDraw[14];
#define BASE_COLOUR uDraw[0]
#define EMISSIVE uDraw[1].rgb
#define ALPHA_CUTOFF uDraw[1].a
#define METALLIC uDraw[2].x
#define ROUGHNESS uDraw[2].y
#define NORMAL_SCALE uDraw[2].z
#define OCCLUSION_STRENGTH uDraw[2].w
#define HAS(map) ((int(uDraw[3].x) >> map & 1) != 0)
#define UNLIT (uDraw[3].y > 0.0)
#define HAS_DETAILS (uDraw[3].z > 0.0)
#define BLENDS (uDraw[3].w > 0.0)
// Two uDraw rows follow for each map, in the order of `model::Map`. The first's w is the UV set.
#define BASE_MAP 0
#define METALLIC_ROUGHNESS_MAP 1
#define NORMAL_MAP 2
#define OCCLUSION_MAP 3
#define EMISSIVE_MAP 4

VARYING vec4 vUv;  // Both UV sets.
VARYING vec4 vColour;
flat VARYING vec4 vNode;
#ifndef OBJECT_ID
VARYING vec3 vFromEye;
VARYING vec3 vNormal;   // Zero where the faces are flat.
VARYING vec4 vTangent;  // Zero if it must be derived from the UVs.
#endif

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;
layout(location = 3) in vec4 aTangent;
layout(location = 4) in vec4 aColour;

void main() {
  vec3 position = aPosition, normal = aNormal;
  Part part = posedPart(position, normal);
  position = vec4(position, 1) * part.rows;
  gl_Position = partToClip(position);
  gl_PointSize = POINT_SIZE;
  vUv = aUv;
  vColour = BASE_COLOUR * vec4(part.tint, 1) * (HAS_DETAILS ? aColour : vec4(1));
#ifdef SILHOUETTE
  vNode = vec4(1);
#else
  vNode = part.nodeBytes;
#endif
#ifndef OBJECT_ID
  vFromEye = position - view.eye.xyz;
  vNormal = normalThrough(part.rows, normal);
  vec3 tangent = vec4(aTangent.xyz, 0) * part.rows;
  vTangent = vec4(tangent * inversesqrt(max(dot(tangent, tangent), 1e-30)),
                  determinant(mat3(part.rows)) < 0.0 ? -aTangent.w : aTangent.w);
#endif
}

#else
uniform sampler2D uTexture0, uTexture1, uTexture2, uTexture3, uTexture4;

vec2 uvOf(int map) {
  vec4 across = uDraw[4 + 2 * map], down = uDraw[5 + 2 * map];
  vec3 uv = vec3(across.w > 0.0 ? vUv.zw : vUv.xy, 1);
  return vec2(dot(across.xyz, uv), dot(down.xyz, uv));
}

#ifndef OBJECT_ID
// Light and sky colours are gamma-encoded, and may exceed 1.
vec3 toLinear(vec3 stored) { return pow(max(stored, 1e-6), vec3(2.2)); }

vec3 toSrgb(vec3 linear) {
  linear = clamp(linear, 0.0, 1.0);
  return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

vec3 unitOf(vec3 vector) { return vector * inversesqrt(max(dot(vector, vector), 1e-36)); }

vec3 shadingNormal() {
  float side = gl_FrontFacing ? 1.0 : -1.0;
  vec3 ofFace = faceNormal(vFromEye);
  vec3 normal = vNormal == vec3(0) ? ofFace * side : unitOf(vNormal);
  if (!HAS(NORMAL_MAP)) return normal * side;

  // Without vertex tangents, derive the directions of rising u and falling v (Schüler, 2013).
  vec2 uv = uvOf(NORMAL_MAP), uvX = dFdx(uv), uvY = dFdy(uv);
  vec3 x = dFdx(vFromEye), y = dFdy(vFromEye);
  vec3 acrossY = cross(y, normal), acrossX = cross(normal, x);
  float turn = dot(x, acrossY) < 0.0 ? -1.0 : 1.0;
  vec3 tangent = unitOf(acrossY * uvX.x + acrossX * uvY.x) * turn;
  vec3 bitangent = unitOf(acrossY * uvX.y + acrossX * uvY.y) * -turn;
  if (vTangent.xyz != vec3(0)) {
    tangent = unitOf(vTangent.xyz);
    bitangent = cross(normal, tangent) * sign(vTangent.w);
  }
  vec3 bent = (texture(uTexture2, uv).xyz * 2.0 - 1.0) * vec3(NORMAL_SCALE, NORMAL_SCALE, 1);
  return unitOf(mat3(tangent, bitangent, normal) * bent) * side;
}

// Environment light: the scene colour, stronger from above, plus the sky's gradient.
vec3 surroundings(vec3 direction, float blur) {
  float height = direction.z;
  vec3 pole = toLinear(height > 0.0 ? view.zenith.rgb : view.ground.rgb);
  float share = mix(sqrt(abs(height)), 0.7 * abs(height), blur);
  return toLinear(view.sceneColour.rgb) * (1.0 + 0.4 * height) +
         mix(toLinear(view.fogColour.rgb), pole, share) * mix(1.0, 0.6, blur);
}

// The single-scattering environment BRDF, as a scale and a bias of the head-on reflectance: Karis's
// fit in "Physically Based Shading on Mobile", 2014.
vec2 oneBounce(float roughness, float facingEye) {
  vec4 r = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * facingEye)) * r.x + r.y) + r.zw;
}

// Scaled so that a white light facing a matt surface shows its base colour, as in the game's
// formula.
vec3 lit(vec3 base) {
  vec2 both = vec2(ROUGHNESS, METALLIC);
  if (HAS(METALLIC_ROUGHNESS_MAP)) both *= texture(uTexture1, uvOf(METALLIC_ROUGHNESS_MAP)).gb;
  float roughness = clamp(both.x, 0.06, 1.0), metallic = clamp(both.y, 0.0, 1.0);
  float alphaSquared = pow(roughness, 4.0);
  vec3 diffuse = base * (1.0 - metallic), headOn = mix(vec3(0.04), base, metallic);
  vec3 normal = shadingNormal();
  vec3 toEye = view.eye.w > 0.0 ? -view.forward.xyz : -unitOf(vFromEye);
  float facingEye = clamp(dot(normal, toEye), 1e-3, 1.0);

  vec2 fit = oneBounce(roughness, facingEye);
  // Compensate for multiple scattering, or rough metal (glTF's default) would lose half its light.
  vec3 allBounces = 1.0 + headOn * (1.0 / (fit.x + fit.y) - 1.0);
  vec3 mirrorWay = mix(reflect(-toEye, normal), normal, roughness * roughness);
  vec3 sum = diffuse * surroundings(normal, 1.0) +
             (headOn * fit.x + fit.y) * allBounces * surroundings(mirrorWay, roughness);
  if (HAS(OCCLUSION_MAP)) {
    sum *= mix(1.0, texture(uTexture3, uvOf(OCCLUSION_MAP)).r, OCCLUSION_STRENGTH);
  }

  vec3 position = vFromEye + view.eye.xyz;
#ifdef PIXEL_LIGHTS
  float sun = sunVisibility(position, normal);
#endif
  int plain = int(view.counts.x + view.counts.y);
  for (int i = 0; i < plain + int(view.counts.z); ++i) {
    Light source = view.lights[min(i, 15)];
    float passed = 1.0;
#ifdef PIXEL_LIGHTS
    if (i == int(view.counts.x)) passed = sun;
#endif
#ifdef SPOT_LIGHTS
    if (i >= plain) {
      source = view.spots[i - plain].light;
      passed = spotVisibility(view.spots[i - plain], position, normal);
    }
#endif
    if (source.falloff.w > 0.0 && source.falloff.w != idOf(vNode)) continue;
    vec3 toLight, colour = incidentLight(source, position, toLight);
    float facing = dot(normal, toLight);
    if (facing <= 0.0) continue;
    vec3 halfway = unitOf(toLight + toEye);
    float aim = clamp(dot(normal, halfway), 0.0, 1.0);
    float spread = aim * aim * (alphaSquared - 1.0) + 1.0;
    vec2 ends = vec2(facing, facingEye);
    vec2 shadowing = ends + sqrt(alphaSquared + (1.0 - alphaSquared) * ends * ends);
    float highlight = alphaSquared / (spread * spread * shadowing.x * shadowing.y);
    float grazing = pow(clamp(1.0 - dot(toEye, halfway), 1e-6, 1.0), 5.0);
    // A light without highlights counts as a broad source, which metal must still reflect.
    vec3 mirrored = source.colour.w > 0.0 ? mix(headOn, vec3(1), grazing) * highlight * allBounces
                                          : headOn;
    sum += toLinear(colour) * passed * facing * (diffuse * 0.96 * (1.0 - grazing) + mirrored);
  }
  return sum;
}
#endif

void main() {
  vec4 base = vColour;
  if (HAS(BASE_MAP)) base *= texture(uTexture0, uvOf(BASE_MAP));
#ifdef OBJECT_ID
  fragment = vNode;
#else
  vec3 glow = EMISSIVE;
  if (HAS(EMISSIVE_MAP)) glow *= texture(uTexture4, uvOf(EMISSIVE_MAP)).rgb;
  if (!UNLIT) base.rgb = lit(base.rgb);
  fragment =
      vec4(fogged(toSrgb(base.rgb + glow), view.fogColour.rgb, vFromEye), BLENDS ? base.a : 1.0);
#endif
#ifdef ALPHA_TESTED
  if (base.a < ALPHA_CUTOFF) discard;
#endif
}
#endif
