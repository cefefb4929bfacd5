// Models, lit for each vertex by the game's formula, on stored values with no gamma.

uniform vec4 uDraw[5];
#define CELL uDraw[0]
#define AMBIENT uDraw[1].rgb
#define OPACITY uDraw[1].a
#define DIFFUSE uDraw[2].rgb
#define LEAST_ALPHA uDraw[2].a  // 1 on a skin, whose alpha is not transparency
#define SPECULAR uDraw[3].rgb
#define EXPONENT uDraw[3].a
#define FOG_COLOUR uDraw[4].rgb

VARYING vec4 vUv;  // And the lightmap's.
#ifdef OBJECT_ID
flat VARYING vec4 vNode;
#else
VARYING vec3 vFromEye;
VARYING vec3 vFactor;
VARYING vec3 vAdded;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;

#ifndef OBJECT_ID
void light(Part part, vec3 position, vec3 ownNormal) {
  vec3 highlight;
  vec3 normal = normalThrough(part.rows, ownNormal);
  vec3 received = lightAt(position, normal, part.nodeBytes, EXPONENT, highlight);
  splitLight(AMBIENT + DIFFUSE * received, SPECULAR * highlight, vFactor, vAdded);
  vFactor *= part.tint;
}
#endif

void main() {
  vec3 position = aPosition, normal = aNormal;
  Part part = posedPart(position, normal);
  position = vec4(position, 1) * part.rows;
  gl_Position = partToClip(position);
  vUv = vec4(aUv.xy * CELL.xy + CELL.zw, aUv.zw);
#if defined(SILHOUETTE)
  vNode = vec4(1);
#elif defined(OBJECT_ID)
  vNode = part.nodeBytes;
#else
  vFromEye = position - view.eye.xyz;
#ifdef LIGHTMAPPED
  vFactor = max(DIFFUSE, view.sceneColour.rgb) * part.tint;
  vAdded = vec3(0);
#else
  light(part, position, normal);
#endif
#endif
}

#else
uniform sampler2D uTexture0;
uniform sampler2D uTexture1;

void main() {
  vec4 texel = texture(uTexture0, vUv.xy);
  float alpha = 1.0;
#ifdef ALPHA_TESTED
  alpha = max(texel.a, LEAST_ALPHA) * OPACITY;
  if (alpha < 1.0 / 255.0) discard;
#endif
#ifdef LIGHTMAPPED
  texel *= texture(uTexture1, vUv.zw);
#endif
#ifdef OBJECT_ID
  fragment = vNode;
#else
  fragment = vec4(fogged(min(texel.rgb * vFactor + vAdded, 1.0), FOG_COLOUR, vFromEye), alpha);
#endif
}
#endif
