import type { Point } from "@wickwork/kaboom"
import { ahead, circle, type Shape } from "../../../shared/combat/geometry.ts"
import type { Zone } from "../../../shared/combat/zone.ts"
import { easeOut } from "../../../shared/view/transients.ts"
import type { MissionEvent } from "../../rules/events.ts"
import { TILE } from "../../scenery.ts"
import { effect } from "../assets.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { CHEST, toPixels } from "./camera.ts"
import type { Fx } from "./fx.ts"
import { bolt } from "./weather-lightning.ts"

/** How one look of zone is shown: as it goes off, and for as long as it lasts. Each has a plain default. */
interface ZoneLook {
  color?: string
  sound?: string
  burst?(fx: Fx, shape: Shape, color: string): void
  lasting?(fx: Fx, zone: Zone, opacity: number): void
  /** The most seconds for which its telegraph is shown. A longer one would mark ground that is safe to cross. */
  notice?: number
  /** Drawn over its telegraph. */
  looming?(fx: Fx, zone: Zone): void
}

const HOSTILE = "#ff6040"
const GOLDEN_ANGLE = 2.4

const reachOf = (shape: Shape): number => (shape.kind === "lane" ? shape.width / 2 : shape.radius)
const angleOf = (shape: Shape): number => ("angle" in shape ? shape.angle : 0)
/** The scale at which a picture with a radius of so many pixels covers a shape. */
const fitted = (shape: Shape, pixels: number): number => (reachOf(shape) * TILE) / pixels
const nothing = (): void => {}

const swing = (animation: string, pixels: number): ZoneLook => ({
  burst: (fx, shape) =>
    fx.animate(animation, shape, 0.2, { angle: angleOf(shape), scale: fitted(shape, pixels) }, CHEST / 2),
  lasting: nothing,
})

const disc =
  (frame: string, pixels: number, turns: number, strength = 0.85): ZoneLook["lasting"] =>
  (fx, { shape }, opacity) =>
    fx.sheets.draw(effect(frame), toPixels(shape), {
      scale: fitted(shape, pixels),
      angle: fx.clock.now * turns,
      opacity: opacity * strength,
    })

const EXPLOSION: ZoneLook = {
  sound: "explosion",
  burst(fx, shape) {
    fx.animate("explosion", shape, 0.4, { scale: fitted(shape, 90), opacity: 0.75 }, CHEST / 2)
    fx.flare(shape, COLORS.fire, reachOf(shape) * 1.2)
    fx.sparks(shape, COLORS.gold, 16, { reach: reachOf(shape) * TILE * 1.4 })
    fx.ground.add(8, (progress) => fx.glow(shape, COLORS.ink, fitted(shape, 64), 0.7 * (1 - progress), 0))
    fx.game.shake(5)
  },
}

const BEAM = { sound: "beam" }

