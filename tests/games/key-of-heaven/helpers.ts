import type { Point } from "@wickwork/space"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import type { Level } from "../../../examples/key-of-heaven/content/level.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { TICK_RATE } from "../../../examples/key-of-heaven/content/tuning.ts"
import { WEAPONS, type WeaponId } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import type { MissionEvent } from "../../../examples/key-of-heaven/rules/events.ts"
import { type Gear, newGear } from "../../../examples/key-of-heaven/rules/gear.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import type { Actor } from "../../../examples/shared/combat/actor.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"

export const EAST: Point = { x: 1, y: 0 }
export const WEST: Point = { x: -1, y: 0 }
export const NORTH: Point = { x: 0, y: -1 }
export const SOUTH: Point = { x: 0, y: 1 }
export const PLAIN_POWER = { health: 1, damage: 1 }

const open = (middle: string) => `#${".".repeat(19)}${middle}${".".repeat(19)}###`
const FIELD = [
  "#".repeat(43),
  ...Array<string>(14).fill(open(".")),
  `${open("@").slice(0, -2)}>#`,
  ...Array<string>(14).fill(open(".")),
  "#".repeat(43),
].join("\n")

interface YardOptions extends Partial<Pick<Level, "map" | "ambushes" | "boss">> {
  gear?: Partial<Gear>
  seed?: number
}

/** A level of one's own: by default a wide, empty field with the hero in its middle. "o" is a low prop. */
export class Yard extends Mission {
  constructor({ gear, seed = 1, ...level }: YardOptions = {}) {
    const props = { o: { name: "crate", build: "low" } } as const
    const plain = { ...(LEVELS[0] as Level), id: "yard", map: FIELD, ambushes: [], boss: undefined, props }
    super({ level: 1, seed, gear: { ...newGear(), ...gear } }, { ...plain, ...level })
    this.play(2 / TICK_RATE)
  }

  /** Holds an input for some seconds. */
  play(seconds: number, input: MissionInput = {}): MissionEvent[] {
    return Array.from({ length: Math.round(seconds * TICK_RATE) }).flatMap(() => this.tick(input))
  }

  /** Gives an input for one tick, and then waits. */
  tap(input: MissionInput, seconds = 0): MissionEvent[] {
    return [...this.tick(input), ...this.play(seconds)]
  }

  /** Puts an enemy so many tiles east and south of the hero. */
  add(kind: string, east: number, south = 0, health = 1): Enemy {
    return this.arena.spawn(kind, { x: this.hero.x + east, y: this.hero.y + south }, { health, damage: 1 })
  }

  /** An enemy with a great deal of health, which faces the hero and does nothing. */
  dummy(kind: string, east: number, south = 0): Enemy {
    const enemy = this.add(kind, east, south, 1000)
    enemy.statuses.apply("arriving", { duration: 1000 })
    return enemy
  }

  slay(enemy: Enemy): MissionEvent[] {
    enemy.health.add(-enemy.health.max)
    return this.tick()
  }
}

/** Gear with a weapon at a level, and the least upgrades that allow it, or else so many. */
export function gearWith(id: WeaponId, level = 1, upgrades?: number): Partial<Gear> {
  const { stages, practice } = WEAPONS[id]
  const capAfter = (index: number) => 1 + stages.slice(0, index + 1).flatMap(({ levels }) => levels).length
  const last = upgrades ?? stages.findIndex((_, index) => capAfter(index) >= level)
  const hits = (practice * level * (level - 1)) / 2
  return {
    defeated: stages.slice(0, last + 1).map(({ from }) => from),
    weapons: { [id]: { hits, kills: 0 } },
  }
}

export function only<Type extends MissionEvent["type"]>(events: readonly MissionEvent[], type: Type) {
  return events.filter((event): event is MissionEvent & { type: Type } => event.type === type)
}

export function hitsOn(events: readonly MissionEvent[], { id }: Actor): number[] {
  return only(events, "hit").flatMap(({ who, damage }) => (who.id === id ? [round(damage)] : []))
}

export function round(value: number): number {
  return Math.round(value * 100) / 100
}

/** Lets the bot play until something holds, and throws if that takes over ten minutes. */
export function playUntil(mission: Mission, isDone: (mission: Mission) => unknown): MissionEvent[] {
  const bot = carefulBot(mission.setup.seed)
  const events: MissionEvent[] = []
  for (let tick = 0; !isDone(mission); tick++) {
    if (tick > 600 * TICK_RATE) throw new Error(`It never came to ${isDone}`)
    events.push(...mission.tick(bot(mission)))
  }
  return events
}

/** A real level, skipped to the moment at which its boss rises. */
export function atBoss(level: number, seed = 1): Mission {
  const mission = practiceMission(level, seed)
  const { hero, map, arena } = mission
  hero.fighter.protect(1)
  for (const { x, y } of map.seals) {
    Object.assign(hero, { x, y })
    mission.tick()
    for (const { health } of arena.enemies) health.add(-health.max)
    mission.tick()
  }
  const [gate = map.exit] = map.gates.slice(1)
  Object.assign(hero, { x: gate.x, y: gate.y })
  playUntil(mission, ({ boss }) => boss)
  return mission
}
