// The start of every shader. `Shot::sendViewBlock` fills it.

struct Light {
  vec4 colour;   // w: 1 if it makes highlights
  vec4 place;    // w is its range and xyz its position; or w is 0 and xyz points at it
  vec4 falloff;  // a0, a1, a2
};

layout(std140) uniform View {
  mat4 worldToClip;
  vec4 eye;          // w: 1 if orthographic
  vec4 right;        // w: half the picture's width, at depth 1
  vec4 up;           // w: half its height
  vec4 forward;      // w: the far plane
  vec4 picture;      // width and height in pixels, and the pixel ratio
  vec4 sceneColour;  // w: the number of lights
  vec4 fogColour;
  vec4 fog;          // the share that is left at distance d is x - y d^2
  Light lights[16];
} view;

#ifdef VERTEX
#define VARYING out

// For three vertices: a triangle that covers the picture.
vec2 coveringCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0; }

// For six vertices: two triangles over 0 to 1.
vec2 quadCorner() { return vec2((0x32 >> gl_VertexID) & 1, (0x2C >> gl_VertexID) & 1); }

vec4 pixelToClip(vec2 pixel) {
  return vec4((pixel / view.picture.xy * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
#else
#define VARYING in
out vec4 fragment;
#endif

// The game's fog is linear in the squared distance.
vec3 fogged(vec3 colour, vec3 fogColour, vec3 fromEye) {
  return mix(fogColour, colour, clamp(view.fog.x - view.fog.y * dot(fromEye, fromEye), 0.0, 1.0));
}
