// The facets of effects, unlit. Each instance has its own corners, texture unit and blend, so that
// one draw can hold fire and smoke in any order.

VARYING vec2 vUv;
VARYING vec3 vFromEye;
flat VARYING vec4 vCell;
flat VARYING vec4 vColour;
flat VARYING vec4 vFog;
flat VARYING ivec3 vStyle;

#ifdef VERTEX
layout(location = 0) in mat4 aCorners;
layout(location = 4) in vec4 aV;
layout(location = 5) in vec4 aCell;
layout(location = 6) in vec4 aColour;
layout(location = 7) in vec4 aFog;
layout(location = 8) in vec4 aStyle;

void main() {
  vec4 which = vec4(equal(vec4(dot(quadCorner(), vec2(1, 2))), vec4(0, 1, 2, 3)));
  vec4 corner = aCorners * which;
  gl_Position = view.worldToClip * vec4(corner.xyz, 1);
  vUv = vec2(corner.w, dot(aV, which));
  vFromEye = corner.xyz - view.eye.xyz;
  vCell = aCell;
  vColour = aColour;
  vFog = aFog;
  vStyle = ivec3(aStyle.xyz * 255.0 + 0.5);
}

#else
#define UNIT vStyle.x
#define WRAP vStyle.y
#define BLEND vStyle.z
const int REPEAT_U = 1, CLIP = 2;
const int ADDITIVE = 2;  // Lower values blend by alpha, and higher ones multiply.

uniform sampler2D uTexture0;
uniform sampler2D uTexture1;
uniform sampler2D uTexture2;
uniform sampler2D uTexture3;

vec4 texel() {
  // Take the derivatives before wrapping, or each repeat would start with a seam from a small mip.
  vec2 dx = dFdx(vUv) * vCell.xy, dy = dFdy(vUv) * vCell.xy;
  vec2 uv = vec2(WRAP == REPEAT_U ? fract(vUv.x) : vUv.x, vUv.y) * vCell.xy + vCell.zw;
  if (UNIT == 0) return textureGrad(uTexture0, uv, dx, dy);
  if (UNIT == 1) return textureGrad(uTexture1, uv, dx, dy);
  if (UNIT == 2) return textureGrad(uTexture2, uv, dx, dy);
  return textureGrad(uTexture3, uv, dx, dy);
}

void main() {
  vec4 colour = texel() * vColour;
  if (colour.a < 1.0 / 255.0 || (WRAP == CLIP && vUv != clamp(vUv, 0.0, 1.0))) discard;
  if (vFog.a > 0.0) colour.rgb = fogged(colour.rgb, vFog.rgb, vFromEye);
  if (BLEND <= ADDITIVE) colour.rgb *= colour.a;
  fragment = vec4(colour.rgb, BLEND == ADDITIVE ? 0.0 : colour.a);
}
#endif
