// The attacks that are first met in Hell.
import type { Point } from "@wickwork/kaboom"
import { ahead, angleTo, circle, type Shape } from "../../../../shared/combat/geometry.ts"
import type { Zone } from "../../../../shared/combat/zone.ts"
import { TILE } from "../../../scenery.ts"
import { effect, speck } from "../../assets.ts"
import { COLORS } from "../../palette.ts"
import { CHEST, toPixels } from "../camera.ts"
import type { Fx } from "../fx.ts"
import { BEAM, EXPLOSION } from "./earth.ts"
import {
  angleOf,
  type Burst,
  DISC,
  disc,
  drawEnergy,
  drawLine,
  eruption,
  field,
  fitted,
  flash,
  gridOver,
  type Lasting,
  type Looks,
  nothing,
  pointsIn,
  reachOf,
  stamp,
  strike,
  type ZoneLook,
} from "./look.ts"
import { drawHaven, drawWay } from "./warnings.ts"

const PINK = "#ff60c8"
const GOLD = "#ffb020"
/** The picture of a meteor is scaled to fit its zone only up to this. */
const LARGEST_ROCK = 1.8
const FALL = { seconds: 0.6, height: 480 }

function drawRock(fx: Fx, shape: Shape, height: number, opacity: number): void {
  const scale = Math.min(LARGEST_ROCK, fitted(shape, 30))
  fx.sheets.draw(effect("meteor"), toPixels(shape, height - 10 * scale), { scale, opacity })
}

/** Specks thrown up from all over the ground that was hit. */
const splash =
  (frame: string, spacing: number, scale = 1): Burst =>
  (fx, shape, color) => {
    flash(fx, shape, color)
    const points = gridOver(fx, shape, spacing)
    fx.air.add(0.5, (progress) => {
      const style = { scale, angle: progress * 3, opacity: 2 * (1 - progress) }
      for (const at of points) fx.sheets.draw(speck(frame), toPixels(at, Math.sin(progress * 3) * 30), style)
    })
  }

const crater: Burst = (fx, shape) => {
  const style = { scale: fitted(shape, DISC) }
  fx.ground.add(1.1, (progress) =>
    fx.sheets.draw(effect("chasm"), toPixels(shape), { ...style, opacity: 1.6 * (1 - progress) }),
  )
  fx.ripple(shape, COLORS.fire, reachOf(shape))
  fx.sparks(shape, COLORS.fire, 6, { reach: reachOf(shape) * TILE, rise: 40 }, 0)
  fx.game.shake(Math.min(10, reachOf(shape) * 1.5))
}

const swarming: Lasting = (fx, zone, opacity) => {
  fx.shapes.fill(zone.shape, "#b0c860", 0.35 * opacity)
  disc("swarm", DISC, zone.id % 2 ? 4 : -4, 1)(fx, zone, opacity)
}

const hedge = field("#501030", 1.25, (fx, at, opacity) =>
  fx.sheets.draw(effect("thorns"), toPixels(at), { scale: 0.55, opacity }),
)

/** A ring of the worm's armour, with a fin that points along its course. */
function drawCoil(fx: Fx, { shape, plan: { motion } }: Zone, opacity: number): void {
  const angle = motion?.kind === "drifts" ? motion.angle : 0
  for (const [back, size, color] of [
    [0, 1.1, COLORS.danger],
    [0, 0.95, "#0c2418"],
    [0, 0.8, "#2c7048"],
    [-0.1, 0.5, "#58b878"],
  ] as const)
    fx.shapes.fill(circle(ahead(shape, angle, -back), reachOf(shape) * size), color, opacity)
  fx.sheets.draw(speck("shard"), toPixels(shape, 6), { angle, scale: 1.5, opacity })
}

/** Two long arms, which draw back along their lane. */
function drawArms(fx: Fx, { shape, progress }: Zone): void {
  if (shape.kind !== "lane") return
  const hands = ahead(shape, shape.angle, shape.length * (1 - progress * 0.8))
  for (const side of [-0.25, 0.25]) {
    const aside = (at: Point): Point => ahead(at, shape.angle + Math.PI / 2, side)
    drawLine(fx, [aside(shape), aside(hands)], "#98a090", 5)
  }
}

/** The stone swings round on its chain, and sweeps the whole ring as the wind-up ends. */
function drawMillstone(fx: Fx, { shape, progress }: Zone): void {
  const stone = ahead(shape, progress ** 2 * 12, 3.4 + progress * 2)
  drawLine(fx, [shape, stone], "#a09888", 3)
  fx.shapes.fill(circle(stone, 0.7), "#787068", 1)
  fx.shapes.outline(circle(stone, 0.7), COLORS.ink, 1, 3)
  fx.shapes.fill(circle(stone, 0.18), COLORS.ink, 1)
}

/** The clear spot, and the place from which the gust will throw him into it. */
function drawUpwind(fx: Fx, { shape, progress }: Zone): void {
  const gust = [...fx.mission.arena.zones].find(({ plan }) => plan.look === "gust")
  if (shape.kind !== "ring" || !gust) return
  const { pulls = 0, duration = 0 } = gust.plan
  const start = ahead(shape, angleTo(gust.shape, shape), pulls * duration)
  fx.shapes.outline(circle(shape, shape.inner - 0.12), COLORS.holy, 0.6)
  drawWay(fx, start, shape, COLORS.holy)
  drawHaven(fx, circle(start, 1), progress)
}

