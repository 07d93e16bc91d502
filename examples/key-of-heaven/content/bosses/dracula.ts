import { barrage, beams, blink, charge, summon, swipe, volley } from "../../../shared/combat/attacks.ts"
import { cone, DEGREES } from "../../../shared/combat/geometry.ts"
import { lighthouse, outline, pattern, shockwave } from "../../../shared/combat/patterns.ts"
import { EVERYWHERE } from "../../../shared/combat/stages.ts"
import { chase, orbit } from "../../../shared/combat/steering.ts"
import { type Monster, POISON, pace } from "../enemies.ts"
import { anywhere, BOSS, enraged, within } from "./boss.ts"

const EYE = { look: "pyramid", count: 3, width: 0.7, lasts: 4.2, damage: 12 }
/** Each ray ends where its neighbour began, which is where the rays of the way back begin. */
const EYE_TURNS = (2 * Math.PI) / EYE.count / EYE.lasts
/** Its middle, from the way that he faces, and its width in degrees. */
const BLIND_SIDE = { turn: 80 * DEGREES, arc: 100 }

// The comment on each move says how it is dodged.
export const DRACULA: Readonly<Record<"dracula" | "antichrist", Monster>> = {
  dracula: {
    ...BOSS,
    name: "Dracula",
    becomes: "antichrist",
    health: 1700,
    speed: pace(0.6),
    steering: orbit(2, 6, 0.7),
    moves: {
      // Its walls rise first: dash out through one before it comes down.
      pyramid: anywhere(
        [0.6, 1.4, 6],
        outline({ look: "ground-flames", corners: 3, radius: 4.6, width: 0.6, lasts: 1.3, damage: 11 }),
        barrage({ look: "pyramid", radius: 2.9, after: 1.2, damage: 24, knockback: 2 }),
      ),
      // Get round to his side, as the swarm sweeps there and back.
      swarm: within(
        0,
        14,
        [0.6, 1.6, 4],
        volley({ look: "bat", count: 11, spread: 110, stagger: 0.06, speed: 8, shown: 2.5, damage: 10 }),
        volley({
          look: "bat",
          count: 10,
          spread: 99,
          reversed: true,
          stagger: 0.06,
          after: 0.75,
          speed: 8,
          shown: 2.5,
          damage: 10,
        }),
      ),
      bite: within(
        0,
        7,
        [0.5, 0.8, 3],
        charge({ length: 8, speed: 19, damage: 14, knockback: 1.2, afflicts: [POISON] }),
      ),
      mist: anywhere([0.4, 0.1, 7], blink(4)),
      brides: enraged(anywhere([0.9, 0.7, 18], summon(["vampire", "vampire"], 2))),
    },
  },
  antichrist: {
    ...BOSS,
    name: "The Antichrist",
    worth: 80,
    health: 2100,
    speed: pace(0.62),
    radius: 0.6,
    steering: chase(2.2),
    moves: {
      // Circle the pyramid with its rays while he fights on, and turn back as the second comes down.
      "all-seeing-eye": anywhere(
        [1, 0.6, 14],
        lighthouse({ ...EYE, turns: -EYE_TURNS }),
        lighthouse({ ...EYE, turns: EYE_TURNS, after: EYE.lasts }),
      ),
      // Dash through three waves in time.
      "six-six-six": anywhere(
        [0.8, 2.8, 10],
        ...[0, 1, 2].map((wave) => shockwave({ from: 1, to: 12, speed: 6.5, after: wave * 1.3, damage: 10 })),
      ),
      // Sidestep, and then step back.
      "black-gaze": within(
        2,
        16,
        [0.6, 1, 4],
        beams({ width: 1.6, damage: 17, knockback: 1.2 }),
        beams({ count: 2, spread: 44, width: 1.6, after: 0.6, damage: 17, knockback: 1.2 }),
      ),
      rend: within(0, 3, [0.5, 0.7, 2], swipe({ reach: 3.4, arc: 170, damage: 18, knockback: 2 })),
      // He brands all that his one eye can find. Only one way round him leads to his blind side.
      mark: enraged(
        within(
          0,
          5,
          [1.3, 0.7, 9],
          pattern({ damage: 18 }, (enemy) => [
            cone(enemy, enemy.facing + BLIND_SIDE.turn + Math.PI, EVERYWHERE, 360 - BLIND_SIDE.arc),
          ]),
        ),
      ),
    },
  },
}
