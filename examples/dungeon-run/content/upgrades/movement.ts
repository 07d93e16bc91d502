import { type Upgrades, upgrade } from "./upgrade.ts"

export const MOVEMENT: Upgrades<
  "strange-device" | "agil-pill" | "reposition" | "sprinter" | "agile-n-fragile" | "strong-legs"
> = {
  "strange-device": upgrade({ seconds: 10, further: 60, cooldown: 18 }, (n) => ({
    name: "Strange Device",
    kind: "active",
    description: `For ${n.seconds} s your dash is a teleport that goes ${n.further}% further, and through obstacles. It cannot set off Blade Flurry.`,
    cooldown: n.cooldown,
    buff: { duration: n.seconds, tags: ["teleporting"], modifiers: { dashLength: { percent: n.further } } },
    glow: { on: "feet", colour: "#d070ff" },
  })),

  "agil-pill": upgrade({ percent: 33, seconds: 10, cooldown: 18 }, (n) => ({
    name: "Agil-Pill",
    kind: "active",
    description: `Move ${n.percent}% faster for ${n.seconds} s.`,
    cooldown: n.cooldown,
    buff: { duration: n.seconds, modifiers: { speed: { percent: n.percent } } },
    glow: { on: "feet", colour: "#ffe060" },
  })),

  reposition: upgrade({ safety: 0.5, cooldown: 7 }, (n) => ({
    name: "Reposition",
    kind: "active",
    description: `Teleport to the middle of the room, and be safe for ${n.safety} s.`,
    cooldown: n.cooldown,
    hooks: ({ hero, arena }) => ({
      use() {
        arena.teleport(hero, arena.centre)
        hero.fighter.protect(n.safety)
      },
    }),
  })),

  sprinter: upgrade({ percent: 33 }, (n) => ({
    name: "Sprinter",
    kind: "passive",
    description: `Your dash goes ${n.percent}% further.`,
    lasting: { modifiers: { dashLength: { percent: n.percent } } },
    glow: { on: "dash", colour: "#60e0ff" },
  })),

  "agile-n-fragile": upgrade({ speed: 30, dodge: 10, health: 40 }, (n) => ({
    name: "Agile n Fragile",
    kind: "passive",
    description: `Move ${n.speed}% faster and dodge ${n.dodge}% of hits, with ${n.health}% less max health.`,
    lasting: {
      modifiers: {
        speed: { percent: n.speed },
        dodge: n.dodge / 100,
        maxHealth: { multiply: 1 - n.health / 100 },
      },
    },
    glow: { on: "feet", colour: "#f0fff8" },
  })),

  "strong-legs": upgrade({ percent: 8, limit: 3 }, (n) => ({
    name: "Strong Legs",
    kind: "passive",
    description: `Move ${n.percent}% faster. Stacks ${n.limit} times.`,
    limit: n.limit,
    lasting: { modifiers: { speed: { percent: n.percent } } },
    glow: { on: "feet", colour: "#e8c888" },
  })),
}
