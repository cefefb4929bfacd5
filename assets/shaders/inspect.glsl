// The view modes that show something other than a surface's colour, for models and for TERRAIN.

uniform vec4 uDraw[1];
// The values must match `ViewMode`.
#define MODE int(view.picture.w)
#define WIREFRAME 2
#define NORMALS 3
#define LIGHTMAP 4

VARYING vec3 vTint;
VARYING vec3 vNormal;  // Zero where the faces are flat.
VARYING vec3 vFromEye;
VARYING vec2 vUv;

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;

void main() {
  vec3 position = aPosition, normal = aNormal;
#ifdef TERRAIN
  vTint = vec3(0.5);
  gl_Position = view.worldToClip * vec4(position, 1);
#else
  Part part = posedPart(position, normal);
  position = vec4(position, 1) * part.rows;
  normal = normalThrough(part.rows, normal);
  vTint = part.tint;
  gl_Position = partToClip(position);
  gl_PointSize = POINT_SIZE;
#endif
  vNormal = normal;
  vFromEye = position - view.eye.xyz;
  vUv = aUv.zw;
}

#else
uniform sampler2D uTexture0;

void main() {
  vec3 ofFace = faceNormal(vFromEye);
  vec3 normal = vNormal == vec3(0) ? ofFace : vNormal, colour;
  float shade = 0.6 + 0.4 * abs(dot(normal, view.forward.xyz));
  if (MODE == WIREFRAME) {
    colour = mix(vTint, vec3(0.6, 0.85, 1), 0.5);
  } else if (MODE == NORMALS) {
    colour = normal * 0.5 + 0.5;
  } else if (MODE == LIGHTMAP) {
    colour = uDraw[0].x > 0.0 ? vec3(1) : vec3(0.2, 0.22, 0.3) * shade;
  } else {
    colour = vTint * shade;
  }
  fragment = vec4(colour * texture(uTexture0, vUv).rgb, 1);
}
#endif
