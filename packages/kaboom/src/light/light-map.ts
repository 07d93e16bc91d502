import { type Context, type Program as Linked, link, openContext } from "../batch/webgl.ts"
import { CORNER_SIZE, type Mesh } from "./mesh.ts"
import { FULL_TURN } from "./options.ts"
import { Rgb } from "./rgb.ts"
import { BEAM_FRAGMENT, BEAM_VERTEX, CLEAR_FRAGMENT, SCREEN_VERTEX, SHADE_FRAGMENT } from "./shaders.ts"

/** Light is smooth, so a small map looks the same as a large one and costs far less without a GPU. */
const MOST_PIXELS = 640 * 360
const CORNERS_A_CALL = 3 * 1024
/** One triangle that covers the screen. */
const SCREEN = new Float32Array([-1, -1, 0, 0, 0, 3, -1, 0, 0, 0, -1, 3, 0, 0, 0])
/** A context that is lost has none. */
const NO_VIEWPORT = Int32Array.of(0, 0, 1, 1)
const ATTRIBUTES = ["corner", "shade"]
const UNIFORMS = ["toClip", "range", "color", "cone", "squash", "ambient"] as const

/** How to paint a mesh. Each light fills the same one in again. */
export class Shine {
  /** A 3 by 3 matrix, by columns, from the mesh to clip space. */
  readonly toClip = Float32Array.of(0, 0, 0, 0, 0, 0, 0, 0, 1)
  aim = 0
  spread = 0
  range = 0
  squash = 0
  readonly color = new Rgb()
  /** Multiplies the colour. */
  level = 0
  /** The strength of the hot centre. */
  heat = 0
}

type Program = Linked<(typeof UNIFORMS)[number]>

/**
 * Adds lights up in a texture, and multiplies the frame by it. Neither engine can add or multiply, so this uses
 * their WebGL context. They bind their program, buffers and texture at each draw. The rest is put back here.
 */
export class LightMap {
  readonly #gl: WebGLRenderingContext
  readonly #arrays: OES_vertex_array_object
  readonly #layout: WebGLVertexArrayObjectOES | null
  readonly #corners: WebGLBuffer | null
  readonly #indices: WebGLBuffer | null
  readonly #texture: WebGLTexture | null
  readonly #target: WebGLFramebuffer | null
  readonly #beam: Program
  readonly #clear: Program
  readonly #shade: Program
  readonly #enginesBlend: Context["enginesBlend"]
  /** Uniforms go in arrays, because passing a fraction to WebGL allocates. */
  readonly #single = new Float32Array(1)
  readonly #triple = new Float32Array(3)
  readonly #quadruple = new Float32Array(4)
  /** Where the engine was drawing at `begin`. */
  #frame: WebGLFramebuffer | null = null
  #viewport: ArrayLike<number> = NO_VIEWPORT
  /** The size of the frame that the map was made for, and its own. */
  #size = { frameWidth: -1, frameHeight: -1, width: 0, height: 0 }

