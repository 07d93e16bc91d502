import { checkNumber, type Subscription } from "@wickwork/core"
import type { EngineInternals, Point } from "./engine.ts"
import { call, type Stage } from "./stage.ts"
import { worldPosition } from "./world-position.ts"

/** A place in the world, or a game object. Either is followed as it moves. */
export type Whereabouts = Point | { /** The object's position. */ readonly pos: Point }

/** The stretch of a sound that repeats, in seconds. */
export interface LoopPoints {
  /** Where each repeat begins. */
  start: number
  /** Where it ends. */
  end: number
}

/** Options of `k.sound`. */
export interface SoundOptions {
  /** Where it comes from. Up the screen is ahead of the listener. Default: no direction. */
  at?: Whereabouts
  /** Default 1. The engine's own volume applies as well. */
  volume?: number
  /** How fast it plays, which also sets its pitch. Default 1. */
  speed?: number
  /** Seconds to wait before it starts. Default 0. */
  delay?: number
  /** Whether it repeats until it is stopped, or which stretch does. */
  loop?: boolean | LoopPoints
}

/** Options of `k.listenFrom`. */
export interface ListenerOptions {
  /** The distance within which sounds are at full volume. At twice this, they are half as loud. Default 300. */
  near?: number
}

/** A sound started by `k.sound`. */
export interface Sound extends Subscription {
  /** Its volume, which you may change as it plays. */
  volume: number
  /** False once it has ended or been cancelled. */
  readonly playing: boolean
}

const GESTURES = ["pointerdown", "pointerup", "keydown"]
const DEFAULT_NEAR = 300

/** A class, since an object literal with accessors is several times the size. */
class Handle implements Sound {
  playing = true
  readonly cancel: () => void
  #volume = 0

  constructor(volume: number, cancel: () => void) {
    this.volume = volume
    this.cancel = cancel
  }

  get volume(): number {
    return this.#volume
  }

  set volume(wanted: number) {
    this.#volume = checkNumber("volume", wanted, 0)
  }
}

/** A panner, and where it was last put. */
class Placement {
  readonly panner: PannerNode
  right = Number.NaN
  behind = Number.NaN

  constructor(panner: PannerNode) {
    this.panner = panner
  }
}

/** Plays sounds for the length of a scene, each from its own direction. */
export class Speakers {
  readonly #k: EngineInternals
  readonly #stage: Stage
  /** What each playing sound does after a frame. */
  readonly #followers = new Set<() => void>()
  /** The engine's master gain cannot be reached, so its volume is copied. */
  #master = 1
  #listener: { at: Whereabouts; near: number } | undefined
  // The click that started the game came before the plugin could hear it.
  #hasHadGesture = navigator.userActivation?.hasBeenActive ?? false

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
    stage.afterFrame(() => {
      if (this.#followers.size === 0) return
      this.#readMaster()
      this.#followers.forEach(call)
    })
    // Browsers keep audio off until the page resumes it during a gesture, and the engines miss clicks.
    const resume = (): void => {
      this.#hasHadGesture = true
      if (k.audioCtx.state === "suspended" && !k.debug.paused) void k.audioCtx.resume()
    }
    for (const gesture of GESTURES) window.addEventListener(gesture, resume, true)
    k.onCleanup(() => {
      for (const gesture of GESTURES) window.removeEventListener(gesture, resume, true)
    })
  }

  listenFrom(at: Whereabouts, { near = DEFAULT_NEAR }: ListenerOptions = {}): void {
    const listener = { at: checkWhereabouts(at), near: checkNumber("near", near, Number.MIN_VALUE) }
    if (!this.#listener) {
      this.#stage.atSceneEnd(() => {
        this.#listener = undefined
      })
    }
    this.#listener = listener
  }

  play(name: string, { at, volume = 1, speed = 1, delay = 0, loop = false }: SoundOptions = {}): Sound {
    const asset = this.#k.getSound(name)
    if (!asset) throw new RangeError(`Unknown sound "${name}". Load it with k.loadSound first`)
    checkNumber("volume", volume, 0)
    checkNumber("speed", speed, Number.MIN_VALUE)
    checkNumber("delay", delay, 0)
    if (at) checkWhereabouts(at)
    if (typeof loop === "object") checkNumber("loop.end", loop.end, checkNumber("loop.start", loop.start, 0))

    const audio = this.#k.audioCtx
    // While audio is locked, effects would pile up and all play at the first click.
    if (!loop && audio.state === "suspended" && !this.#hasHadGesture)
      return { volume, playing: false, cancel() {} }

    const source = audio.createBufferSource()
    source.playbackRate.value = speed
    source.loop = Boolean(loop)
    if (typeof loop === "object") {
      source.loopStart = loop.start
      source.loopEnd = loop.end
    }
    const gain = audio.createGain()
    const panner = at && audio.createPanner()
    source.connect(gain)
    if (panner) {
      panner.panningModel = "HRTF"
      gain.connect(panner)
    }
    const output = panner ?? gain
    output.connect(audio.destination)

    const placement = panner && new Placement(panner)
    let heard = Number.NaN
    const follow = (): void => {
      if (heard !== sound.volume * this.#master) {
        heard = sound.volume * this.#master
        gain.gain.value = heard
      }
      if (placement) this.#aim(placement, at)
    }
    const cancel = (): void => {
      if (!sound.playing) return
      sound.playing = false
      this.#followers.delete(follow)
      sceneEnd.cancel()
      if (source.buffer) source.stop()
      output.disconnect()
    }
    const sound = new Handle(volume, cancel)
    const sceneEnd = this.#stage.atSceneEnd(cancel)
    this.#followers.add(follow)
    source.onended = cancel
    this.#readMaster()
    follow()
    const start = ({ buf }: { buf: AudioBuffer }): void => {
      if (!sound.playing) return
      source.buffer = buf
      source.start(audio.currentTime + delay)
    }
    // For a moment after it arrives, Kaboom's asset takes listeners that it will never call.
    if (asset.data) start(asset.data)
    else asset.onLoad(start)
    return sound
  }

  #readMaster(): void {
    this.#master = this.#k.getVolume ? this.#k.getVolume() : this.#k.volume()
  }

  /** Places a panner relative to the listener, in units of `near`, and leaves the context's own listener alone. */
  #aim(placement: Placement, at: Whereabouts): void {
    const ear = this.#listener ? pointOf(this.#listener.at) : this.#k.toWorld(this.#k.center())
    const near = this.#listener?.near ?? DEFAULT_NEAR
    const { x, y } = pointOf(at)
    const right = (x - ear.x) / near
    const behind = (y - ear.y) / near
    if (right === placement.right && behind === placement.behind) return
    placement.right = right
    placement.behind = behind
    const { panner } = placement
    panner.positionX.value = right
    panner.positionZ.value = behind
    // Close by, it sinks underfoot, so a sound that passes through the listener does not jump from ear to ear.
    panner.positionY.value = -Math.sqrt(Math.max(0, 0.25 - right * right - behind * behind))
  }
}

function pointOf(at: Whereabouts): Point {
  return "pos" in at ? worldPosition(at) : at
}

function checkWhereabouts(at: Whereabouts): Whereabouts {
  checkNumber("x", pointOf(at).x)
  checkNumber("y", pointOf(at).y)
  return at
}
