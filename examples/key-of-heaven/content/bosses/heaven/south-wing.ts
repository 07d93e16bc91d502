import { barrage, burst, leap, summon, volley } from "../../../../shared/combat/attacks.ts"
import { furrow, sequence } from "../../../../shared/combat/sequences.ts"
import { EVERYWHERE, promenade, shears } from "../../../../shared/combat/stages.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { isWithin, trial } from "../../../../shared/combat/trials.ts"
import { type Monster, POISON, pace } from "../../enemies.ts"
import { anywhere, BOSS, enraged, within } from "../boss.ts"
import { show } from "./signs.ts"

const PLAGUE = { look: "miasma", afflicts: [{ ...POISON, strength: 3 }] }

// The comment on each move says how it is dodged.
export const SOUTH_WING: Readonly<Record<"raphael" | "greatest-beast", Monster>> = {
  raphael: {
    ...BOSS,
    name: "Raphael, the Sick Physician",
    becomes: "greatest-beast",
    health: 2100,
    speed: pace(0.5),
    radius: 0.55,
    steering: orbit(3, 6, 0.6),
    moves: {
      // The only clean air is round his censer. Walk beside him.
      quarantine: within(
        0,
        7,
        [1.5, 3.4, 11],
        promenade({ length: 9, speed: 3 }),
        burst({ inner: 3.2, radius: EVERYWHERE, lasts: 3.2, damage: 9 }),
      ),
      // It clings to you. Carry it back to him, and get clear before it breaks out.
      ...sequence(
        "fever",
        within(
          0,
          9,
          [2.2, 0, 9],
          show("fever", "target"),
          trial({ ...PLAGUE, passes: isWithin(1.8), damage: 15 }),
        ),
        anywhere([1, 0.6, 0], burst({ ...PLAGUE, radius: 3.4, damage: 16, knockback: 1.5 })),
      ),
      // Go round behind the swing.
      censer: within(
        0,
        14,
        [0.6, 0.9, 2.5],
        volley({ look: "venom", count: 9, spread: 110, stagger: 0.07, speed: 7.5, shown: 3, damage: 12 }),
      ),
      // Leave, and stay out of the clouds.
      pestilence: enraged(
        anywhere(
          [0.9, 0.5, 9],
          barrage({
            look: "miasma",
            count: 4,
            scatter: 6,
            stagger: 0.2,
            radius: 1.5,
            lasts: 2.5,
            damage: 11,
          }),
        ),
      ),
    },
  },
  "greatest-beast": {
    ...BOSS,
    name: "The First of the Four-Headed",
    worth: 80,
    health: 1950,
    speed: pace(0.58),
    radius: 1.1,
    steering: chase(3),
    moves: {
      // Three pairs of wings clap shut, each longer than the last. Give ground straight back, and keep giving it.
      "six-wings": within(
        0,
        5,
        [0.9, 2.4, 7],
        ...[4, 6, 8].map((length, pair) =>
          shears({
            length,
            spread: 240,
            width: 0.7,
            after: pair * 0.75,
            lasts: 0.5,
            damage: 15,
            knockback: 1.2,
          }),
        ),
      ),
      // Each head calls a rider down the row or the column that you are in. Go by steps, like a stair.
      ...sequence(
        "come-and-see",
        ...[0, 1, 2, 3].map((head) =>
          anywhere(
            [0.8, 0.9, 9],
            furrow({ look: "come-and-see", angle: (head * Math.PI) / 2, width: 1.8, lasts: 1.1, damage: 14 }),
          ),
        ),
      ),
      // Leave the circle.
      stoop: within(
        3,
        14,
        [0.5, 0.9, 4],
        leap({ length: 12, radius: 2.4, airTime: 0.5, damage: 19, knockback: 2 }),
      ),
      // Stand between the quills.
      moult: within(
        0,
        14,
        [0.6, 0.6, 3],
        volley({ look: "feather", count: 16, spread: 337.5, speed: 8, shown: 3, damage: 12 }),
      ),
      choir: enraged(anywhere([0.8, 0.6, 16], summon(["cherub", "cherub"], 2))),
    },
  },
}
