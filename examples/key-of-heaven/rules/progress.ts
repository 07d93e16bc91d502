import { BESTIARY, formsOf } from "../content/bestiary.ts"
import { LEVELS } from "../content/levels.ts"
import { KEYS, LOCKED_LEVEL } from "../content/story/keys.ts"
import { SCENES, type Scene } from "../content/story.ts"
import { WEAPON_IDS, WEAPONS } from "../content/weapons/index.ts"
import { type Gear, keysOf, newGear } from "./gear.ts"
import { mapOf } from "./ground.ts"
import { Mission, shardId } from "./mission.ts"

/** A level's best time, and its deaths and kills on that occasion. */
export interface LevelRecord {
  seconds: number
  deaths: number
  kills: number
}

/** A campaign between levels, as plain data. */
export interface Progress {
  seed: number
  /** The furthest level that is open. It is one past the last when all are won, so added levels follow on. */
  level: number
  gear: Gear
  /** By level id. */
  records: Record<string, LevelRecord>
}

/** What a player is taken to do in each level, for practice. */
const TYPICAL = { killed: 0.9, seconds: 300, kills: 20, practice: 2.5 }

export function newCampaign(seed: number): Progress {
  return { seed, level: 1, gear: newGear(), records: {} }
}

export function isFinished({ level }: Progress): boolean {
  return level > LEVELS.length
}

/** Whether he has come as far as a level, and holds any keys that it needs. */
export function isOpen({ level: furthest, gear }: Progress, level: number): boolean {
  return level <= furthest && (LEVELS[level - 1]?.id !== LOCKED_LEVEL || keysOf(gear).length === KEYS.length)
}

/** Starts the furthest level, or goes back to an earlier one. A finished game can play any again. */
export function startMission(progress: Progress, level = Math.min(progress.level, LEVELS.length)): Mission {
  if (!isOpen(progress, level)) throw new RangeError(`Level ${level} is not open yet`)
  return new Mission({ level, seed: progress.seed, gear: progress.gear })
}

/** The campaign after a mission that was won. */
export function afterMission(progress: Progress, mission: Mission): Progress {
  if (mission.phase !== "won") throw new Error(`${mission.level.name} has not been won`)
  const { level, setup, seconds, deaths, kills, hero } = mission
  const best = progress.records[level.id]
  return {
    ...progress,
    level: Math.max(progress.level, setup.level + 1),
    gear: hero.gear,
    records: {
      ...progress.records,
      [level.id]: best && best.seconds <= seconds ? best : { seconds, deaths, kills },
    },
  }
}

export function scenesAfter({ level }: Mission): readonly Scene[] {
  return SCENES[level.id] ?? []
}

/** Any level, with the gear that a player would have by then. */
export function practiceMission(level: number, seed = 1): Mission {
  return new Mission({ level, seed, gear: practiceGear(level) })
}

/** What a player has at the start of a level, having found one shard in each before it. */
export function practiceGear(level: number): Gear {
  const gear = newGear()
  const worthOf = (kind: string, count = 1) => (BESTIARY[kind]?.worth ?? 0) * count
  for (const passed of LEVELS.slice(0, level - 1)) {
    for (const id of WEAPON_IDS) {
      const { stages, practice, hand } = WEAPONS[id]
      if (stages[0].from !== "start" && !gear.defeated.includes(stages[0].from)) continue
      const { hits, kills } = gear.weapons[id] ?? { hits: 0, kills: 0 }
      const share = stages[0].from === "start" && hand !== "mine" ? 1 : 0.3
      gear.weapons[id] = {
        hits: hits + Math.round(practice * TYPICAL.practice * share),
        kills: kills + Math.round(TYPICAL.kills * share),
      }
    }
    const { enemies, shards } = mapOf(passed)
    const forms = formsOf(passed.boss)
    for (const { kind } of enemies) gear.worth += worthOf(kind, TYPICAL.killed)
    for (const [kind, count] of passed.ambushes.flatMap(Object.entries)) gear.worth += worthOf(kind, count)
    for (const form of forms) gear.worth += worthOf(form)
    gear.defeated.push(...forms)
    if (shards.length > 0) gear.shards.push(shardId(passed, 0))
    gear.seconds += TYPICAL.seconds
  }
  return gear
}
