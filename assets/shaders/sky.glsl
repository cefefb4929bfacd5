uniform vec4 uDraw[2];
#define ZENITH uDraw[0].rgb
#define GROUND uDraw[1].rgb

VARYING vec3 vDirection;

#ifdef VERTEX
void main() {
  vec2 corner = coveringCorner();
  vec2 inWhole = uncropped(corner);
  vDirection = view.forward.xyz + mat2x3(view.right.xyz, view.up.xyz) * (inWhole * skySpread());
  gl_Position = vec4(corner, 1, 1);
}
#else
void main() {
  float height = vDirection.z * inversesqrt(dot(vDirection, vDirection));
  float rise = abs(height) * (height > 0.0 ? 4.0 : 24.0);
  fragment = vec4(mix(view.fogColour.rgb, height > 0.0 ? ZENITH : GROUND, rise / (rise + 0.6)), 1);
}
#endif
