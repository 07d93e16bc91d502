/** What happens to a character between its moves: stamina, stacks, interruptions, training, shields and deaths. */
import { Cast, Caster, Effects } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { Fighter } from "@wickwork/weapons"
import { besidePlain, tallying } from "./beside-plain.ts"
import { type Crowd, crowdRace, FRAME } from "./many.ts"
import { PlainSheet } from "./plain-sheet.ts"
import { count, type Race, type Runner } from "./race.ts"

const STAMINA = { max: 100, rate: 16, regenDelay: 0.5, bands: { tired: 0, fresh: 30.1 } }
const DASH = { cost: 40, frames: 64 }

/** Each tries a dash once a second. The work is the dashes paid for, and the changes of band. */
const dashing: Crowd = {
  ours(size, clock) {
    let work = 0
    const all = Array.from({ length: size }, () => new Meter(clock, STAMINA))
    for (const stamina of all) stamina.on("band", () => (work += 3))
    return {
      step(frame) {
        for (let index = frame % DASH.frames; index < size; index += DASH.frames)
          if (all[index]?.spend(DASH.cost)) work++
      },
      work: () => work,
    }
  },
  plain(size) {
    let work = 0
    const all = Array.from({ length: size }, () => ({ stamina: STAMINA.max, delay: 0, tired: false }))
    return {
      step(frame) {
        for (let index = frame % DASH.frames; index < size; index += DASH.frames) {
          const runner = all[index]
          if (!runner || runner.stamina < DASH.cost) continue
          runner.stamina -= DASH.cost
          runner.delay = STAMINA.regenDelay
          work++
        }
        for (const runner of all) {
          if (runner.delay > 0) runner.delay -= FRAME
          else runner.stamina = Math.min(STAMINA.max, runner.stamina + STAMINA.rate * FRAME)
          if (runner.tired === runner.stamina < STAMINA.bands.fresh) continue
          runner.tired = !runner.tired
          work += 3
        }
      },
      work: () => work,
    }
  },
}

/** A frame brings an actor with a speed of its own and draining health, and the oldest of `size` leaves. */
function passing(size: number, ours: boolean): Runner {
  if (ours) {
    const world = new Clock()
    const actors: { clock: Clock; health: Meter }[] = []
    return tallying((step) => {
      const oldest = actors[step % size]
      const left = oldest?.health.value ?? 1
      oldest?.clock.dispose()
      const clock = world.child()
      clock.setScale("slow", 0.5)
      actors[step % size] = { clock, health: new Meter(clock, { max: 100, rate: -1 }) }
      world.advance(2 * FRAME)
      return left
    })
  }
  const actors: { speed: number; health: number; rate: number }[] = []
  return tallying((step) => {
    const left = actors[step % size]?.health ?? 1
    actors[step % size] = { speed: 0.5, health: 100, rate: -1 }
    for (const actor of actors)
      actor.health = Math.max(0, actor.health + actor.rate * actor.speed * 2 * FRAME)
    return left
  })
}

const CHILL = { duration: 5, stacking: "count", limit: 5, modifiers: { speed: { percent: -10 } } } as const
/** Frames from one cleanse to the next. */
const CLEANSE = 8

/** A stack is added in each frame, up to the limit. Now and then all are removed by their tag. */
function stacking(ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const stats = new Stats({ speed: 100 })
    const effects = new Effects(clock, { stats }, { chill: { ...CHILL, tags: ["curse"] } })
    return tallying((step) => {
      clock.advance(FRAME)
      if (step % CLEANSE === 0) effects.remove("curse")
      else effects.apply("chill")
      return Math.round(stats.get("speed"))
    })
  }
  const stats = new PlainSheet({ speed: 100 })
  const chill = { stacks: 0, left: 0 }
  return tallying((step) => {
    chill.left -= FRAME
    if (step % CLEANSE === 0 || (chill.stacks > 0 && chill.left <= 0)) {
      chill.stacks = 0
      stats.clearModifiers("chill")
    } else {
      chill.left = CHILL.duration
      if (chill.stacks < CHILL.limit)
        stats.setModifiers("chill", { speed: { percent: -10 * ++chill.stacks } })
    }
    return Math.round(stats.get("speed"))
  })
}

