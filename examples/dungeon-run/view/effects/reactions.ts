import { ahead, type Shape } from "../../../shared/combat/geometry.ts"
import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { fadeLate } from "../../../shared/view/transients.ts"
import { ENEMIES, type EnemyKind } from "../../content/enemies.ts"
import type { RunEvent } from "../../rules/events.ts"
import type { Run } from "../../rules/run.ts"
import { effect } from "../assets.ts"
import { headingOf, slopeOf, toScreen } from "../iso.ts"
import { COLORS, RARITY_COLORS } from "../palette.ts"
import { shotLook } from "../world/things.ts"
import { explode, slash } from "./bursts.ts"
import type { Fx } from "./fx.ts"

type EventOf<Type> = RunEvent & { type: Type }
type Reactions = { readonly [Type in RunEvent["type"]]?: (fx: Fx, event: EventOf<Type>, run: Run) => void }

const ATTACK_SOUNDS = { swing: "swing", arrow: "bow", bolt: "bolt" }
const AVOIDED = { dodged: "Dodged", warded: "Blessed", cancelled: "Parried" }
/** A hit of this much is shown as a heavy one. */
const HEAVY = 40
/** The moves that are magic, and strike in its colour. */
const SORCERY = new Set(["hex", "graves", "banish", "wheel"])

const REACTIONS: Reactions = {
  attack: (fx, { attack }) => fx.sounds.play(ATTACK_SOUNDS[attack]),
  dash(fx, { at }) {
    fx.sounds.play("dash")
    fx.dust(at, 4)
  },
  denied(fx, { what, why }, { hero }) {
    fx.sounds.play("denied", 0.6)
    const lack = what === "attack" ? "No energy" : "No mana"
    if (why === "cost")
      fx.say(lack, hero, { color: what === "attack" ? COLORS.energy : COLORS.mana, size: 18 })
  },
  ready: (fx) => fx.sounds.play("ui-select", 0.5),
  hit(fx, { who, damage, angle, killed }, { arena }) {
    const amount = String(Math.max(1, Math.round(damage)))
    const isHeavy = damage >= HEAVY
    const color = who.team === "hero" ? COLORS.danger : COLORS.gold
    fx.spray(who, {
      color,
      count: isHeavy ? 10 : 5,
      reach: 62,
      angle: slopeOf(angle),
      fan: 1.6,
      seconds: 0.35,
    })
    fx.spray(who, { scale: 2.2, seconds: 0.16, spin: 1 })
    if (who.team === "hero") {
      fx.say(`-${amount}`, who, { color: "#ff6060", size: 30 })
      fx.sounds.play("hero-hurt")
      fx.impact(7, 0.07)
      reddenEdges(fx)
    } else {
      const target = arena.actor(who.id)
      const style = isHeavy ? { color: COLORS.gold, size: 34 } : { size: damage < 10 ? 19 : 24 }
      fx.say(amount, who, style, target && fx.figures.of(target).height + 12)
      fx.sounds.play("hit")
      if (killed || isHeavy) fx.impact(2.5, 0.035)
    }
  },
  avoid(fx, { who, how }) {
    if (how === "invulnerable") return
    fx.say(AVOIDED[how], who, { color: COLORS.ice })
    fx.spray(who, { color: COLORS.paper, count: 10, reach: 55 })
    fx.sounds.play(how === "dodged" ? "dodge" : "shield")
  },
  heal(fx, { amount, at }) {
    if (amount >= 1) fx.say(`+${Math.round(amount)}`, at, { color: COLORS.healing, size: 26 })
    fx.spray(at, { color: COLORS.healing, count: 8, scatter: 24, rise: 50, seconds: 0.8 })
  },
  spawn(fx, { who, kind }) {
    const { radius, boss } = ENEMIES[kind as EnemyKind]
    fx.ripple(who, COLORS.hex, radius * 3, 0.8)
    fx.spray(who, { color: COLORS.hex, count: 6, scatter: 22, rise: 70, seconds: 0.9 }, 0)
    fx.sounds.play(boss ? "boss-roar" : "teleport", boss ? 1 : 0.35)
    if (boss) fx.impact(10)
  },
  "wind-up": (fx) => fx.sounds.play("wind-up", 0.6),
  move(fx, { who }, { arena }) {
    if (arena.actor(who.id)?.travel?.kind === "charge") fx.sounds.play("charge", 0.7)
    fx.dust(who, 3)
  },
  enrage(fx, { who }) {
    fx.sounds.play("boss-roar")
    fx.ripple(who, COLORS.danger, 6, 0.8)
    fx.flare(who, COLORS.danger, 4, 0.8)
    fx.impact(14, 0.12)
  },
  status(fx, { who, status }) {
    if (status === "frozen") fx.sounds.play("ice", 0.5, 1.4)
    if (status === "dazed") fx.say("Dazed", who, { color: COLORS.gold, size: 20 })
  },
  crash(fx, { who, hard }) {
    fx.dust(who, hard ? 7 : 2)
    if (!hard) return
    fx.sounds.play("slam", 0.6)
    fx.impact(4)
  },
  teleport(fx, { who, from }) {
    fx.sounds.play("teleport")
    for (const at of [from, who]) {
      fx.flare(at, COLORS.hex, 1.2)
      fx.spray(at, { color: COLORS.hex, count: 10, reach: 44, rise: 30 })
    }
    fx.ripple(who, COLORS.hex, 1.1)
  },
  death(fx, { who, kind, facing }) {
    const { sprite, scale, boss } = ENEMIES[kind as EnemyKind]
    fx.ground.add(boss ? 3 : 1.1, (progress, age) => {
      const picture = fx.sheets.pose(sprite, "death", headingOf(facing), age)
      fx.sheets.draw(picture, toScreen(who), { scale, opacity: fadeLate(progress) })
    })
    fx.animate("puff", who, 0.35, boss ? 3 : 1.1)
    fx.sounds.play(boss ? "boss-roar" : "enemy-die", 1, boss ? 0.75 : 1)
    if (!boss) return
    explode(fx, who, 3)
    fx.impact(18, 0.3)
  },
  shot(fx, { team }) {
    if (team === "enemy") fx.sounds.play("enemy-shot")
  },
  "shot-end"(fx, { look, at, on }) {
    if (look === "kagutsuchis-fury") fx.sounds.play("explosion")
    if (on === "ground") fx.dust(at, 1, 0.5)
    else fx.spray(at, { color: shotLook(look).color, count: 4, reach: 26, scale: 0.7, seconds: 0.3 })
  },
  zone(fx, { look, team, shape }, { arena }) {
    // A charge's hitbox is the charger's own body.
    const isBody = arena.enemies.some(
      ({ travel, x, y }) => travel?.kind === "charge" && x === shape.x && y === shape.y,
    )
    if (team === "enemy" && !isBody) strike(fx, look, shape)
  },
  drop: (fx, { at }) => fx.spray(at, { color: COLORS.gold, count: 8, reach: 36, rise: 30 }, 10),
  pickup: (fx, { kind }) => fx.sounds.play(kind === "heart" ? "heal" : "pickup"),
  swap(fx, { part }, { hero }) {
    fx.sounds.play("upgrade")
    fx.say(part.name, hero, { color: RARITY_COLORS[part.rarity], seconds: 1.5 })
    fx.spray(hero, { color: RARITY_COLORS[part.rarity], count: 16, reach: 60 })
  },
  cleared: (fx) => fx.sounds.play("clear"),
  "gate-open"(fx, _, { room }) {
    fx.sounds.play("gate")
    fx.flare(room.gate, COLORS.gold, 2.5, 0.8)
  },
  won(fx, _, { hero }) {
    fx.sounds.play("win")
    for (const color of [COLORS.gold, COLORS.healing, COLORS.health, COLORS.mana]) {
      fx.spray(hero, { color, count: 40, reach: 520, rise: -120, seconds: 4, scale: 1.2, spin: 8 })
    }
  },
  lost(fx) {
    fx.sounds.play("lose")
    fx.impact(14)
  },
}

