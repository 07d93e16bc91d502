import type { Point } from "@wickwork/kaboom"
import type { Actor } from "../../../shared/combat/actor.ts"
import { Enemy } from "../../../shared/combat/enemy.ts"
import { ahead } from "../../../shared/combat/geometry.ts"
import type { Projectile } from "../../../shared/combat/projectile.ts"
import type { Pickup } from "../../rules/loot.ts"
import { effect, icon } from "../assets.ts"
import { CHEST, type Fx } from "../effects/fx.ts"
import { SQUASH, slopeOf, toScreen } from "../iso.ts"
import { COLORS, RARITY_COLORS } from "../palette.ts"

interface ShotLook {
  frame: string
  color: string
  animated?: true
}

const SHOTS: Readonly<Record<string, ShotLook>> = {
  arrow: { frame: "arrow", color: COLORS.paper },
  bolt: { frame: "bolt", color: "#70d8ff" },
  "enemy-orb": { frame: "enemy-orb", color: COLORS.hex },
  "kagutsuchis-fury": { frame: "fireball", color: COLORS.fire, animated: true },
}

export const shotLook = (look: string): ShotLook => SHOTS[look] ?? (SHOTS.bolt as ShotLook)

/** A shot comes down over its last tile. The hero's takes `tint` from his upgrades. */
export function drawProjectile(fx: Fx, shot: Projectile, tint?: string): void {
  const { sheets, shapes, figures, clock } = fx
  const { frame, color: own, animated } = shotLook(shot.look)
  const color = shot.team === "hero" ? (tint ?? own) : shot.look === "arrow" ? COLORS.danger : own
  const ground = figures.placeOf(shot)
  const height = CHEST * Math.min(1, shot.range)
  const at = toScreen(ground, height)
  sheets.draw(effect("shadow"), toScreen(ground), { scale: shot.radius * 2, opacity: 0.6 })
  sheets.draw(effect("glow"), at, { color, scale: shot.radius * 3, opacity: 0.55 })
  shapes.stroke([toScreen(ahead(ground, shot.angle, -shot.speed * 0.06), height), at], color, 0.45, 3)
  const picture = animated ? sheets.animate("effects", frame, clock.now) : effect(frame)
  sheets.draw(picture, at, { angle: slopeOf(shot.angle) })
}

export function drawPickup(fx: Fx, pickup: Pickup): void {
  const { sheets, clock } = fx
  const bob = 3 + 3 * Math.sin(clock.now * 4 + pickup.id)
  const color = pickup.kind === "part" ? RARITY_COLORS[pickup.part.rarity] : COLORS.health
  sheets.draw(effect("glow"), toScreen(pickup), { color, squash: SQUASH })
  sheets.draw(effect(pickup.kind), toScreen(pickup, pickup.kind === "heart" ? 4 + bob : 0))
  if (pickup.kind !== "part") return
  fx.air.once(() => {
    const at = toScreen(pickup, 58 + bob)
    sheets.draw(effect("glow"), toScreen(pickup, 50), { color, scale: 0.45, squash: 3, opacity: 0.6 })
    fx.drawIcon(icon(pickup.part.slot), at, color, 0.5)
  })
}

/** What shows over an actor's head: a coming attack, a daze, or ice. */
export function drawMarks(fx: Fx, actor: Actor): void {
  const { sheets, clock, figures } = fx
  const { statuses } = actor
  const { feet, height } = figures.of(actor)
  const head: Point = { x: feet.x, y: feet.y - height }
  if (statuses.has("frozen")) fx.drawIcon(icon("frozen"), { x: head.x, y: head.y - 26 }, COLORS.ice, 0.4)
  else if (statuses.has("dazed") || statuses.has("staggered")) {
    for (const turn of [0, 2.1, 4.2]) {
      const angle = turn + clock.now * 6
      const at = { x: head.x + Math.cos(angle) * 20, y: head.y + Math.sin(angle) * 7 }
      sheets.draw(effect("spark"), at, { color: COLORS.gold, scale: 0.7 })
    }
  }
  const progress = actor instanceof Enemy ? actor.windUp?.castProgress : undefined
  if (progress === undefined) return
  const glint = { x: head.x + 22, y: head.y - 8 }
  sheets.draw(effect("glow"), glint, { color: COLORS.danger, scale: 0.2 + progress * 0.4 })
  sheets.draw(effect("spark"), glint, { scale: 0.4 + progress, angle: progress * 2 })
}
