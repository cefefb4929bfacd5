// Models, lit per vertex by the game's formula. Colours are used as stored, with no gamma decoding.

uniform vec4 uDraw[5];
#define CELL uDraw[0]
#define AMBIENT uDraw[1].rgb
#define OPACITY uDraw[1].a
#define DIFFUSE uDraw[2].rgb
#define LEAST_ALPHA uDraw[2].a  // 1 if the texture's alpha is not transparency, as on a skin
#define SPECULAR uDraw[3].rgb
#define EXPONENT uDraw[3].a
#define FOG_COLOUR uDraw[4].rgb

VARYING vec4 vUv;  // The texture's UV, then the lightmap's.
#ifdef OBJECT_ID
flat VARYING vec4 vNode;
#else
VARYING vec3 vFromEye;
// With PIXEL_LIGHTS, vFactor and vAdded hold the per-vertex light and highlight before splitLight.
VARYING vec3 vFactor;
VARYING vec3 vAdded;
#endif
#ifdef PIXEL_LIGHTS
VARYING vec3 vNormal;
VARYING vec3 vSun;
VARYING vec3 vSunHighlight;
flat VARYING vec3 vTint;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;

#ifndef OBJECT_ID
void light(Part part, vec3 position, vec3 ownNormal) {
  vec3 normal = normalThrough(part.rows, ownNormal);
#ifdef LIGHTMAPPED
  vFactor = DIFFUSE;
  vAdded = vec3(0);
#else
  vFactor = AMBIENT + DIFFUSE * lightAt(position, normal, part.nodeBytes, EXPONENT, vAdded);
#endif
#if defined(PIXEL_LIGHTS)
  vSun = sunAt(position, normal, EXPONENT, vSunHighlight);
  vNormal = normal;
  vTint = part.tint;
#elif defined(LIGHTMAPPED)
  vFactor = max(vFactor, view.sceneColour.rgb) * part.tint;
#else
  vec3 factor, added;
  splitLight(vFactor, SPECULAR * vAdded, factor, added);
  vFactor = factor * part.tint;
  vAdded = added;
#endif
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
  light(part, position, normal);
#endif
}

#else
uniform sampler2D uTexture0;
uniform sampler2D uTexture1;

#ifdef PIXEL_LIGHTS
void light(out vec3 factor, out vec3 added) {
  vec3 position = vFromEye + view.eye.xyz;
  vec3 normal = vNormal * inversesqrt(max(dot(vNormal, vNormal), 1e-30));
  float sun = vSun != vec3(0) ? sunVisibility(position, normal) : 1.0;
  vec3 highlight = vAdded + vSunHighlight * sun;
  vec3 spots = DIFFUSE * spotsAt(position, normal, EXPONENT, highlight);
#ifdef LIGHTMAPPED
  // The sun is baked in, so a shadow takes light away.
  factor = max(vFactor * (1.0 - 0.7 * min(vSun, 1.0) * (1.0 - sun)), view.sceneColour.rgb) + spots;
  added = vec3(0);
#else
  splitLight(vFactor + DIFFUSE * vSun * sun + spots, SPECULAR * highlight, factor, added);
#endif
  factor *= vTint;
}
#elif !defined(OBJECT_ID)
void light(out vec3 factor, out vec3 added) {
  factor = vFactor;
  added = vAdded;
}
#endif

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
  vec3 factor, added;
  light(factor, added);
  fragment = vec4(fogged(min(texel.rgb * factor + added, 1.0), FOG_COLOUR, vFromEye), alpha);
#endif
}
#endif
