// The zones that do no harm, but ask something of the hero. None is red.
import type { Point } from "@wickwork/kaboom"
import { ahead, angleTo, circle, distance } from "../../../../shared/combat/geometry.ts"
import type { Zone } from "../../../../shared/combat/zone.ts"
import { HEIGHT } from "../../../../shared/game.ts"
import type { Picture, PictureStyle } from "../../../../shared/view/sheets.ts"
import type { Sign } from "../../../content/bosses/heaven/signs.ts"
import type { HellSign } from "../../../content/bosses/hell/signs.ts"
import { effect, speck } from "../../assets.ts"
import { COLORS } from "../../palette.ts"
import { CHEST, toPixels } from "../camera.ts"
import type { Fx } from "../fx.ts"
import { drawPyramid } from "./earth.ts"
import { DISC, disc, drawArc, drawChevron, drawLine, fitted, gridOver, reachOf } from "./look.ts"
import { drawWay } from "./warnings.ts"

type Drawing = (fx: Fx, zone: Zone) => void
/** These ask something too, but they hurt, and so have the looks of dangers. */
type Harmful = "swarm" | "mound" | "furnace-heart"

const DONE = "#70f0a0"
/** In pixels: just over the hero's head. */
const OVERHEAD = 84
/** The last seconds of a sign in which the answer to it counts. */
const NOW = 0.4

const secondsLeft = ({ plan, progress }: Zone): number => (plan.warning ?? 0) * (1 - progress)
const bob = ({ clock }: Fx): number => Math.sin(clock.now * 5) * 4

const all =
  (...drawings: Drawing[]): Drawing =>
  (fx, zone) => {
    for (const draw of drawings) draw(fx, zone)
  }

/** A ring that runs out with his time. */
const countdown: Drawing = (fx, { shape, progress }) =>
  drawArc(fx, shape, Math.max(0.8, reachOf(shape)), 1 - progress, COLORS.gold, 4)

/** For an answer that must be timed: a ring closes on another, and both turn white when it is due. */
const closing: Drawing = (fx, zone) => {
  const { shape, progress } = zone
  const isDue = secondsLeft(zone) < NOW
  const color = isDue ? COLORS.white : COLORS.gold
  drawArc(fx, shape, reachOf(shape), 1, color, isDue ? 6 : 2)
  drawArc(fx, shape, reachOf(shape) + 3 * (1 - progress), 1, color, 4)
  if (isDue) fx.glow(shape, COLORS.white, 1.6, 0.5)
}

const wayThere: Drawing = (fx, { shape }) =>
  drawWay(fx, fx.figures.placeOf(fx.mission.hero), shape, COLORS.gold)

const hovering =
  (picture: Picture, height: number, style: PictureStyle): Drawing =>
  (fx, { shape }) => {
    fx.glow(shape, COLORS.gold, 0.9, 0.45, height)
    fx.sheets.draw(picture, toPixels(shape, height + bob(fx)), style)
  }

const lying =
  (frame: string, turns = 0, pixels = DISC): Drawing =>
  (fx, zone) =>
    disc(frame, pixels, turns)(fx, zone, 1)

/** Over the head of whoever bears it, but never above the screen. */
function overBearer({ mission, figures, k }: Fx, { plan, shape }: Zone): Point {
  const bearer = mission.arena.actor(plan.owner)
  const { x, y } = toPixels(shape, (bearer ? figures.heightOf(bearer) : 0) + 20)
  return { x, y: Math.max(y, k.camPos().y - HEIGHT / 2 + 50) }
}

function drawLight(fx: Fx, { shape }: Zone): void {
  fx.shapes.fill(shape, COLORS.faith, 0.3)
  drawArc(fx, shape, reachOf(shape), 1, COLORS.holy, 4)
  fx.sheets.draw(effect("light-pillar"), toPixels(shape), { scale: 1.1, opacity: 0.7 })
}

function drawWind(fx: Fx, zone: Zone): void {
  const {
    shape,
    plan: { look, pulls = 0 },
    warning,
  } = zone
  // Of gusts that come by turns, only the next is shown.
  if ([...fx.mission.arena.zones].find(({ plan }) => plan.look === look) !== zone) return
  const blown = (fx.clock.now * (warning ? 1 : 2.5)) % 1
  for (const point of gridOver(fx, shape, 2.4)) {
    if (distance(point, shape) < 2) continue
    const way = pulls > 0 ? angleTo(point, shape) : angleTo(shape, point)
    const tip = ahead(point, way, blown * 2 - 1)
    const opacity = Math.sin(blown * Math.PI) * (warning ? 0.4 : 0.8)
    fx.shapes.stroke([toPixels(ahead(tip, way, -1.1)), toPixels(tip)], COLORS.white, opacity, 1.5)
    drawChevron(fx, tip, way, COLORS.white, opacity)
  }
}

