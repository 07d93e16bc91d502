import type { View } from "../view.ts"
import { type Context, link, openContext, type Program } from "./webgl.ts"

/** The numbers of one sprite: its place and turn, its tint and opacity, and its part of the texture. */
export const STRIDE = 10
export const FRAME_AT = 6
const ATTRIBUTES = { place: 4, paint: 2, part: 4 }
const UNIFORMS = ["toClip", "texels", "opacity", "premultiplied"] as const
/** The same two triangles as the engines draw, so that the same pixels are covered. */
const CORNERS = new Float32Array([0, 0, 0, 1, 1, 0, 1, 1])

const VERTEX = `
attribute vec2 corner;
attribute vec4 place;
attribute vec2 paint;
attribute vec4 part;
uniform vec4 toClip;
uniform vec2 texels;
uniform float opacity;
uniform float premultiplied;
varying vec2 uv;
varying vec4 color;
void main() {
  vec2 offset = (corner - 0.5) * part.zw * texels;
  vec2 at = place.xy + offset.x * place.zw + offset.y * vec2(-place.w, place.z);
  gl_Position = vec4(at.x * toClip.xy + at.y * toClip.zw, 0.0, 1.0);
  // The engines keep a tenth of a texel inside the frame.
  uv = part.xy + corner * part.zw + (0.5 - corner) * 0.2 / texels;
  vec3 shifted = floor(paint.x * vec3(1.0 / 65536.0, 1.0 / 256.0, 1.0));
  vec3 tint = (shifted - vec3(0.0, shifted.xy) * 256.0) / 255.0;
  float alpha = paint.y * opacity;
  color = vec4(tint * mix(1.0, alpha, premultiplied), alpha);
}`

const FRAGMENT = `
precision mediump float;
uniform sampler2D sheet;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_FragColor = color * texture2D(sheet, uv);
  if (gl_FragColor.a == 0.0) discard;
}`

/** A texture, as both engines keep one. */
export interface Texture {
  glTex: WebGLTexture
  width: number
  height: number
}

/** What all the sprites of a draw share. Their places are measured from the middle of the screen. */
export interface Look {
  view: View
  texture: Texture
  opacity: number
  additive: boolean
}

/** Draws any number of sprites in one call, and leaves the context as the engine keeps it between draws. */
export class Instances {
  readonly #context: Context
  readonly #instancing: ANGLE_instanced_arrays
  readonly #program: Program<(typeof UNIFORMS)[number]>
  readonly #layout: WebGLVertexArrayObjectOES | null
  readonly #corners: WebGLBuffer | null
  readonly #sprites: WebGLBuffer | null
  /** In an array, because passing a fraction to WebGL allocates. */
  readonly #toClip = new Float32Array(4)

  constructor(canvas: HTMLCanvasElement) {
    this.#context = openContext(canvas, "k.batch")
    const { gl, arrays, enginesBlend } = this.#context
    const instancing = gl.getExtension("ANGLE_instanced_arrays")
    if (!instancing) throw new Error("k.batch needs WebGL with ANGLE_instanced_arrays")
    this.#instancing = instancing
    this.#program = link(gl, [VERTEX, FRAGMENT], ["corner", ...Object.keys(ATTRIBUTES)], UNIFORMS)
    this.#corners = gl.createBuffer()
    this.#sprites = gl.createBuffer()
    this.#layout = arrays.createVertexArrayOES()

    // KAPLAY's textures and blending have the alpha multiplied in, and Kaboom's do not.
    gl.useProgram(this.#program.handle)
    gl.uniform1f(this.#program.uniforms.premultiplied, Number(enginesBlend[0] === gl.ONE))
    arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners)
    gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW)
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
    gl.enableVertexAttribArray(0)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#sprites)
    let offset = 0
    for (const [index, size] of Object.values(ATTRIBUTES).entries()) {
      gl.vertexAttribPointer(index + 1, size, gl.FLOAT, false, STRIDE * 4, offset * 4)
      gl.enableVertexAttribArray(index + 1)
      instancing.vertexAttribDivisorANGLE(index + 1, 1)
      offset += size
    }
    this.#unbind()
  }

  draw(sprites: Float32Array, count: number, { view, texture, opacity, additive }: Look): void {
    const { gl, arrays, enginesBlend } = this.#context
    const { handle, uniforms } = this.#program
    arrays.bindVertexArrayOES(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#sprites)
    gl.bufferData(gl.ARRAY_BUFFER, sprites, gl.STREAM_DRAW)
    gl.useProgram(handle)
    const toClip = this.#toClip
    toClip[0] = view.right.x
    toClip[1] = view.right.y
    toClip[2] = view.down.x
    toClip[3] = view.down.y
    gl.uniform4fv(uniforms.toClip, toClip)
    gl.uniform2f(uniforms.texels, texture.width, texture.height)
    gl.uniform1f(uniforms.opacity, opacity)
    gl.bindTexture(gl.TEXTURE_2D, texture.glTex)
    if (additive) gl.blendFuncSeparate(enginesBlend[0], gl.ONE, gl.ZERO, gl.ONE)
    this.#instancing.drawArraysInstancedANGLE(gl.TRIANGLE_STRIP, 0, 4, count)
    if (additive) gl.blendFuncSeparate(...enginesBlend)
    this.#unbind()
  }

  dispose(): void {
    const { gl, arrays } = this.#context
    gl.deleteProgram(this.#program.handle)
    arrays.deleteVertexArrayOES(this.#layout)
    gl.deleteBuffer(this.#corners)
    gl.deleteBuffer(this.#sprites)
  }

  #unbind(): void {
    const { gl, arrays } = this.#context
    arrays.bindVertexArrayOES(null)
    gl.bindBuffer(gl.ARRAY_BUFFER, null)
    gl.bindTexture(gl.TEXTURE_2D, null)
    gl.useProgram(null)
  }
}
