import { Ability } from "@wickwork/abilities"
import type { Timer } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { inputDirection, type Point } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Actor } from "../../shared/combat/actor.ts"
import type { Arena } from "../../shared/combat/arena.ts"
import { angleTo, DEGREES, spot, turnBetween } from "../../shared/combat/geometry.ts"
import type { ActorStat } from "../../shared/combat/statuses.ts"
import { DASH, FAITH, FAITH_BANDS, HERO } from "../content/tuning.ts"
import { Arsenal } from "./arsenal.ts"
import type { Emit, FaithBand } from "./events.ts"
import type { Gear } from "./gear.ts"
import { Growth } from "./growth.ts"
import { Images } from "./images.ts"
import type { MissionInput } from "./input.ts"
import { Mines } from "./mines.ts"

export type HeroStat = ActorStat | "strength" | "maxFaith" | "faithRecovery" | "dashCost"

export type HeroPose = "idle" | "smoke" | "walk" | "dash" | "strike" | "shoot" | "hurt" | "death"

/** Seconds for which a strike and a flinch are shown. */
const SHOWN = { strike: 0.25, hurt: 0.2 }
const ASSIST_RANGE = 11

/** The player's actor. */
export class Hero extends Actor {
  declare readonly stats: Stats<HeroStat>
  readonly emit: Emit
  readonly faith: Meter<never, FaithBand>
  readonly dash: Ability
  readonly growth: Growth
  readonly arsenal: Arsenal
  readonly mines: Mines
  readonly images: Images
  readonly #timers: Record<"restless" | "striking" | "flinching", Timer>

  constructor(arena: Arena, at: Point, gear: Gear, emit: Emit) {
    const { clock } = arena
    const { radius, invulnerability } = HERO
    const stats = newStats()
    super(arena, { id: arena.nextId(), team: "hero", ...spot(at), radius, invulnerability, stats })
    this.emit = emit
    this.facing = Math.PI / 2
    this.health.rate = HERO.regeneration
    this.faith = this.#findFaith()
    this.dash = new Ability(clock, { cooldown: DASH.cooldown, cost: [[this.faith, stats.live("dashCost")]] })
    this.growth = new Growth(this, gear)
    this.arsenal = new Arsenal(this, gear)
    this.mines = new Mines(this)
    this.images = new Images(this)
    this.#timers = {
      restless: clock.after(HERO.smokesAfter, () => emit({ type: "smoke" })),
      striking: clock.timer(() => {}),
      flinching: clock.timer(() => {}),
    }
    for (const { row, weapon } of Object.values(this.arsenal.arms)) {
      if (row.hand === "blade") weapon.on("attack", () => this.#timers.striking.start(SHOWN.strike))
    }
    this.#feelHits()
    arena.heroes.push(this)
  }

  get dashing(): boolean {
    return this.travel?.kind === "dash"
  }

  /** He may be `walking` while he strikes or shoots. */
  get pose(): HeroPose {
    const { restless, striking, flinching } = this.#timers
    if (this.dead) return "death"
    if (this.dashing) return "dash"
    if (flinching.active) return "hurt"
    if (striking.active) return "strike"
    if (this.arsenal.inHand("gun").weapon.held) return "shoot"
    if (this.walking) return "walk"
    return restless.active ? "idle" : "smoke"
  }

  override get grip(): string {
    return this.arsenal.inHand("gun").id
  }

  override get reserve(): number {
    return this.faith.value
  }

  /** What he would carry into the next level. */
  get gear(): Gear {
    const weapons = Object.fromEntries(this.arsenal.owned.map(({ id, totals }) => [id, totals]))
    return { ...structuredClone(this.growth.totals), weapons }
  }

