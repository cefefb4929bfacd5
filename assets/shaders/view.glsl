// Prepended to every shader. `Shot::sendViewBlock` fills the View block.

#if defined(OBJECT_ID_ALPHA_TESTED) || defined(SILHOUETTE_ALPHA_TESTED)
#define ALPHA_TESTED
#endif
#ifdef SILHOUETTE_ALPHA_TESTED
#define SILHOUETTE
#endif
#if defined(OBJECT_ID_ALPHA_TESTED) || defined(SILHOUETTE)
#define OBJECT_ID
#endif

struct Light {
  vec4 colour;   // w: 1 if it makes highlights
  vec4 place;    // xyz: position, w: range; or, if w is 0, xyz is the direction to the light
  vec4 falloff;  // a0, a1, a2; w: the one node that it lights, or 0
};

struct Spot {
  Light light;
  vec4 aim;
  vec4 edge;  // x: cosine at the cone's edge; y: 1 over the range of cosines in which it fades
  vec4 tile;  // xy, z: corner and side in the shadow map (0 for none); w: texel width at 1 m
  mat4 worldToTile;
};

layout(std140) uniform View {
  mat4 worldToClip;
  vec4 eye;          // w: 1 if orthographic
  vec4 right;        // w: half the picture's width, at depth 1
  vec4 up;           // w: half its height
  vec4 forward;      // w: the far plane
  vec4 picture;      // width and height in pixels, the pixel ratio and the view mode
  vec4 crop;         // scale and offset from the picture's clip space to the drawn part's
  vec4 sceneColour;
  vec4 fogColour;
  vec4 fog;          // visibility at distance d is x - y d^2
  vec4 zenith;       // the sky that surfaces reflect: zenith, fogColour at the horizon, ground
  vec4 ground;
  Light lights[16];
  Spot spots[8];
  vec4 counts;       // x: unshadowed lights; y: suns after them; z: spots; w: cascade side in UV
  mat4 worldToSun;   // to the sun's view: metres across and down, and shadow map depth
  vec4 cascades[3];  // xy: centre in the sun's view; z: 1 over the width; w: texel width
} view;

float idOf(vec4 nodeBytes) { return dot(round(nodeBytes * 255.0), vec4(1, 256, 65536, 16777216)); }

vec2 uvOfClip(vec2 clip) { return clip * vec2(0.5, -0.5) + 0.5; }

#ifdef VERTEX
#define VARYING out
#define POINT_SIZE (3.0 * view.picture.z)

// A corner of a full-screen triangle. Draw three vertices.
vec2 coveringCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0; }

// A corner of the unit square, as two triangles. Draw six vertices.
vec2 quadCorner() { return vec2((0x32 >> gl_VertexID) & 1, (0x2C >> gl_VertexID) & 1); }

vec4 cropped(vec4 clip) { return vec4(clip.xy * view.crop.xy + view.crop.zw * clip.w, clip.zw); }

vec2 uncropped(vec2 clip) { return (clip - view.crop.zw) / view.crop.xy; }

vec4 pixelToClip(vec2 pixel) {
  return cropped(vec4((pixel / view.picture.xy * 2.0 - 1.0) * vec2(1, -1), 0, 1));
}

// The spread of the sky's view rays. In an orthographic lens they are nearly parallel.
vec2 skySpread() {
  return vec2(view.right.w, view.up.w) * (view.eye.w > 0.0 ? 0.05 / view.up.w : 1.0);
}

// A part of a model: `DrawList::Instance`.
struct Part {
  mat3x4 rows;
  vec3 tint;
  vec4 nodeBytes;
};

Part ownPart() {
  uvec4 last = recordCell(3u);
  mat4 rows = transpose(mat4(uintBitsToFloat(recordCell(0u)), uintBitsToFloat(recordCell(1u)),
                             uintBitsToFloat(recordCell(2u)), uintBitsToFloat(last.xyz), 0));
  vec4 nodeBytes = vec4((uvec4(last.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  return Part(mat3x4(rows), clamp(rows[3].rgb, 0.0, 1.0), nodeBytes);
}

#ifdef DEFORMED
layout(location = 5) in vec4 aWeights;
layout(location = 6) in vec4 aJoints;

// Applies the morph targets to a vertex, and returns its part with the skinning transform. The
// record is a `DrawList::Deformation`.
Part posedPart(inout vec3 position, inout vec3 normal) {
  Part part = ownPart();
  if (isSpareCopy()) return part;
  uvec4 record = recordCell(4u);
  uint delta = record.w + ownVertex() * record.z;
  for (uint at = record.y; at < record.y + record.z; ++at, ++delta) {
    float weight = uintBitsToFloat(tableCell(at / 4u))[at % 4u];
    if (weight == 0.0) continue;
    position += weight * uintBitsToFloat(constantCell(2u * delta).xyz);
    normal += weight * uintBitsToFloat(constantCell(2u * delta + 1u).xyz);
  }
  if (record.x == 0u) return part;
  part.rows = mat3x4(0);
  for (int i = 0; i < 4; ++i) {
    uint at = record.x + 4u * uint(aJoints[i] * 65535.0 + 0.5);
    part.rows += aWeights[i] * mat3x4(uintBitsToFloat(tableCell(at)),
                                      uintBitsToFloat(tableCell(at + 1u)),
                                      uintBitsToFloat(tableCell(at + 2u)));
  }
  return part;
}
#else
Part posedPart(inout vec3 position, inout vec3 normal) { return ownPart(); }
#endif

// Vertices of unused mesh copies are moved outside the clip volume.
vec4 partToClip(vec3 position) {
  return isSpareCopy() ? vec4(2, 2, 2, 1) : view.worldToClip * vec4(position, 1);
}

// The cofactor matrix keeps normals perpendicular under non-uniform scale. The determinant's sign
// keeps them pointing outwards under a mirror.
vec3 normalThrough(mat3x4 rows, vec3 own) {
  vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
  mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
  vec3 normal = own * cofactors * (dot(x, cofactors[0]) < 0.0 ? -1.0 : 1.0);
  return normal * inversesqrt(max(dot(normal, normal), 1e-30));
}
#else
#define VARYING in
out vec4 fragment;

// The triangle's geometric normal, facing the eye.
vec3 faceNormal(vec3 fromEye) {
  vec3 normal = cross(dFdx(fromEye), dFdy(fromEye));
  normal *= inversesqrt(max(dot(normal, normal), 1e-36));
  return dot(normal, view.eye.w > 0.0 ? view.forward.xyz : fromEye) > 0.0 ? -normal : normal;
}
#endif

// The game's fog is linear in the squared distance.
vec3 fogged(vec3 colour, vec3 fogColour, vec3 fromEye) {
  return mix(fogColour, colour, clamp(view.fog.x - view.fog.y * dot(fromEye, fromEye), 0.0, 1.0));
}
