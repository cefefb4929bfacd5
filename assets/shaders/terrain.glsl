// The ground: one kind, or two blended, each a colour texture times a detail texture.

uniform vec4 uDraw[10];
#define NODE uDraw[0]
#define MAP uDraw[1]  // Its corner and size.
// Where the four vectors of each kind of ground start: the cell of its colour, the cell of its
// detail, ambient and opacity, diffuse and the detail's gain.
#define BASE 2
#define OVERLAY 6

#if defined(OBJECT_ID) || defined(WALKABLE)
#define UNLIT
#endif

#ifdef UNLIT
VARYING vec2 vPlace;
#else
VARYING vec3 vFromEye;
VARYING vec4 vBaseUv;
VARYING vec3 vBaseFactor;
VARYING vec3 vBaseAdded;
#endif
#ifdef OVERLAID
VARYING vec4 vOverlayUv;
VARYING vec3 vOverlayFactor;
VARYING vec3 vOverlayAdded;
VARYING float vShare;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;
layout(location = 3) in float aShare;
invariant gl_Position;  // The plan of walkable ground is drawn at the very same depth.

void shade(int kind, vec3 received, out vec4 uv, out vec3 factor, out vec3 added) {
  vec4 colourCell = uDraw[kind], detailCell = uDraw[kind + 1];
  uv = aUv * vec4(colourCell.xy, detailCell.xy) + vec4(colourCell.zw, detailCell.zw);
  splitLight(uDraw[kind + 2].rgb + uDraw[kind + 3].rgb * received, vec3(0), factor, added);
  factor *= uDraw[kind + 3].a;
}

void main() {
  gl_Position = view.worldToClip * vec4(aPosition, 1);
#ifdef UNLIT
  vPlace = (aPosition.xy - MAP.xy) / MAP.zw;
#else
  vFromEye = aPosition - view.eye.xyz;
  vec3 highlight;
  vec3 received = lightAt(aPosition, aNormal, NODE, 0.0, highlight);
  shade(BASE, received, vBaseUv, vBaseFactor, vBaseAdded);
#endif
#ifdef OVERLAID
  shade(OVERLAY, received, vOverlayUv, vOverlayFactor, vOverlayAdded);
  vShare = min(aShare * uDraw[OVERLAY + 2].a, 1.0);
#endif
}

#else
uniform sampler2D uTexture0;
uniform sampler2D uTexture1;
uniform sampler2D uTexture2;
uniform sampler2D uTexture3;

vec3 surface(sampler2D colour, sampler2D detail, vec4 uv, vec3 factor, vec3 added) {
  return min(texture(colour, uv.xy).rgb * texture(detail, uv.zw).rgb * factor + added, 1.0);
}

void main() {
#if defined(OBJECT_ID)
  fragment = NODE;
#elif defined(WALKABLE)
  fragment = texture(uTexture0, clamp(vPlace, 0.001, 0.999));
#else
  vec3 colour = surface(uTexture0, uTexture1, vBaseUv, vBaseFactor, vBaseAdded);
#ifdef OVERLAID
  colour = mix(colour, surface(uTexture2, uTexture3, vOverlayUv, vOverlayFactor, vOverlayAdded), vShare);
#endif
  fragment = vec4(fogged(colour, view.fogColour.rgb, vFromEye), 1);
#endif
}
#endif
