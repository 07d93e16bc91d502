import {
  barrage,
  beams,
  blink,
  burst,
  charge,
  leap,
  summon,
  swipe,
  volley,
} from "../../shared/combat/attacks.ts"
import { chase, orbit } from "../../shared/combat/steering.ts"
import type { Monster } from "./enemies.ts"

export const BOSSES: Readonly<Record<"oni" | "lich", Monster>> = {
  oni: {
    name: "The Red Oni",
    sprite: "oni",
    threat: 20,
    health: 2000,
    speed: 2.3,
    radius: 0.8,
    boss: { enragesAt: 0.5 },
    steering: chase(2),
    moves: {
      // Get behind him.
      club: {
        range: [0, 3],
        windUp: 0.75,
        recovery: 0.9,
        cooldown: 1.8,
        attacks: [swipe({ reach: 3.4, arc: 150, damage: 20, knockback: 1.5 })],
      },
      // Leave the circle.
      pounce: {
        range: [3, 12],
        windUp: 0.55,
        recovery: 1.5,
        cooldown: 4,
        attacks: [leap({ length: 10, radius: 2.2, airTime: 0.55, damage: 20, knockback: 1.5 })],
      },
      // Stand between the cracks.
      fissure: {
        range: [0, 14],
        windUp: 0.85,
        recovery: 0.9,
        cooldown: 4.5,
        attacks: [beams({ count: 3, spread: 70, width: 1.2, damage: 16 })],
      },
      // Out, and then back in.
      quake: {
        phase: 2,
        range: [0, 5],
        windUp: 0.9,
        recovery: 1.7,
        cooldown: 6,
        attacks: [
          burst({ radius: 2.8, damage: 18 }),
          burst({ inner: 2.8, radius: 6.5, after: 0.85, damage: 18 }),
        ],
      },
      // Step aside, and strike while he is dazed.
      rampage: {
        phase: 2,
        range: [2.5, 14],
        windUp: 0.8,
        recovery: 1,
        cooldown: 6,
        attacks: [
          charge({ length: 18, speed: 14, damage: 22, knockback: 2, reckless: true }),
          barrage({ count: 5, radius: 1.1, scatter: 4.5, stagger: 0.2, after: 0.8, damage: 12 }),
        ],
      },
    },
  },
  lich: {
    name: "The Lich",
    sprite: "lich",
    threat: 30,
    health: 2600,
    speed: 1.7,
    radius: 0.6,
    boss: { enragesAt: 0.55 },
    steering: orbit(2.5, 6.5, 0.5),
    moves: {
      // Slip between the orbs.
      fan: {
        range: [0, 14],
        windUp: 0.7,
        recovery: 0.8,
        cooldown: 2.8,
        attacks: [volley({ look: "enemy-orb", count: 5, spread: 80, speed: 6, shown: 3, damage: 12 })],
      },
      // Keep moving.
      graves: {
        range: [0, 20],
        windUp: 0.85,
        recovery: 1.1,
        cooldown: 5,
        blind: true,
        attacks: [barrage({ count: 7, radius: 1.25, scatter: 4, stagger: 0.18, damage: 15 })],
      },
      // Back off, and then give chase.
      banish: {
        range: [0, 2.8],
        windUp: 0.85,
        recovery: 0.6,
        cooldown: 7,
        attacks: [burst({ radius: 2.7, damage: 16, knockback: 2 }), blink(6)],
      },
      raise: {
        range: [0, 20],
        windUp: 1,
        recovery: 1,
        cooldown: 15,
        blind: true,
        attacks: [summon(["skeleton", "wisp"], 3)],
      },
      // Dash through the ring.
      nova: {
        phase: 2,
        range: [0, 14],
        windUp: 0.9,
        recovery: 1,
        cooldown: 6,
        attacks: [volley({ look: "enemy-orb", count: 18, spread: 340, speed: 4.5, shown: 2, damage: 12 })],
      },
      // Into a gap, and then to where the first rays fell.
      wheel: {
        phase: 2,
        range: [0, 14],
        windUp: 0.9,
        recovery: 1.6,
        cooldown: 7,
        attacks: [
          beams({ count: 5, spread: 288, width: 1.3, damage: 17 }),
          beams({ count: 5, spread: 288, turn: 36, width: 1.3, after: 0.8, damage: 17 }),
        ],
      },
    },
  },
}