const LOOKS: Readonly<Record<string, ZoneLook>> = {
  slash: swing("slash", 64),
  scythe: swing("scythe", 96),
  explosion: EXPLOSION,
  mine: {
    ...EXPLOSION,
    looming: (fx, { shape }) =>
      fx.sheets.draw(fx.sheets.animate("effects", "mine", fx.clock.now), toPixels(shape)),
  },
  sphere: {
    color: WEAPON_COLORS.protection,
    burst(fx, shape, color) {
      fx.flare(shape, color, 2)
      fx.air.add(0.5, (progress) =>
        fx.sheets.draw(effect("sphere"), toPixels(shape), {
          scale: fitted(shape, 92) * easeOut(Math.min(1, progress * 2)),
          opacity: 2 * (1 - progress),
        }),
      )
    },
  },
  ice: {
    color: COLORS.ice,
    burst(fx, shape, color) {
      fx.ripple(shape, color, reachOf(shape), 0.7)
      fx.flare(shape, color, 3, 0.6)
      fx.sparks(shape, color, 50, { reach: reachOf(shape) * TILE, seconds: 0.9 })
    },
  },
  "prayer-circle": { color: WEAPON_COLORS.prayer, lasting: disc("prayer-circle", 92, 0.3) },
  void: { color: COLORS.hex, sound: "beam", lasting: disc("void", 56, -2.5, 0.7) },
  pentagram: { sound: "beam", lasting: disc("pentagram", 90, 1.5) },
  "poison-puddle": { color: COLORS.poison, sound: "sizzle", lasting: disc("poison-puddle", 41, 0, 0.7) },
  "ground-flames": {
    color: COLORS.fire,
    sound: "sizzle",
    lasting: drawFlames,
  },
  pyramid: {
    color: COLORS.gold,
    sound: "slam",
    notice: 1.8,
    looming: (fx, { shape, progress }) => drawPyramid(fx, shape, 420 * (1 - progress ** 4), progress),
    burst(fx, shape, color) {
      fx.air.add(0.6, (progress) => drawPyramid(fx, shape, 0, 2 * (1 - progress)))
      fx.ripple(shape, color, reachOf(shape) * 1.3)
      fx.game.shake(7)
    },
    lasting: (fx, { shape }, opacity) => drawPyramid(fx, shape, 8 + Math.sin(fx.clock.now * 3) * 5, opacity),
  },
  lightning: {
    color: COLORS.holy,
    sound: "explosion",
    burst(fx, shape, color) {
      bolt(fx, shape)
      strike(fx, shape, color)
    },
  },
  spotlights: { ...BEAM, color: "#ff60c8" },
  "all-seeing-eye": { ...BEAM, color: COLORS.gold, notice: 1.2 },
  "black-gaze": { ...BEAM, color: COLORS.hex },
  crucifix: { ...BEAM, color: COLORS.danger },
  judgement: { ...BEAM, color: COLORS.gold },
  embrace: { color: "#ff60c8" },
  "bone-rows": { color: "#b8ffb0" },
}

/** The hero's own fire burns blue and thin, so that it is never taken for a danger. */
function drawFlames(fx: Fx, { shape, id, plan }: Zone, opacity: number): void {
  const isHoly = plan.team === "hero"
  fx.shapes.fill(shape, isHoly ? COLORS.faith : "#ff5010", 0.18 * opacity)
  pointsIn(shape, isHoly ? 0.8 : 3).forEach((point, index) => {
    const picture = fx.sheets.animate("effects", "ground-flames", fx.clock.now + (index + id) * 0.13)
    const [at, scale] = [toPixels(point, -6), opacity * (0.9 + (index % 3) * 0.15)]
    if (isHoly) {
      fx.sheets.draw(picture, at, { scale, solid: true, color: "#58a8ff", opacity: 0.7 })
      fx.sheets.draw(picture, at, { scale: scale * 0.6, solid: true, color: COLORS.white, opacity: 0.7 })
    } else fx.sheets.draw(picture, at, { scale })
  })
}

function drawPyramid(fx: Fx, shape: Shape, height: number, opacity: number): void {
  const scale = fitted(shape, 44)
  fx.sheets.draw(effect("pyramid"), toPixels(shape, height + 12 * scale), { scale, opacity })
}

/** Places spread evenly over a shape, from back to front. */
function pointsIn(shape: Shape, density = 3): Point[] {
  const isLane = shape.kind === "lane"
  const count = Math.min(40, Math.ceil(isLane ? shape.length * 1.6 : 1 + shape.radius ** 2 * density))
  const points = Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count
    if (isLane) return ahead(shape, shape.angle, shape.length * share)
    const inner = shape.kind === "ring" ? shape.inner : 0
    const turn = index * GOLDEN_ANGLE
    const angle = shape.kind === "cone" ? shape.angle + (Math.sin(turn) * shape.arc) / 2 : turn
    return ahead(shape, angle, inner + (shape.radius - inner) * Math.sqrt(share) * 0.9)
  })
  return points.sort((a, b) => a.y - b.y)
}

