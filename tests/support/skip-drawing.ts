/** Software rendering is slow, so nothing is rasterised until a screenshot needs it. */
export function skipDrawing(): void {
  const page = window as unknown as { drawing?: boolean }
  for (const method of ["drawElements", "drawArrays", "clear"] as const) {
    const real = WebGLRenderingContext.prototype[method] as (...args: unknown[]) => void
    WebGLRenderingContext.prototype[method] = function (...args: unknown[]) {
      if (page.drawing) real.apply(this, args)
    }
  }
  const { getExtension } = WebGLRenderingContext.prototype
  WebGLRenderingContext.prototype.getExtension = function (this: WebGLRenderingContext, name: string) {
    const extension = Reflect.apply(getExtension, this, [name])
    if (name === "ANGLE_instanced_arrays") {
      const { drawArraysInstancedANGLE: real } = Object.getPrototypeOf(extension)
      extension.drawArraysInstancedANGLE = (...args: unknown[]) => page.drawing && real.apply(extension, args)
    }
    return extension
  }
}
