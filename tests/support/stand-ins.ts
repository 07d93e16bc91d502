/** Just enough of a browser for Kaboom and KAPLAY to run in Node. Nothing is drawn or heard. */

const nothing = (): void => {}

/** Has the given members. Any other is a method that does nothing or, if it is in capitals, a constant. */
function standIn<Known extends object>(known: Known): Known {
  // As a prototype, the proxy is asked once for each name, and then costs nothing.
  const fallback = new Proxy(Object.getPrototypeOf(known), {
    get(inherited, name, self) {
      if (name in inherited || typeof name === "symbol" || name === "then")
        return Reflect.get(inherited, name, self)
      const value = /^[A-Z]/.test(name) ? 1 : name.startsWith("create") ? () => ({}) : nothing
      Object.defineProperty(self, name, { value, writable: true })
      return value
    },
  })
  return Object.setPrototypeOf(known, fallback)
}

type Listener = (event: object) => void

/** An event target that can count its listeners. */
export class Target {
  readonly #listeners = new Set<{ type: string; listener: Listener }>()

  get listenerCount(): number {
    return this.#listeners.size
  }

  addEventListener(type: string, listener: Listener, options?: { signal?: AbortSignal }): void {
    this.#listeners.add({ type, listener })
    options?.signal?.addEventListener("abort", () => this.removeEventListener(type, listener))
  }

  removeEventListener(type: string, listener: Listener): void {
    for (const entry of this.#listeners) {
      if (entry.type === type && entry.listener === listener) this.#listeners.delete(entry)
    }
  }

  /** Calls this target's own listeners. Nothing bubbles. */
  send(type: string, fields: object = {}): void {
    const event = { type, target: this, composedPath: () => [this], preventDefault: nothing, ...fields }
    for (const entry of [...this.#listeners]) if (entry.type === type) entry.listener(event)
  }
}

class Pixels {
  constructor(
    readonly data: unknown,
    readonly width = 1,
    readonly height = 1,
  ) {}
}

class Picture {
  width = 1
  height = 1
  onload = nothing
  set src(_: string) {
    queueMicrotask(() => this.onload())
  }
}

class Canvas extends Target {
  width = 0
  height = 0
  offsetWidth = 640
  offsetHeight = 480
  style = {}
  parentElement = { offsetWidth: 640, offsetHeight: 480 }
  focus = nothing
  #webgl: object | undefined

  getBoundingClientRect() {
    return { x: 0, y: 0, left: 0, top: 0, width: this.width, height: this.height }
  }

  getContext(kind: string): object {
    if (kind === "2d") {
      return standIn({
        measureText: () => ({ width: 32, actualBoundingBoxAscent: 0, actualBoundingBoxDescent: 64 }),
        getImageData: (_x: number, _y: number, width: number, height: number) =>
          new Pixels([], width, height),
      })
    }
    this.#webgl ??= standIn({
      drawingBufferWidth: this.width,
      drawingBufferHeight: this.height,
      getProgramParameter: () => true,
      getShaderParameter: () => true,
      getExtension: () => standIn({}),
    })
    return this.#webgl
  }
}

/** An audio context that keeps track of what is playing. */
export class Audio {
  state = "running"
  currentTime = 0
  readonly destination = {}
  /** The sources that have started and not stopped. Call one's `onended` to play it to its end. */
  readonly playing = new Set<{ onended(): void }>()
  /** The nodes that are connected to the speakers, the engine's master volume among them. */
  readonly connected = new Set<object>()

  async resume(): Promise<void> {
    this.state = "running"
  }

  async suspend(): Promise<void> {
    this.state = "suspended"
  }

  createBuffer = () => ({ duration: 1 })
  createGain = () => this.#node("gain")
  createPanner = () => this.#node("positionX", "positionY", "positionZ")
  createStereoPanner = () => this.#node("pan")

  createBufferSource(): object {
    const source = Object.assign(this.#node("playbackRate", "detune"), {
      onended: nothing,
      start: (): unknown => this.playing.add(source),
      stop: (): unknown => this.playing.delete(source),
    })
    return source
  }

  async decodeAudioData(_: unknown, done?: (buffer: object) => void): Promise<object> {
    done?.(this.createBuffer())
    return this.createBuffer()
  }

  #node(...parameters: string[]): object {
    const node = {
      ...Object.fromEntries(parameters.map((name) => [name, { value: 1 }])),
      connect: (to: object): unknown => to === this.destination && this.connected.add(node),
      disconnect: (): unknown => this.connected.delete(node),
    }
    return node
  }
}

/** One page's worth of globals. `frames` holds what is waiting for `requestAnimationFrame`. */
export function standInBrowser() {
  const frames: ((milliseconds: number) => void)[] = []
  const element = () => ({ style: {}, appendChild: (child: unknown) => child })
  const globals = {
    window: Object.assign(new Target(), { devicePixelRatio: 1, localStorage: {}, AudioContext: Audio }),
    document: Object.assign(new Target(), {
      visibilityState: "visible",
      body: element(),
      documentElement: element(),
      createElement: () => new Canvas(),
      fonts: { check: () => true },
    }),
    navigator: { getGamepads: () => [], maxTouchPoints: 0 },
    requestAnimationFrame: (frame: (milliseconds: number) => void) => frames.push(frame),
    cancelAnimationFrame: () => frames.splice(0),
    ResizeObserver: class {
      observe = nothing
      disconnect = nothing
    },
    Image: Picture,
    ImageData: Pixels,
    HTMLImageElement: Picture,
    HTMLCanvasElement: Canvas,
    // Both engines catch an error, log it and show a blue screen.
    console: {
      ...console,
      error(error: unknown) {
        throw error
      },
    },
  }
  return { globals, frames }
}
