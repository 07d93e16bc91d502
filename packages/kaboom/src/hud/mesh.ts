import type { Texture } from "../batch/instances.ts"
import { type Context, flush, link, openContext, type Program } from "../batch/webgl.ts"
import type { EngineInternals } from "../engine.ts"
import type { View } from "../view.ts"

/** A colour, as both engines keep one: each part from 0 to 255. */
export interface Rgb {
  r: number
  g: number
  b: number
}

/** A rectangle of a texture, and where it goes. */
export interface Glyph {
  texture: Texture
  place: Edges
  part: Edges
}

export interface Edges {
  left: number
  top: number
  right: number
  bottom: number
}

const ATTRIBUTES = { place: 2, part: 2, paint: 4 }
const STRIDE = 8
/** In place of a texture coordinate, it means a flat colour. */
const FLAT = -1

const VERTEX = `
attribute vec2 place;
attribute vec2 part;
attribute vec4 paint;
uniform vec2 origin;
uniform vec4 toClip;
uniform float premultiplied;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_Position = vec4(origin + place.x * toClip.xy + place.y * toClip.zw, 0.0, 1.0);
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
 * Gathers the triangles of a widget, shapes and letters alike, and draws them in one call. The engines make
 * several objects for each corner that they draw, and an outlined label has hundreds of corners.
 */
export class Mesh {
  readonly #k: EngineInternals
  readonly #context: Context
  readonly #program: Program<"origin" | "toClip" | "premultiplied">
  readonly #layout: WebGLVertexArrayObjectOES | null
  readonly #buffer: WebGLBuffer | null
  /** Bound when there are no letters, since browsers warn of a draw with no texture. */
  readonly #blank: WebGLTexture | null
  #numbers = new Float32Array(0)
  #length = 0
  #view: View | undefined
  #texture: Texture | undefined
  #color: Rgb = { r: 0, g: 0, b: 0 }
  #opacity = 1

  constructor(k: EngineInternals) {
    this.#k = k
    this.#context = openContext(k.canvas, "A HUD widget")
    const { gl, arrays, enginesBlend } = this.#context
    this.#program = link(gl, [VERTEX, FRAGMENT], Object.keys(ATTRIBUTES), [
      "origin",
      "toClip",
      "premultiplied",
    ])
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

  /** Starts afresh, with places measured in `view`. */
  begin(view: View): void {
    this.#view = view
    this.#length = 0
  }

  /** Sets the colour of what is added next. */
  paint(color: Rgb, opacity: number): void {
    this.#color = color
    this.#opacity = opacity
  }

  /** Adds a polygon, as a list of x and y. All of it must be in sight of its first corner. */
  polygon(corners: ArrayLike<number>): void {
    this.#makeRoom(1.5 * corners.length)
    for (let at = 2; at + 3 < corners.length; at += 2) {
      this.#corner(corners[0] as number, corners[1] as number, FLAT, FLAT)
      this.#corner(corners[at] as number, corners[at + 1] as number, FLAT, FLAT)
      this.#corner(corners[at + 2] as number, corners[at + 3] as number, FLAT, FLAT)
    }
  }

  /** Adds a run of glyphs, whose places are scaled and then moved. */
  glyphs(glyphs: readonly Glyph[], x: number, y: number, scale: number): void {
    this.#makeRoom(6 * glyphs.length)
    for (const { texture, place, part } of glyphs) {
      if (this.#texture && texture !== this.#texture) this.draw()
      this.#texture = texture
      const left = x + place.left * scale
      const top = y + place.top * scale
      const right = x + place.right * scale
      const bottom = y + place.bottom * scale
      this.#corner(left, bottom, part.left, part.bottom)
      this.#corner(left, top, part.left, part.top)
      this.#corner(right, bottom, part.right, part.bottom)
      this.#corner(left, top, part.left, part.top)
      this.#corner(right, top, part.right, part.top)
      this.#corner(right, bottom, part.right, part.bottom)
    }
  }

  /** Draws what has been added, over all that the engine has been given so far. */
  draw(): void {
    if (this.#length === 0 || !this.#view) return
    const { gl } = this.#context
    const { origin, right, down } = this.#view
    flush(this.#k)
    this.#bind(this.#texture?.glTex ?? this.#blank)
    gl.bufferData(gl.ARRAY_BUFFER, this.#numbers.subarray(0, this.#length), gl.STREAM_DRAW)
    gl.uniform2f(this.#program.uniforms.origin, origin.x, origin.y)
    gl.uniform4f(this.#program.uniforms.toClip, right.x, right.y, down.x, down.y)
    gl.drawArrays(gl.TRIANGLES, 0, this.#length / STRIDE)
    this.#unbind()
    this.#length = 0
    this.#texture = undefined
  }

  #makeRoom(corners: number): void {
    const needed = this.#length + corners * STRIDE
    if (needed <= this.#numbers.length) return
    const larger = new Float32Array(2 * needed)
    larger.set(this.#numbers)
    this.#numbers = larger
  }

  #corner(x: number, y: number, u: number, v: number): void {
    const numbers = this.#numbers
    const at = this.#length
    numbers[at] = x
    numbers[at + 1] = y
    numbers[at + 2] = u
    numbers[at + 3] = v
    numbers[at + 4] = this.#color.r
    numbers[at + 5] = this.#color.g
    numbers[at + 6] = this.#color.b
    numbers[at + 7] = this.#opacity
    this.#length = at + STRIDE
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
