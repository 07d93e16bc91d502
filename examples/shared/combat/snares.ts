// Attacks that running does not escape. Each sets its target a task, and strikes unless that is done in time.
import type { Point } from "@wickwork/space"
import type { Attack } from "./attacks.ts"
import type { Enemy } from "./enemy.ts"
import { ahead, circle, spot } from "./geometry.ts"
import { blowOf, endanger, foretell, type Harm } from "./harm.ts"
import type { Motion } from "./motions.ts"
import { openWay } from "./patterns.ts"
import { MEETING, type Trigger } from "./triggers.ts"
import type { ZonePlan } from "./zone.ts"

/** A snare strikes `after` seconds past the wind-up. Its task is shown by zones with the look `sign`. */
export type Snare = Harm & { sign: string; after: number }

/** One zone of a task. */
type Mark = Pick<ZonePlan, "shape"> & Partial<ZonePlan>

const CLINGS: Motion = { kind: "clings" }
/** The radius of the blow that hangs over the target, and the seconds for which it is shown. */
const DOOM = { radius: 0.9, notice: 1 }
/** A sprung trap waits for a dash's safety to end. */
const AFTER_A_DASH = 0.45

/** A task that goes about with the target, or with another motion starts on it. */
export function curse(options: Snare & { trigger: Trigger; motion?: Motion }): Attack {
  const { trigger, motion = CLINGS } = options
  return snare(options, (_, aim) => [{ shape: circle(aim, 1.2), trigger, motion }])
}

/** Hurt the enemy by a `share` of its health. */
export function standoff(options: Snare & { share: number }): Attack {
  return snare(options, (enemy) => [
    {
      shape: circle(enemy, enemy.radius + 0.8),
      follows: true,
      trigger: { by: "wounds", amount: options.share },
    },
  ])
}

/** Tasks on open ground round the target, all of which must be done. */
export function errands(
  options: Snare & { trigger: Trigger; radius: number; away: number; count?: number; motion?: Motion },
): Attack {
  const { trigger, radius, away, count = 1, motion } = options
  const turns = Array.from({ length: count }, (_, index) => (index * Math.PI * 2) / count)
  return snare(options, ({ arena }, aim) => {
    // The ground beyond is needed too, to go round a thing.
    const way = openWay(arena, aim, away * 2, turns)
    return turns.map((turn) => {
      const length = Math.min(away, way.length)
      return {
        shape: circle(ahead(aim, way.angle + turn, length), radius),
        trigger,
        ...(motion && { motion }),
      }
    })
  })
}

/** Bring the target's reflection to a mark, by walking away from that. */
export function reflection(options: Snare & { away: number }): Attack {
  return snare(options, ({ arena }, aim) => {
    const { angle, length } = openWay(arena, aim, options.away, [0, Math.PI])
    const motion = { kind: "mirrors", about: spot(aim) } as const
    return delivery({ shape: circle(aim, 0.5), motion }, ahead(aim, angle, length))
  })
}

/** Roll a stone to a mark. */
export function burden(options: Snare & { away: number }): Attack {
  return snare(options, ({ arena }, aim) => {
    const { angle, length } = openWay(arena, aim, options.away)
    const stone = circle(ahead(aim, angle, length / 3), 0.9)
    return delivery({ shape: stone, motion: { kind: "rolls" } }, ahead(aim, angle, length))
  })
}

/** A thing comes after the target from `away`, and hurts. It must be shot so many times, or else led over a mark. */
export function pursuer(
  options: Snare & { radius: number; speed: number; away: number; shots?: number },
): Attack {
  const { radius, speed, away, shots, after } = options
  return snare(options, (enemy, aim) => {
    const { angle, length } = openWay(enemy.arena, aim, away)
    const blow = blowOf(enemy, { damage: options.damage / 2 })
    const from = ahead(aim, angle, shots ? length : -away)
    const thing = { shape: circle(from, radius), blow, hunts: speed, duration: after }
    return shots
      ? [{ ...thing, trigger: { by: "shots", amount: shots } }]
      : delivery(thing, ahead(aim, angle, length * 0.6))
  })
}

/** For a while, a dash brings a blow down on the target. */
export function tripwire(options: Snare): Attack {
  return {
    warn(enemy, seconds) {
      const shape = circle(enemy.mind.aim, DOOM.radius)
      const { look = enemy.mind.move, sign, after } = options
      foretell(enemy, shape, seconds + after, {
        look: sign,
        follows: false,
        motion: CLINGS,
        trigger: { by: "dash" },
        springs: { look, shape, blow: blowOf(enemy, options), warning: AFTER_A_DASH, motion: CLINGS },
      })
    },
  }
}

/** A ring of traps round the target. A touch makes one blow up, `fuse` seconds later. */
export function minefield(
  options: Snare & { count: number; away: number; blast: number; fuse: number },
): Attack {
  const { count, away, blast, fuse, after, sign, look = "explosion" } = options
  return {
    warn(enemy, seconds) {
      for (let index = 0; index < count; index++) {
        const at = ahead(enemy.mind.aim, (index * Math.PI * 2) / count, away)
        foretell(enemy, circle(at, (Math.PI * away) / count), seconds + after, {
          look: sign,
          follows: false,
          trigger: { by: "touch" },
          springs: { look, shape: circle(at, blast), blow: blowOf(enemy, options), warning: fuse },
        })
      }
    },
  }
}

function delivery(thing: Mark, at: Point): Mark[] {
  return [
    { ...thing, trigger: { by: "meeting", at } },
    { shape: circle(at, MEETING), look: "goal" },
  ]
}

function snare(options: Snare, marksOf: (enemy: Enemy, aim: Point) => Mark[]): Attack {
  return {
    warn(enemy, seconds) {
      const { aim } = enemy.mind
      const knot = enemy.arena.nextId()
      for (const mark of marksOf(enemy, aim)) {
        const warning = mark.blow ? seconds : seconds + options.after
        foretell(enemy, mark.shape, warning, { look: options.sign, follows: false, knot, ...mark })
      }
      endanger(enemy, circle(aim, DOOM.radius), options, seconds, {
        knot,
        motion: CLINGS,
        notice: DOOM.notice,
      })
    },
  }
}