/** Lights up an area that has just been hit. */
function strike(fx: Fx, shape: Shape, color: string): void {
  const strength = fx.game.allows("flashes") ? 0.55 : 0.25
  fx.air.add(0.3, (progress) => {
    fx.shapes.fill(shape, color, strength * (1 - progress))
    fx.shapes.outline(shape, COLORS.paper, 1 - progress, 3)
  })
  if (shape.kind === "cone" && shape.radius > 1) {
    fx.animate("slash", shape, 0.18, { angle: shape.angle, scale: fitted(shape, 64), color }, CHEST / 2)
  } else for (const at of pointsIn(shape).slice(-14)) fx.sparks(at, color, 1, { rise: 50, reach: 10 }, 0)
}

/** A beam or a wave: a band of colour with a bright heart. */
function drawEnergy(fx: Fx, shape: Shape, color: string, opacity: number): void {
  if (shape.kind === "lane") fx.shapes.fill({ ...shape, width: shape.width * 1.7 }, color, 0.18 * opacity)
  fx.shapes.fill(shape, color, 0.55 * opacity)
  if (shape.kind === "lane")
    fx.shapes.fill({ ...shape, width: shape.width * 0.35 }, COLORS.white, 0.8 * opacity)
  fx.shapes.outline(shape, shape.kind === "lane" ? color : COLORS.paper, opacity, 2)
}

export function showZoneBurst(fx: Fx, { look, team, shape }: MissionEvent & { type: "zone" }): void {
  const { color = HOSTILE, sound, burst, lasting } = LOOKS[look] ?? {}
  if (burst) burst(fx, shape, color)
  else if (!lasting) strike(fx, shape, color)
  // The hero's weapons have sounds of their own.
  if (sound) fx.sounds.play(sound)
  else if (team === "enemy") fx.sounds.play(shape.kind === "cone" ? "living-word" : "slam", 0.7, 0.85)
}

/** Draws all that hurts, and over it the warnings of all that is about to. */
export function drawZones(fx: Fx): void {
  const { shapes } = fx
  // The hero's own go under every danger, and rays under whatever sends them.
  const rank = ({ shape, plan }: Zone): number => (plan.team === "hero" ? 0 : shape.kind === "lane" ? 1 : 2)
  const zones = [...fx.mission.arena.zones].sort((a, b) => rank(a) - rank(b))
  for (const zone of zones.filter(({ warning }) => !warning)) {
    const { plan, shape, progress } = zone
    const { color = HOSTILE, lasting } = LOOKS[plan.look] ?? {}
    const opacity = Math.min(1, 0.3 + (1 - progress) * (plan.duration ?? 0) * 3)
    if (!lasting) drawEnergy(fx, shape, color, opacity)
    else lasting(fx, zone, opacity)
    // Envy casts the hero's own circles, so a hostile one has a red edge.
    if (lasting && plan.team === "enemy") shapes.outline(shape, COLORS.danger, 0.7 * opacity, 1.5)
  }
  for (const zone of zones.filter(({ warning }) => warning)) {
    const { plan, shape, progress } = zone
    if ((plan.warning ?? 0) * (1 - progress) > (LOOKS[plan.look]?.notice ?? Infinity)) continue
    if (plan.blow) drawWarning(fx, shape, progress)
    else {
      shapes.fill(shape, COLORS.danger, 0.14)
      shapes.fill(shape, "#ff7050", 0.4, progress)
    }
    if (plan.grows) {
      // A wave starts small, so ripples show that it will spread.
      const share = (fx.clock.now * 1.6) % 1
      shapes.outline(circle(shape, reachOf(shape) + share * 3), COLORS.danger, 0.7 * (1 - share), 2)
    }
    LOOKS[plan.look]?.looming?.(fx, zone)
  }
}

function drawWarning({ shapes }: Fx, shape: Shape, progress: number): void {
  shapes.outline(shape, COLORS.ink, 0.5, 5)
  shapes.telegraph(shape, progress, COLORS.danger)
  // The middle of a wide ring is a refuge.
  if (shape.kind === "ring" && shape.radius - shape.inner > 1)
    shapes.outline(circle(shape, shape.inner - 0.12), COLORS.holy, 0.9, 2)
}
