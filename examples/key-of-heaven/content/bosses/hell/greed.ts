import { barrage, burst, volley } from "../../../../shared/combat/attacks.ts"
import { homingCharge, lattice } from "../../../../shared/combat/courses.ts"
import { shockwave } from "../../../../shared/combat/patterns.ts"
import { curse, errands } from "../../../../shared/combat/snares.ts"
import { orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ALIGHT } from "../../enemies-hell.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

const COIN = { look: "burning-coin", radius: 0.22, damage: 12, afflicts: ALIGHT }

// The comment on each move says how it is dodged.
export const GREED = {
  mammon: {
    ...ARCHFIEND,
    name: "Mammon",
    becomes: "golden-calf",
    health: 2100,
    speed: pace(0.4),
    radius: 0.85,
    steering: orbit(3, 6.5, 0.5),
    moves: {
      // He will be paid. Run round and pick up all three coins.
      tithe: setPiece(
        [0.7, 2.4, 11],
        errands({
          ...task("tithe-coin", 3.6),
          trigger: { by: "touch" },
          count: 3,
          radius: 0.6,
          away: 3,
          damage: 24,
          afflicts: ALIGHT,
        }),
      ),
      // He takes from whoever hoards. Spend your faith, on dashes or miracles.
      usury: setPiece(
        [0.7, 1.5, 9],
        curse({
          ...task("debt", 2.2),
          look: "explosion",
          trigger: { by: "spending", amount: 30 },
          damage: 22,
        }),
      ),
      // Stand between the lines.
      "burning-coins": within(
        0,
        16,
        [0.55, 0.6, 1.6],
        volley({ ...COIN, count: 5, spread: 64, speed: 9, shown: 3 }),
      ),
      // Watch for the rebound.
      interest: enraged(
        anywhere([0.7, 0.7, 5], volley({ ...COIN, count: 8, spread: 315, speed: 7, shown: 2, bounces: 1 })),
      ),
    },
  },
  "golden-calf": {
    ...ARCHFIEND,
    name: "Mammon, the Golden Calf",
    health: 2000,
    speed: pace(0.6),
    radius: 0.85,
    steering: orbit(3, 8, 0.5),
    moves: {
      // It turns with an early sidestep. Hold your nerve until it is nearly on you.
      gore: within(
        4,
        16,
        [0.7, 2, 4],
        homingCharge({ length: 16, speed: 9, commitsAt: 5, damage: 24, knockback: 3 }),
      ),
      // Gold runs in a grid, and then in the grid between. Only a diagonal step finds each new cell.
      mould: setPiece(
        [1.1, 2.2, 8],
        lattice({ look: "gold-runnel", spacing: 4, width: 1.6, beats: 3, stagger: 1, damage: 17 }),
      ),
      // Back off.
      stamp: within(0, 3.4, [0.7, 0.6, 2.5], burst({ radius: 3.2, damage: 19, knockback: 3 })),
      // Leave, and stay off the pools.
      slag: within(
        2,
        16,
        [0.75, 0.5, 4],
        barrage({
          look: "molten-gold",
          count: 4,
          scatter: 4.5,
          radius: 1.3,
          lasts: 1.5,
          damage: 12,
          afflicts: ALIGHT,
        }),
      ),
      // Dash through the wave.
      bellow: enraged(anywhere([0.7, 0.9, 7], shockwave({ from: 1.2, to: 12, speed: 7, damage: 15 }))),
    },
  },
} satisfies Record<string, Monster>
