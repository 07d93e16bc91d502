// The attacks that are first met in Heaven.
import { ahead, circle } from "../../../../shared/combat/geometry.ts"
import { effect, speck } from "../../assets.ts"
import { COLORS } from "../../palette.ts"
import { toPixels } from "../camera.ts"
import { BEAM, drawFlames } from "./earth.ts"
import { FIRESTORM } from "./hell.ts"
import {
  DISC,
  disc,
  drawEnergy,
  field,
  fitted,
  flash,
  isVast,
  type Looks,
  pointsIn,
  reachOf,
  stamp,
  strike,
} from "./look.ts"
import { drawHaven } from "./warnings.ts"

const INK = "#7838d8"
const PLAGUE = "#a82858"
const SILVER = "#b8d0ff"
/** How far from the dragon the middle of the fallen star's shadow is marked, in tiles. */
const LEE = 6.2

export const HEAVEN_LOOKS: Looks = {
  sun: { sound: "sizzle", burst: stamp("sun", 0.4), lasting: disc("sun", DISC, 1) },
  miasma: {
    sound: "sizzle",
    burst: stamp("miasma", 0.8),
    lasting(fx, zone, opacity) {
      // Green fumes alone would be lost on a garden's grass.
      fx.shapes.fill(zone.shape, PLAGUE, 0.45 * opacity)
      disc("miasma", 54, 0.6, 1)(fx, zone, opacity)
    },
  },
  "watching-eye": { ...BEAM, burst: stamp("watching-eye") },
  hourglass: { color: COLORS.hex, sound: "soul-reaper" },
  "light-pillar": {
    ...BEAM,
    burst: (fx, shape) =>
      fx.air.add(0.5, (progress) =>
        fx.sheets.draw(effect("light-pillar"), toPixels(shape), {
          scale: Math.max(0.9, fitted(shape, 36)),
          opacity: 0.7 * (1 - progress),
        }),
      ),
  },
  "last-trump": {
    ...BEAM,
    color: SILVER,
    burst(fx, shape, color) {
      strike(fx, shape, color)
      for (const seconds of [0.5, 0.8]) fx.ripple(shape, color, 16, seconds)
      fx.game.shake(6)
    },
  },
  jericho: {
    burst(fx, shape) {
      flash(fx, shape, COLORS.dust)
      fx.game.shake(5)
    },
    lasting: field("#802818", 1.8, ({ sheets, clock }, at, opacity) => {
      const fallen = (clock.now * 1.8 + Math.abs(at.x * 3.7 + at.y * 1.3)) % 1
      sheets.draw(effect("chasm"), toPixels(at), { scale: 0.35, opacity: opacity * 0.7 })
      sheets.draw(effect("meteor"), toPixels(at, (1 - fallen) * 70), {
        scale: 0.5,
        opacity: opacity * fallen,
      })
    }),
  },
  quarantine: {
    sound: "sizzle",
    lasting: field(PLAGUE, 2.2, ({ sheets, clock }, at, opacity) =>
      sheets.draw(effect("miasma"), toPixels(at), {
        scale: 0.8,
        angle: clock.now + at.x,
        opacity: opacity * 0.7,
      }),
    ),
  },
  "death-throes": {
    lasting: field("#500010", 2, ({ sheets, clock }, at, opacity) =>
      sheets.draw(sheets.animate("effects", "ground-flames", clock.now + Math.abs(at.x)), toPixels(at), {
        color: "#ff3848",
        opacity,
      }),
    ),
  },
  "turning-sword": {
    ...BEAM,
    lasting(fx, zone, opacity) {
      drawEnergy(fx, zone.shape, COLORS.fire, opacity)
      drawFlames(fx, zone, opacity)
    },
  },
  "six-wings": {
    sound: "living-word",
    lasting(fx, { shape }, opacity) {
      if (shape.kind !== "lane") return
      drawEnergy(fx, shape, COLORS.paper, opacity)
      for (const at of pointsIn(shape))
        fx.sheets.draw(speck("feather"), toPixels(at), { angle: shape.angle + 0.6, scale: 1.6, opacity })
    },
  },
  "come-and-see": { ...BEAM, color: COLORS.gold },
  constellation: { ...BEAM, color: "#fff0b0" },
  "ruled-lines": { ...BEAM, color: INK },
  "it-is-written": {
    sound: "sizzle",
    burst(fx, shape) {
      const style = { scale: fitted(shape, DISC), solid: true, color: INK }
      fx.air.add(0.7, (progress) =>
        fx.sheets.draw(effect("slime"), toPixels(shape), { ...style, opacity: 0.8 * (1 - progress) }),
      )
      fx.sparks(shape, INK, 14, { picture: speck("soft-dot"), reach: reachOf(shape) * 60 }, 0)
    },
  },
  lists: {
    ...BEAM,
    lasting: field(COLORS.fire, 2.2, ({ sheets }, at, opacity) =>
      sheets.draw(effect("light-pillar"), toPixels(at), { scale: 0.4, opacity }),
    ),
  },
  halo: { ...BEAM, color: COLORS.gold },
  wormwood: {
    ...FIRESTORM,
    looming(fx, { shape, progress }) {
      if (shape.kind !== "cone" || !isVast(shape)) return
      drawHaven(fx, circle(ahead(shape, shape.angle + Math.PI, LEE), 1.1), progress)
    },
  },
}
