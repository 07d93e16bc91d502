import { leap, summon, thrust, volley } from "../../../../shared/combat/attacks.ts"
import { traffic } from "../../../../shared/combat/courses.ts"
import { errands, pursuer, reflection } from "../../../../shared/combat/snares.ts"
import { orbit, weave } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { mirrored } from "../echoes.ts"
import { task } from "./signs.ts"

const LIKENESS = { speed: pace(1.2), radius: 0.36, steering: orbit(2, 5, 0.6) }

// The comment on each move says how it is dodged.
export const ENVY = {
  "leviathan-mirror": {
    ...ARCHFIEND,
    ...LIKENESS,
    name: "Leviathan, the Mirror",
    becomes: "leviathan",
    spreadsEnvy: true,
    health: 1900,
    // It never rages, which would make it faster than it should be.
    boss: { enragesAt: 0 },
    moves: {
      ...mirrored(),
      decoy: anywhere([0.5, 0.3, 11], summon(["leviathan-decoy"], 2)),
      // Your reflection goes the other way. Walk away from the mark, to bring it there.
      reflection: setPiece(
        [0.7, 2, 12],
        reflection({ ...task("reflection", 2.6), look: "shatter", away: 4, damage: 22 }),
      ),
      // A pane rises off to one side. Turn from him, and face it until it cracks.
      "looking-glass": setPiece(
        [0.7, 1.5, 12],
        errands({
          ...task("pane", 2.2),
          look: "shatter",
          trigger: { by: "stare", amount: 0.8 },
          radius: 0.7,
          away: 4,
          damage: 22,
        }),
      ),
    },
  },
  "leviathan-decoy": {
    ...LIKENESS,
    name: "Leviathan's decoy",
    copyOf: "leviathan-mirror",
    worth: 0,
    strong: true,
    health: 200,
    lifespan: 5,
    moves: mirrored(["holy", "living-word"]),
  },
  leviathan: {
    ...ARCHFIEND,
    name: "Leviathan, the Worm",
    health: 2200,
    speed: pace(0.55),
    radius: 0.95,
    steering: weave(3, 0.8, 2),
    moves: {
      // Its tail hunts you under the floor. Run over the mark and on, so that it follows you into it.
      burrow: setPiece(
        [0.8, 2.6, 10],
        pursuer({
          ...task("mound", 4),
          look: "chasm",
          radius: 1,
          speed: 3.8,
          away: 6,
          damage: 26,
          knockback: 2,
        }),
      ),
      // Two of its coils stream between you and safety. Stop, cross one, stop, and cross the other.
      coils: setPiece(
        [0.9, 4, 12],
        traffic({
          look: "coil",
          away: 7.5,
          speed: 3.5,
          spacing: 4.5,
          lasts: 4,
          damage: 14,
          finale: { damage: 24 },
        }),
      ),
      // Step aside.
      maw: within(0, 5.5, [0.6, 0.7, 2], thrust({ reach: 6.2, width: 2, damage: 21, knockback: 2 })),
      // Stand between the lines.
      "glass-spit": within(
        2,
        16,
        [0.55, 0.6, 1.8],
        volley({ look: "shard", count: 7, spread: 90, speed: 9.5, shown: 3, damage: 17 }),
      ),
      // Leave the circle.
      breach: enraged(
        within(
          3,
          12,
          [0.6, 0.9, 5],
          leap({ look: "chasm", length: 12, radius: 2.3, airTime: 0.5, damage: 22, knockback: 2.5 }),
        ),
      ),
    },
  },
} satisfies Record<string, Monster>
