/** What games ask before they act, and the rules that refuse. */
import { Ability, Effects, Loadout } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Meter, PowerGrid } from "@wickwork/meters"
import { Stalkers } from "@wickwork/night"
import { DecayingPlatform } from "@wickwork/platforms"
import { Experience } from "@wickwork/stats"
import { Fighter } from "@wickwork/weapons"
import { besidePlain, tallying } from "./beside-plain.ts"
import { FRAME } from "./many.ts"
import type { Race, Runner } from "./race.ts"

function forecasting(ours: boolean): Runner {
  const [max, rate] = [2 ** 20, 2]
  const costAt = (step: number) => (step % 16) * 2 ** 12
  if (ours) {
    const clock = new Clock()
    const mana = new Meter(clock, { max, value: 0, rate })
    return tallying((step) => {
      clock.advance(FRAME)
      return mana.canSpend(costAt(step)) ? 1 : Math.ceil(mana.timeUntil(costAt(step)))
    })
  }
  const mana = { value: 0, max, rate }
  return tallying((step) => {
    mana.value = Math.min(mana.max, mana.value + mana.rate * FRAME)
    return mana.value >= costAt(step) ? 1 : Math.ceil((costAt(step) - mana.value) / mana.rate)
  })
}

const CONSUMERS = { door: 32, light: 16, camera: 16 }

/** Every frame fills the grid, switches all on, and runs it out. The work is the blackouts. */
function blackingOut(ours: boolean): Runner {
  const names = Object.keys(CONSUMERS) as (keyof typeof CONSUMERS)[]
  let blackouts = 0
  if (ours) {
    const clock = new Clock()
    const power = new PowerGrid(clock, { max: 1, consumers: CONSUMERS })
    power.on("blackout", () => blackouts++)
    return tallying(() => {
      power.value = 1
      for (const name of names) power.switchOn(name)
      clock.advance(FRAME)
      return blackouts + power.usage
    })
  }
  const power = { value: 1, on: new Set<keyof typeof CONSUMERS>() }
  return tallying(() => {
    power.value = 1
    for (const name of names) power.on.add(name)
    for (const name of power.on) power.value -= CONSUMERS[name] * FRAME
    if (power.value <= 0) {
      power.on.clear()
      blackouts++
    }
    return blackouts + power.on.size
  })
}

/** Frames from one touch to the next. It goes after 2, is due after 4, and is in someone's way until 6. */
const CROSSING = 8

function blocking(ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const ledge = new DecayingPlatform(clock, { duration: 2 * FRAME, respawn: 2 * FRAME })
    return tallying((step) => {
      if (step % CROSSING === 0) ledge.touch()
      if (step % CROSSING === 2) ledge.block()
      if (step % CROSSING === 6) ledge.unblock()
      clock.advance(FRAME)
      return Number(ledge.solid)
    })
  }
  const ledge = { touched: false, age: 0, blocked: false }
  return tallying((step) => {
    if (step % CROSSING === 0) ledge.touched = true
    if (step % CROSSING === 2) ledge.blocked = true
    if (step % CROSSING === 6) ledge.blocked = false
    if (ledge.touched) ledge.age += FRAME
    if (ledge.age >= 4 * FRAME && !ledge.blocked) {
      ledge.touched = false
      ledge.age = 0
    }
    return Number(ledge.age < 2 * FRAME)
  })
}

/** A stalker at the door is made angrier and calmer, and a HUD reads how near its attack is. */
function dreading(ours: boolean): Runner {
  const windUp = 1
  if (ours) {
    const clock = new Clock()
    const stalkers = new Stalkers(clock, {
      map: { door: [] },
      stalkers: { fox: { start: "door", attacksFrom: ["door"], aggression: 1, windUp } },
      isDefended: () => false,
    })
    return tallying((step) => {
      stalkers.setAggression("fox", step % 20)
      clock.advance(FRAME)
      return stalkers.aggressionOf("fox") + 2 * stalkers.timeUntilAttack("fox") + stalkers.windUpOf("fox")
    })
  }
  const fox = { aggression: 1, left: windUp }
  return tallying((step) => {
    fox.aggression = step % 20
    fox.left -= FRAME
    if (fox.left <= 0) fox.left += windUp
    return fox.aggression + 2 * fox.left + (1 - fox.left / windUp)
  })
}

