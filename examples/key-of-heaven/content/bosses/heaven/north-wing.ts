import { barrage, burst, charge, swipe, volley } from "../../../../shared/combat/attacks.ts"
import { march } from "../../../../shared/combat/patterns.ts"
import { sequence } from "../../../../shared/combat/sequences.ts"
import { aisle, lee, spiral } from "../../../../shared/combat/stages.ts"
import { chase } from "../../../../shared/combat/steering.ts"
import { trial } from "../../../../shared/combat/trials.ts"
import { type Monster, pace } from "../../enemies.ts"
import { anywhere, BOSS, enraged, within } from "../boss.ts"
import { holdsFire, show } from "./signs.ts"

const guard = (seconds: number) =>
  anywhere([seconds, 0.5, 9], show("aegis"), trial({ look: "lightning", passes: holdsFire, damage: 14 }))

// The comment on each move says how it is dodged.
export const NORTH_WING: Readonly<Record<"michael" | "abaddon", Monster>> = {
  michael: {
    ...BOSS,
    name: "Michael, the Turned Sword",
    becomes: "abaddon",
    health: 2250,
    speed: pace(0.66),
    radius: 0.6,
    steering: chase(3),
    moves: {
      // His shield gives back every attack. Hold your fire until he lowers it.
      ...sequence("aegis", guard(1.1), guard(0.45), guard(0.45), guard(0.45)),
      // There is no stepping aside. Stay in the aisle, and dash head-on through his charge.
      ...sequence(
        "lists",
        within(4, 11, [1.1, 0, 8], aisle({ gap: 2.2, width: 6, lasts: 1.7, damage: 10 })),
        anywhere([0.6, 1.5, 0], charge({ length: 16, speed: 12, damage: 21, knockback: 2 })),
      ),
      // Step off its line.
      lance: within(0, 5, [0.55, 0.6, 2], swipe({ reach: 5.6, arc: 40, damage: 18, knockback: 2 })),
      // Stand between the spears.
      javelins: within(
        3,
        16,
        [0.55, 0.6, 2.5],
        volley({ look: "spear", count: 3, spread: 36, speed: 13, radius: 0.22, damage: 15 }),
      ),
      // Step off the rows.
      host: enraged(
        anywhere(
          [0.65, 0.8, 6],
          march({
            look: "light-pillar",
            count: 5,
            spread: 140,
            steps: 8,
            radius: 0.9,
            stagger: 0.08,
            damage: 16,
          }),
        ),
      ),
    },
  },
  abaddon: {
    ...BOSS,
    name: "Abaddon, the Red Dragon",
    worth: 80,
    health: 2500,
    speed: pace(0.5),
    radius: 1.25,
    steering: chase(3.6),
    moves: {
      // A star falls, and then his breath fills the room. Put the star between you and him.
      wormwood: within(
        0,
        9,
        [1, 2.3, 11],
        lee({
          rock: { look: "meteor", radius: 1.1, lasts: 2, damage: 12 },
          away: 4,
          arc: 40,
          after: 1.7,
          damage: 26,
        }),
      ),
      // His tail draws a spiral of fire round you. Run its curve to the mouth before the middle falls in.
      coil: anywhere(
        [0.9, 2.2, 12],
        spiral({
          look: "ground-flames",
          from: 2.2,
          to: 6.6,
          laps: 1.25,
          radius: 0.7,
          lasts: 2.8,
          damage: 10,
        }),
        barrage({ look: "chasm", radius: 4.8, after: 2.6, damage: 24, knockback: 1.5 }),
      ),
      // Back off.
      tail: within(0, 3.6, [0.75, 0.7, 3], burst({ radius: 3.8, damage: 18, knockback: 3 })),
      // Get round to his side.
      breath: within(
        2.5,
        16,
        [0.6, 1.1, 3],
        volley({
          look: "fireball",
          count: 12,
          spread: 70,
          stagger: 0.06,
          speed: 9,
          radius: 0.24,
          shown: 4,
          damage: 12,
        }),
      ),
      // Keep running.
      "third-of-the-stars": enraged(
        anywhere(
          [0.85, 0.6, 7],
          barrage({ look: "meteor", count: 10, scatter: 7, stagger: 0.14, radius: 1.5, damage: 16 }),
        ),
      ),
    },
  },
}
