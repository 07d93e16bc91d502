import { type Context, type Program as Linked, link, openContext } from "../batch/webgl.ts"
import { CORNER_SIZE, type Mesh } from "./mesh.ts"
import { FULL_TURN, type Rgb } from "./options.ts"
import { BEAM_FRAGMENT, BEAM_VERTEX, CLEAR_FRAGMENT, SCREEN_VERTEX, SHADE_FRAGMENT } from "./shaders.ts"

/** Light is smooth, so a small map looks the same as a large one and costs far less without a GPU. */
const MOST_PIXELS = 640 * 360
const CORNERS_A_CALL = 3 * 1024
/** One triangle that covers the screen. */
const SCREEN = new Float32Array([-1, -1, 0, 0, 0, 3, -1, 0, 0, 0, -1, 3, 0, 0, 0])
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
  color: Rgb = [0, 0, 0]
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
  #width = 0
  #height = 0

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

  /** Darkens what has been drawn so far, but for the lights that `addLights` adds. */
  draw(ambient: Rgb, opacity: number, addLights: () => void): void {
    const gl = this.#gl
    const frame: WebGLFramebuffer | null = gl.getParameter(gl.FRAMEBUFFER_BINDING)
    const [left = 0, top = 0, width = 1, height = 1]: Iterable<number> = gl.getParameter(gl.VIEWPORT) ?? []
    this.#arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners)
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target)
    try {
      this.#fit(width, height)
      // gl.clear would need the engine's clear colour changed, and reading that back waits for the GPU.
      gl.useProgram(this.#clear.handle)
      gl.blendFunc(gl.ONE, gl.ZERO)
      this.#triangles(SCREEN)
      gl.useProgram(this.#beam.handle)
      gl.blendFunc(gl.ONE, gl.ONE)
      addLights()
    } finally {
      gl.bindFramebuffer(gl.FRAMEBUFFER, frame)
      gl.viewport(left, top, width, height)
      this.#multiply(ambient, opacity)
      gl.blendFuncSeparate(...this.#enginesBlend)
      this.#arrays.bindVertexArrayOES(null)
    }
  }

  add(mesh: Mesh, { toClip, aim, spread, range, squash, color, level, heat }: Shine): void {
    const gl = this.#gl
    const { uniforms } = this.#beam
    const edge = spread === FULL_TURN ? -2 : Math.min(Math.cos(spread / 2), 1 - 1e-6)
    gl.uniformMatrix3fv(uniforms.toClip, false, toClip)
    gl.uniform1f(uniforms.range, range)
    gl.uniform1f(uniforms.squash, squash)
    gl.uniform3f(uniforms.color, color[0] * level, color[1] * level, color[2] * level)
    gl.uniform4f(uniforms.cone, Math.cos(aim), Math.sin(aim), edge, heat)
    for (let first = 0; first < mesh.count; first += CORNERS_A_CALL) {
      const end = Math.min(mesh.count, first + CORNERS_A_CALL)
      this.#triangles(mesh.corners.subarray(first * CORNER_SIZE, end * CORNER_SIZE))
    }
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

  #multiply([red, green, blue]: Rgb, opacity: number): void {
    const gl = this.#gl
    const faded = (level: number): number => 1 + (level - 1) * opacity
    gl.useProgram(this.#shade.handle)
    gl.uniform4f(this.#shade.uniforms.ambient, faded(red), faded(green), faded(blue), opacity)
    gl.bindTexture(gl.TEXTURE_2D, this.#texture)
    // Twice the product, since the map holds half of the light.
    gl.blendFuncSeparate(gl.DST_COLOR, gl.SRC_COLOR, gl.ZERO, gl.ONE)
    this.#triangles(SCREEN)
    gl.bindTexture(gl.TEXTURE_2D, null)
  }

  #fit(frameWidth: number, frameHeight: number): void {
    const gl = this.#gl
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (frameWidth * frameHeight)))
    const [width, height] = [Math.ceil(frameWidth * scale), Math.ceil(frameHeight * scale)]
    gl.viewport(0, 0, width, height)
    if (width === this.#width && height === this.#height) return
    this.#width = width
    this.#height = height
    gl.bindTexture(gl.TEXTURE_2D, this.#texture)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture, 0)
    gl.bindTexture(gl.TEXTURE_2D, null)
  }

  #triangles(corners: Float32Array): void {
    const gl = this.#gl
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW)
    gl.drawElements(gl.TRIANGLES, corners.length / CORNER_SIZE, gl.UNSIGNED_SHORT, 0)
  }
}
