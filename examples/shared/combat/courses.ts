// Attacks that lay a course over the floor, to be run at the right pace or in the right order.
import type { Point } from "@wickwork/space"
import { type Attack, charge } from "./attacks.ts"
import { ahead, angleTo, circle, cone, ring } from "./geometry.ts"
import { endanger, foretell, type Harm, SHOT_RADIUS, sightAlong } from "./harm.ts"
import { band, openWay, pattern } from "./patterns.ts"
import { EVERYWHERE, gale } from "./stages.ts"

const TURN = Math.PI * 2
const QUARTER = Math.PI / 2
const WEDGES = 20

/** So many offsets, `spacing` apart and centred on 0. */
function offsets(count: number, spacing: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * spacing)
}

function allBut(haven: Point, radius: number) {
  return ring(haven, radius, EVERYWHERE)
}

/** From the middle of the room to within `margin` of its walls, or `most` at most. */
export function flood(options: Harm & { margin: number; most: number }): Attack {
  return pattern(options, (enemy) => {
    const { centre } = enemy.arena
    return offsets(WEDGES, TURN / WEDGES).flatMap((angle) => {
      const toWall = Math.min(
        ...offsets(3, TURN / WEDGES / 2).map((turn) => sightAlong(enemy, angle + turn, centre)),
      )
      const radius = Math.min(options.most, toWall - options.margin)
      return radius > 0 ? [cone(centre, angle, radius, 360 / WEDGES)] : []
    })
  })
}

/** A wall with no gap comes from `away`, on the enemy's side. Each piece of it falls to so many `shots`. */
export function barricade(
  options: Harm & { count: number; radius: number; away: number; speed: number; shots: number },
): Attack {
  const { count, radius, away, speed, shots } = options
  return {
    warn(enemy, seconds) {
      const { facing: angle, mind } = enemy
      for (const aside of offsets(count, radius * 1.9)) {
        const at = ahead(ahead(mind.aim, angle, -away), angle + QUARTER, aside)
        endanger(enemy, circle(at, radius), options, seconds, {
          motion: { kind: "drifts", angle, speed },
          trigger: { by: "shots", amount: shots },
        })
      }
    },
  }
}

/** A charge that bends after its target, until it is as near as `commitsAt`. A wall dazes it. */
export function homingCharge(options: Harm & { length: number; speed: number; commitsAt: number }): Attack {
  const { commitsAt, ...run } = options
  return charge({ ...run, reckless: true, motion: { kind: "steers", turns: 3, commitsAt } })
}

/** Grids of bands, one after another. Each crosses in the middle of the last one's cells. */
export function lattice(
  options: Harm & { spacing: number; width: number; beats: number; stagger: number },
): Attack {
  const { spacing, width, beats, stagger } = options
  return {
    warn(enemy, seconds) {
      for (let beat = 0; beat < beats; beat++) {
        const bands = offsets(beat % 2 === 0 ? 5 : 4, spacing).flatMap((aside) =>
          [0, QUARTER].map((angle) => band(ahead(enemy.mind.aim, angle + QUARTER, aside), angle, width)),
        )
        const notice = beat === 0 ? seconds : stagger
        for (const shape of bands) endanger(enemy, shape, options, seconds + beat * stagger, { notice })
      }
    },
  }
}

/** A cone whose warning turns after the target, by `tracks` radians a second. Walls give shelter. */
export function gaze(options: Harm & { reach: number; arc: number; tracks: number }): Attack {
  const { reach, arc, tracks } = options
  return {
    warn: (enemy, seconds) =>
      endanger(enemy, cone(enemy, enemy.facing, reach, arc), options, seconds, {
        needsSight: true,
        motion: { kind: "tracks", turns: tracks },
      }),
  }
}

/** A ring of `count` places wheels round the target, and `door` of them are empty. */
export function carousel(
  options: Harm & { count: number; door: number; away: number; wheels: number },
): Attack {
  const { count, door, away, wheels } = options
  return {
    warn(enemy, seconds) {
      const { aim, side } = enemy.mind
      const motion = { kind: "orbits", about: aim, turns: wheels * side } as const
      for (const turn of offsets(count - door, TURN / count)) {
        const shape = circle(ahead(aim, enemy.facing + turn, away), (Math.PI * away) / count)
        endanger(enemy, shape, options, seconds, { motion })
      }
    },
  }
}

/** Two walls with the target in the `gap` between them, which move off together by up to `length`. */
export function convoy(
  options: Harm & { gap: number; width: number; length: number; lasts: number },
): Attack {
  const { gap, width, lasts } = options
  return {
    warn(enemy, seconds) {
      const { aim } = enemy.mind
      const { angle, length } = openWay(enemy.arena, aim, options.length)
      const motion = { kind: "drifts", angle, speed: length / lasts } as const
      for (const along of offsets(2, gap + width))
        endanger(enemy, band(ahead(aim, angle, along), angle + QUARTER, width), options, seconds, { motion })
    },
  }
}

