import { checkNumber } from "@wickwork/core"
import type { GameObject, Point } from "../engine.ts"
import { worldPosition } from "../world-position.ts"
import {
  assignGiven,
  type Charge,
  checkLampOptions,
  checkPoint,
  FULL_TURN,
  type LampOptions,
} from "./options.ts"

/** What is left of the range and of a cone's spread, just before the battery dies. */
const LAST_RANGE = 0.4
const LAST_SPREAD = 0.7
const ORIGIN: Point = { x: 0, y: 0 }

/** A light's options, with the defaults filled in. */
export type LampSettings = LampOptions & Required<Omit<LampOptions, "space" | "battery" | "at" | "wallDepth">>

/**
 * The light of `k.flashlight` or `k.lamp`. It reads its battery and position when asked, so it has nothing to
 * update or save.
 *
 * @example
 * ```ts
 * const { flashlight } = k.add([k.pos(80, 80), k.flashlight({ space, battery })])
 * flashlight.aimAt(k.toWorld(k.mousePos()))
 * flashlight.set({ range: 600 })
 * if (flashlight.isLit(ghost.pos)) flee(ghost)
 * ```
 */
export class Lamp {
  /** @internal */
  holder: GameObject | undefined
  /** @internal Keeps lights from flickering in step. */
  readonly seed: number
  readonly #settings: LampSettings
  readonly #usesHoldersBattery: boolean
  readonly #root: GameObject

  /** @internal */
  constructor(defaults: LampSettings, seed: number, usesHoldersBattery: boolean, root: GameObject) {
    this.#root = root
    this.#settings = { ...defaults }
    this.seed = seed
    this.#usesHoldersBattery = usesHoldersBattery
  }

  /** Its options as they stand. Change them with {@link Lamp.set}. */
  get settings(): Readonly<LampSettings> {
    return this.#settings
  }

  /** Changes the options that are given, and keeps the rest. */
  set(options: LampOptions): void {
    if (typeof options !== "object" || options === null) {
      throw new TypeError(`A light takes options, got ${options}`)
    }
    checkLampOptions(options)
    assignGiven<LampOptions>(this.#settings, options)
  }

  /** Where the cone points, in radians, clockwise on screen from the right. */
  get aim(): number {
    return this.#settings.aim
  }

  set aim(radians: number) {
    this.#settings.aim = checkNumber("aim", radians)
  }

  /** Turns it towards a point in the world. Its own position leaves the aim as it was. */
  aimAt(point: Point): void {
    checkPoint("point", point)
    const { x, y } = this.position
    if (point.x !== x || point.y !== y) this.aim = Math.atan2(point.y - y, point.x - x)
  }

  /** Where it shines from, in the world. */
  get position(): Point {
    const { at } = this.#settings
    if (at) return checkPoint("at", typeof at === "function" ? at() : at)
    return worldPosition({ pos: this.holder?.pos ?? ORIGIN, parent: this.holder?.parent ?? null })
  }

  /** 1 on a good battery. It falls from `lowAt` down, and is 0 when the battery is dead or off. */
  get strength(): number {
    const { battery = this.#holdersBattery, lowAt } = this.#settings
    if (!battery) return 1
    const { fraction, powered = true } = battery
    return powered && fraction > 0 ? Math.min(1, fraction / lowAt) : 0
  }

  /** How far it reaches now, which is 0 when it is out. */
  get range(): number {
    return rangeAt(this.#settings, this.strength)
  }

  /** The whole angle of the cone now. */
  get spread(): number {
    return spreadAt(this.#settings, this.strength)
  }

  /**
   * Whether the beam falls on a point in the world, with no wall between. The glow does not count, and flicker
   * makes no difference. A light that is hidden or outside the scene lights nothing.
   */
  isLit(point: Point): boolean {
    checkPoint("point", point)
    const { space, squash, aim, brightness } = this.#settings
    if (brightness === 0 || !this.isShown) return false
    const { range } = this
    if (range === 0) return false
    const eye = this.position
    const x = point.x - eye.x
    const y = point.y - eye.y
    if (Math.abs(x) > range || Math.abs(y) > range || Math.hypot(x, y / squash) > range) return false
    const { spread } = this
    const ahead = x * Math.cos(aim) + y * Math.sin(aim)
    if (spread === 0 || (spread < FULL_TURN && ahead < Math.hypot(x, y) * Math.cos(spread / 2))) return false
    return space?.canSee(eye, point) ?? true
  }

  /** @internal Whether it is in the scene, and not hidden. */
  get isShown(): boolean {
    for (let link = this.holder ?? null; link && !link.hidden; link = link.parent) {
      if (link === this.#root) return true
    }
    return false
  }

  get #holdersBattery(): Charge | undefined {
    return this.#usesHoldersBattery ? (this.holder as { battery?: Charge } | undefined)?.battery : undefined
  }
}

export function rangeAt({ range }: LampSettings, strength: number): number {
  return strength > 0 ? range * shrunk(LAST_RANGE, strength) : 0
}

export function spreadAt({ spread }: LampSettings, strength: number): number {
  return spread === FULL_TURN ? spread : spread * shrunk(LAST_SPREAD, strength)
}

function shrunk(last: number, strength: number): number {
  return 1 - (1 - last) * (1 - strength)
}
