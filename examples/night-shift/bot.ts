import { Random } from "@wickwork/core"
import { type Defence, PLACES, type PlaceName } from "./content/building.ts"
import { MONSTERS, type MonsterName } from "./content/monsters.ts"
import type { NightPlan } from "./content/nights.ts"
import { onCamera, type Sighting } from "./rules/senses.ts"
import { Shift, type ShiftEvent, type ShiftInput, TICK_RATE } from "./rules/shift.ts"

/** All that a bot is told: what is on the screen, and what was heard since the last tick. */
export interface Perception {
  readonly heard: readonly ShiftEvent[]
  readonly seen: readonly Sighting[]
  readonly camera: PlaceName
  readonly isOn: (defence: Defence) => boolean
}

export type Bot = (perception: Perception) => ShiftInput

export const idleBot: Bot = () => ({})

export const shutBot: Bot = ({ isOn }) => ({
  leftDoor: !isOn("leftDoor"),
  rightDoor: !isOn("rightDoor"),
  light: true,
})

/** How far along a wind-up the careful bot lets a monster come before it pays for a defence. */
const NERVE = 0.55
// The seconds that it takes to react, and how often its attention wanders.
const QUICKEST = 0.25
const SLOWEST = 0.7
const SLOWEST_IN_A_LAPSE = 2.5
const LAPSES = 0.01

/**
 * Plays as a careful person would. It listens for a monster at an opening, watches it on camera, and defends
 * only for the end of each wind-up. What it cannot watch, it shuts out. Every reaction takes a human time.
 */
export function carefulBot(seed: number): Bot {
  const random = new Random(`bot ${seed}`)
  const threats = new Map<MonsterName, PlaceName>()
  const wanted = new Set<Defence>()
  let ticksUntilNextLook = 0

  return ({ heard, seen, camera, isOn }) => {
    for (const event of heard) {
      if (event.type === "arrive" && PLACES[event.place].defence) threats.set(event.monster, event.place)
      if (event.type === "leave") threats.delete(event.monster)
    }
    if (--ticksUntilNextLook > 0) return { light: wanted.has("light") }
    ticksUntilNextLook =
      random.range(QUICKEST, random.chance(LAPSES) ? SLOWEST_IN_A_LAPSE : SLOWEST) * TICK_RATE

    // It stays with the monster that it is watching, and otherwise picks the slowest, which saves the most.
    const slowestFirst = [...threats].sort(([a], [b]) => MONSTERS[b].windUp - MONSTERS[a].windUp)
    const watched = slowestFirst.some(([, place]) => place === camera) ? camera : slowestFirst[0]?.[1]
    wanted.clear()
    for (const [monster, place] of threats) {
      const defence = PLACES[place].defence as Defence
      const sighting = seen.find((other) => other.monster === monster)
      if (sighting ? sighting.windUp > NERVE : place !== watched || isOn(defence)) wanted.add(defence)
    }
    return {
      leftDoor: wanted.has("leftDoor") !== isOn("leftDoor"),
      rightDoor: wanted.has("rightDoor") !== isOn("rightDoor"),
      light: wanted.has("light"),
      camera: watched,
    }
  }
}

export function perceive(shift: Shift, heard: readonly ShiftEvent[]): Perception {
  return { heard, seen: onCamera(shift), camera: shift.camera, isOn: (defence) => shift.power.isOn(defence) }
}

/** Plays a night to its end through the player's input alone. */
export function playNight(plan: NightPlan, seed: number, bot: Bot): Shift {
  const shift = new Shift(plan, seed)
  let heard: ShiftEvent[] = []
  while (shift.outcome === "playing") heard = shift.tick(bot(perceive(shift, heard)))
  return shift
}
