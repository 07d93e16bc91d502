// The light map holds half of the light, which leaves room for beams to add up to twice full brightness.

const PRECISION = `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
`

export const BEAM_VERTEX = `
attribute vec2 corner;
attribute vec3 shade;
uniform mat3 toClip;
uniform float range;
varying vec2 offset;
varying vec3 fade;
void main() {
  offset = corner / range;
  fade = shade;
  gl_Position = vec4((toClip * vec3(corner, 1.0)).xy, 0.0, 1.0);
}`

/** Every value comes from the pixel's own offset, so the triangles of a fan leave no seams. */
export const BEAM_FRAGMENT = `${PRECISION}
uniform vec3 color;
// The direction, the cosine of half the spread (under -1 for all round), and how white the middle burns.
uniform vec4 cone;
uniform float squash;
varying vec2 offset;
varying vec3 fade;
void main() {
  float near = max(0.0, 1.0 - length(vec2(offset.x, offset.y / squash)));
  float ahead = dot(offset, cone.xy) / max(length(offset), 0.0001);
  float middle = cone.z < -1.0 ? 1.0 : clamp((ahead - cone.z) / (1.0 - cone.z), 0.0, 1.0);
  float body = smoothstep(0.0, 0.7, middle) * near * near * (3.0 - 2.0 * near);
  float core = middle * middle * near;
  core *= core;
  float shadow = smoothstep(0.0, 1.0, fade.x / max(fade.y, 0.0001)) * (1.0 - smoothstep(0.0, 1.0, fade.z));
  float peak = max(color.r, max(color.g, color.b));
  vec3 light = (color * body + mix(color, vec3(peak), 0.4) * core * cone.w) * shadow;
  // Noise of under one step breaks up the bands of an 8-bit gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  gl_FragColor = vec4(light * 0.5 + noise * 0.0035, 0.0);
}`

export const SCREEN_VERTEX = `
attribute vec2 corner;
varying vec2 place;
void main() {
  place = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, 0.0, 1.0);
}`

export const CLEAR_FRAGMENT = `${PRECISION}
void main() {
  gl_FragColor = vec4(0.0);
}`

export const SHADE_FRAGMENT = `${PRECISION}
uniform sampler2D map;
// The light everywhere, and the weight of the map.
uniform vec4 ambient;
varying vec2 place;
void main() {
  gl_FragColor = vec4(texture2D(map, place).rgb * ambient.a + ambient.rgb * 0.5, 1.0);
}`
