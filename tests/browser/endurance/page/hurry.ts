const nothing = (): void => {}
const CALLS_OF_A_DRAW = /^(bindBuffer|buffer(Sub)?Data|useProgram|uniform|vertexAttrib|(en|dis)ableVertex)/

/** For long play that is not timed: what the game sends to the graphics card and the headphones is dropped. */
export function hurry(): void {
  const gl = WebGLRenderingContext.prototype
  for (const name of Object.keys(gl)) if (CALLS_OF_A_DRAW.test(name)) Reflect.set(gl, name, nothing)
  Object.defineProperty(PannerNode.prototype, "panningModel", { set: nothing })
}
