// The ground: one material or a blend of two, each a colour texture times a detail texture.

uniform vec4 uDraw[10];
#define NODE uDraw[0]
#define MAP uDraw[1]  // The map's corner and size.
// Where each ground material's four vectors start in uDraw. They are: the colour texture's cell;
// the detail texture's cell; ambient and opacity; diffuse and the detail's gain.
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
#ifdef OVERLAID
VARYING vec4 vOverlayUv;
VARYING float vShare;
#endif

// The multiplying and the added light of one ground material; see splitLight.
mat2x3 shade(int kind, vec3 received) {
  vec3 factor, added;
  splitLight(uDraw[kind + 2].rgb + uDraw[kind + 3].rgb * received, vec3(0), factor, added);
  return mat2x3(factor * uDraw[kind + 3].a, added);
}

#ifdef PIXEL_LIGHTS
VARYING vec3 vNormal;
VARYING vec3 vReceived;
VARYING vec3 vSun;
#else
VARYING mat2x3 vBaseLight;
#ifdef OVERLAID
VARYING mat2x3 vOverlayLight;
#endif
#endif
#endif

#ifdef VERTEX
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUv;
layout(location = 3) in float aShare;
invariant gl_Position;  // The walkable overlay is drawn at exactly the same depth.

vec4 uvOf(int kind) {
  vec4 colourCell = uDraw[kind], detailCell = uDraw[kind + 1];
  return aUv * vec4(colourCell.xy, detailCell.xy) + vec4(colourCell.zw, detailCell.zw);
}

void main() {
  gl_Position = view.worldToClip * vec4(aPosition, 1);
#ifdef UNLIT
  vPlace = (aPosition.xy - MAP.xy) / MAP.zw;
#else
  vFromEye = aPosition - view.eye.xyz;
  vBaseUv = uvOf(BASE);
#ifdef OVERLAID
  vOverlayUv = uvOf(OVERLAY);
  vShare = min(aShare * uDraw[OVERLAY + 2].a, 1.0);
#endif
  vec3 highlight;
  vec3 received = lightAt(aPosition, aNormal, NODE, 0.0, highlight);
#ifdef PIXEL_LIGHTS
  vNormal = aNormal;
  vReceived = received;
  vSun = sunAt(aPosition, aNormal, 0.0, highlight);
#else
  vBaseLight = shade(BASE, received);
#ifdef OVERLAID
  vOverlayLight = shade(OVERLAY, received);
#endif
#endif
#endif
}

#else
uniform sampler2D uTexture0;
uniform sampler2D uTexture1;
uniform sampler2D uTexture2;
uniform sampler2D uTexture3;

vec3 surface(sampler2D colour, sampler2D detail, vec4 uv, mat2x3 light) {
  return min(texture(colour, uv.xy).rgb * texture(detail, uv.zw).rgb * light[0] + light[1], 1.0);
}

void main() {
#if defined(OBJECT_ID)
  fragment = NODE;
#elif defined(WALKABLE)
  fragment = texture(uTexture0, clamp(vPlace, 0.001, 0.999));
#else
#ifdef PIXEL_LIGHTS
  vec3 position = vFromEye + view.eye.xyz, highlight = vec3(0);
  vec3 received =
      vReceived + vSun * sunVisibility(position, vNormal) +
      spotsAt(position, vNormal, 0.0, highlight);
  mat2x3 vBaseLight = shade(BASE, received), vOverlayLight = shade(OVERLAY, received);
#endif
  vec3 colour = surface(uTexture0, uTexture1, vBaseUv, vBaseLight);
#ifdef OVERLAID
  colour = mix(colour, surface(uTexture2, uTexture3, vOverlayUv, vOverlayLight), vShare);
#endif
  fragment = vec4(fogged(colour, view.fogColour.rgb, vFromEye), 1);
#endif
}
#endif