/** Two streams of circles run between the target and a haven. As they stop, all but the haven is struck. */
export function traffic(
  options: Harm & { away: number; speed: number; spacing: number; lasts: number; finale: Harm },
): Attack {
  const { away, speed, spacing, lasts, finale } = options
  return {
    warn(enemy, seconds) {
      const { arena, mind } = enemy
      const way = openWay(arena, mind.aim, away)
      endanger(enemy, allBut(ahead(mind.aim, way.angle, way.length), 1.8), finale, seconds + lasts)
      for (const [share, turn] of [
        [0.28, QUARTER],
        [0.66, -QUARTER],
      ] as const) {
        const angle = way.angle + turn
        const middle = ahead(ahead(mind.aim, way.angle, away * share), angle, (-speed * lasts) / 2)
        for (const along of offsets(7, spacing))
          endanger(enemy, circle(ahead(middle, angle, along), 0.65), options, seconds, {
            motion: { kind: "drifts", angle, speed },
          })
      }
    },
  }
}

/** Strikes all but the place where the target stood, with `notice` seconds of warning. */
export function aftermath(options: Harm & { radius: number; notice: number }): Attack {
  return pattern(options, (_, aim) => [allBut(aim, options.radius)])
}

/** The floor turns to ice. */
export function ice(options: { look: string; grip: number; lasts: number }): Attack {
  const { look, grip, lasts: duration } = options
  return {
    warn: (enemy) =>
      foretell(enemy, circle(enemy.mind.aim, EVERYWHERE), 0, {
        look,
        duration,
        follows: false,
        motion: { kind: "slips", grip },
      }),
  }
}

/** Havens light up one by one in the wind-up, and go dark. Then each in turn is the only safe place. */
export function recital(
  options: Harm & { sign: string; count: number; away: number; radius: number; stagger: number },
): Attack {
  const { sign, count, away, radius, stagger } = options
  return {
    warn(enemy, seconds) {
      const { arena, mind } = enemy
      const angles = arena.random.shuffle(offsets(4, QUARTER)).slice(0, count)
      angles.forEach((angle, index) => {
        const to = arena.terrain.lastInSight(mind.aim, ahead(mind.aim, angle, away))
        const haven = arena.landing({ ...mind.aim, radius: SHOT_RADIUS * 2 }, to)
        const shown = { look: sign, follows: false, notice: seconds / count }
        foretell(enemy, circle(haven, radius), (seconds * (index + 1)) / count, shown)
        endanger(enemy, allBut(haven, radius), options, seconds + (index + 1) * stagger)
      })
    },
  }
}

/** A gust `throws` the target away from the enemy, and at once all is struck but a haven, `away` from the enemy. */
export function fling(options: Harm & { throws: number; away: number; radius: number }): Attack {
  const { throws, away, radius } = options
  const flight = 0.3
  const gust = gale({ look: "gust", pulls: -throws / flight, lasts: flight })
  return {
    warn(enemy, seconds) {
      const { arena, facing, mind } = enemy
      const angles = [0.7, -0.7, 0.35, -0.35, 1.1, -1.1, 0].map((turn) => facing + turn * mind.side)
      const way = openWay(arena, enemy, away, [0], angles)
      gust.warn?.(enemy, seconds)
      endanger(enemy, allBut(ahead(enemy, way.angle, way.length), radius), options, seconds + flight)
    },
  }
}

/** The floor becomes a ridge under the target, `gap` wide, and tips it off to either side. */
export function ridge(options: Harm & { gap: number; lasts: number; slope: number }): Attack {
  const { gap, lasts: duration, slope } = options
  const width = 8
  return {
    warn(enemy, seconds) {
      const { aim } = enemy.mind
      const along = angleTo(enemy, aim)
      const motion = { kind: "tilts", speed: slope, steepens: slope / 2 } as const
      foretell(enemy, band(aim, along, gap), seconds, { look: "ridge", follows: false, duration, motion })
      for (const aside of offsets(2, gap + width))
        endanger(enemy, band(ahead(aim, along + QUARTER, aside), along, width), options, seconds)
    },
  }
}

/** Circles on the target and round it, which hurt while they last and then blow up, wider. */
export function sigils(
  options: Harm & {
    count: number
    away: number
    radius: number
    lasts: number
    blast: Harm & { radius: number }
  },
): Attack {
  const { count, away, radius, lasts, blast } = options
  return {
    warn(enemy, seconds) {
      const { arena, facing, mind } = enemy
      const round = offsets(count, TURN / count).map((turn) => ahead(mind.aim, facing + turn, away))
      for (const at of [mind.aim, ...round.filter((at) => arena.terrain.sight.canSee(mind.aim, at))]) {
        endanger(enemy, circle(at, radius), options, seconds)
        endanger(enemy, circle(at, blast.radius), blast, seconds + lasts)
      }
    },
  }
}
