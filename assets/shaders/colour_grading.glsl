uniform vec4 uDraw[2];
#define GAIN uDraw[0].rgb
#define CONTRAST uDraw[1].x
#define SATURATION uDraw[1].y
#define VIGNETTE uDraw[1].z

VARYING vec2 vFromMiddle;  // Offset from the whole picture's centre; 1 at its edges.

#ifdef VERTEX
void main() {
  gl_Position = vec4(coveringCorner(), 0, 1);
  vFromMiddle = uncropped(gl_Position.xy);
}
#else
uniform sampler2D uTexture0;

void main() {
  vec3 colour = texelFetch(uTexture0, ivec2(gl_FragCoord.xy), 0).rgb * GAIN;
  colour = mix(vec3(0.5), colour, CONTRAST);
  colour = mix(vec3(dot(colour, vec3(0.2126, 0.7152, 0.0722))), colour, SATURATION);
  fragment = vec4(colour * (1.0 - VIGNETTE * smoothstep(0.3, 2.0, dot(vFromMiddle, vFromMiddle))), 1);
}
#endif
