import { Clock, checkNumber, isSaveable, type Snapshot } from "@wickwork/core"
import { findMechanics, isGroup } from "./find.ts"
import { listenForKey } from "./panel/keys.ts"
import { Panel } from "./panel/panel.ts"
import { type Entry, matching } from "./readings.ts"
import { isEngine, partsOfScene } from "./scene.ts"
import { type Kept, keepParts, keepScene } from "./snapshot.ts"
import { ClockDriver, type Driver, EngineDriver } from "./time.ts"
import type { Inspectable, InspectorOptions, Reading, TimeControl, WatchOptions } from "./types.ts"

const FRAME = 1 / 60
const FASTEST = 100
const LONGEST_STEP = 600

/**
 * Gives a game an inspector, which the backquote key opens. Until then it does nothing but wait for that key.
 * It takes an engine that has the plugin, or the same parts as `save`.
 *
 * @example
 * ```ts
 * inspect(k) // every component in the scene
 * inspect({ clock, power, stats }) // any engine, or none
 * ```
 */
export function inspect<World extends object>(
  world: Inspectable<World>,
  options: InspectorOptions = {},
): Inspector {
  return new Inspector(world, options)
}

/**
 * A game's inspector, made by {@link inspect}. All that the panel does can be done from code, and only
 * {@link open} needs a page.
 *
 * @example
 * ```ts
 * const inspector = inspect({ clock, power })
 * inspector.takeSnapshot()
 * inspector.step(2)
 * console.table(inspector.read("meters"))
 * inspector.restore()
 * ```
 */
export class Inspector {
  #world!: object
  #options!: WatchOptions
  #driver!: Driver
  /** How the game's time stood before the inspector first changed it. */
  #before: { paused: boolean; speed: number } | undefined
  #panel: Panel | undefined
  readonly #kept = new WeakMap<object, Kept>()
  readonly #key: string | false
  readonly #listening = new AbortController()

  /** @internal */
  constructor(world: object, { key = "Backquote", ...options }: InspectorOptions) {
    if (key !== false && typeof key !== "string")
      throw new TypeError(`key must be a code or false, got ${key}`)
    this.#key = key
    this.watch(world as Inspectable<object>, options)
    if (key) listenForKey(key, this.#listening.signal, (withShift) => this.#press(withShift))
    if (isEngine(world)) world.onCleanup(() => this.dispose())
  }

  /** Whether the panel is showing. */
  get isOpen(): boolean {
    return this.#panel !== undefined
  }

  /** Whether the game's time is stopped. No save shows it. */
  get paused(): boolean {
    return this.#driver.paused
  }

  set paused(paused: boolean) {
    this.#takeControl().paused = paused
  }

  /** How fast the game's time runs, up to 100. No save shows it. */
  get speed(): number {
    return this.#driver.speed
  }

  set speed(speed: number) {
    checkNumber("speed", speed, 1 / FASTEST, FASTEST)
    this.#takeControl().speed = speed
  }

  /** The last snapshot of the world that is watched, as `save` made it. */
  get snapshot(): Snapshot | undefined {
    return this.#kept.get(this.#world)?.data
  }

  /** @internal */
  get readOnly(): string | undefined {
    return this.#options.readOnly
  }

  /** @internal */
  get notice(): string {
    return this.readOnly ?? this.#options.note ?? ""
  }

  /** Turns to another world, such as the next level's. The pause and the speed carry over, unless it is read-only. */
  watch<World extends object>(world: Inspectable<World>, options: WatchOptions = {}): void {
    if (!isSaveable(world) && !isGroup(world)) {
      throw new TypeError(
        `An inspector takes an engine or parts, as in inspect({ clock, power }), got ${world}`,
      )
    }
    const driver = this.#driverFor(options.time ?? (isEngine(world) ? world : undefined))
    const held = this.#before && { paused: this.paused, speed: this.speed }
    this.#release()
    this.#world = world
    this.#options = options
    this.#driver = driver
    if (held && options.readOnly === undefined) Object.assign(this.#takeControl(), held).redraw?.()
  }

  /** What the panel lists. A `filter` keeps the rows whose name or section has each of its words. */
  read(filter = ""): Reading[] {
    return matching(this.find(), filter).map(({ group, name, read }) => ({ group, name, ...read() }))
  }

  /** @internal */
  find(): Entry[] {
    const world = this.#world
    return findMechanics(isEngine(world) ? { ...this.#partsOfScene(), game: world.gameClock() } : world)
  }

  /**
   * Pauses, and then moves the game on by `seconds`, in frames of a sixtieth at most. Default: one frame.
   * An engine checks collisions only as it draws, so step a game with `body()` by one frame at a time.
   */
  step(seconds = FRAME): void {
    const frames = Math.ceil(checkNumber("seconds", seconds, 0, LONGEST_STEP) / FRAME - 1e-9)
    this.paused = true
    for (let frame = 0; frame < frames; frame++) this.#driver.step(seconds / frames)
  }

  /** Keeps the world as it stands, in place of the last snapshot. It throws what `save` would. */
  takeSnapshot(): Snapshot {
    const refusal = this.readOnly ?? this.#options.snapshotBlockedBy?.()
    if (refusal !== undefined) throw new Error(refusal)
    const kept = isEngine(this.#world) ? keepScene(() => this.#partsOfScene()) : keepParts(this.#world)
    this.#kept.set(this.#world, kept)
    return kept.data
  }

  /** Puts the world back as it was at the snapshot. If it cannot, it throws and changes nothing. */
  restore(): void {
    if (this.readOnly !== undefined) throw new Error(this.readOnly)
    const kept = this.#kept.get(this.#world)
    if (!kept) throw new Error("Cannot restore: no snapshot has been taken of this world")
    kept.restore()
    this.#options.onRestore?.()
    this.#driver.redraw?.()
  }

  /** Shows the panel. The keyboard stays with the game, unless `focus` is true. */
  open({ focus = false }: { focus?: boolean } = {}): void {
    if (typeof document === "undefined") throw new Error("The panel needs a page. Without one, use read()")
    this.#panel ??= new Panel(this, this.#key)
    if (focus) this.#panel.focus()
  }

  /** Hides the panel, and undoes any pause or change of speed. */
  close(): void {
    this.#panel?.dispose()
    this.#panel = undefined
    this.#release()
  }

  /** Closes the panel, and stops listening for its key. */
  dispose(): void {
    this.close()
    this.#listening.abort()
  }

  #press(withShift: boolean): void {
    if (this.isOpen && !withShift) this.close()
    else this.open({ focus: withShift })
  }

  #partsOfScene(): Record<string, object> {
    const scene = isEngine(this.#world) ? partsOfScene(this.#world) : {}
    const { parts } = this.#options
    return parts ? { ...scene, parts } : scene
  }

  #driverFor(time: object | undefined): Driver {
    if (!time) {
      return new ClockDriver(() => this.find().flatMap(({ part }) => (part instanceof Clock ? [part] : [])))
    }
    if (isEngine(time)) return new EngineDriver(time)
    if ("step" in time) return time as TimeControl
    throw new TypeError("time must be an engine, or have paused, speed and step()")
  }

  #takeControl(): Driver {
    if (this.readOnly !== undefined) throw new Error(this.readOnly)
    this.#before ??= { paused: this.paused, speed: this.speed }
    return this.#driver
  }

  #release(): void {
    if (this.#before) Object.assign(this.#driver, this.#before)
    this.#before = undefined
  }
}
