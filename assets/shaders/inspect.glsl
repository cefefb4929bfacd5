// The view modes that show something other than a surface's colour, for models and for TERRAIN.

uniform vec4 uDraw[1];
// As `ViewMode` counts them.
#define MODE int(view.picture.w)
#define WIREFRAME 2
#define NORMALS 3
#define LIGHTMAP 4

VARYING vec3 vColour;
VARYING vec2 vUv;

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;

void main() {
#ifdef TERRAIN
  vec3 normal = aNormal, tint = vec3(0.5);
  gl_Position = view.worldToClip * vec4(aPosition, 1);
#else
  Part part = ownPart();
  vec3 normal = normalThrough(part.rows, aNormal), tint = part.tint;
  gl_Position = partToClip(vec4(aPosition, 1) * part.rows);
#endif
  vUv = aUv.zw;
  float shade = 0.6 + 0.4 * abs(dot(normal, view.forward.xyz));
  if (MODE == WIREFRAME) {
    vColour = mix(tint, vec3(0.6, 0.85, 1), 0.5);
  } else if (MODE == NORMALS) {
    vColour = normal * 0.5 + 0.5;
  } else if (MODE == LIGHTMAP) {
    vColour = uDraw[0].x > 0.0 ? vec3(1) : vec3(0.2, 0.22, 0.3) * shade;
  } else {
    vColour = tint * shade;
  }
}

#else
uniform sampler2D uTexture0;

void main() { fragment = vec4(vColour * texture(uTexture0, vUv).rgb, 1); }
#endif
