import type { Point } from "@wickwork/space"
import type { Actor } from "../actor.ts"
import { distance, stepOf, touches } from "../geometry.ts"
import { type Footwork, STILL } from "./feet.ts"
import { MOMENT, type Moment } from "./foresight.ts"

/** A dash that is ready: how far it goes, and for how many seconds nothing hits him. */
export interface Dash {
  length: number
  safety: number
}

const WAYS = Array.from({ length: 16 }, (_, index) => stepOf((index * Math.PI) / 8, 1))
/** The lengths of the straight runs that it considers. */
const RUNS = [0.6, 1.2, 2, 3.2, 5, 8, 14]
const FURTHEST = 14
const MARGIN = 0.1
/** It dashes once walking would be hit within so many moments. */
const LAST_MOMENTS = 1

interface Run extends Footwork {
  length: number
}

/** Goes the way that it wishes if that stays safe, and else takes the shortest run that does, or is hit latest. */
export function evade(hero: Actor, wish: Point, moments: readonly Moment[], dash?: Dash): Footwork {
  if (moments.length === 0) return { way: wish, dash: false }
  let best: Run = { way: wish, length: RUNS[0] as number, dash: false }
  let latest = firstHit(hero, best, moments)
  const isSafe = (run: Run): boolean => {
    const hit = firstHit(hero, run, moments, run.dash ? dash : undefined)
    if (hit > latest) [best, latest] = [run, hit]
    return latest === Infinity
  }
  if (latest === Infinity || isSafe({ way: STILL, length: 0, dash: false })) return best

  const ways = openWays(hero, wish)
  const anyIsSafe = (lengths: readonly number[], dash: boolean) =>
    lengths.some((length, index) =>
      ways.some(
        ({ way, room }) =>
          room > (lengths[index - 1] ?? 0) && isSafe({ way, length: Math.min(length, room), dash }),
      ),
    )
  if (!anyIsSafe(RUNS, false) && dash && latest < LAST_MOMENTS + 1)
    anyIsSafe([dash.length, dash.length * 2], true)
  return best
}

/** Those nearest to its wish come first, and then those towards the middle of the room. */
function openWays(hero: Actor, wish: Point): { way: Point; room: number }[] {
  const { centre, terrain } = hero.arena
  const liked = { x: wish.x + (centre.x - hero.x) / 8, y: wish.y + (centre.y - hero.y) / 8 }
  const likeness = (way: Point) => way.x * liked.x + way.y * liked.y
  return WAYS.toSorted((a, b) => likeness(b) - likeness(a)).map((way) => {
    const wall = terrain.safe.sweep(hero, { x: way.x * FURTHEST, y: way.y * FURTHEST })
    return { way, room: FURTHEST * (wall?.fraction ?? 1) }
  })
}

/** The moment at which a run is first hit. Its fraction is larger, the sooner he is then out of danger again. */
function firstHit(hero: Actor, { way, length }: Run, moments: readonly Moment[], dash?: Dash): number {
  const pace = hero.stats.get("speed") * MOMENT
  const untouchable = dash ? Math.floor(dash.safety / MOMENT) : 0
  const body = { x: hero.x, y: hero.y, radius: hero.radius }
  let left = length
  let first = Infinity
  let hits = 0
  for (let index = 0; index < moments.length; index++) {
    const { dangers, winds } = moments[index] as Moment
    const stride = Math.min(left, dash && index < untouchable ? dash.length / untouchable : pace)
    let [x, y] = [way.x * stride, way.y * stride]
    for (const { shape, pulls } of winds) {
      const share = touches(shape, body) ? (pulls * MOMENT) / Math.max(0.5, distance(body, shape)) : 0
      x += (shape.x - body.x) * share
      y += (shape.y - body.y) * share
    }
    left -= stride
    body.x += x / 2
    body.y += y / 2
    body.radius = hero.radius + MARGIN + Math.min(stride, pace) / 2
    if (index >= untouchable && dangers.some((shape) => touches(shape, body))) {
      first = Math.min(first, index)
      hits++
    } else if (hits > 0) break
    body.x += x / 2
    body.y += y / 2
  }
  return first + 1 / (hits + 1)
}
