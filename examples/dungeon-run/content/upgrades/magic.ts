import type { Point } from "@wickwork/space"
import type { Enemy } from "../../../shared/combat/enemy.ts"
import { circle, cone, distance } from "../../../shared/combat/geometry.ts"
import { FROST } from "../../../shared/combat/statuses.ts"
import { PERCENT_PER_POINT } from "../tuning.ts"
import { type Upgrades, upgrade } from "./upgrade.ts"

export const MAGIC: Upgrades<
  | "kagutsuchis-fury"
  | "raijins-bolt"
  | "fujins-gust"
  | "kuraokamis-domain"
  | "ninigis-fist"
  | "overcast"
  | "absorb-mana"
  | "bookworm"
> = {
  "kagutsuchis-fury": upgrade({ mana: 45, damage: 70, radius: 2.4 }, (n) => ({
    name: "Kagutsuchi's Fury",
    kind: "active",
    description: `A fireball that explodes on contact, dealing ${n.damage} base damage within ${n.radius} tiles.`,
    spell: { mana: n.mana, castTime: 0.35 },
    hooks: ({ id, hero }) => ({
      use() {
        const blow = { damage: n.damage * hero.spellPower, knockback: 1, tags: [id] }
        hero.shoot({ look: id, angle: hero.facing, speed: 9, radius: 0.45, range: 20, blast: n.radius, blow })
      },
    }),
  })),

  "raijins-bolt": upgrade({ mana: 14, damage: 18, enemies: 4, range: 8, jump: 4 }, (n) => ({
    name: "Raijin's Bolt",
    kind: "active",
    description: `Lightning strikes within ${n.range} tiles for ${n.damage} base damage, and jumps ${n.jump} tiles at a time through up to ${n.enemies} enemies.`,
    spell: { mana: n.mana, castTime: 0.1 },
    hooks: ({ hero, arena, strike, show }) => ({
      use() {
        const chain: Enemy[] = []
        let next = arena.nearestEnemy(hero.aim, Infinity, (enemy) => distance(hero, enemy) <= n.range)
        while (next && chain.length < n.enemies) {
          chain.push(next)
          next = arena.nearestEnemy(next, n.jump, (enemy) => !chain.includes(enemy))
        }
        const path: Point[] = chain.length > 0 ? chain : [hero.aim]
        show([hero, ...path])
        for (const enemy of chain) strike(enemy, { damage: n.damage * hero.spellPower })
      },
    }),
  })),

  "fujins-gust": upgrade({ mana: 24, damage: 28, reach: 5, push: 4, wallDamage: 26 }, (n) => ({
    name: "Fujin's Gust",
    kind: "active",
    description: `A wind ${n.reach} tiles long deals ${n.damage} base damage and throws all but bosses ${n.push} tiles. A wall deals ${n.wallDamage} more.`,
    spell: { mana: n.mana, castTime: 0.12 },
    hooks: ({ hero, zone }) => ({
      use: () =>
        zone(cone(hero, hero.facing, n.reach, 80), {
          damage: n.damage * hero.spellPower,
          knockback: n.push,
          wallDamage: n.wallDamage * hero.spellPower,
          status: "staggered",
        }),
    }),
  })),

  "kuraokamis-domain": upgrade({ mana: 28, damage: 5, period: 0.5, radius: 2.6, seconds: 5 }, (n) => ({
    name: "Kuraokami's Domain",
    kind: "active",
    description: `Ice covers ${n.radius} tiles round your aim for ${n.seconds} s. Every ${n.period} s it deals ${n.damage} base damage and slows by ${FROST.percent}% more, and ${FROST.stacks} of those freeze for ${FROST.seconds} s.`,
    spell: { mana: n.mana, castTime: 0.2 },
    hooks: ({ hero, zone }) => ({
      use() {
        const blow = { damage: n.damage * hero.spellPower, status: "slowed" } as const
        zone(circle(hero.aim, n.radius), blow, { duration: n.seconds, period: n.period })
      },
    }),
  })),

  "ninigis-fist": upgrade({ mana: 26, damage: 66, reach: 2.6 }, (n) => ({
    name: "Ninigi's Fist",
    kind: "active",
    description: `A fist of rock deals ${n.damage} base damage within ${n.reach} tiles in front of you.`,
    spell: { mana: n.mana, castTime: 0.18 },
    hooks: ({ hero, zone }) => ({
      use() {
        const blow = { damage: n.damage * hero.spellPower, knockback: 1.5, status: "staggered" } as const
        zone(cone(hero, hero.facing, n.reach, 90), blow)
      },
    }),
  })),

  overcast: upgrade({ damage: 70, cost: 35 }, (n) => ({
    name: "Overcast",
    kind: "passive",
    description: `Spells deal ${n.damage}% more damage, and cost ${n.cost}% more mana.`,
    lasting: { modifiers: { magic: { percent: n.damage }, manaCost: { percent: n.cost } } },
    glow: { on: "spell", colour: "#d070ff" },
  })),

  "absorb-mana": upgrade({ mana: 8, radius: 3 }, (n) => ({
    name: "Absorb Mana",
    kind: "passive",
    description: `Gain ${n.mana} mana a second while an enemy is within ${n.radius} tiles.`,
    buff: { drains: { mana: -n.mana } },
    glow: { on: "body", colour: "#40a0ff" },
    hooks(kit) {
      const source = () => kit.arena.nearestEnemy(kit.hero, n.radius)
      return {
        tick() {
          if (!source()) kit.endBuff()
          else if (!kit.buffed) kit.startBuff()
        },
        sign: () => ({ shape: circle(kit.hero, n.radius), actor: source()?.id }),
      }
    },
  })),

  bookworm: upgrade({ intelligence: 4, limit: 3 }, (n) => ({
    name: "Bookworm",
    kind: "passive",
    description: `${n.intelligence} more intelligence: each point adds ${PERCENT_PER_POINT}% to staff and spell damage. Stacks ${n.limit} times.`,
    limit: n.limit,
    lasting: { modifiers: { intelligence: n.intelligence } },
    glow: { on: "spell", colour: "#80d0ff" },
  })),
}