function drawSlag(fx: Fx, zone: Zone, opacity: number): void {
  disc("molten-gold", 54, 0, 1)(fx, zone, opacity)
  pointsIn(zone.shape, 1.5).forEach((at, index) => {
    const flame = fx.sheets.animate("effects", "ground-flames", fx.clock.now + (index + zone.id) * 0.13)
    fx.sheets.draw(flame, toPixels(at), { scale: 0.8 * opacity })
  })
}

function drawFurnace(fx: Fx, zone: Zone, opacity: number): void {
  fx.glow(zone.shape, COLORS.fire, 2, 0.6 * opacity, 0)
  disc("sun", DISC, 3, 1)(fx, zone, opacity)
}

/** A thing that is in sight before it can hurt. */
const seenComing = (lasting: Lasting): ZoneLook => ({
  lasting,
  looming: (fx, zone) => lasting(fx, zone, 0.6),
})

export const FIRESTORM: ZoneLook = {
  color: COLORS.fire,
  sound: "explosion",
  burst: eruption("ground-flames", 1.7, 1.3),
}

export const HELL_LOOKS: Looks = {
  slime: { sound: "", lasting: disc("slime", 52, 0, 0.8) },
  meteor: {
    color: COLORS.fire,
    sound: "slam",
    looming(fx, { shape, progress, plan }) {
      const left = ((plan.warning ?? 0) * (1 - progress)) / FALL.seconds
      // A crater as wide as that is made by whoever leaps into it.
      if (left < 1 && reachOf(shape) < 4) drawRock(fx, shape, left * FALL.height, 1)
    },
    burst: crater,
    lasting: (fx, { shape }, opacity) => drawRock(fx, shape, 0, opacity),
  },
  chasm: { sound: "slam", burst: crater, lasting: disc("chasm", 54, 0, 1) },
  mound: { sound: "slam", ...seenComing(disc("chasm", 50, 5, 1)) },
  swarm: {
    sound: "sizzle",
    burst: stamp("swarm"),
    lasting: swarming,
    looming: (fx, zone) => zone.plan.trigger && swarming(fx, zone, 0.6),
  },
  "molten-gold": { sound: "sizzle", lasting: drawSlag },
  "furnace-heart": { ...EXPLOSION, burst: nothing, ...seenComing(drawFurnace) },
  thorns: {
    burst: (fx, shape, color) => shape.kind === "circle" && stamp("thorns")(fx, shape, color),
    looming: (fx, zone) => zone.shape.kind === "lane" && hedge(fx, zone, 0.4),
    lasting: hedge,
  },
  "ice-spikes": {
    sound: "freeze",
    burst: (fx, shape) =>
      fx.air.add(0.6, (progress) =>
        fx.sheets.draw(effect("ice-spikes"), toPixels(shape), {
          scale: fitted(shape, 44) * Math.min(1, 0.5 + progress * 4),
          opacity: 2.5 * (1 - progress),
        }),
      ),
  },
  millstone: { color: COLORS.dust, looming: drawMillstone },
  bile: { color: COLORS.poison, sound: "sizzle", burst: splash("venom", 1.3, 1.2) },
  "gold-runnel": {
    color: GOLD,
    sound: "sizzle",
    burst: (fx, shape, color) => fx.air.add(0.3, (progress) => drawEnergy(fx, shape, color, 1 - progress)),
  },
  gaze: {
    ...BEAM,
    color: PINK,
    burst: flash,
    looming({ sheets, shapes }, { shape, progress }) {
      shapes.fill(shape, PINK, 0.2)
      const at = toPixels(ahead(shape, angleOf(shape), 2.4))
      sheets.draw(effect("watching-eye"), at, { scale: 0.6, squash: 0.2 + progress * 0.8 })
    },
  },
  coil: { burst: nothing, ...seenComing(drawCoil) },
  coils: { color: "#58b878", burst: splash("shard", 2) },
  "wing-beat": { color: COLORS.hex, burst: splash("bat", 2.4), refuge: drawUpwind },
  firestorm: FIRESTORM,
  frost: { color: COLORS.ice, sound: "freeze", burst: eruption("ice-spikes", 2.4, 0.6) },
  abyss: {
    lasting(fx, { shape }, opacity) {
      fx.shapes.fill(shape, "#000000", 0.85 * opacity)
      for (const at of gridOver(fx, shape, 2)) fx.glow(at, "#ff3010", 0.9, 0.3 * opacity, 0)
      fx.shapes.outline(shape, COLORS.fire, opacity, 5)
    },
  },
  shatter: {
    sound: "freeze",
    burst: (fx, shape) =>
      fx.sparks(shape, COLORS.white, 16, { picture: speck("shard"), reach: 90, scale: 1 }),
  },
  whips: { ...BEAM, color: COLORS.hex, burst: splash("thorn", 0.9) },
  stare: { ...BEAM, color: COLORS.gold },
  grasp: { lasting: drawArms },
  slipstream: {
    color: COLORS.paper,
    burst(fx, shape, color) {
      strike(fx, shape, color)
      if (shape.kind !== "lane" || shape.width < 3) return
      for (const at of pointsIn(shape).filter((_, index) => index % 4 === 0))
        fx.animate("slash", at, 0.25, { angle: shape.angle, scale: 1.6 }, CHEST / 2)
    },
  },
}
