// The hero's weapons, and the attacks that are first met on Earth.
import { ahead, circle, type Shape } from "../../../../shared/combat/geometry.ts"
import type { Zone } from "../../../../shared/combat/zone.ts"
import { easeOut } from "../../../../shared/view/transients.ts"
import { TILE } from "../../../scenery.ts"
import { effect } from "../../assets.ts"
import { COLORS, WEAPON_COLORS } from "../../palette.ts"
import { CHEST, toPixels } from "../camera.ts"
import type { Fx } from "../fx.ts"
import { bolt } from "../weather-lightning.ts"
import {
  angleOf,
  disc,
  fitted,
  type Looks,
  nothing,
  pointsIn,
  reachOf,
  stamp,
  strike,
  type ZoneLook,
} from "./look.ts"
import { drawHaven } from "./warnings.ts"

const swing = (animation: string, pixels: number): ZoneLook => ({
  burst: (fx, shape) =>
    fx.animate(animation, shape, 0.2, { angle: angleOf(shape), scale: fitted(shape, pixels) }, CHEST / 2),
  lasting: nothing,
})

export const EXPLOSION: ZoneLook = {
  sound: "explosion",
  burst(fx, shape) {
    fx.animate("explosion", shape, 0.4, { scale: fitted(shape, 90), opacity: 0.75 }, CHEST / 2)
    fx.flare(shape, COLORS.fire, reachOf(shape) * 1.2)
    fx.sparks(shape, COLORS.gold, 16, { reach: reachOf(shape) * TILE * 1.4 })
    fx.ground.add(8, (progress) => fx.glow(shape, COLORS.ink, fitted(shape, 64), 0.7 * (1 - progress), 0))
    fx.game.shake(5)
  },
}

export const BEAM = { sound: "beam" }

export const EARTH_LOOKS: Looks = {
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
  pentagram: {
    sound: "beam",
    burst: stamp("pentagram", 0.5, 90),
    looming: (fx, zone) => disc("pentagram", 90, 0)(fx, zone, 0.5),
    lasting: disc("pentagram", 90, 1.5),
  },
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
  mark: {
    ...BEAM,
    color: COLORS.danger,
    refuge(fx, { shape, progress }) {
      drawHaven(fx, circle(ahead(shape, angleOf(shape) + Math.PI, 3), 1.4), progress)
    },
  },
  embrace: { color: "#ff60c8" },
  "bone-rows": { color: "#b8ffb0" },
}

/** The hero's own fire burns blue and thin, so that it is never taken for a danger. */
export function drawFlames(fx: Fx, { shape, id, plan }: Zone, opacity: number): void {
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

export function drawPyramid(fx: Fx, shape: Shape, height: number, opacity: number): void {
  const scale = fitted(shape, 44)
  fx.sheets.draw(effect("pyramid"), toPixels(shape, height + 12 * scale), { scale, opacity })
}