/** Turns an event into sparks, numbers and sound. Upgrades have a table of their own. */
export function react(fx: Fx, run: Run, event: RunEvent): void {
  const reaction = REACTIONS[event.type] as ((fx: Fx, event: RunEvent, run: Run) => void) | undefined
  reaction?.(fx, event, run)
}

/** An enemy's blow lands on the area that it showed. */
function strike(fx: Fx, look: string, shape: Shape): void {
  const isSorcery = SORCERY.has(look)
  const color = isSorcery ? COLORS.hex : COLORS.fire
  fx.scorch(shape, color)
  if (shape.kind === "cone") {
    slash(fx, shape, shape.angle, shape.radius, "#ffb0a0")
    fx.sounds.play("swing", 1, 0.75)
    return
  }
  if (look === "explode") {
    explode(fx, shape, shape.kind === "circle" ? shape.radius : 1)
    fx.sounds.play("explosion", 0.7)
    return
  }
  const size = shape.kind === "lane" ? 2 : shape.radius
  const count = shape.kind === "lane" ? Math.ceil(shape.length) : Math.ceil(size * 3)
  for (let index = 0; index < count; index++) {
    const at =
      shape.kind === "lane"
        ? ahead(shape, shape.angle, index + 0.5)
        : ahead(shape, (index * 2 * Math.PI) / count, size * 0.7)
    if (isSorcery)
      fx.spray(at, { picture: effect("glow"), color, count: 2, scale: 0.5, rise: 90, scatter: 14 }, 0)
    else fx.dust(at, 2, 0.5 + Math.min(1, size * 0.3))
  }
  fx.sounds.play(isSorcery ? "fireball" : "slam", Math.min(1, size * 0.4), size < 1 ? 1.5 : 1)
  if (size >= 2) fx.impact(4)
}

function reddenEdges({ sheets, air, game }: Fx): void {
  if (!game.allows("flashes")) return
  air.add(0.4, (progress) => {
    const style = { color: COLORS.danger, scale: 3, squash: 3.5, opacity: 0.7 * (1 - progress), fixed: true }
    for (const x of [0, WIDTH]) sheets.draw(effect("glow"), { x, y: HEIGHT / 2 }, style)
  })
}
