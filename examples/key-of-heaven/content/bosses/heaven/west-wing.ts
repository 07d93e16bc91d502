import { barrage, beams, burst, charge, swipe, volley } from "../../../../shared/combat/attacks.ts"
import { curtain } from "../../../../shared/combat/patterns.ts"
import { caveIn, EVERYWHERE, gale } from "../../../../shared/combat/stages.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { looksAway, trial } from "../../../../shared/combat/trials.ts"
import { type Monster, pace } from "../../enemies.ts"
import { anywhere, BOSS, enraged, within } from "../boss.ts"
import { show } from "./signs.ts"

const DAZZLED = [{ status: "hobbled", seconds: 2 }] as const

// The comment on each move says how it is dodged.
export const WEST_WING: Readonly<Record<"gabriel" | "uriel", Monster>> = {
  gabriel: {
    ...BOSS,
    name: "Gabriel, the Broken Herald",
    becomes: "uriel",
    health: 2300,
    speed: pace(0.6),
    radius: 0.55,
    steering: orbit(3, 6, 0.7),
    moves: {
      // Lean into the blast: it blows you out of the quiet at his feet.
      "last-trump": within(
        0,
        7,
        [0.9, 2, 7],
        gale({ look: "gust", pulls: -3.4, lasts: 1.5 }),
        burst({ inner: 4.2, radius: EVERYWHERE, after: 1.5, damage: 20 }),
      ),
      // The room comes down from the walls inwards. Make for its middle.
      jericho: anywhere(
        [1.6, 2.2, 12],
        caveIn({ radii: [10.5, 8, 5.5, 3], stagger: 0.6, lasts: 2, damage: 15 }),
      ),
      // Stand between two notes, and shift for the next bar.
      fanfare: within(
        0,
        14,
        [0.6, 1, 2.5],
        volley({ look: "note", count: 5, spread: 80, speed: 8, radius: 0.22, shown: 3, damage: 12 }),
        volley({
          look: "note",
          count: 4,
          spread: 60,
          after: 0.5,
          speed: 8,
          radius: 0.22,
          shown: 3,
          damage: 12,
        }),
      ),
      // Find the rest in the bar.
      crescendo: enraged(
        anywhere([0.8, 0.7, 5], curtain({ look: "note", width: 16, gap: 2.4, speed: 6.5, damage: 13 })),
      ),
    },
  },
  uriel: {
    ...BOSS,
    name: "Uriel, the Blind Sun",
    worth: 80,
    health: 1800,
    speed: pace(0.68),
    radius: 0.6,
    steering: chase(2.4),
    moves: {
      // Turn your back on him. No distance helps.
      noon: anywhere(
        [1.3, 0.7, 7],
        show("noon"),
        trial({ look: "sun", passes: looksAway, damage: 16, afflicts: DAZZLED }),
      ),
      // It is too fast to circle with. Skip it like a rope, with a dash each time that it comes round.
      "turning-sword": within(
        2,
        9,
        [0.9, 3.6, 10],
        beams({ turn: -120, width: 0.6, lasts: 3.5, turns: 2.8, damage: 14 }),
      ),
      // Get behind him.
      brand: within(0, 3.2, [0.6, 0.7, 2], swipe({ reach: 3.6, arc: 150, damage: 17, knockback: 1.5 })),
      // Step aside.
      sunbeam: within(3.5, 14, [0.6, 0.7, 3], charge({ length: 12, speed: 19, damage: 15, knockback: 1.5 })),
      // Leave, and stay off the embers.
      sunspots: enraged(
        anywhere(
          [0.85, 0.5, 8],
          barrage({ look: "sun", count: 5, scatter: 6, stagger: 0.15, radius: 1.4, lasts: 3, damage: 11 }),
        ),
      ),
    },
  },
}
