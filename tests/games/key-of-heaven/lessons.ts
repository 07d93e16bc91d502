import type { Point } from "@wickwork/space"
import type { MissionEvent } from "../../../examples/key-of-heaven/rules/events.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { angleTo, stepOf } from "../../../examples/shared/combat/geometry.ts"
import { hitsOn, Yard } from "./helpers.ts"

/** What the hero does at each moment, counted from the start of the wind-up. */
export type Dodge = (seconds: number, yard: Yard, boss: Enemy) => MissionInput

/** No dodge begins sooner than a person could. */
export const REACTION = 0.25

export const toward = (from: Point, to: Point) => stepOf(angleTo(from, to), 1)
export const zonesOf = ({ arena }: Yard, look: string) =>
  [...arena.zones].filter(({ plan }) => plan.look === look)

/** Has a boss, so many tiles east of the hero, make one move and no other. */
export function face(kind: string, name: string, gap: number, dodge: Dodge = () => ({})) {
  const yard = new Yard()
  const boss = yard.add(kind, gap)
  Object.assign(yard.arena.centre, { x: boss.x, y: boss.y })
  boss.perform(name)
  boss.statuses.apply("arriving", { duration: 100 })
  const events: MissionEvent[] = []
  let firstHit = Infinity
  for (let tick = 0; tick < 600; tick++) {
    events.push(...yard.tick(dodge(tick / 60, yard, boss)))
    if (firstHit === Infinity && yard.hero.health.fraction < 1) firstHit = tick / 60
  }
  return { events, firstHit, hits: hitsOn(events, yard.hero).length }
}

export const walk =
  (move: Point, from: number, to: number): Dodge =>
  (seconds) =>
    seconds >= from && seconds < to ? { move } : {}
export const dashAt =
  (move: Point, ...moments: number[]): Dodge =>
  (seconds) =>
    moments.some((moment) => seconds >= moment && seconds < moment + 0.2) ? { move, dash: true } : {}
export const both =
  (...dodges: Dodge[]): Dodge =>
  (...moment) =>
    Object.assign({}, ...dodges.map((dodge) => dodge(...moment)))
export const circling =
  (way: number, from: number, pace: number): Dodge =>
  (seconds, { hero }, boss) =>
    seconds < from ? {} : { move: stepOf(angleTo(boss, hero) + (way * Math.PI) / 2, pace) }

export type Lesson = [kind: string, move: string, gap: number, how: string, dodge: Dodge]
