import { Clock, plain } from "@wickwork/core"
import fc from "fast-check"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { TICK_RATE } from "../../../examples/key-of-heaven/content/tuning.ts"
import { NUMBER_KEYS, WEAPON_IDS, WEAPONS } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import type { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { spot } from "../../../examples/shared/combat/geometry.ts"
import type { Subject } from "../../support/promises.ts"
import { atBoss } from "./helpers.ts"

interface Scene {
  level: number
  seed: number
  boss: boolean
}

export const scenes: fc.Arbitrary<Scene> = fc.record({
  level: fc.integer({ min: 1, max: LEVELS.length }),
  seed: fc.nat(),
  boss: fc.boolean(),
})

/** A fight at a seal or with the boss, with every weapon at its best. */
export function stage({ level, seed, boss }: Scene): Mission {
  const mission = boss && LEVELS[level - 1]?.boss ? atBoss(level, seed) : practiceMission(level, seed)
  const { hero, map } = mission
  for (const id of WEAPON_IDS) {
    for (const { from } of WEAPONS[id].stages) hero.growth.defeat(from)
    hero.arsenal.arms[id].experience.gain(1e6)
  }
  hero.mines.stock.value = 5
  if (!boss) Object.assign(hero, spot(map.seals[seed % map.seals.length] ?? map.start))
  for (let tick = 0; tick < 100; tick++) mission.tick()
  return mission
}

function look(mission: Mission): unknown {
  const { phase, goal, hero, arena, seals } = mission
  return {
    mission: [phase, goal, seals.all, arena.projectiles, mission.enemiesInView.length],
    actors: [...arena.heroes, ...arena.enemies].map((actor) => [actor.who, actor.facing, actor.health.value]),
    poses: [hero, ...arena.enemies].map(({ pose }) => pose),
    hero: [hero.faith.value, hero.gear, hero.mines.laid.size],
    zones: Array.from(arena.zones, ({ shape, progress }) => [shape, progress]),
  }
}

const lean = fc.constantFrom(-1, 0, 1)
const direction = fc.record({ x: lean, y: lean }, { noNullPrototype: true })
export const inputs: fc.Arbitrary<MissionInput> = fc.record(
  {
    move: direction,
    shoot: direction,
    strike: fc.oneof(direction, fc.constant({ x: 0, y: 0 })),
    dash: fc.boolean(),
    mine: fc.boolean(),
    select: fc.constantFrom(...NUMBER_KEYS),
    cycle: lean,
    retry: fc.boolean(),
  },
  { requiredKeys: ["shoot"], noNullPrototype: true },
)

/** The game as a view runs it. */
export const keyOfHeaven: Subject<MissionInput, Scene> = {
  setups: scenes,
  actions: inputs,
  longestWait: 1,
  mostActions: 6,
  runs: 6,
  build(record, scene) {
    const mission = stage(scene)
    const clock = new Clock()
    const latched = plain({ input: {} as MissionInput })
    const ticks = clock.every(1 / TICK_RATE, () => {
      for (const event of mission.tick(latched.input)) record(event)
      const { move, shoot, strike } = latched.input
      latched.input = { move, shoot, strike }
    })
    return {
      clock,
      parts: { clock, ticks, latched, mission },
      apply(input) {
        latched.input = structuredClone(input)
      },
      observe: () => look(mission),
    }
  },
}
