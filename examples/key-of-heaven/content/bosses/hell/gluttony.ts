import { barrage, burst, charge, summon, volley } from "../../../../shared/combat/attacks.ts"
import { barricade, flood } from "../../../../shared/combat/courses.ts"
import { curse, standoff } from "../../../../shared/combat/snares.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

// The comment on each move says how it is dodged.
export const GLUTTONY = {
  beelzebub: {
    ...ARCHFIEND,
    name: "Beelzebub",
    becomes: "lord-of-flies",
    curse: "famished",
    health: 1400,
    speed: pace(0.3),
    radius: 1.1,
    steering: chase(3),
    moves: {
      // Bile floods the hall from its middle. Put your back to a wall.
      bloat: setPiece([2.2, 0.8, 9], flood({ look: "bile", margin: 2.6, most: 8.5, damage: 22 })),
      // The mouth in his belly will have you wherever you run. Stand and hurt him until he chokes.
      gorge: setPiece(
        [0.8, 2, 10],
        standoff({ ...task("gullet", 2.4), share: 0.025, damage: 26, knockback: 2.5 }),
      ),
      // Stand between the lines.
      retch: within(
        0,
        16,
        [0.65, 0.6, 1.8],
        volley({ look: "venom", count: 7, spread: 96, speed: 8, radius: 0.24, shown: 3, damage: 14 }),
      ),
      // Back off.
      wallow: within(0, 3.2, [0.8, 0.7, 3], burst({ radius: 3.4, damage: 20, knockback: 2.5 })),
      // Leave, and stay off the puddles.
      leavings: enraged(
        anywhere(
          [0.8, 0.6, 9],
          barrage({ look: "poison-puddle", count: 5, scatter: 5, radius: 1.4, lasts: 3, damage: 9 }),
        ),
      ),
    },
  },
  "lord-of-flies": {
    ...ARCHFIEND,
    name: "Beelzebub, Lord of the Flies",
    curse: "famished",
    health: 950,
    speed: pace(0.8),
    radius: 0.75,
    flies: true,
    steering: orbit(3.5, 6, 0.6),
    moves: {
      // They settle on you. Shake them off by turning about four times.
      infest: setPiece(
        [0.7, 1.6, 9],
        curse({ ...task("infestation", 2.3), trigger: { by: "shakes", amount: 4 }, damage: 22 }),
      ),
      // The wall has no gap. Shoot one, and stand in line with it.
      "swarm-wall": setPiece(
        [0.8, 1.8, 8],
        barricade({
          look: "swarm",
          count: 15,
          radius: 0.95,
          away: 6,
          speed: 3.2,
          shots: 3,
          lasts: 4,
          damage: 16,
        }),
      ),
      // Get round to his side.
      "fly-stream": within(
        0,
        14,
        [0.7, 1, 3],
        volley({ look: "fly", count: 10, spread: 60, stagger: 0.06, speed: 9, shown: 3, damage: 12 }),
      ),
      // Step aside.
      "dive-bomb": within(
        2,
        9,
        [0.55, 0.7, 3.5],
        charge({ length: 11, speed: 17, damage: 17, knockback: 1.5 }),
      ),
      maggots: enraged(anywhere([0.8, 0.5, 14], summon(["demon-bat", "demon-bat"], 2))),
    },
  },
} satisfies Record<string, Monster>
