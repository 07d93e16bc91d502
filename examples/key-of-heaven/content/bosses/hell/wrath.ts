import { barrage, charge, swipe, thrust, volley } from "../../../../shared/combat/attacks.ts"
import { aftermath } from "../../../../shared/combat/courses.ts"
import { errands, minefield, pursuer } from "../../../../shared/combat/snares.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, POISON, pace } from "../../enemies.ts"
import { ALIGHT } from "../../enemies-hell.ts"
import { ARCHFIEND, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

const FIRE = { look: "ground-flames", lasts: 5, damage: 10 }

// The comment on each move says how it is dodged.
export const WRATH = {
  apollyon: {
    ...ARCHFIEND,
    name: "Apollyon",
    becomes: "apollyon-destroyer",
    health: 2050,
    speed: pace(0.55),
    radius: 0.7,
    steering: orbit(3, 6, 0.6),
    moves: {
      // A firestorm follows, and spares only what the first bomb has burnt. Wait by that fire, and step into its ashes.
      "fire-bombs": setPiece(
        [0.9, 0.7, 11],
        barrage({ ...FIRE, count: 4, scatter: 7, radius: 1.8 }),
        aftermath({ look: "firestorm", radius: 1.8, after: FIRE.lasts + 1, notice: 3, damage: 24 }),
      ),
      // It bursts over the whole hall unless it is put out. Turn your gun on it.
      "furnace-heart": setPiece(
        [0.8, 1.8, 9],
        pursuer({
          ...task("furnace-heart", 3),
          look: "explosion",
          radius: 1.2,
          speed: 1.6,
          away: 7,
          shots: 10,
          damage: 26,
          knockback: 2,
        }),
      ),
      // Get behind him.
      breath: within(0, 4.5, [0.75, 0.8, 3], swipe({ reach: 5, arc: 70, damage: 14, afflicts: ALIGHT })),
      // Stand between the lines.
      cinders: within(
        2,
        16,
        [0.55, 0.7, 2],
        volley({ look: "fireball", count: 5, spread: 76, speed: 9, radius: 0.26, shown: 3, damage: 11 }),
      ),
      // Step aside.
      fury: enraged(
        within(3, 10, [0.55, 0.7, 5], charge({ length: 10, speed: 18, damage: 19, knockback: 2 })),
      ),
    },
  },
  "apollyon-destroyer": {
    ...ARCHFIEND,
    name: "Apollyon, the Destroyer",
    health: 1950,
    speed: pace(0.62),
    radius: 0.95,
    steering: chase(3),
    moves: {
      // Eggs ring you in, and burst on one who runs through. Touch one, step back, and leave by the hole.
      nest: setPiece(
        [0.7, 3, 11],
        minefield({ ...task("egg", 3.6), count: 10, away: 3.6, blast: 2.2, fuse: 0.65, damage: 14 }),
        barrage({ look: "swarm", radius: 3.6, after: 3.6, notice: 2.5, damage: 25 }),
      ),
      // She calls the swarm as she runs from you. Chase her down.
      "locust-queen": setPiece(
        [0.7, 2, 10],
        errands({
          ...task("locust-queen", 3),
          look: "swarm",
          trigger: { by: "touch" },
          motion: { kind: "flees", speed: 2.8 },
          radius: 0.7,
          away: 3,
          damage: 24,
        }),
      ),
      // Step aside.
      sting: within(
        0,
        5.5,
        [0.55, 0.6, 2],
        thrust({ reach: 6, width: 1.2, damage: 16, afflicts: [{ ...POISON, strength: 3 }] }),
      ),
      // Get behind it.
      pincers: within(0, 3.2, [0.65, 0.6, 2.5], swipe({ reach: 3.7, arc: 160, damage: 20, knockback: 2 })),
      // Get round to its side.
      locusts: within(
        3,
        16,
        [0.7, 0.9, 3],
        volley({ look: "locust", count: 12, spread: 90, stagger: 0.05, speed: 9, shown: 3, damage: 12 }),
      ),
      // Step aside, and strike while it is dazed.
      "war-charge": enraged(
        within(
          3,
          16,
          [0.65, 0.9, 5],
          charge({ length: 20, speed: 17, damage: 23, knockback: 3, reckless: true }),
        ),
      ),
    },
  },
} satisfies Record<string, Monster>
