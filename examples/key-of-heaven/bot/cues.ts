import type { Point } from "@wickwork/space"
import { type Feet, STILL } from "../../shared/combat/bot/feet.ts"
import { secondsLeft } from "../../shared/combat/bot/foresight.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { ahead, angleTo, distance, stepOf } from "../../shared/combat/geometry.ts"
import type { Zone } from "../../shared/combat/zone.ts"
import type { Sign } from "../content/bosses/heaven/signs.ts"
import type { HellSign } from "../content/bosses/hell/signs.ts"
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

const aimAt: Answer = ({ hero }, { shape }) => ({ hands: { select: "holy", shoot: facing(hero, shape) } })
const runTo: Answer = ({ feet }, { shape }) => ({ wish: feet.toward(shape) })
const circling = (hero: Hero, about: Point, radius: number): Point =>
  facing(hero, ahead(about, angleTo(about, hero) + 0.8, radius))
/** Where a zone has to be brought. */
const goalOf = ({ plan, shape }: Zone): Point => plan.trigger?.at ?? shape

/** Trips an egg, steps back from its blast, and leaves by the hole. */
const breakOut: Answer = ({ hero }) => {
  const { zones, terrain } = hero.arena
  const shapesOf = (look: string) =>
    [...zones].filter(({ plan }) => plan.team === "enemy" && plan.look === look).map(({ shape }) => shape)
  const [[nest], eggs] = [shapesOf("swarm"), shapesOf("egg")]
  if (nest?.kind !== "circle") return {}
  const beyond = (egg: Point) => ahead(nest, angleTo(nest, egg), nest.radius + 2)
  if (distance(hero, nest) > nest.radius + 1.6) return {}
  if (shapesOf("explosion").length > 0) return { keys: { move: facing(hero, nest), dash: false } }
  // Each place in the ring is faced by another, so the hole is across from an egg that has no partner.
  const hole = eggs
    .map((egg) => ahead(nest, angleTo(egg, nest), nest.radius))
    .find((place) => eggs.every((egg) => distance(egg, place) > 1))
  const goal = hole ? beyond(hole) : eggs.find((egg) => terrain.sight.canSee(nest, beyond(egg)))
  return goal ? { keys: { move: facing(hero, goal), dash: false } } : {}
}

// Each answer goes by the look of the zone that calls for it.
const IN_HELL = {
  web: ({ hero, boss }) => ({ hands: { strike: facing(hero, boss) } }),
  "hair-trigger": () => ({ keepsDash: true }),
  gullet: aimAt,
  infestation: ({ hero }) => ({ wish: { x: Math.floor(hero.arena.clock.now * 4) % 2 ? 1 : -1, y: 0 } }),
  swarm: (scene, zone) => (zone.plan.trigger ? aimAt(scene, zone) : {}),
  "tithe-coin": runTo,
  debt: ({ hero }) => ({ hands: { select: "protection", shoot: stepOf(hero.facing, 1) } }),
  stake: ({ hero }, { shape }) => ({ wish: circling(hero, shape, 1.6) }),
  reflection: (_, zone) => ({ wish: facing(goalOf(zone), zone.shape) }),
  pane: aimAt,
  mound({ hero }, zone) {
    const beyond = ahead(goalOf(zone), angleTo(zone.shape, goalOf(zone)), 2.2)
    return { keys: { move: facing(hero, beyond) } }
  },
  "furnace-heart": aimAt,
  egg: breakOut,
  "locust-queen": runTo,
  "black-ice"({ hero, zones }) {
    const haven = zones.find(({ plan }) => plan.look === "frost")?.shape
    return haven ? { keys: { move: distance(hero, haven) > 2.4 ? facing(hero, haven) : STILL } } : {}
  },
  contract: () => ({ hands: { cycle: 1 } }),
  boulder: ({ hero }, zone) => ({
    wish: distance(hero, zone.shape) < 1.15 ? facing(zone.shape, goalOf(zone)) : facing(hero, zone.shape),
  }),
  ridge({ hero }, { shape }) {
    if (shape.kind !== "lane") return {}
    const side = Math.sign(Math.sin(angleTo(shape, hero) - shape.angle))
    return { wish: stepOf(shape.angle - (side * Math.PI) / 2, 1) }
  },
  gaze: ({ hero, boss }) => ({ keys: { move: circling(hero, boss, 1.8) } }),
} satisfies Record<Exclude<HellSign, "rhyme"> | "gaze", Answer>

const IN_HEAVEN = {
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

const ANSWERS: Readonly<Record<string, Answer>> = { ...IN_HELL, ...IN_HEAVEN }

/** Where two ask for the same hand or foot, the nearer has it. */
export function heed(scene: Scene): Cue {
  const { hero, boss, zones } = scene
  // A shield that stays up does not have to be noticed afresh.
  if (boss.windUp && boss.mind.move.startsWith("aegis-")) return IN_HEAVEN.aegis()
  const cues = zones
    .filter(({ plan }) => plan.look in ANSWERS)
    .sort((a, b) => distance(hero, b.shape) - distance(hero, a.shape))
    .map((zone) => ANSWERS[zone.plan.look]?.(scene, zone))
  return Object.assign({}, ...cues)
}

/** Miriam's rhyme shows beforehand where each frost will spare him, and the bot does not forget. */
export const isRemembered = ({ plan }: Zone): boolean => plan.look === "frost"