  /** Obeys one tick of input. */
  control({ move, strike, shoot, dash, mine, select, cycle }: MissionInput): void {
    const { arsenal } = this
    const [walk, blade, gun] = [angleOf(move), angleOf(strike), angleOf(shoot)]
    this.heading = inputDirection(move?.x ?? 0, move?.y ?? 0)
    this.facing = blade ?? (gun === undefined ? (walk ?? this.facing) : this.#assisted(gun))
    if (select) arsenal.select(select)
    if (cycle) arsenal.cycle(cycle > 0 ? 1 : -1)
    if (dash) this.#dash(walk ?? this.facing)
    if (mine) this.mines.press()
    arsenal.hold("gun", gun !== undefined && blade === undefined)
    arsenal.hold("blade", blade !== undefined)
    if ((walk ?? blade ?? gun) !== undefined || dash || mine) this.#timers.restless.restart()
  }

  /** Ends all that ails him but a slug's poison, which lasts for the level. */
  cleanse(): void {
    for (const { name } of this.statuses.active) if (name !== "blighted") this.statuses.remove(name)
  }

  /** Brings him back whole, at a checkpoint. */
  revive(at: Point): void {
    Object.assign(this, spot(at), { travel: undefined })
    this.cleanse()
    this.fighter.revive()
    this.fighter.protect(HERO.secondChance)
    this.faith.value = this.faith.max
    this.images.clear()
    this.control({})
    this.#timers.restless.restart()
  }

  protected override ownParts(): object {
    const { faith, dash, growth, arsenal, mines, images } = this
    return { faith, dash, growth, arsenal, mines, images, timers: this.#timers }
  }

  #findFaith(): Meter<never, FaithBand> {
    const { stats } = this
    const floors = Object.entries(FAITH_BANDS).map(([band, { from }]) => [band, from])
    const faith = new Meter<never, FaithBand>(this.arena.clock, {
      max: stats.live("maxFaith"),
      keep: "fraction",
      rate: stats.get("faithRecovery"),
      regenDelay: FAITH.delay,
      bands: Object.fromEntries(floors),
    })
    const keepPace = (band: FaithBand) =>
      stats.setModifiers("faith band", { speed: { multiply: FAITH_BANDS[band].speed } })
    keepPace("perfect")
    faith.on("band", (band) => {
      keepPace(band)
      this.emit({ type: "faith", band })
    })
    stats.on("change", (stat, value) => {
      if (stat === "faithRecovery") faith.rate = value
    })
    const hunger = ({ name }: { name: string }) => {
      if (name === "famished")
        stats.setModifiers(name, { faithRecovery: { multiply: FAITH.famished } }, this.statuses.stacks(name))
    }
    this.statuses.on("start", hunger)
    this.statuses.on("end", hunger)
    return faith
  }

  #feelHits(): void {
    this.fighter.addHook("take", (hit) => {
      if (hit.knockback < HERO.heavy) hit.knockback = 0
    })
    this.fighter.on("hurt", ({ dealt, knockback, unavoidable }) => {
      this.#timers.restless.restart()
      if (!unavoidable) this.#timers.flinching.start(SHOWN.hurt)
      this.emit({ type: "hurt", damage: dealt, heavy: knockback > 0, lingering: unavoidable })
    })
  }

  #dash(angle: number): void {
    if (!this.dash.use()) {
      return void this.emit({
        type: "denied",
        what: "dash",
        why: this.dash.blockedBy === "cost" ? "faith" : "cooldown",
      })
    }
    this.fighter.protect(DASH.length / DASH.speed + DASH.grace)
    this.launch({ kind: "dash", angle, length: DASH.length, speed: DASH.speed })
    this.emit({ type: "dash", at: spot(this), angle })
    const { owned, weapon } = this.arsenal.inHand("dash")
    if (owned) weapon.attack()
  }

  #assisted(angle: number): number {
    const { arena } = this
    const isInLine = (enemy: Point) =>
      turnBetween(angle, angleTo(this, enemy)) <= HERO.aimAssist * DEGREES &&
      arena.terrain.sight.canSee(this, enemy)
    const enemy = arena.nearestEnemy(this, ASSIST_RANGE, isInLine)
    return enemy ? angleTo(this, enemy) : angle
  }
}

function newStats(): Stats<HeroStat> {
  return new Stats<HeroStat>({
    speed: { base: HERO.speed, min: 0 },
    maxHealth: HERO.health,
    damageTaken: 1,
    dodge: 0,
    strength: 0,
    maxFaith: FAITH.max,
    faithRecovery: FAITH.recovery,
    dashCost: DASH.cost,
  })
}

function angleOf(direction: Point | undefined): number | undefined {
  if (!direction) return undefined
  const { x, y } = inputDirection(direction.x, direction.y)
  // JSON has no -0, so it must not turn him another way than 0 does.
  return x === 0 && y === 0 ? undefined : Math.atan2(y + 0, x)
}
