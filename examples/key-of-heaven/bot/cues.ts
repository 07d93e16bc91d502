import type { Point } from "@wickwork/space"
import { type Feet, STILL } from "../../shared/combat/bot/feet.ts"
import { secondsLeft } from "../../shared/combat/bot/foresight.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { angleTo, distance, stepOf } from "../../shared/combat/geometry.ts"
import type { Zone } from "../../shared/combat/zone.ts"
import type { Sign } from "../content/bosses/heaven/signs.ts"
import type { Hero } from "../rules/hero.ts"
import type { MissionInput } from "../rules/input.ts"

/** What it does otherwise than usual, for something that dodging does not answer. */
export interface Cue {
  /** The way to walk, where that is safe. */
  wish?: Point
  target?: Enemy | undefined
  /** In the place of its attack. */
  hands?: MissionInput
  /** Pressed whatever else is going on. */
  keys?: MissionInput
  keepsDash?: boolean
}

interface Scene {
  hero: Hero
  boss: Enemy
  /** Those that it has noticed. */
  zones: readonly Zone[]
  feet: Feet
}

type Answer = (scene: Scene, zone: Zone) => Cue

const facing = (from: Point, to: Point): Point => stepOf(angleTo(from, to), 1)

/** By the look of the zone that calls for it. */
const ANSWERS: Readonly<Record<string, Answer>> = {
  noon: ({ hero, boss }, zone) => (secondsLeft(zone) < 0.5 ? { hands: { shoot: facing(boss, hero) } } : {}),
  fever: ({ hero, boss, feet }) => ({ wish: distance(hero, boss) > 1.6 ? feet.toward(boss) : STILL }),
  sentence: ({ hero }, { plan }) => ({ target: hero.arena.enemies.find(({ id }) => id === plan.owner) }),
  toll: ({ hero }, zone) =>
    secondsLeft(zone) < 0.25
      ? { keys: { dash: true, move: facing(hero, hero.arena.centre) } }
      : { keepsDash: true },
  aegis: () => ({ hands: {} }),
  haven({ hero, zones, feet }, { shape }) {
    const isLast = zones.filter(({ plan }) => plan.look === "haven").length === 1
    return { wish: isLast && distance(hero, shape) > 0.7 ? feet.toward(shape) : STILL }
  },
  duel: ({ hero, boss }) => ({ hands: { strike: facing(hero, boss) } }),
  "third-eye": (_, zone) => (secondsLeft(zone) < 0.4 ? { keys: { move: STILL, dash: false } } : {}),
  capstone: () => ({ keepsDash: true }),
} satisfies Record<Sign, Answer>

export function heed(scene: Scene): Cue {
  const cue: Cue = {}
  for (const zone of scene.zones) Object.assign(cue, ANSWERS[zone.plan.look]?.(scene, zone))
  return cue
}
