import { Clock } from "@wickwork/core"
import { ahead, angleTo } from "../../../shared/combat/geometry.ts"
import { type Upgrades, upgrade } from "./upgrade.ts"

export const DEFENSIVE: Upgrades<
  "parrying-stance" | "heroic-determination" | "medical-supply" | "tank" | "blessed-aura" | "mitotic-regen"
> = {
  "parrying-stance": upgrade({ seconds: 1, perStrength: 7, safety: 0.5, cooldown: 6 }, (n) => ({
    name: "Parrying Stance",
    kind: "active",
    description: `For ${n.seconds} s, a hit does nothing: you appear behind the attacker, safe for ${n.safety} s, and strike for ${n.perStrength} times your strength.`,
    cooldown: n.cooldown,
    // A stance taken between fights must not be held until the next.
    buff: { duration: n.seconds, clock: (hero) => hero.arena.clock },
    glow: { on: "body", colour: "#ffffff" },
    hooks: (kit) => ({
      guard(hit) {
        if (!kit.buffed) return
        const { hero, arena } = kit
        hit.cancelled = true
        kit.endBuff()
        hero.fighter.protect(n.safety)
        const enemy = hit.attacker?.owner
        kit.show([enemy ?? hero])
        if (!enemy) return
        arena.teleport(hero, ahead(enemy, angleTo(hero, enemy), enemy.radius + hero.radius * 2))
        const damage = n.perStrength * hero.stats.get("strength")
        kit.strike(enemy, { damage, knockback: 0.6, status: "staggered", tags: ["melee"] })
      },
    }),
  })),

  "heroic-determination": upgrade({ percent: 33, seconds: 10, cooldown: 22 }, (n) => ({
    name: "Heroic Determination",
    kind: "active",
    description: `Take ${n.percent}% less damage for ${n.seconds} s.`,
    cooldown: n.cooldown,
    buff: { duration: n.seconds, modifiers: { damageTaken: { percent: -n.percent } } },
    glow: { on: "body", colour: "#80d0ff" },
  })),

  "medical-supply": upgrade({ percent: 25, cooldown: 75 }, (n) => ({
    name: "Medical Supply",
    kind: "active",
    description: `Heal ${n.percent}% of your max health.`,
    cooldown: n.cooldown,
    hooks: ({ hero }) => ({ use: () => hero.heal((hero.health.max * n.percent) / 100) }),
  })),

  tank: upgrade({ health: 50, speed: 12 }, (n) => ({
    name: "Tank",
    kind: "passive",
    description: `${n.health}% more max health, but you move ${n.speed}% slower.`,
    lasting: { modifiers: { maxHealth: { percent: n.health }, speed: { percent: -n.speed } } },
    glow: { on: "body", colour: "#a0a8b8" },
  })),

  "blessed-aura": upgrade({ rooms: 3 }, (n) => ({
    name: "Blessed Aura",
    kind: "passive",
    description: `The first hit that you take in every ${n.rooms} rooms does nothing.`,
    hooks({ hero, show }) {
      // This clock counts rooms, and not seconds.
      const rooms = new Clock()
      const bless = () => {
        hero.fighter.wards = 1
        show()
      }
      const renewal = rooms.timer(bless)
      return {
        parts: { rooms, renewal },
        gain() {
          bless()
          renewal.repeat(n.rooms)
        },
        cleared: () => rooms.advance(1),
        lose() {
          hero.fighter.wards = 0
          renewal.cancel()
        },
        sign: () => (hero.fighter.wards > 0 ? { actor: hero.id } : undefined),
      }
    },
  })),

  "mitotic-regen": upgrade({ health: 0.2, limit: 3 }, (n) => ({
    name: "Mitotic Regen",
    kind: "passive",
    description: `Regain ${n.health} health a second in combat. Stacks ${n.limit} times.`,
    limit: n.limit,
    lasting: { drains: { health: -n.health } },
    glow: { on: "body", colour: "#70e080" },
  })),
}