const DRAWINGS: Readonly<Record<Exclude<Sign | HellSign, Harmful> | "goal" | "gust", Drawing>> = {
  web: all(lying("web"), countdown),
  "hair-trigger"(fx, { shape }) {
    for (const aside of [-0.45, 0.45])
      fx.sheets.draw(effect("watching-eye"), toPixels(ahead(shape, 0, aside), OVERHEAD), { scale: 0.32 })
  },
  gullet: all(countdown, wayThere),
  infestation: all(lying("swarm", 6), countdown),
  "tithe-coin": all(hovering(speck("burning-coin"), 16, { scale: 2 }), countdown, wayThere),
  debt: all(hovering(speck("coin"), OVERHEAD + 8, { scale: 2 }), countdown),
  stake(fx, zone) {
    const { shape } = zone
    drawLine(fx, [shape, fx.figures.placeOf(fx.mission.hero)], "#d04888", 4)
    all(lying("thorns", 0, 44), countdown)(fx, zone)
    for (let third = 0; third < 3; third++) {
      const bearing = fx.clock.now * 2 + (third * Math.PI * 2) / 3
      drawChevron(fx, ahead(shape, bearing, 1.8), bearing + Math.PI / 2, COLORS.gold)
    }
  },
  reflection(fx, zone) {
    const { picture } = fx.figures.of(fx.mission.hero)
    const mirrored = { ...picture, flip: !picture.flip }
    fx.sheets.draw(mirrored, toPixels(zone.shape), { opacity: 0.8 })
    fx.sheets.draw(mirrored, toPixels(zone.shape), { color: DONE, solid: true, opacity: 0.55 })
    countdown(fx, zone)
  },
  pane: all(hovering(speck("shard"), 36, { scale: 3.4, angle: -Math.PI / 2 }), countdown, wayThere),
  egg({ shapes, sheets, clock }, { shape, id }) {
    shapes.fill(shape, COLORS.fire, 0.16)
    shapes.outline(shape, COLORS.fire, 0.8)
    const scale = 1.5 + Math.sin(clock.now * 7 + id) * 0.1
    sheets.draw(speck("orb"), toPixels(shape, 10), { scale, squash: 1.25, color: "#f0e8b0" })
  },
  "locust-queen": all(hovering(speck("locust"), CHEST, { scale: 2.6 }), countdown, wayThere),
  "black-ice"(fx, { shape }) {
    fx.shapes.fill(shape, COLORS.ice, 0.1)
    for (const at of gridOver(fx, shape, 2.2))
      fx.shapes.stroke([toPixels(at), toPixels(ahead(at, -0.6, 0.8))], COLORS.white, 0.45)
  },
  rhyme: drawLight,
  contract: all(hovering(effect("pentagram"), OVERHEAD + 8, { scale: 0.32 }), countdown),
  boulder(fx, zone) {
    const { shape } = zone
    const radius = reachOf(shape) * 0.8
    fx.shapes.fill(circle(shape, radius), "#584c58", 1)
    fx.shapes.fill(circle(ahead(shape, -2.2, radius * 0.25), radius * 0.65), "#988c98", 1)
    fx.sheets.draw(effect("pentagram"), toPixels(shape), { scale: 0.3, angle: shape.x + shape.y })
    countdown(fx, zone)
  },
  ridge(fx, { shape }) {
    if (shape.kind === "lane")
      drawLine(fx, [shape, ahead(shape, shape.angle, shape.length)], COLORS.holy, 4, 0.8)
  },
  goal(fx, { shape }) {
    fx.shapes.fill(shape, COLORS.white, 0.3)
    fx.sheets.draw(effect("light-pillar"), toPixels(shape), { scale: 0.6, opacity: 0.8 })
    drawArc(fx, shape, reachOf(shape), 1, COLORS.white, 5)
    drawArc(fx, shape, reachOf(shape) * (1 - ((fx.clock.now * 1.5) % 1)), 1, DONE, 2)
  },
  gust: drawWind,
  noon(fx, zone) {
    const { sketch, sheets, clock, game } = fx
    const { progress } = zone
    const opacity = progress ** 2 * (game.allows("flashes") ? 0.4 : 0.15)
    sketch.cover("#fff4d0", opacity)
    sheets.draw(effect("sun"), overBearer(fx, zone), { scale: 0.4 + progress * 0.8, angle: clock.now * 2 })
    countdown(fx, zone)
  },
  fever(fx, zone) {
    const { boss } = fx.mission
    all(lying("miasma", 2), countdown)(fx, zone)
    if (boss) drawWay(fx, zone.shape, boss, COLORS.gold)
  },
  sentence: all(hovering(effect("hourglass"), 62, { scale: 0.6 }), countdown, wayThere),
  toll: all(hovering(effect("hourglass"), 66, { scale: 0.6 }), closing),
  aegis(fx, { shape }) {
    const style = { scale: fitted(shape, 92) * 1.7, color: COLORS.gold }
    fx.sheets.draw(effect("sphere"), toPixels(shape, 70), style)
  },
  // A countdown would give away which is the true one.
  haven: drawLight,
  duel: closing,
  "third-eye"(fx, zone) {
    fx.sheets.draw(effect("watching-eye"), overBearer(fx, zone), {
      scale: 0.9,
      squash: 0.1 + zone.progress * 0.9,
    })
    drawArc(fx, fx.figures.placeOf(fx.mission.hero), 1, 1 - zone.progress, COLORS.gold, 4)
  },
  capstone(fx, zone) {
    drawPyramid(fx, circle(zone.shape, 1.3), 130 + bob(fx), 0.85)
    countdown(fx, zone)
  },
}

export function isHarmless(look: string): look is keyof typeof DRAWINGS {
  return look in DRAWINGS
}

/** Draws a zone's sign, if it has one, and how far the hero has come with its task. */
export function drawSign(fx: Fx, zone: Zone): void {
  const { shape, plan, undone } = zone
  if (!plan.blow && isHarmless(plan.look)) DRAWINGS[plan.look](fx, zone)
  if (plan.trigger?.at) drawWay(fx, shape, plan.trigger.at, DONE)
  drawArc(fx, shape, Math.max(0.8, reachOf(shape)) + 0.2, undone, DONE, 5)
}
