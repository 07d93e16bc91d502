import {
  alarm,
  barrage,
  blink,
  burst,
  charge,
  sleepersNear,
  swipe,
  thrust,
  trail,
  volley,
} from "../../shared/combat/attacks.ts"
import type { Move } from "../../shared/combat/enemy.ts"
import { fromBehind, fromTheFront, whileRecovering, whileWindingUp } from "../../shared/combat/senses.ts"
import {
  chase,
  followScent,
  lieInWait,
  orbit,
  prowl,
  returnToPost,
  weave,
} from "../../shared/combat/steering.ts"
import { within } from "./bosses/boss.ts"
import { EARTH_ENEMIES, type Monster, POISON, pace } from "./enemies.ts"

const { lycan, zombie } = EARTH_ENEMIES

export const ALIGHT = [{ status: "burning", seconds: 2, strength: 0.5 }] as const

/** Wakes all who are within `radius`, if any sleeps. */
export function callForHelp(radius: number): Move {
  return {
    ...within(3, Infinity, [0.6, 0.3, 8], alarm(radius)),
    when: (enemy) => sleepersNear(enemy, radius).length > 0,
  }
}

// The comment on each says how it is fought.
export const HELL_ENEMIES = {
  // Kill it before it calls the pack, or strike as it lands.
  bloodhound: {
    ...lycan,
    name: "Bloodhound",
    health: 70,
    speed: pace(1),
    moves: { ...lycan.moves, bay: callForHelp(9) },
  },
  // Its shield turns most of a blow: draw its attack, or dash past.
  skeleton: {
    name: "Black skeleton",
    worth: 4,
    health: 55,
    speed: pace(0.55),
    radius: 0.34,
    shield: 0.25,
    steering: chase(1.6),
    senses: { sight: 9, memory: 5, whenLost: returnToPost },
    weakSpot: { name: "ribs", factor: 2, isOpen: fromBehind },
    moves: {
      "cut-and-thrust": within(
        0,
        2.2,
        [0.5, 1.1, 1.6],
        swipe({ reach: 2, arc: 130, damage: 10 }),
        thrust({ reach: 3.4, width: 0.8, after: 0.45, damage: 12 }),
      ),
      "bone-throw": within(
        4,
        8,
        [0.6, 0.8, 5],
        volley({ look: "bone", speed: 9, shown: 4, bounces: 1, range: 12, damage: 9 }),
      ),
    },
  },
  // Too jerky to shoot, and frail: meet its swoop with the sword.
  "demon-bat": {
    name: "Demon bat",
    worth: 2,
    health: 22,
    speed: pace(1.05),
    radius: 0.3,
    flies: true,
    steering: weave(2, 1.1, 0.9),
    senses: { sight: 9, memory: 5, whenLost: prowl },
    weakSpot: { name: "wings", factor: 2, isOpen: whileWindingUp },
    moves: { swoop: within(0, 4, [0.45, 0.9, 2], charge({ length: 7, speed: 13, damage: 7 })) },
  },
  // Slow, but its wounds close and its arms reel him in: finish one at a time, from afar.
  ghoul: {
    ...zombie,
    name: "Ghoul",
    worth: 3,
    health: 65,
    regeneration: 0.05,
    moves: {
      rake: within(0, 2.3, [0.55, 0.6, 1], swipe({ reach: 2.6, arc: 140, damage: 12 })),
      grasp: within(
        2.3,
        4.5,
        [0.55, 0.5, 4],
        thrust({ reach: 5, width: 1, damage: 5, lasts: 0.4, pulls: 8 }),
      ),
    },
  },
  // It will not stand for the sword: shoot it while it cools.
  ifrit: {
    name: "Ifrit",
    worth: 6,
    strong: true,
    health: 75,
    speed: pace(0.6),
    radius: 0.42,
    flies: true,
    steering: orbit(4, 7, 0.6),
    senses: { sight: 11, memory: 6, whenLost: prowl },
    weakSpot: { name: "core", factor: 2, isOpen: whileRecovering },
    moves: {
      fireball: within(
        2.5,
        8,
        [0.6, 0.8, 2.4],
        volley({ look: "fireball", speed: 9, radius: 0.28, shown: 5, damage: 10, afflicts: ALIGHT }),
      ),
      kindle: within(
        2.5,
        8,
        [0.85, 0.8, 7],
        barrage({ look: "ground-flames", radius: 1.4, lasts: 2, damage: 7 }),
      ),
      flare: within(0, 2.5, [0.6, 0.4, 5], burst({ look: "explosion", radius: 2, damage: 11 }), blink(5)),
    },
  },
  // It waits round corners, and strikes twice as far as it seems able: sidestep, and hit it as it lies stretched out.
  serpent: {
    name: "Serpent",
    worth: 4,
    health: 50,
    speed: pace(0.75),
    radius: 0.38,
    steering: weave(2.4, 0.7, 1.4),
    senses: { sight: 6, memory: 10, whenLost: lieInWait },
    weakSpot: { name: "throat", factor: 2, isOpen: whileRecovering },
    moves: {
      bite: within(
        0,
        3.2,
        [0.45, 0.9, 1.6],
        thrust({ reach: 3.8, width: 0.7, damage: 7, afflicts: [{ ...POISON, strength: 2 }] }),
      ),
    },
  },
  // Kill it from afar, before it has spoiled the floor.
  slug: {
    name: "Slug",
    worth: 4,
    health: 85,
    speed: pace(0.25),
    radius: 0.48,
    steering: chase(1),
    senses: { sight: 7, memory: 10, whenLost: followScent },
    weakSpot: { name: "eyestalks", factor: 1.5, isOpen: fromTheFront },
    onMove: trail({ look: "slime", radius: 0.5, lasts: 10, damage: 1, status: "blighted" }),
    moves: {
      spit: within(
        0,
        6.5,
        [0.7, 0.6, 3],
        volley({ look: "venom", speed: 7, radius: 0.24, shown: 4, range: 8, damage: 9 }),
      ),
    },
  },
} satisfies Record<string, Monster>