  constructor(canvas: HTMLCanvasElement) {
    const { gl, arrays, enginesBlend } = openContext(canvas, "k.darkness")
    this.#gl = gl
    this.#arrays = arrays
    this.#enginesBlend = enginesBlend
    this.#beam = link(gl, [BEAM_VERTEX, BEAM_FRAGMENT], ATTRIBUTES, UNIFORMS)
    this.#clear = link(gl, [SCREEN_VERTEX, CLEAR_FRAGMENT], ATTRIBUTES, UNIFORMS)
    this.#shade = link(gl, [SCREEN_VERTEX, SHADE_FRAGMENT], ATTRIBUTES, UNIFORMS)
    this.#texture = gl.createTexture()
    this.#target = gl.createFramebuffer()
    this.#corners = gl.createBuffer()
    this.#indices = gl.createBuffer()

    // The engines set their vertex layout only once, so ours is kept apart from it.
    this.#layout = arrays.createVertexArrayOES()
    arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#indices)
    const inOrder = Uint16Array.from({ length: CORNERS_A_CALL }, (_, index) => index)
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, inOrder, gl.STATIC_DRAW)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners)
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, CORNER_SIZE * 4, 0)
    gl.vertexAttribPointer(1, 3, gl.FLOAT, false, CORNER_SIZE * 4, 8)
    gl.enableVertexAttribArray(0)
    gl.enableVertexAttribArray(1)
    arrays.bindVertexArrayOES(null)
  }

  /** Empties the map, for lights to be added. `end` must follow. */
  begin(): void {
    const gl = this.#gl
    this.#frame = gl.getParameter(gl.FRAMEBUFFER_BINDING)
    this.#viewport = gl.getParameter(gl.VIEWPORT) ?? NO_VIEWPORT
    this.#arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners)
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target)
    this.#fit(this.#viewport[2] as number, this.#viewport[3] as number)
    gl.viewport(0, 0, this.#size.width, this.#size.height)
    // gl.clear would need the engine's clear colour changed, and reading that back waits for the GPU.
    gl.useProgram(this.#clear.handle)
    gl.blendFunc(gl.ONE, gl.ZERO)
    this.#triangles(SCREEN, 3)
    gl.useProgram(this.#beam.handle)
    gl.blendFunc(gl.ONE, gl.ONE)
  }

  add({ corners, count }: Mesh, { toClip, aim, spread, range, squash, color, level, heat }: Shine): void {
    const gl = this.#gl
    const { uniforms } = this.#beam
    const single = this.#single
    const tint = this.#triple
    const cone = this.#quadruple
    gl.uniformMatrix3fv(uniforms.toClip, false, toClip)
    single[0] = range
    gl.uniform1fv(uniforms.range, single)
    single[0] = squash
    gl.uniform1fv(uniforms.squash, single)
    tint[0] = color.red * level
    tint[1] = color.green * level
    tint[2] = color.blue * level
    gl.uniform3fv(uniforms.color, tint)
    cone[0] = Math.cos(aim)
    cone[1] = Math.sin(aim)
    cone[2] = spread === FULL_TURN ? -2 : Math.min(Math.cos(spread / 2), 1 - 1e-6)
    cone[3] = heat
    gl.uniform4fv(uniforms.cone, cone)
    for (let first = 0; first < count; first += CORNERS_A_CALL) {
      const end = Math.min(count, first + CORNERS_A_CALL)
      const part = corners.atLeast(end * CORNER_SIZE)
      this.#triangles(first > 0 ? part.subarray(first * CORNER_SIZE) : part, end - first)
    }
  }

  /** Darkens what the engine has drawn so far, but for the lights that were added. */
  end(ambient: Rgb, opacity: number): void {
    const gl = this.#gl
    const viewport = this.#viewport
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#frame)
    gl.viewport(viewport[0] as number, viewport[1] as number, viewport[2] as number, viewport[3] as number)
    this.#multiply(ambient, opacity)
    gl.blendFuncSeparate(...this.#enginesBlend)
    this.#arrays.bindVertexArrayOES(null)
  }

  dispose(): void {
    const gl = this.#gl
    for (const { handle } of [this.#beam, this.#clear, this.#shade]) gl.deleteProgram(handle)
    this.#arrays.deleteVertexArrayOES(this.#layout)
    gl.deleteBuffer(this.#corners)
    gl.deleteBuffer(this.#indices)
    gl.deleteFramebuffer(this.#target)
    gl.deleteTexture(this.#texture)
  }

  #multiply({ red, green, blue }: Rgb, opacity: number): void {
    const gl = this.#gl
    const faded = this.#quadruple
    faded[0] = 1 + (red - 1) * opacity
    faded[1] = 1 + (green - 1) * opacity
    faded[2] = 1 + (blue - 1) * opacity
    faded[3] = opacity
    gl.useProgram(this.#shade.handle)
    gl.uniform4fv(this.#shade.uniforms.ambient, faded)
    gl.bindTexture(gl.TEXTURE_2D, this.#texture)
    // Twice the product, since the map holds half of the light.
    gl.blendFuncSeparate(gl.DST_COLOR, gl.SRC_COLOR, gl.ZERO, gl.ONE)
    this.#triangles(SCREEN, 3)
    gl.bindTexture(gl.TEXTURE_2D, null)
  }

  #fit(frameWidth: number, frameHeight: number): void {
    const gl = this.#gl
    if (frameWidth === this.#size.frameWidth && frameHeight === this.#size.frameHeight) return
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (frameWidth * frameHeight)))
    const width = Math.ceil(frameWidth * scale)
    const height = Math.ceil(frameHeight * scale)
    this.#size = { frameWidth, frameHeight, width, height }
    gl.bindTexture(gl.TEXTURE_2D, this.#texture)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture, 0)
    gl.bindTexture(gl.TEXTURE_2D, null)
  }

  #triangles(corners: Float32Array, count: number): void {
    const gl = this.#gl
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW)
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_SHORT, 0)
  }
}
