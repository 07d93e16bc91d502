import { barrage, burst, charge, swipe, volley } from "../../../../shared/combat/attacks.ts"
import { march } from "../../../../shared/combat/patterns.ts"
import { curse, tripwire } from "../../../../shared/combat/snares.ts"
import { aisle } from "../../../../shared/combat/stages.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

// The comment on each move says how it is dodged.
export const SLOTH = {
  belphegor: {
    ...ARCHFIEND,
    name: "Belphegor and Belial",
    becomes: "belphegor-roused",
    health: 1900,
    speed: pace(0.25),
    radius: 0.85,
    steering: chase(2.5),
    moves: {
      // The stone sweeps all that is past the end of his arm. Run in and hug him.
      millstone: within(0, 7.5, [1.5, 1.1, 4.5], burst({ inner: 2.7, radius: 10, damage: 30, knockback: 3 })),
      // No step or dash leaves the web. Cut it twice with your blade, before the stone comes down.
      cobweb: setPiece(
        [0.6, 1.9, 9],
        curse({
          ...task("web", 1.7),
          look: "meteor",
          trigger: { by: "cuts", amount: 2 },
          motion: { kind: "holds" },
          damage: 32,
        }),
      ),
      // Get behind him.
      crush: within(0, 3.2, [0.95, 0.9, 2.5], swipe({ reach: 3.7, arc: 160, damage: 28, knockback: 3 })),
      // Step off the crack.
      drag: within(
        3.2,
        16,
        [0.9, 0.9, 2.5],
        march({ look: "chasm", steps: 8, radius: 1.2, stagger: 0.1, damage: 26, knockback: 2 }),
      ),
      // Keep running.
      "ceiling-falls": enraged(
        anywhere(
          [1, 0.9, 8],
          barrage({ look: "meteor", count: 6, scatter: 6, stagger: 0.25, radius: 1.7, damage: 26 }),
        ),
      ),
    },
  },
  "belphegor-roused": {
    ...ARCHFIEND,
    name: "Belphegor and Belial, Roused",
    health: 1400,
    speed: pace(1.6),
    radius: 0.55,
    steering: orbit(2, 4.5, 0.7),
    moves: {
      // One head watches for a dash, and pounces on it. There is just time to walk out of the circle.
      "hair-trigger": setPiece(
        [0.6, 1, 6],
        barrage({ radius: 3.2, after: 0.8, damage: 17 }),
        tripwire({ ...task("hair-trigger", 0.8), look: "pounce", damage: 17 }),
      ),
      // Step aside from his run, and then into his track, as his wake cuts down both sides of it.
      slipstream: within(
        2.5,
        12,
        [0.6, 1.2, 4.5],
        charge({ length: 12, speed: 28, damage: 15, knockback: 1.2 }),
        aisle({ gap: 2.2, width: 6, after: 1, notice: 1, damage: 15 }),
      ),
      // Back off.
      flurry: within(0, 2.6, [0.42, 0.5, 1.5], swipe({ reach: 2.8, arc: 130, damage: 12 })),
      // Step aside.
      dart: within(2.6, 9, [0.45, 0.35, 1.8], charge({ length: 8, speed: 26, damage: 12 })),
      // Stand between the blades.
      "blade-fan": enraged(
        within(
          2,
          12,
          [0.45, 0.4, 3],
          volley({ look: "bone", count: 5, spread: 80, speed: 13, shown: 3, damage: 11 }),
        ),
      ),
    },
  },
} satisfies Record<string, Monster>
