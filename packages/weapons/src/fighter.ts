import type { Amount } from "@wickwork/core"
import {
  type Clock,
  checkCallback,
  checkNumber,
  checkWhole,
  lookUp,
  Mechanic,
  type Saveable,
  type SaveForm,
  type Subscription,
  type Timer,
} from "@wickwork/core"
import type { FighterEvents, FighterOptions } from "./fighter-types.ts"
import {
  type Hit,
  type HitHook,
  type HitOptions,
  type HitOutcome,
  type HitStage,
  type OpenHit,
  openHit,
} from "./hit.ts"

interface StagedHook<Owner> {
  stage: HitStage
  run(hit: Hit<Owner>): void
}

const STAGES = { guard: 0, deal: 0, take: 0 }
const IMMUNITIES = { knockback: 0, lethal: 0 }

/**
 * Someone who deals and takes hits. {@link Fighter.takeHit} resolves each in one fixed order.
 *
 * @example
 * ```ts
 * const goblin = new Fighter(clock, { health: new Meter(clock, { max: 30 }), weakSpots: { head: 2 } })
 * goblin.addHook("take", (hit) => (hit.damage -= 2)) // armour
 * goblin.on("died", dropLoot)
 * const hit = goblin.takeHit({ damage: 10, spot: "head", knockback: 50, direction: { x: 3, y: 4 } })
 * hit.dealt // 18
 * hit.push // { x: 30, y: 40 }
 * ```
 */
export class Fighter<Owner = unknown> extends Mechanic<FighterEvents<Owner>> implements Saveable {
  /** Your own object for this fighter, as given in the options. */
  readonly owner: Owner
  /** @internal How many times it has died, for a `Mark`. It only ever rises, so it is not saved. */
  deaths = 0
  readonly #health: FighterOptions["health"]
  readonly #shield: FighterOptions["shield"]
  readonly #random: FighterOptions["random"]
  readonly #weakSpots: FighterOptions["weakSpots"]
  readonly #immuneTo: FighterOptions["immuneTo"]
  readonly #dodge: Amount
  readonly #damageTaken: Amount
  readonly #invulnerability: number
  readonly #protection: Timer
  #watching: Subscription | undefined
  /** Replaced whole, so that a hook may add or cancel hooks. */
  #hooks: readonly StagedHook<Owner>[] = []
  #wards = 0
  /** Kept apart from health, which may regenerate. */
  #died = false
  #disposed = false

  constructor(clock: Clock, options: FighterOptions<Owner>) {
    super()
    const { health, dodge = 0, damageTaken = 1, invulnerability = 0, weakSpots = {}, immuneTo = [] } = options
    checkNumber("invulnerability", invulnerability, 0)
    checkAmount("damageTaken", damageTaken)
    checkAmount("dodge", dodge, 1)
    if (dodge && !options.random) throw new TypeError("dodge needs a random generator")
    for (const [spot, factor] of Object.entries(weakSpots)) checkNumber(spot, factor, 0)
    for (const immunity of immuneTo) lookUp("immunity", IMMUNITIES, immunity)
    this.owner = options.owner as Owner
    this.#health = health
    this.#shield = options.shield
    this.#random = options.random
    this.#weakSpots = options.weakSpots
    this.#immuneTo = options.immuneTo
    this.#dodge = dodge
    this.#damageTaken = damageTaken
    this.#invulnerability = invulnerability
    this.#protection = clock.timer(() => {}, "a Fighter")
    this.#watching = this.#watch()
  }

  /**
   * Whether it listens to its health. Clear it to put the fighter aside, as in a pool: the meter then holds no
   * reference to it. Set it again, and it catches up. It is not saved.
   */
  get listening(): boolean {
    return this.#watching !== undefined
  }