/** A stance comes and goes. An ability needs it, and it keeps off a stun. */
function guarding(ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const effects = new Effects(
      clock,
      {},
      { stance: { duration: 4 * FRAME, immuneTo: ["stun"] }, stun: { duration: FRAME } },
    )
    const parry = new Ability(clock, { effects, requires: ["stance"] })
    return tallying((step) => {
      if (step % 8 === 0) effects.apply("stance")
      effects.apply("stun")
      const done = 3 * Number(parry.use()) + Number(effects.has("stun"))
      clock.advance(FRAME)
      return done
    })
  }
  const left = { stance: 0, stun: 0 }
  return tallying((step) => {
    if (step % 8 === 0) left.stance = 4 * FRAME
    if (left.stance === 0) left.stun = FRAME
    const done = 3 * Number(left.stance > 0) + Number(left.stun > 0)
    left.stance = Math.max(0, left.stance - FRAME)
    left.stun = Math.max(0, left.stun - FRAME)
    return done
  })
}

/** A boss that cannot be knocked back is hit in each frame, and is protected for half of them. */
function protecting(ours: boolean): Runner {
  const blow = { damage: 1, knockback: 50, direction: { x: 1, y: 0 } }
  if (ours) {
    const clock = new Clock()
    const boss = new Fighter(clock, { health: new Meter(clock, { max: 1e9 }), immuneTo: ["knockback"] })
    return tallying((step) => {
      if (step % 8 === 0) boss.protect(4 * FRAME)
      const { dealt, outcome, knockback } = boss.takeHit(blow)
      clock.advance(FRAME)
      return outcome === "landed" ? dealt + knockback : 0
    })
  }
  const boss = { health: 1e9, safeFor: 0, steady: true }
  return tallying((step) => {
    if (step % 8 === 0) boss.safeFor = Math.max(boss.safeFor, 4 * FRAME)
    const dealt = boss.safeFor > 0 ? 0 : Math.min(boss.health, blow.damage)
    boss.health -= dealt
    boss.safeFor = Math.max(0, boss.safeFor - FRAME)
    return dealt + (boss.steady ? 0 : blow.knockback)
  })
}

const UNLOCKS = { bolt: 1, blink: 2, nova: 9 }
const SPELLS = Object.keys(UNLOCKS) as (keyof typeof UNLOCKS)[]

/** At level 2, each spell in turn is put in a slot if it is unlocked, and the slot is emptied if not. */
function preparing(ours: boolean): Runner {
  const spellAt = (step: number) => SPELLS[step % SPELLS.length] as keyof typeof UNLOCKS
  if (ours) {
    const clock = new Clock()
    const experience = new Experience({ curve: () => 10, unlocks: UNLOCKS })
    experience.gain(10)
    const abilities = Object.fromEntries(SPELLS.map((name) => [name, new Ability(clock, {})]))
    const spells = new Loadout({ abilities, slots: [1] })
    return tallying((step) => {
      if (experience.has(spellAt(step))) spells.equip(spellAt(step), 1)
      else spells.unequip(1)
      return spells.nameIn(1)?.length ?? 0
    })
  }
  const hero = { level: 2, slots: new Map<number, string>() }
  return tallying((step) => {
    if (hero.level >= UNLOCKS[spellAt(step)]) hero.slots.set(1, spellAt(step))
    else hero.slots.delete(1)
    return hero.slots.get(1)?.length ?? 0
  })
}

export const conditions: Race[] = [
  besidePlain("A frame with a meter's `canSpend` and `timeUntil`", 50_000, forecasting),
  besidePlain(
    "A frame in which a grid is filled, has 3 consumers switched on, and blacks out",
    3000,
    blackingOut,
  ),
  besidePlain("A frame with a platform that goes, is blocked and returns", 50_000, blocking),
  besidePlain("A frame with `setAggression`, `timeUntilAttack` and `windUpOf`", 50_000, dreading),
  besidePlain(
    "A frame with an effect that an ability `requires`, and is `immuneTo` another",
    20_000,
    guarding,
  ),
  besidePlain("A frame with a hit on a fighter that has `immuneTo` and `protect`", 30_000, protecting),
  besidePlain("Asking for an unlock, then `equip` or `unequip`", 30_000, preparing),
]
