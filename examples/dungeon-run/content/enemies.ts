import {
  barrage,
  burst,
  charge,
  leap,
  perish,
  spawnAround,
  swipe,
  volley,
} from "../../shared/combat/attacks.ts"
import type { EnemyRow } from "../../shared/combat/enemy.ts"
import { chase, orbit } from "../../shared/combat/steering.ts"
import { BOSSES } from "./bosses.ts"

export type SpriteName = "slime" | "skeleton" | "bowman" | "bat" | "boar" | "hexer" | "wisp" | "oni" | "lich"
export type EnemyKind = SpriteName | "slimelet"

export interface Monster extends EnemyRow {
  sprite: SpriteName
  scale?: number
  /** How much of a wave's budget it takes. */
  threat: number
}

export const ENEMIES: Readonly<Record<EnemyKind, Monster>> = {
  slime: {
    name: "Slime",
    sprite: "slime",
    threat: 1.5,
    health: 40,
    speed: 1.6,
    radius: 0.4,
    steering: chase(1.5),
    moves: {
      hop: {
        range: [0, 3.2],
        windUp: 0.45,
        recovery: 0.9,
        cooldown: 1.5,
        attacks: [leap({ length: 3.2, radius: 0.9, airTime: 0.35, damage: 9 })],
      },
    },
    onDeath: (slime) => spawnAround(slime, ["slimelet", "slimelet"], 0.6),
  },
  slimelet: {
    name: "Slimelet",
    sprite: "slime",
    scale: 0.6,
    threat: 0.5,
    health: 12,
    speed: 2.4,
    radius: 0.26,
    steering: chase(1.2),
    moves: {
      hop: {
        range: [0, 2.2],
        windUp: 0.4,
        recovery: 0.8,
        cooldown: 1.4,
        attacks: [leap({ length: 2.2, radius: 0.55, airTime: 0.3, damage: 5, knockback: 0.2 })],
      },
    },
  },
  skeleton: {
    name: "Skeleton",
    sprite: "skeleton",
    threat: 1.5,
    health: 60,
    speed: 2.7,
    radius: 0.34,
    steering: chase(1.1),
    moves: {
      slash: {
        range: [0, 1.6],
        windUp: 0.6,
        recovery: 0.6,
        cooldown: 1,
        attacks: [swipe({ reach: 2, arc: 120, damage: 12 })],
      },
      lunge: {
        range: [2.2, 3.8],
        windUp: 0.6,
        recovery: 0.9,
        cooldown: 4,
        attacks: [charge({ length: 4.2, speed: 12, damage: 10 })],
      },
    },
  },
  bowman: {
    name: "Bowman",
    sprite: "bowman",
    threat: 1.5,
    health: 40,
    speed: 2,
    radius: 0.32,
    steering: orbit(3.5, 7, 0.5),
    moves: {
      shoot: {
        range: [0, 9],
        windUp: 0.7,
        recovery: 0.5,
        cooldown: 1.8,
        attacks: [volley({ look: "arrow", speed: 11, damage: 10, knockback: 0.3 })],
      },
    },
  },
  bat: {
    name: "Bat",
    sprite: "bat",
    threat: 1,
    health: 22,
    speed: 3.6,
    radius: 0.3,
    steering: orbit(2, 3.4, 0.8),
    moves: {
      swoop: {
        range: [0, 3.8],
        windUp: 0.55,
        recovery: 1,
        cooldown: 2.2,
        attacks: [charge({ length: 5, speed: 11, damage: 7, knockback: 0.3 })],
      },
    },
  },
  boar: {
    name: "Boar",
    sprite: "boar",
    threat: 2.5,
    health: 95,
    speed: 1.9,
    radius: 0.46,
    steering: chase(2.5),
    moves: {
      charge: {
        range: [0, 8],
        windUp: 0.8,
        recovery: 1.2,
        cooldown: 2.6,
        attacks: [charge({ length: 11, speed: 12, damage: 17, knockback: 1.4, reckless: true })],
      },
    },
  },
  hexer: {
    name: "Hexer",
    sprite: "hexer",
    threat: 2.5,
    health: 52,
    speed: 1.7,
    radius: 0.34,
    steering: orbit(4, 7.5, 0.4),
    moves: {
      hex: {
        range: [0, 10],
        windUp: 0.9,
        recovery: 0.9,
        cooldown: 3.6,
        blind: true,
        attacks: [barrage({ count: 3, radius: 1.15, scatter: 2.6, stagger: 0.25, damage: 13 })],
      },
      orbs: {
        range: [0, 7],
        windUp: 0.7,
        recovery: 0.9,
        cooldown: 4.5,
        attacks: [volley({ look: "enemy-orb", count: 3, spread: 44, speed: 5, shown: 2.5, damage: 10 })],
      },
    },
  },
  wisp: {
    name: "Wisp",
    sprite: "wisp",
    threat: 1,
    health: 18,
    speed: 3.7,
    radius: 0.28,
    steering: chase(0.6),
    moves: {
      explode: {
        range: [0, 1.3],
        windUp: 0.75,
        recovery: 0,
        cooldown: 1,
        attacks: [burst({ radius: 2, damage: 18, knockback: 1.3 }), perish],
      },
    },
  },
  ...BOSSES,
}
