import { beams, burst, charge, leap, swipe, thrust, volley } from "../../shared/combat/attacks.ts"
import { march } from "../../shared/combat/patterns.ts"
import { fromBehind, whileRecovering, whileWindingUp } from "../../shared/combat/senses.ts"
import {
  chase,
  followScent,
  goToLastSeen,
  lieInWait,
  orbit,
  prowl,
  seekCompany,
} from "../../shared/combat/steering.ts"
import { within } from "./bosses/boss.ts"
import { type Monster, pace } from "./enemies.ts"
import { callForHelp } from "./enemies-hell.ts"

// The comment on each says how it is fought.
export const HEAVEN_ENEMIES = {
  // Wait for the maul to stick in the ground.
  "greater-demon": {
    name: "Greater demon",
    worth: 10,
    strong: true,
    health: 190,
    speed: pace(0.45),
    radius: 0.62,
    steering: chase(2),
    senses: { sight: 9, memory: 8, whenLost: goToLastSeen },
    weakSpot: { name: "neck", factor: 2, isOpen: whileRecovering },
    moves: {
      smash: within(0, 2.8, [0.8, 1.3, 2], burst({ radius: 3, damage: 19, knockback: 2.5 })),
      fissure: within(
        2.8,
        8,
        [0.75, 1.3, 4],
        march({ look: "chasm", steps: 6, radius: 0.9, stagger: 0.08, damage: 15, knockback: 1 }),
      ),
    },
  },
  // It fences from just past the sword's reach: step inside the spear, or round it.
  "corrupted-angel": {
    name: "Corrupted angel",
    worth: 6,
    strong: true,
    health: 85,
    speed: pace(0.8),
    radius: 0.4,
    flies: true,
    steering: orbit(2.8, 4, 0.7),
    senses: { sight: 11, memory: 8, whenLost: prowl },
    weakSpot: { name: "wings", factor: 2, isOpen: fromBehind },
    moves: {
      lunge: within(1.5, 4.2, [0.5, 0.7, 1.6], thrust({ reach: 4.8, width: 0.8, damage: 12 })),
      javelin: within(5, 9, [0.65, 0.7, 5], volley({ look: "spear", speed: 16, radius: 0.2, damage: 13 })),
    },
  },
  // It shoots from the back, and hides behind larger friends: run it down first.
  cherub: {
    name: "Demonic cherub",
    worth: 3,
    health: 26,
    speed: pace(0.85),
    radius: 0.28,
    flies: true,
    steering: orbit(5, 8, 0.9),
    senses: { sight: 11, memory: 6, whenLost: seekCompany },
    weakSpot: { name: "bow arm", factor: 2, isOpen: whileWindingUp },
    moves: {
      arrow: within(
        0,
        8.5,
        [0.6, 0.5, 2],
        volley({
          look: "arrow",
          speed: 13,
          shown: 6,
          damage: 7,
          afflicts: [{ status: "hobbled", seconds: 0.6 }],
        }),
      ),
    },
  },
  // A watchtower with no back to creep up on: shoot as its great eye opens.
  "eyed-angel": {
    name: "Angel of eyes",
    worth: 8,
    strong: true,
    health: 130,
    speed: pace(0.3),
    radius: 0.55,
    flies: true,
    steering: chase(5),
    senses: { sight: 13, memory: 12, whenLost: lieInWait },
    weakSpot: { name: "great eye", factor: 2.5, isOpen: whileWindingUp },
    moves: {
      behold: callForHelp(10),
      stare: within(0, 8, [0.85, 0.6, 3], beams({ width: 0.9, damage: 13 })),
      "ring-of-eyes": within(
        0,
        7,
        [0.7, 0.8, 5],
        volley({ look: "eye", count: 10, spread: 324, speed: 5, shown: 1.5, range: 9, damage: 9 }),
      ),
    },
  },
  // Each head has its own range: choose which to fight by where you stand.
  "four-headed-beast": {
    name: "Four-headed beast",
    worth: 12,
    strong: true,
    health: 220,
    speed: pace(0.65),
    radius: 0.65,
    steering: chase(1.8),
    senses: { sight: 10, memory: 12, whenLost: followScent },
    weakSpot: { name: "haunches", factor: 2, isOpen: fromBehind },
    moves: {
      lion: within(0, 2.5, [0.5, 0.6, 1.4], swipe({ reach: 2.9, arc: 150, damage: 15, knockback: 1.2 })),
      ox: within(
        2.5,
        5,
        [0.6, 1, 3.5],
        charge({ length: 8, speed: 14, damage: 16, knockback: 2, reckless: true }),
      ),
      eagle: within(
        5,
        7.5,
        [0.5, 1.1, 4],
        leap({ length: 8, radius: 1.7, airTime: 0.45, damage: 16, knockback: 1.5 }),
      ),
      man: within(
        7.5,
        12,
        [0.6, 0.6, 4],
        volley({ look: "note", count: 5, spread: 50, speed: 8, shown: 3, damage: 10 }),
      ),
    },
  },
} satisfies Record<string, Monster>
