// What any drawing needs that goes round the engine, to its WebGL context. The engines bind their program,
// buffers and texture at each draw, but set their vertex layout and their blending only once.
import type { EngineInternals } from "../engine.ts"

/** The engine's context. Keep a vertex layout of your own in one of `arrays`. */
export interface Context {
  gl: WebGLRenderingContext
  arrays: OES_vertex_array_object
  /** For `blendFuncSeparate`. It is read once, since asking waits for the GPU. */
  enginesBlend: [number, number, number, number]
}

export interface Program<Uniform extends string> {
  handle: WebGLProgram
  uniforms: Record<Uniform, WebGLUniformLocation | null>
}

/** `user` names the feature in an error. */
export function openContext(canvas: HTMLCanvasElement, user: string): Context {
  const gl = canvas.getContext("webgl")
  const arrays = gl?.getExtension("OES_vertex_array_object")
  if (!gl || !arrays) throw new Error(`${user} needs WebGL with OES_vertex_array_object`)
  const blend = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA]
  return { gl, arrays, enginesBlend: blend.map((name) => gl.getParameter(name)) as Context["enginesBlend"] }
}

/** Builds a program whose attributes are numbered in the order given. */
export function link<Uniform extends string>(
  gl: WebGLRenderingContext,
  [vertex, fragment]: [vertex: string, fragment: string],
  attributes: readonly string[],
  uniforms: readonly Uniform[],
): Program<Uniform> {
  const handle = gl.createProgram() as WebGLProgram
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(handle, shader)
    gl.deleteShader(shader)
  }
  for (const [index, name] of attributes.entries()) gl.bindAttribLocation(handle, index, name)
  gl.linkProgram(handle)
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`Wickwork could not build a shader: ${gl.getProgramInfoLog(handle)}`)
  }
  const places = Object.fromEntries(uniforms.map((name) => [name, gl.getUniformLocation(handle, name)]))
  return { handle, uniforms: places as Program<Uniform>["uniforms"] }
}

const ORIGIN = { x: 0, y: 0 }
const NONE: never[] = []
/** The engines skip a polygon of under three points. This one has three, which map to no corners for them to draw. */
const NOTHING = {
  pts: Object.assign([ORIGIN, ORIGIN, ORIGIN], { map: () => NONE }),
  indices: NONE,
  fixed: true,
  uniform: { u_wickworkFlush: 1 },
}

/** Makes the engine draw what it has queued, by queueing something unlike it. A mask stays in force. */
export function flush(k: EngineInternals): void {
  k.drawPolygon(NOTHING)
}
