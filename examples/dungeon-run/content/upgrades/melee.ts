import { Channel, Hold } from "@wickwork/abilities"
import { plain } from "@wickwork/core"
import { circle } from "../../../shared/combat/geometry.ts"
import { PERCENT_PER_POINT } from "../tuning.ts"
import { type Upgrades, upgrade } from "./upgrade.ts"

export const MELEE: Upgrades<
  "cyclone-blade" | "spatial-awareness" | "blade-flurry" | "bloodlust" | "glass-cannon" | "empowered"
> = {
  "cyclone-blade": upgrade({ seconds: 2, radius: 2.6, perStrength: 3 }, (n) => ({
    name: "Cyclone Blade",
    kind: "active",
    description: `Hold attack for ${n.seconds} s to spin, hitting all within ${n.radius} tiles for ${n.perStrength} times your strength.`,
    hooks({ hero, arena, zone }) {
      const hold = new Hold(arena.clock, { duration: n.seconds, autoRelease: true })
      hold.on("finish", () => {
        const damage = n.perStrength * hero.stats.get("strength")
        zone(circle(hero, n.radius), { damage, knockback: 1, status: "staggered", tags: ["melee"] })
      })
      return {
        parts: { hold },
        tick: () => (hero.attacking ? hold.use() : hold.interrupt()),
        lose: () => hold.interrupt(),
        sign: () => (hold.casting ? { progress: hold.castProgress } : undefined),
      }
    },
  })),

  "spatial-awareness": upgrade({ least: 0.5, most: 2, tilesPerSecond: 2, radius: 1.5, times: 2.5 }, (n) => ({
    name: "Spatial Awareness",
    kind: "active",
    description: `Stand still for ${n.least} s, then attack to hit all around for ${n.times} times your damage. The area grows from ${n.radius} tiles by ${n.tilesPerSecond} a second, for ${n.most} s.`,
    hooks({ hero, arena, zone }) {
      const wait = new Hold(arena.clock, { duration: n.most, minProgress: n.least / n.most })
      const area = (progress: number) => circle(hero, n.radius + progress * n.most * n.tilesPerSecond)
      wait.on("finish", (progress) => {
        const damage = n.times * hero.weapon.stats.get("damage")
        zone(area(progress), { damage, status: "staggered", tags: ["melee"] })
      })
      return {
        parts: { wait },
        tick(pressed) {
          if (pressed) wait.release()
          else if (hero.attacking || hero.walking || hero.travel) wait.interrupt()
          else wait.use()
        },
        lose: () => wait.interrupt(),
        sign({ castProgress: progress } = wait) {
          return progress * n.most >= n.least ? { progress, shape: area(progress) } : undefined
        },
      }
    },
  })),

  "blade-flurry": upgrade({ strikes: 5, percent: 50 }, (n) => ({
    name: "Blade Flurry",
    kind: "active",
    description: `Attack while you dash into an enemy to strike it ${n.strikes} times, each for ${n.percent}% of your damage.`,
    hooks({ hero, arena, strike, show }) {
      const period = 0.06
      const flurry = new Channel(arena.clock, { duration: n.strikes * period, period })
      const victim = plain({ id: 0 })
      flurry.on("tick", () => {
        const enemy = arena.actor(victim.id)
        if (!enemy) return
        show([enemy])
        strike(enemy, { damage: (hero.weapon.stats.get("damage") * n.percent) / 100, tags: ["melee"] })
      })
      return {
        parts: { flurry, victim },
        tick() {
          // A teleport is no dash, so this cannot happen under Strange Device.
          const enemy = hero.attacking && hero.dashing && arena.nearestEnemy(hero, hero.radius * 2)
          if (enemy && flurry.use()) victim.id = enemy.id
        },
        lose: () => flurry.interrupt(),
      }
    },
  })),

  bloodlust: upgrade({ strength: 8, seconds: 3 }, (n) => ({
    name: "Bloodlust",
    kind: "passive",
    description: `A melee kill gives ${n.strength} strength for ${n.seconds} s.`,
    buff: { duration: n.seconds, modifiers: { strength: n.strength } },
    glow: { on: "weapon", colour: "#ff3040" },
    hooks: ({ startBuff }) => ({
      dealt(hit) {
        if (hit.killed && hit.tags.includes("melee")) startBuff()
      },
    }),
  })),

  "glass-cannon": upgrade({ strength: 30, health: 66 }, (n) => ({
    name: "Glass Cannon",
    kind: "passive",
    description: `${n.strength} more strength, but ${n.health}% less max health.`,
    lasting: { modifiers: { strength: n.strength, maxHealth: { multiply: 1 - n.health / 100 } } },
    glow: { on: "body", colour: "#b8f0ff" },
  })),

  empowered: upgrade({ strength: 4, limit: 3 }, (n) => ({
    name: "Empowered",
    kind: "passive",
    description: `${n.strength} more strength: each point adds ${PERCENT_PER_POINT}% to sword damage. Stacks ${n.limit} times.`,
    limit: n.limit,
    lasting: { modifiers: { strength: n.strength } },
    glow: { on: "weapon", colour: "#ffa030" },
  })),
}
