import { type Context, flush, link, openContext, type Program } from "../batch/webgl.ts"
import type { EngineInternals } from "../engine.ts"
import type { View } from "../view.ts"
import { ATTRIBUTES, STRIDE, Triangles } from "./triangles.ts"

const VERTEX = `
attribute vec2 place;
attribute vec2 part;
attribute vec4 paint;
uniform vec2 view[3];
uniform float premultiplied;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_Position = vec4(view[0] + place.x * view[1] + place.y * view[2], 0.0, 1.0);
  uv = part;
  color = vec4(paint.rgb / 255.0 * mix(1.0, paint.a, premultiplied), paint.a);
}`

const FRAGMENT = `
precision mediump float;
uniform sampler2D sheet;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_FragColor = color * mix(texture2D(sheet, uv), vec4(1.0), step(uv.x, -0.5));
  if (gl_FragColor.a == 0.0) discard;
}`

/**
 * Gathers the triangles of a widget, shapes and letters alike, and draws them in a call for each texture. The engines make
 * several objects for each corner that they draw, and an outlined label has hundreds of corners.
 */
export class Mesh {
  readonly #k: EngineInternals
  readonly #context: Context
  readonly #program: Program<"view" | "premultiplied">
  readonly #layout: WebGLVertexArrayObjectOES | null
  readonly #buffer: WebGLBuffer | null
  /** Bound when there are no letters, since browsers warn of a draw with no texture. */
  readonly #blank: WebGLTexture | null
  readonly #gathered = new Triangles()
  /** The origin, right and down. */
  readonly #view = new Float32Array(6)
  #hasFlushed = false

  constructor(k: EngineInternals) {
    this.#k = k
    this.#context = openContext(k.canvas, "A HUD widget")
    const { gl, arrays, enginesBlend } = this.#context
    this.#program = link(gl, [VERTEX, FRAGMENT], Object.keys(ATTRIBUTES), ["view", "premultiplied"])
    this.#layout = arrays.createVertexArrayOES()
    this.#buffer = gl.createBuffer()
    this.#blank = gl.createTexture()

    this.#bind(this.#blank)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    gl.uniform1f(this.#program.uniforms.premultiplied, Number(enginesBlend[0] === gl.ONE))
    let offset = 0
    for (const [index, size] of Object.values(ATTRIBUTES).entries()) {
      gl.vertexAttribPointer(index, size, gl.FLOAT, false, STRIDE * 4, offset * 4)
      gl.enableVertexAttribArray(index)
      offset += size
    }
    this.#unbind()
    k.onCleanup(() => {
      gl.deleteProgram(this.#program.handle)
      arrays.deleteVertexArrayOES(this.#layout)
      gl.deleteBuffer(this.#buffer)
      gl.deleteTexture(this.#blank)
    })
  }

  /** Starts afresh, with places measured in a view. */
  begin({ origin, right, down }: View): void {
    const view = this.#view
    view[0] = origin.x
    view[1] = origin.y
    view[2] = right.x
    view[3] = right.y
    view[4] = down.x
    view[5] = down.y
    this.#hasFlushed = false
    this.#gathered.clear()
  }

  add(triangles: Triangles): void {
    if (!this.#gathered.accepts(triangles.texture)) this.draw()
    this.#gathered.append(triangles)
  }

  /** Draws what has been added, over all that the engine has been given so far. */
  draw(): void {
    const { length, texture } = this.#gathered
    if (length === 0) return
    const { gl } = this.#context
    if (!this.#hasFlushed) flush(this.#k)
    this.#hasFlushed = true
    this.#bind(texture?.glTex ?? this.#blank)
    gl.bufferData(gl.ARRAY_BUFFER, this.#gathered.atLeast(length), gl.STREAM_DRAW)
    gl.uniform2fv(this.#program.uniforms.view, this.#view)
    gl.drawArrays(gl.TRIANGLES, 0, length / STRIDE)
    this.#unbind()
    this.#gathered.clear()
  }

  #bind(texture: WebGLTexture | null): void {
    const { gl, arrays } = this.#context
    arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer)
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.useProgram(this.#program.handle)
  }

  #unbind(): void {
    const { gl, arrays } = this.#context
    arrays.bindVertexArrayOES(null)
    gl.bindBuffer(gl.ARRAY_BUFFER, null)
    gl.bindTexture(gl.TEXTURE_2D, null)
    gl.useProgram(null)
  }
}
