import { type Engine, HEIGHT, WIDTH } from "../../shared/game.ts"
import { SEA_LEVEL } from "../content/tuning.ts"
import { type Brush, HAZE } from "./brush.ts"
import { FOCAL_LENGTH, PITCH } from "./camera.ts"

/** Follows each pixel's ray down to the water, so the ripples keep their place as the camera moves. */
const SEA = `
precision highp float;
uniform float u_x;
uniform float u_height;
uniform float u_z;
uniform float u_time;
uniform vec3 u_sea;
uniform vec3 u_haze;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 ray = pos * vec2(${WIDTH / 2 / FOCAL_LENGTH}, ${HEIGHT / 2 / FOCAL_LENGTH});
  float depth = u_height / (${Math.sin(PITCH)} - ray.y * ${Math.cos(PITCH)});
  vec2 at = vec2(u_x + ray.x * depth, u_z + (${Math.cos(PITCH)} + ray.y * ${Math.sin(PITCH)}) * depth);
  float swell = sin(at.x * 0.35 + u_time * 0.5) + sin(at.y * 0.5 + at.x * 0.2 - u_time * 0.7);
  float ripple = sin(at.y * 1.9 + swell * 1.7 + u_time) * sin(at.x * 0.8 - swell * 1.3 + at.y * 0.3);
  float far = clamp((depth - ${HAZE.from}.0) / ${HAZE.over}.0, 0.0, 1.0);
  vec3 water = u_sea / 255.0 * (1.0 + 0.035 * swell) + 0.13 * smoothstep(0.78, 0.86, ripple);
  return vec4(mix(water, u_haze / 255.0, far), 1.0);
}`

export function loadSea(k: Engine) {
  return k.loadShader("sea", undefined, SEA)
}

export function drawSea(k: Engine, { camera, light }: Brush, time: number): void {
  const uniform = {
    u_x: camera.eye.x,
    u_height: camera.eye.y - SEA_LEVEL,
    u_z: camera.eye.z,
    u_time: time,
    u_sea: k.rgb(...light.sea),
    u_haze: k.rgb(...light.haze),
  }
  k.drawRect({ width: WIDTH, height: HEIGHT, fixed: true, shader: "sea", uniform })
}