  set listening(listening: boolean) {
    if (Boolean(listening) === this.listening || this.#disposed) return
    this.#watching?.cancel()
    this.#watching = listening ? this.#watch() : undefined
    // On stopping too: an earlier listener of "empty" may be the one that puts it aside.
    if (this.#health.value === 0) this.#die()
  }

  /** Whether it has died, or was disposed of. */
  get dead(): boolean {
    return this.#died || this.#disposed || this.#health.value === 0
  }

  /** Seconds for which it still cannot be hit. */
  get invulnerableFor(): number {
    return this.#protection.remaining
  }

  /** How many of the next hits will do nothing. Each hit that would do harm uses one. */
  get wards(): number {
    return this.#wards
  }

  set wards(wards: number) {
    this.#wards = checkWhole("wards", wards, 0)
  }

  /** Makes it invulnerable for `seconds`, as during a dash. It never shortens what is left. */
  protect(seconds: number): void {
    if (checkNumber("seconds", seconds, 0) > this.invulnerableFor && !this.#disposed)
      this.#protection.start(seconds)
  }

  /** Brings it back to life with full health. */
  revive(): void {
    this.#died = false
    this.#health.value = this.#health.max
  }

  /** Runs `hook` on each hit that reaches a stage, after those added before it. Add hooks as the world is built. */
  addHook(stage: HitStage, hook: HitHook<Owner>): Subscription {
    lookUp("stage", STAGES, stage)
    checkCallback("hook", hook)
    const added = { stage, run: hook }
    this.#hooks = [...this.#hooks, added]
    return {
      cancel: () => {
        this.#hooks = this.#hooks.filter((other) => other !== added)
      },
    }
  }

  /**
   * Resolves a hit on this fighter, and returns how it went. The order is: dead or invulnerable, "guard" hooks,
   * dodge, the attacker's "deal" hooks, weak spot and `damageTaken`, "take" hooks, wards, shield, health,
   * invulnerability and knockback, and then events.
   */
  takeHit(options: HitOptions<Owner>): Hit<Owner> {
    const hit = openHit(this, options)
    hit.outcome = this.#defend(hit)
    if (hit.outcome === "landed") this.#land(hit, options.direction)
    else if (hit.outcome !== "ignored") this.send("avoided", hit)
    return hit
  }

  /** Ignores all further hits, and removes its hooks and listeners. Its meters are left as they are. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.#hooks = []
    this.#protection.cancel()
    this.#watching?.cancel()
    this.#watching = undefined
  }

  /** Describes this fighter to `save` and `load`. Its meters and generator are parts of their own. */
  saveForm(): SaveForm {
    const state = { died: this.#died, wards: this.#wards }
    return {
      kind: "Fighter",
      state,
      parts: { protection: this.#protection },
      accepts: ({ wards }) => checkWhole("wards", wards, 0) === wards,
      restore: ({ died, wards }) => {
        this.#died = died
        this.#wards = wards
      },
    } satisfies SaveForm<typeof state>
  }

  #defend(hit: OpenHit<Owner>): HitOutcome {
    if (this.dead) return "ignored"
    if (!hit.unavoidable) {
      if (this.invulnerableFor > 0) return "invulnerable"
      if (cancels(this.#hooks, "guard", hit)) return "cancelled"
      const chance = read(this.#dodge)
      if (chance > 0 && this.#random?.chance(chance)) return "dodged"
    }
    if (hit.attacker && cancels(hit.attacker.#hooks, "deal", hit)) return "cancelled"
    const factor = hit.spot && this.#weakSpots?.[hit.spot]
    // What every object inherits is not a number.
    if (typeof factor === "number") hit.damage *= factor
    hit.damage *= Math.max(0, read(this.#damageTaken))
    if (cancels(this.#hooks, "take", hit)) return "cancelled"
    // A hook may have dealt a hit of its own.
    if (this.dead) return "ignored"

    hit.damage = Math.max(0, checkNumber("damage", hit.damage))
    hit.knockback = this.#immuneTo?.includes("knockback")
      ? 0
      : Math.max(0, checkNumber("knockback", hit.knockback))
    if (this.#immuneTo?.includes("lethal")) hit.lethal = false
    if (hit.unavoidable || this.#wards === 0 || !(hit.damage > 0 || hit.lethal)) return "landed"
    this.#wards--
    return "warded"
  }

  #land(hit: OpenHit<Owner>, direction: HitOptions["direction"]): void {
    const left = this.#health.value
    if (this.#shield && !hit.lethal) hit.absorbed = Math.min(hit.damage, this.#shield.value)
    // Forgives binary rounding, as the meter does, so that three hits of 0.1 take 0.3.
    hit.killed = hit.lethal || hit.damage - hit.absorbed >= left * (1 - 1e-12)
    hit.dealt = hit.killed ? left : hit.damage - hit.absorbed
    if (this.#invulnerability > 0 && hit.damage > 0 && !hit.unavoidable && !hit.killed)
      this.protect(this.#invulnerability)
    if (direction && hit.knockback > 0) {
      const length = Math.sqrt(direction.x * direction.x + direction.y * direction.y) || Infinity
      hit.push.x = (direction.x * hit.knockback) / length
      hit.push.y = (direction.y * hit.knockback) / length
    }

    try {
      this.sendAfter(this.#hurt, hit, "hurt", hit)
    } finally {
      if (hit.killed) hit.attacker?.emit(["dealt", hit], ["kill", hit])
      else hit.attacker?.send("dealt", hit)
    }
  }

  #hurt(hit: Hit<Owner>): void {
    if (hit.killed) this.#die()
    if (hit.absorbed > 0) this.#shield?.add(-hit.absorbed)
    this.#health.add(-hit.dealt)
  }

  #watch(): Subscription {
    // By the time that this is heard, another listener may have revived it.
    return this.#health.on("empty", () => this.#health.value === 0 && this.#die())
  }

  #die(): void {
    if (this.#died) return
    this.#died = true
    this.deaths++
    this.send("died")
  }
}

/** Runs a stage's hooks until one cancels the hit, and says whether one did. */
function cancels<Owner>(hooks: readonly StagedHook<Owner>[], stage: HitStage, hit: Hit<Owner>): boolean {
  for (const hook of hooks) if (hook.stage === stage && !hit.cancelled) hook.run(hit)
  return hit.cancelled
}

/** A fixed number out of range is a mistake. A stat may be buffed there, and counts as the nearest bound. */
function checkAmount(name: string, amount: Amount, most?: number): void {
  if (typeof amount === "object") checkNumber(name, amount.value)
  else checkNumber(name, amount, 0, most)
}

function read(amount: Amount): number {
  return typeof amount === "object" ? amount.value : amount
}
