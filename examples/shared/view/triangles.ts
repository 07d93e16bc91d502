import type { Shader, Texture } from "kaboom"
import type { Engine } from "../game.ts"

/** The numbers of a corner, in the engine's own layout: its place, its texture coordinates and its colour. */
const ATTRIBUTES = [2, 2, 4]
export const STRIDE = 8
const MOST_CORNERS = 4096

/** A negative coordinate means a flat colour, and a negative opacity a picture's outline alone. */
const FRAGMENT = `vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 texel = mix(texture2D(tex, uv), vec4(1.0), step(uv.x, -0.5));
  return vec4(color.rgb * mix(texel.rgb, vec3(1.0), step(color.a, 0.0)), abs(color.a) * texel.a);
}`

/** The engine draws what it has queued when it is given something unlike it, such as this. */
const UNSEEN = { width: 1, height: 1, opacity: 0, fixed: true, uniform: { u_unseen: 1 } }

/** A queue of triangles that goes straight to the engine's WebGL context. */
export class Triangles {
  readonly corners = new Float32Array(MOST_CORNERS * STRIDE)
  readonly #indices = new Uint16Array(MOST_CORNERS * 3)
  #cornerCount = 0
  #indexCount = 0
  /** Each stretch of the indices that has one texture. */
  #runs: { texture: Texture; start: number }[] = []

  readonly #k: Engine
  readonly #gl: WebGLRenderingContext
  readonly #arrays: OES_vertex_array_object
  readonly #layout: WebGLVertexArrayObjectOES | null
  readonly #buffer: WebGLBuffer | null
  readonly #shader: Shader
  /** For a queue of flat colours alone, since browsers warn of a draw with no texture. */
  readonly #blank: Texture

  constructor(k: Engine) {
    const gl = k.canvas.getContext("webgl")
    const arrays = gl?.getExtension("OES_vertex_array_object")
    if (!gl || !arrays) throw new Error("This game needs WebGL with OES_vertex_array_object")
    this.#k = k
    this.#gl = gl
    this.#arrays = arrays
    this.#shader = k.loadShader("triangles", undefined, FRAGMENT).data as Shader
    this.#blank = k.makeCanvas(1, 1).tex
    this.#layout = arrays.createVertexArrayOES()
    this.#buffer = gl.createBuffer()

    this.#bind()
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    let offset = 0
    for (const [index, size] of ATTRIBUTES.entries()) {
      gl.vertexAttribPointer(index, size, gl.FLOAT, false, STRIDE * 4, offset * 4)
      gl.enableVertexAttribArray(index)
      offset += size
    }
    this.#unbind()
  }

  /** Makes room for the corners of one shape, and returns the number of the first. */
  reserve(count: number, texture?: Texture): number {
    if (count > MOST_CORNERS) throw new RangeError(`A shape may have ${MOST_CORNERS} corners, not ${count}`)
    if (this.#cornerCount + count > MOST_CORNERS) this.send()
    if (texture && texture !== this.#runs.at(-1)?.texture)
      this.#runs.push({ texture, start: this.#runs.length > 0 ? this.#indexCount : 0 })
    this.#cornerCount += count
    return this.#cornerCount - count
  }

  /** Adds a triangle, by the numbers of its corners. */
  join(a: number, b: number, c: number): void {
    this.#indices[this.#indexCount++] = a
    this.#indices[this.#indexCount++] = b
    this.#indices[this.#indexCount++] = c
  }

  /** Draws the queue, over all that the engine has been given so far. */
  send(): void {
    if (this.#cornerCount === 0) return
    const gl = this.#gl
    const runs = this.#runs.length > 0 ? this.#runs : [{ texture: this.#blank, start: 0 }]
    this.#k.drawRect(UNSEEN)
    this.#bind()
    gl.bufferData(gl.ARRAY_BUFFER, this.corners.subarray(0, this.#cornerCount * STRIDE), gl.STREAM_DRAW)
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices.subarray(0, this.#indexCount), gl.STREAM_DRAW)
    runs.forEach(({ texture, start }, index) => {
      const end = runs[index + 1]?.start ?? this.#indexCount
      gl.bindTexture(gl.TEXTURE_2D, texture.glTex)
      gl.drawElements(gl.TRIANGLES, end - start, gl.UNSIGNED_SHORT, start * Uint16Array.BYTES_PER_ELEMENT)
    })
    this.#unbind()
    this.#cornerCount = 0
    this.#indexCount = 0
    this.#runs = []
  }

  #bind(): void {
    this.#arrays.bindVertexArrayOES(this.#layout)
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, this.#buffer)
    this.#shader.bind()
  }

  /** The engine sets its vertex layout only once, so it must get that back. */
  #unbind(): void {
    this.#arrays.bindVertexArrayOES(null)
    this.#shader.unbind()
  }
}
