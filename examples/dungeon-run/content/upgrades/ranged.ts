import { plain } from "@wickwork/core"
import { Mark } from "@wickwork/weapons"
import { circle } from "../../../shared/combat/geometry.ts"
import { PERCENT_PER_POINT } from "../tuning.ts"
import { type Upgrades, upgrade } from "./upgrade.ts"

export const RANGED: Upgrades<
  "hunting-target" | "a-helping-hand" | "hell-rain" | "sniper" | "trigger-finger" | "fast-hands"
> = {
  "hunting-target": upgrade({ marked: 1.5, others: 0.8, cooldown: 6 }, (n) => ({
    name: "Hunting Target",
    kind: "active",
    description: `Your next shot marks an enemy. Until it dies you deal x${n.marked} damage to it, and x${n.others} to all others.`,
    cooldown: n.cooldown,
    buff: {},
    glow: { on: "weapon", colour: "#ff5040" },
    hooks(kit) {
      const among = () => kit.arena.enemies.map((enemy) => enemy.fighter)
      const mark = new Mark(kit.hero.fighter, { among, marked: n.marked, others: n.others })
      return {
        parts: { mark },
        shoot({ tags }) {
          if (kit.buffed) tags.push(kit.id)
          kit.endBuff()
        },
        dealt({ tags, target }) {
          if (!tags.includes(kit.id)) return
          mark.target = target
          kit.show([target.owner])
        },
        lose() {
          mark.target = undefined
        },
        sign: () => mark.target && { actor: mark.target.owner.id },
      }
    },
  })),

  "a-helping-hand": upgrade({ seconds: 10, every: 3, cooldown: 15 }, (n) => ({
    name: "A Helping Hand",
    kind: "active",
    description: `For ${n.seconds} s, one shot in every ${n.every} fires an extra projectile.`,
    cooldown: n.cooldown,
    buff: { duration: n.seconds },
    glow: { on: "weapon", colour: "#90f0c8" },
    hooks(kit) {
      const tally = plain({ shots: 0 })
      const restart = () => {
        tally.shots = 0
      }
      return {
        parts: { tally },
        use: restart,
        lose: restart,
        shoot(volley) {
          if (!kit.buffed || ++tally.shots % n.every !== 0) return
          volley.count++
          kit.show()
        },
      }
    },
  })),

  "hell-rain": upgrade({ radius: 2.2, seconds: 4, period: 0.4, percent: 40, cooldown: 12 }, (n) => ({
    name: "Hell Rain",
    kind: "active",
    description: `Arrows rain within ${n.radius} tiles of your aim for ${n.seconds} s, dealing ${n.percent}% of your damage every ${n.period} s.`,
    cooldown: n.cooldown,
    hooks: ({ hero, zone }) => ({
      use() {
        const damage = (hero.weapon.stats.get("damage") * n.percent) / 100
        zone(circle(hero.aim, n.radius), { damage }, { duration: n.seconds, period: n.period })
      },
    }),
  })),

  sniper: upgrade({ damage: 80, speed: 70, rate: 35 }, (n) => ({
    name: "Sniper",
    kind: "passive",
    description: `${n.damage}% more damage and ${n.speed}% faster projectiles, but you fire ${n.rate}% slower.`,
    lasting: {
      modifiers: {
        damage: { multiply: 1 + n.damage / 100 },
        projectileSpeed: { percent: n.speed },
        rate: { multiply: 1 - n.rate / 100 },
      },
    },
    glow: { on: "weapon", colour: "#f0f8ff" },
  })),

  "trigger-finger": upgrade({ rate: 40, spread: 26 }, (n) => ({
    name: "Trigger Finger",
    kind: "passive",
    description: `You fire ${n.rate}% faster, with ${n.spread} degrees more spread.`,
    lasting: { modifiers: { rate: { multiply: 1 + n.rate / 100 }, spread: n.spread } },
    glow: { on: "weapon", colour: "#ffe060" },
  })),

  "fast-hands": upgrade({ dexterity: 4, limit: 3 }, (n) => ({
    name: "Fast Hands",
    kind: "passive",
    description: `${n.dexterity} more dexterity: each point adds ${PERCENT_PER_POINT}% to bow damage. Stacks ${n.limit} times.`,
    limit: n.limit,
    lasting: { modifiers: { dexterity: n.dexterity } },
    glow: { on: "weapon", colour: "#80e060" },
  })),
}
