import { Clock, Random } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Fighter, Mark, Weapon } from "@wickwork/weapons"
import { besidePlain, tallying } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

// Powers of two, so that the plain versions have no rounding and do the same work.
const FRAME = 1 / 64
const RATE = 2
const PLENTY = 2 ** 30

function wickworkWeapons(size: number, held: number): Runner {
  const clock = new Clock()
  let shots = 0
  for (let index = 0; index < size; index++) {
    const energy = new Meter(clock, { max: PLENTY })
    const gun = new Weapon(clock, { energy, parts: { barrel: { rate: RATE, cost: 1 } } })
    gun.on("attack", () => shots++)
    gun.held = index < held
  }
  return { step: () => clock.advance(FRAME), work: () => shots }
}

/** What a game does without a library: count each cooldown down in every frame. */
function plainWeapons(size: number, held: number): Runner {
  const guns = Array.from({ length: size }, (_, index) => ({
    held: index < held,
    left: 0,
    energy: PLENTY,
    rate: RATE,
    cost: 1,
  }))
  let shots = 0
  const update = (dt: number) => {
    for (const gun of guns) {
      if (gun.left > 0) gun.left -= dt
      if (!gun.held || gun.left > 0 || gun.energy < gun.cost) continue
      gun.left += 1 / gun.rate
      gun.energy -= gun.cost
      shots++
    }
  }
  update(0)
  return { step: () => update(FRAME), work: () => shots }
}

const DIRECTION = { x: 3, y: 4 }

function hits(): Runner {
  const clock = new Clock()
  const health = new Meter(clock, { max: PLENTY })
  const attacker = new Fighter(clock, { health: new Meter(clock, { max: 1 }) })
  const target = new Fighter(clock, {
    health,
    dodge: 0.1,
    random: new Random(1),
    damageTaken: 0.5,
    weakSpots: { head: 2 },
  })
  attacker.addHook("deal", (hit) => (hit.damage *= 1.5))
  let pushed = 0
  return {
    step() {
      pushed += target.takeHit({ attacker, damage: 4, spot: "head", knockback: 5, direction: DIRECTION }).push
        .x
    },
    work: () => PLENTY - health.value + pushed,
  }
}

/** The same sums in line, with no checks, hooks or events. */
function plainHits(): Runner {
  const random = new Random(1)
  const target = { health: PLENTY, dodge: 0.1, damageTaken: 0.5, weakSpots: { head: 2 } }
  let pushed = 0
  return {
    step() {
      if (target.health <= 0 || random.chance(target.dodge)) return
      target.health = Math.max(0, target.health - 4 * 1.5 * target.weakSpots.head * target.damageTaken)
      pushed += (DIRECTION.x * 5) / Math.sqrt(DIRECTION.x ** 2 + DIRECTION.y ** 2)
    },
    work: () => PLENTY - target.health + pushed,
  }
}

/** In each step the mark moves to another of the fighters, who is then hit. */
function marking(size: number, ours: boolean): Runner {
  const pick = (step: number) => (step * 7) % size
  if (ours) {
    const clock = new Clock()
    const makeFighter = () => new Fighter(clock, { health: new Meter(clock, { max: PLENTY }) })
    const [attacker, goblins] = [makeFighter(), Array.from({ length: size }, makeFighter)]
    const mark = new Mark(attacker, { among: () => goblins, marked: 1.5 })
    return tallying((step) => {
      mark.target = goblins[pick(step)]
      return mark.target?.takeHit({ attacker, damage: 4 }).dealt ?? 0
    })
  }
  const goblins = Array.from({ length: size }, () => ({ health: PLENTY }))
  const attacker = { marked: goblins[0] }
  return tallying((step) => {
    const goblin = goblins[pick(step)] as (typeof goblins)[number]
    attacker.marked = goblin
    const dealt = Math.min(goblin.health, goblin === attacker.marked ? 4 * 1.5 : 4)
    goblin.health -= dealt
    return dealt
  })
}

export const weapons: Race[] = [
  ...[
    { size: 10, held: 10 },
    { size: 10_000, held: 10_000 },
    { size: 10_000, held: 100 },
  ].map(({ size, held }) => ({
    job: `A frame with ${count(size)} weapons, ${count(held)} of them held`,
    steps: size > 10 ? 64 : 32_000,
    ours: () => wickworkWeapons(size, held),
    peers: { "a plain loop": () => plainWeapons(size, held) },
    goal: 2,
  })),
  {
    job: "A hit with dodge, a hook, a weak spot and knockback",
    steps: 20_000,
    ours: hits,
    peers: { "plain sums": plainHits },
    goal: 2,
  },
  ...[10, 1000].map((size) =>
    besidePlain(
      `Moving a \`Mark\` among ${count(size)} fighters, and a hit`,
      10_000,
      (ours) => marking(size, ours),
      "plain sums",
    ),
  ),
]

// The first pair of sizes has the edge of the cache between them, and the second is all past it.
export const weaponGrowth: Growth[] = [1000, 10_000].map((size) => ({
  job: "A frame of held weapons",
  size,
  steps: 640,
  start: (size) => wickworkWeapons(size, size),
  needs: 10,
}))

export const weaponGarbage: Garbage[] = [
  { job: "A frame with 10 held weapons", steps: 32_000, start: () => wickworkWeapons(10, 10), goal: 16 },
  { job: "A hit, which returns an object", steps: 20_000, start: hits, goal: 300 },
]