/** Frames from one interruption to the next. */
const PATIENCE = 4

/** Two spells share a caster. One is tried in each frame, and the work is what the cast bar shows. */
function interrupting(ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const caster = new Caster()
    const spells = [1, 2].map((duration) => new Cast(clock, { duration, caster }))
    return tallying((step) => {
      if (step % PATIENCE === 0) caster.current?.interrupt()
      spells[step % 3 === 0 ? 0 : 1]?.use()
      clock.advance(FRAME)
      return caster.current?.castProgress ?? 0
    })
  }
  const caster = { casting: false, duration: 0, elapsed: 0 }
  return tallying((step) => {
    if (step % PATIENCE === 0) caster.casting = false
    if (!caster.casting) {
      caster.casting = true
      caster.duration = step % 3 === 0 ? 1 : 2
      caster.elapsed = 0
    }
    caster.elapsed += FRAME
    if (caster.elapsed >= caster.duration) caster.casting = false
    return caster.casting ? caster.elapsed / caster.duration : 0
  })
}

/** A stat's base changes under a buff, and a meter's max follows it. */
function training(ours: boolean): Runner {
  const baseAt = (step: number) => 100 + 2 * (step % 50)
  if (ours) {
    const stats = new Stats({ vigour: 100 })
    stats.setModifiers("ring", { vigour: { percent: 50 } })
    const health = new Meter(new Clock(), { max: stats.live("vigour") })
    return tallying((step) => {
      stats.setBase("vigour", baseAt(step))
      return health.max + health.value
    })
  }
  const hero = { vigour: 100, percent: 50, health: 150, maxHealth: 150 }
  return tallying((step) => {
    hero.vigour = baseAt(step)
    hero.maxHealth = (hero.vigour * (100 + hero.percent)) / 100
    hero.health = Math.min(hero.health, hero.maxHealth)
    return hero.maxHealth + hero.health
  })
}

const [HEALTH, SHIELD, DAMAGE, INVULNERABILITY] = [50, 30, 20, 2 * FRAME]

/** A fighter is struck in each frame, through its shield and its moments of safety, until it dies and is revived. */
function dying(ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const [health, shield] = [new Meter(clock, { max: HEALTH }), new Meter(clock, { max: SHIELD })]
    const fighter = new Fighter(clock, { health, shield, invulnerability: INVULNERABILITY })
    return tallying(() => {
      clock.advance(FRAME)
      const { dealt, killed } = fighter.takeHit({ damage: DAMAGE })
      if (killed) {
        fighter.revive()
        shield.value = SHIELD
      }
      return dealt
    })
  }
  const fighter = { health: HEALTH, shield: SHIELD, safeFor: 0 }
  return tallying(() => {
    if (fighter.safeFor > 0) fighter.safeFor -= FRAME
    if (fighter.safeFor > 0) return 0
    const absorbed = Math.min(DAMAGE, fighter.shield)
    const dealt = Math.min(DAMAGE - absorbed, fighter.health)
    fighter.shield -= absorbed
    fighter.health -= dealt
    if (fighter.health > 0) fighter.safeFor = INVULNERABILITY
    else {
      fighter.health = HEALTH
      fighter.shield = SHIELD
    }
    return dealt
  })
}

export const upkeep: Race[] = [
  ...[10, 10_000].map((size) =>
    crowdRace(
      `A frame with ${count(size)} meters that have a delay and bands, each spent from once a second`,
      dashing,
      size,
      64e4,
    ),
  ),
  ...[10, 1000].map((size) =>
    besidePlain(
      `A frame in which a child clock and its meter come, and one of ${count(size)} goes`,
      2000,
      (ours) => passing(size, ours),
      "a plain loop",
    ),
  ),
  besidePlain("A frame in which an effect gains a stack, or is removed by its tag", 20_000, stacking),
  besidePlain("A frame of a `Caster` whose casts are tried, read and interrupted", 50_000, interrupting),
  besidePlain("`setBase` of a stat that a meter's max follows", 30_000, training, "plain sums"),
  besidePlain(
    "A frame in which a shielded fighter is hit, or dies and is revived",
    30_000,
    dying,
    "plain sums",
  ),
]
