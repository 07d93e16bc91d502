import { checkNumber, checkWhole, lookUp, Mechanic, type Saveable, type SaveForm } from "@wickwork/core"
import type { Modifiers } from "./modifiers.ts"
import type { Stats } from "./stats.ts"

const HIGHEST_LEVEL = 10_000
/** The fewest points that a level may take. */
const LEAST_STEP = 1e-6

/** The points that each level takes to leave: a list that starts with level 1's, or a function of the level. */
export type Curve = readonly number[] | ((level: number) => number)

/** Options of {@link Experience}. */
export interface ExperienceOptions<Unlock extends string = string, Name extends string = string> {
  /** The points from each level to the next. */
  curve: Curve
  /** The last level, at most 10,000. Default: where a list ends, or 100 for a function. */
  maxLevel?: number
  /** Names, each with the level at which it is unlocked. */
  unlocks?: Readonly<Record<Unlock, number>>
  /** The sheet that `perLevel` is set on. */
  stats?: Stats<Name>
  /** Applied once for each level past the first. */
  perLevel?: Modifiers<NoInfer<Name>>
  /** The source under which `perLevel` is set. Default "level". */
  source?: string
}

/** The events of {@link Experience}. */
export interface ExperienceEvents<Unlock extends string = string> {
  /** It reached a level. One gain sends one of these for each level that it passes. */
  level: [level: number]
  /** It reached an unlock's level. */
  unlock: [unlock: Unlock]
}

/**
 * Points that add up to levels, from level 1. Levels can unlock things and raise stats.
 *
 * @example
 * ```ts
 * const experience = new Experience({
 *   curve: (level) => 100 * level,
 *   unlocks: { fireball: 3 },
 *   stats,
 *   perLevel: { strength: 2 },
 * })
 * experience.gain(350) // level 3, with 50 points towards level 4
 * experience.has("fireball") // true
 * ```
 */
export class Experience<Unlock extends string = string, Name extends string = string>
  extends Mechanic<ExperienceEvents<Unlock>>
  implements Saveable
{
  /** The last level. */
  readonly maxLevel: number
  readonly #curve: Curve
  readonly #unlocks: Readonly<Record<string, number>> | undefined
  readonly #stats: Stats | undefined
  readonly #perLevel: Modifiers | undefined
  readonly #source: string
  #level = 1
  #points = 0
  #cap: number

  constructor(options: ExperienceOptions<Unlock, Name>) {
    super()
    const { curve, unlocks, stats, perLevel, source = "level" } = options
    const isList = typeof curve !== "function"
    const { maxLevel = isList ? curve.length + 1 : 100 } = options
    this.#curve = isList ? [...curve] : curve
    this.maxLevel = checkWhole("maxLevel", maxLevel, 1, HIGHEST_LEVEL)
    this.#cap = maxLevel
    for (let level = 1; level < maxLevel; level++) this.#neededAt(level)
    this.#unlocks = unlocks && { ...unlocks }
    for (const name in this.#unlocks) checkWhole(name, this.#unlocks[name] as number, 1, maxLevel)
    if (perLevel && !stats) throw new TypeError("perLevel needs stats to be set on")
    this.#stats = stats
    this.#perLevel = perLevel
    this.#source = source
    this.#raiseStats()
  }

  /** The level now. */
  get level(): number {
    return this.#level
  }

  /** The points gained since this level began. */
  get points(): number {
    return this.#points
  }

  /** The points that this level takes in all. 0 at the cap. */
  get needed(): number {
    return this.#level < this.#cap ? this.#neededAt(this.#level) : 0
  }

  /** How far it is to the next level, from 0 to 1. 1 at the cap. */
  get progress(): number {
    return this.#level < this.#cap ? Math.min(1, this.#points / this.needed) : 1
  }

  /** The highest level allowed for now, such as until a boss falls. It starts at `maxLevel`. Points past it are lost. */
  get cap(): number {
    return this.#cap
  }

  set cap(cap: number) {
    this.#cap = checkWhole("cap", cap, this.#level, this.maxLevel)
    if (cap === this.#level) this.#points = 0
  }

  /** Whether an unlock's level has been reached. */
  has(unlock: Unlock): boolean {
    return this.#level >= lookUp("unlock", this.#unlocks ?? {}, unlock as string)
  }

  /** Adds points, and returns how many levels they bought. */
  gain(points: number): number {
    this.#points = checkNumber("points", this.#points + checkNumber("points", points, 0))
    if (this.#level < this.#cap && !this.#hasEnough()) return 0
    return this.#levelUp()
  }

  /** Describes this experience to `save` and `load`. Its stats are a part of their own. */
  saveForm(): SaveForm {
    const state = { level: this.#level, points: this.#points, cap: Infinity }
    // Infinity, so that an old save takes up a new `maxLevel`.
    if (this.#cap < this.maxLevel) state.cap = this.#cap
    return {
      kind: "Experience",
      state,
      accepts: ({ level, points, cap }) => {
        const highest = checkWhole("cap", Math.min(cap, this.maxLevel), 1, this.maxLevel)
        return checkWhole("level", level, 1, highest) > 0 && checkNumber("points", points, 0) >= 0
      },
      restore: ({ level, points, cap }) => {
        this.#level = level
        this.#points = points
        this.#cap = Math.min(cap, this.maxLevel)
      },
    } satisfies SaveForm<typeof state>
  }

  #hasEnough(): boolean {
    // Forgives binary rounding, so that ten gains of 0.1 make 1.
    return this.#points >= this.needed * (1 - 1e-12)
  }

  #levelUp(): number {
    const from = this.#level
    this.atOnce(() => {
      while (this.#level < this.#cap && this.#hasEnough()) {
        this.#points = Math.max(0, this.#points - this.needed)
        this.send("level", ++this.#level)
        for (const name in this.#unlocks)
          if (this.#unlocks[name] === this.#level) this.send("unlock", name as Unlock)
      }
      if (this.#level === this.#cap) this.#points = 0
      if (this.#level > from) this.#raiseStats()
    })
    return this.#level - from
  }

  #raiseStats(): void {
    if (this.#perLevel) this.#stats?.setModifiers(this.#source, this.#perLevel, this.#level - 1)
  }

  #neededAt(level: number): number {
    const curve = this.#curve
    const points = typeof curve === "function" ? curve(level) : curve[level - 1]
    // The name is put together only when it is needed.
    if (typeof points === "number" && points >= LEAST_STEP && points < Infinity) return points
    return checkNumber(`The curve at level ${level}`, points as number, LEAST_STEP)
  }
}
