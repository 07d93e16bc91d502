/** A position or a direction. The engine's `Vec2` is one. */
export interface Point {
  /** Rightwards. */
  readonly x: number
  /** Downwards. */
  readonly y: number
}

/**
 * What the plugin asks of the engine. Kaboom's and KAPLAY's contexts both fit it, so neither is imported.
 * You never need to name it.
 */
export interface Engine {
  /** The canvas that the game draws on. */
  canvas: HTMLCanvasElement
  /** The engine's audio context. */
  audioCtx: AudioContext
  /** Adds a game object. */
  add(components: never[]): unknown
  /** The length of the last frame, scaled. */
  dt(): number
}

/** The rest of what both engines share. It is kept apart so that their differing types need not fit it. */
export interface EngineInternals extends Engine {
  VERSION: string
  debug: { timeScale: number; paused: boolean }
  Rect: new (position: Point, width: number, height: number) => unknown
  add(components: never[]): GameObject
  onCleanup(action: () => void): void
  time(): number
  width(): number
  height(): number
  center(): Point
  toWorld(point: Point): Point
  toScreen(point: Point): Point
  mousePos(): Point
  vec2(x: number, y: number): Point
  rgb(hex: string): unknown
  drawPolygon(options: object): void
  drawSprite(options: object): void
  drawMasked(content: () => void, mask: () => void): void
  formatText(options: object): TextLayout
  getSprite(name: string): object | null | undefined
  getSound(name: string): SoundAsset | null | undefined
  volume(): number
  getVolume?(): number
}

export function isKaboom(k: EngineInternals): boolean {
  return k.VERSION.startsWith("3000.")
}

/** Kaboom's debug view puts a component's id before its line, and KAPLAY's leaves that to the component. */
export function inspectLine(k: EngineInternals, id: string, text: string): string {
  return isKaboom(k) ? text : `${id}: ${text}`
}

export interface TextLayout {
  width: number
  height: number
  chars: {
    tex: { glTex: WebGLTexture; width: number; height: number }
    /** Its part of the texture, in shares of the whole. */
    quad: { x: number; y: number; w: number; h: number }
    /** Its middle. */
    pos: Point
    scale: Point
    width: number
    height: number
  }[]
}

export interface SoundAsset {
  data: { buf: AudioBuffer } | null
  onLoad(action: (data: { buf: AudioBuffer }) => void): unknown
}

export interface GameObject {
  parent: GameObject | null
  children: GameObject[]
  paused: boolean
  hidden: boolean
  pos?: Point
  anchor?: string | Point
  opacity?: number
  exists(): boolean
  update(): void
  draw(): void
  clearEvents(): void
  destroy(): void
  on(event: string, action: () => void): { cancel(): void }
}
