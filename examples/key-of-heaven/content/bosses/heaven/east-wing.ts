import { beams, blink, perish, spawnAround, swipe, volley } from "../../../../shared/combat/attacks.ts"
import { noose } from "../../../../shared/combat/patterns.ts"
import { confront, forecast, sequence } from "../../../../shared/combat/sequences.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { trial } from "../../../../shared/combat/trials.ts"
import { type Monster, pace } from "../../enemies.ts"
import { anywhere, BOSS, enraged, within } from "../boss.ts"
import { hasJustDashed, show } from "./signs.ts"

const WRITTEN = anywhere([0.8, 0.7, 6], forecast({ look: "it-is-written", radius: 1.6, damage: 11 }))
const TOLL = anywhere(
  [1.4, 0.9, 10],
  show("toll", "target"),
  trial({ look: "hourglass", passes: hasJustDashed, damage: 16 }),
)

// The comment on each move says how it is dodged.
export const EAST_WING: Readonly<Record<"azrael" | "scribe" | "death", Monster>> = {
  azrael: {
    ...BOSS,
    name: "Azrael, Keeper of the Book",
    becomes: "death",
    health: 1850,
    speed: pace(0.6),
    radius: 0.55,
    steering: orbit(3, 7, 0.7),
    moves: {
      // He blots out where you are going, three times. Change your course each time.
      ...sequence("it-is-written", WRITTEN, WRITTEN, WRITTEN),
      // Nothing escapes the sentence once it is written. Leave him, and kill the scribe.
      dictation: anywhere([0.7, 1.6, 13], { release: (enemy) => spawnAround(enemy, ["scribe"], 4) }),
      // Stand between the lines.
      quills: within(
        0,
        14,
        [0.55, 0.6, 2],
        volley({ look: "feather", count: 5, spread: 64, speed: 10, shown: 4, damage: 11 }),
      ),
      "turn-the-page": within(0, 2.5, [0.4, 0.2, 6], blink(6)),
      // Stand between the lines, and then on one.
      "ruled-lines": enraged(
        anywhere(
          [0.8, 1, 7],
          beams({ count: 5, spread: 120, width: 0.9, damage: 15 }),
          beams({ count: 4, spread: 90, width: 0.9, after: 0.75, damage: 15 }),
        ),
      ),
    },
  },
  scribe: {
    name: "Azrael's scribe",
    copyOf: "cherub",
    worth: 0,
    health: 40,
    speed: 0,
    radius: 0.4,
    steering: chase(Infinity),
    moves: {
      sentence: anywhere(
        [4, 0.1, 0],
        show("sentence"),
        trial({ look: "lightning", passes: () => false, damage: 26 }),
        perish,
      ),
    },
  },
  death: {
    ...BOSS,
    name: "Death",
    worth: 80,
    health: 1600,
    speed: pace(0.62),
    radius: 0.65,
    steering: chase(2.6),
    moves: {
      // No ground is safe. Dash on each stroke of the bell.
      ...sequence("toll", TOLL, TOLL),
      // He is suddenly behind you, so backing away walks into the scythe. Run on, to where he was.
      ...sequence(
        "at-your-back",
        within(2, 12, [0.5, 0, 6], confront({ gap: 2, beyond: true })),
        anywhere([0.9, 0.9, 0], swipe({ look: "scythe", reach: 4.4, arc: 360, damage: 15, knockback: 2 })),
      ),
      // Get behind him.
      reap: within(
        0,
        3.2,
        [0.65, 0.7, 2.5],
        swipe({ look: "scythe", reach: 3.7, arc: 160, damage: 19, knockback: 1.5 }),
      ),
      // Keep walking round him.
      wake: within(
        3,
        16,
        [0.55, 0.9, 3],
        volley({
          look: "soul",
          count: 7,
          spread: 50,
          stagger: 0.08,
          speed: 8,
          radius: 0.22,
          shown: 3,
          damage: 12,
        }),
      ),
      // Slip out between the mourners.
      cortege: enraged(
        anywhere([0.8, 0.5, 7], noose({ look: "soul", count: 10, radius: 5, speed: 5, damage: 15 })),
      ),
    },
  },
}
