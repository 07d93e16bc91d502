import { barrage, beams, leap, summon, swipe, volley } from "../../../../shared/combat/attacks.ts"
import { carousel, convoy, gaze } from "../../../../shared/combat/courses.ts"
import type { Move } from "../../../../shared/combat/enemy.ts"
import { errands } from "../../../../shared/combat/snares.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

const GAZE = within(
  0,
  7,
  [1.9, 0.3, 8],
  gaze({ reach: 14, arc: 60, tracks: 0.9, damage: 6, afflicts: [{ status: "hobbled", seconds: 5 }] }),
)

/** A race that could not be won at half speed waits for the gaze to wear off. */
function unhobbled(move: Move): Move {
  return { ...move, when: (enemy) => !enemy.target?.statuses.has("hobbled") && move.when?.(enemy) !== false }
}

// The comment on each move says how it is dodged.
export const LUST = {
  baphomet: {
    ...ARCHFIEND,
    name: "Baphomet",
    becomes: "black-goat",
    health: 2600,
    speed: pace(0.5),
    radius: 0.6,
    steering: orbit(2.5, 5, 0.6),
    moves: {
      // Far off, it turns faster than you run. Close in, and circle him tightly.
      gaze: GAZE,
      // The dancers wheel round you, and their ring is about to burn. Wait for the gap, and go out with it.
      sabbath: unhobbled(
        setPiece(
          [0.8, 3, 10],
          carousel({
            look: "ground-flames",
            count: 14,
            door: 3,
            away: 3.6,
            wheels: 1.1,
            lasts: 3.6,
            damage: 14,
          }),
          barrage({ look: "pentagram", radius: 3.4, after: 3.6, notice: 2, damage: 24 }),
        ),
      ),
      // Stand between the lines.
      torch: within(
        0,
        16,
        [0.55, 0.6, 1.6],
        volley({ look: "fireball", count: 5, spread: 70, speed: 8.5, radius: 0.24, shown: 3, damage: 15 }),
      ),
      // Get behind him.
      horns: within(0, 2.6, [0.55, 0.6, 2.5], swipe({ reach: 3, arc: 130, damage: 18, knockback: 2 })),
      familiars: enraged(anywhere([0.8, 0.5, 14], summon(["serpent", "serpent"], 2))),
    },
  },
  "black-goat": {
    ...ARCHFIEND,
    name: "Baphomet, the Black Goat",
    health: 2300,
    speed: pace(0.65),
    radius: 0.8,
    steering: chase(3),
    moves: {
      // A whip ties you to a stake. Unwind it, by running one lap round the stake.
      leash: unhobbled(
        setPiece(
          [0.7, 2.6, 11],
          errands({
            ...task("stake", 3.6),
            look: "thorns",
            trigger: { by: "laps" },
            radius: 0.5,
            away: 1.8,
            damage: 25,
          }),
        ),
      ),
      // Two hedges close you in, and move off together. Walk at their pace, neither faster nor slower.
      hedges: unhobbled(
        setPiece(
          [0.9, 2.4, 8],
          convoy({ look: "thorns", gap: 3.4, width: 3.5, length: 7, lasts: 2.4, damage: 15 }),
        ),
      ),
      // As before: close in, and circle.
      gaze: { ...GAZE, cooldown: 11 },
      // Stand between the whips.
      whips: within(0, 6, [0.6, 0.6, 1.8], beams({ count: 4, spread: 96, turn: 16, width: 0.7, damage: 17 })),
      // Get round to his side.
      "thorn-spray": within(
        3,
        16,
        [0.55, 0.7, 2],
        volley({ look: "thorn", count: 9, spread: 80, stagger: 0.05, speed: 10, shown: 3, damage: 14 }),
      ),
      // Leave the circle.
      rut: enraged(
        within(
          3,
          10,
          [0.55, 0.8, 5],
          leap({ length: 10, radius: 2, airTime: 0.5, damage: 21, knockback: 2 }),
        ),
      ),
    },
  },
} satisfies Record<string, Monster>
