import { inputDirection, type Point } from "@wickwork/space"
import type { Actor } from "./actor.ts"
import type { Enemy } from "./enemy.ts"
import { angleTo, distance, stepOf } from "./geometry.ts"
import type { Senses } from "./senses.ts"

/** Chooses the way that an enemy walks between its attacks. */
export type Steering = (enemy: Enemy, target: Actor, inSight: boolean) => Point

/** How much room enemies like to leave between them. */
const ELBOW_ROOM = 0.35
const NEAR_ENOUGH = 0.6
const PROWL = 2
const COMPANY = 12

/** Goes straight for its target, round any walls, and stops at arm's length. */
export function chase(stopAt: number): Steering {
  return (enemy, target, inSight) =>
    inSight && distance(enemy, target) < stopAt ? { x: 0, y: 0 } : approach(enemy, target)
}

/** Stays in sight of its target and between two distances from it, circling at `pace` times its speed. */
export function orbit(least: number, most: number, pace: number): Steering {
  return (enemy, target, inSight) => {
    const gap = distance(enemy, target)
    if (!inSight || gap > most) return approach(enemy, target)
    const turn = gap < least ? Math.PI * 0.8 : Math.PI / 2
    const way = stepOf(angleTo(enemy, target) + turn * enemy.mind.side, gap < least ? 1 : pace)
    if (enemy.footing.sweep(enemy, { x: way.x / 2, y: way.y / 2 })) enemy.mind.side *= -1
    return way
  }
}

/** Comes on in a zigzag, `sway` radians to either side and back every `period` seconds, which spoils a shot. */
export function weave(stopAt: number, sway: number, period: number): Steering {
  return (enemy, target, inSight) => {
    const way = chase(stopAt)(enemy, target, inSight)
    if (!inSight || (way.x === 0 && way.y === 0)) return way
    const phase = (enemy.arena.clock.now / period) * Math.PI * 2 + enemy.id
    return stepOf(Math.atan2(way.y, way.x) + Math.sin(phase) * sway, 1)
  }
}

/** With its target lost, it keeps still. */
export const lieInWait: Senses["whenLost"] = () => ({ x: 0, y: 0 })

/** With its target lost, it goes round and round where that last was. */
export const prowl: Senses["whenLost"] = (enemy) => {
  const { lastSeen, side } = enemy.mind
  if (distance(enemy, lastSeen) > PROWL) return approach(enemy, lastSeen)
  return stepOf(angleTo(enemy, lastSeen) + (side * Math.PI) / 2, 1)
}

/** With its target lost, it runs to the nearest of another kind, or else to its post. */
export const seekCompany: Senses["whenLost"] = (enemy, target) => {
  const friend = enemy.arena.nearestEnemy(enemy, COMPANY, ({ kind }) => kind !== enemy.kind)
  return friend ? walkTo(enemy, friend) : returnToPost(enemy, target)
}

/** With its target lost, it goes to look where that last was. */
export const goToLastSeen: Senses["whenLost"] = (enemy) => walkTo(enemy, enemy.mind.lastSeen)

/** With its target lost, it follows all the same. */
export const followScent: Senses["whenLost"] = approach

/** With its target lost, it falls back to where it stood guard. */
export const returnToPost: Senses["whenLost"] = (enemy) => walkTo(enemy, enemy.mind.post ?? enemy)

/** Bends a heading away from other enemies, so that a pack spreads out and each can be seen. */
export function keepApart(enemy: Enemy, heading: Point): Point {
  let { x, y } = heading
  for (const other of enemy.arena.enemies) {
    const room = enemy.radius + other.radius + ELBOW_ROOM
    const gap = distance(other, enemy)
    if (other === enemy || gap >= room) continue
    const away = stepOf(gap > 0 ? angleTo(other, enemy) : enemy.id, 1.5 * (1 - gap / room))
    x += away.x
    y += away.y
  }
  return inputDirection(x, y)
}

function walkTo(enemy: Enemy, place: Point): Point {
  return distance(enemy, place) < NEAR_ENOUGH ? { x: 0, y: 0 } : approach(enemy, place)
}

function approach(enemy: Enemy, target: Point): Point {
  const { terrain } = enemy.arena
  const field = enemy.row.flies ? terrain.airways : terrain.field
  const toward = stepOf(angleTo(enemy, target), 1)
  const length = Math.max(0, distance(enemy, target) - enemy.radius)
  if (!enemy.footing.sweep(enemy, { x: toward.x * length, y: toward.y * length })) return toward
  field.setTarget(target)
  return field.direction(enemy)
}
