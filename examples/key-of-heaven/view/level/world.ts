import type { Ticker } from "@wickwork/kaboom"
import { Enemy } from "../../../shared/combat/enemy.ts"
import { ahead, circle } from "../../../shared/combat/geometry.ts"
import { atmosphereAt } from "../../content/level.ts"
import { sceneryOf } from "../../scenery.ts"
import { effect } from "../assets.ts"
import { COLORS, LAYERS } from "../palette.ts"
import type { Figure } from "./figures.ts"
import type { Fx } from "./fx.ts"
import { addLighting } from "./lighting.ts"
import { Place } from "./place.ts"
import { ShotPainter } from "./shots.ts"
import { Weather } from "./weather.ts"
import { drawSigns, drawZones } from "./zones/index.ts"

/** Seconds between footfalls, after-images, and the wisps of a cigarette or a status. */
const EVERY = { step: 0.29, afterImage: 0.03, wisp: 0.25 }
/** How much of a creature shows through the dark, and through whatever stands in front of it. */
const SHOWS_THROUGH = { lead: 0.88, extra: 0.45 }

/** Draws the level: the ground, whatever stands from back to front, the dark, and then all that shines. */
export class World {
  readonly #fx: Fx
  readonly #place: Place
  readonly #shots: ShotPainter
  #cast: Figure[] = []

  constructor(fx: Fx, ticker: Ticker) {
    const { k, clock, sketch } = fx
    const { level, map, hero } = fx.mission
    const scenery = sceneryOf(level, map)
    this.#fx = fx
    this.#place = new Place(fx, scenery)
    this.#shots = new ShotPainter(fx, ticker)
    addLighting(fx, scenery)
    new Weather(k, () => (fx.mission.blackened ? "embers" : atmosphereAt(level, hero.x, hero.y).weather))
    sketch.addLayer(LAYERS.world, () => this.#drawLit())
    sketch.addLayer(LAYERS.air, () => this.#drawAir())
    clock.every(EVERY.step, () => this.#step())
    clock.every(EVERY.afterImage, () => this.#leaveAfterImage())
    clock.every(EVERY.wisp, () => this.#giveOffWisps())
  }

  #drawLit(): void {
    const { figures, camera, ground } = this.#fx
    this.#cast = figures.actors
      .filter(
        (actor) =>
          camera.shows(actor, 3 + actor.radius * 2) &&
          (!(actor instanceof Enemy) || figures.isReady(actor.kind)),
      )
      .map((actor) => figures.of(actor))
      .sort((a, b) => a.ground.y - b.ground.y)
    this.#place.drawGround()
    ground.draw()
    for (const figure of this.#cast) figures.drawShadow(figure)
    const creatures = this.#cast.map((figure) => ({ y: figure.ground.y, draw: () => figures.draw(figure) }))
    for (const { draw } of [...this.#place.standing, ...creatures].sort((a, b) => a.y - b.y)) draw()
  }

  #drawAir(): void {
    const fx = this.#fx
    const isPlaying = fx.mission.phase === "play"
    this.#place.drawGlows()
    if (isPlaying) {
      drawZones(fx)
      this.#drawAim()
    }
    const isOnBlack = fx.mission.blackened || fx.mission.level.black
    // A boss can be large enough to hide him, so he comes last.
    const isHero = ({ actor }: Figure): number => Number(actor === fx.mission.hero)
    for (const figure of this.#cast.toSorted((a, b) => isHero(a) - isHero(b))) {
      const isLead = figure.actor === fx.mission.hero || figure.actor === fx.mission.boss
      if (isOnBlack) fx.figures.drawRim(figure)
      // A faint figure would take the colour of its rim.
      fx.figures.draw(figure, isOnBlack ? 1 : SHOWS_THROUGH[isLead ? "lead" : "extra"])
    }
    for (const figure of this.#cast) this.#drawMarks(figure)
    fx.air.draw()
    if (isPlaying) {
      drawSigns(fx)
      this.#shots.draw()
    }
    fx.words.draw()
  }

  /** A ring that picks the hero out of a crowd, with a point towards his aim. */
  #drawAim(): void {
    const { shapes, figures, mission } = this.#fx
    const at = figures.placeOf(mission.hero)
    const { facing } = mission.hero
    shapes.outline(circle(at, 0.42), COLORS.holy, 0.25, 1)
    shapes.fill(
      { kind: "cone", ...ahead(at, facing, 0.66), angle: facing + Math.PI, radius: 0.22, arc: 1.2 },
      COLORS.holy,
      0.6,
    )
  }

  /** Ice, and the health of a lesser enemy that has been hurt. */
  #drawMarks({ actor, feet, height }: Figure): void {
    const { sketch, sheets } = this.#fx
    if (actor.statuses.has("frozen")) sheets.draw(effect("ice"), feet, { opacity: 0.65 })
    const { fraction } = actor.health
    if (actor.team === "hero" || actor.steadfast || fraction === 1) return
    const [x, y] = [feet.x - 18, feet.y - height - 8]
    sketch.paint(COLORS.ink)
    sketch.rectangle(x - 1, y - 1, 38, 6)
    sketch.paint(COLORS.danger)
    sketch.rectangle(x, y, 36 * fraction, 4)
  }

  #step(): void {
    const { hero, phase } = this.#fx.mission
    if (!hero.walking || phase !== "play") return
    this.#fx.sounds.play("step", 0.6)
    this.#fx.dust(hero, 1)
  }

  #leaveAfterImage(): void {
    const { mission, figures, ground, sheets } = this.#fx
    if (!mission.hero.dashing || mission.phase !== "play") return
    const { picture, feet } = figures.of(mission.hero)
    ground.add(0.4, (progress) =>
      sheets.draw(picture, feet, { color: "#a0d8ff", solid: true, opacity: 0.75 * (1 - progress) }),
    )
  }

  #giveOffWisps(): void {
    const fx = this.#fx
    for (const { actor, ground, picture } of this.#cast) {
      const { statuses } = actor
      if (picture.frame.startsWith("smoke")) {
        fx.smoke(
          ground,
          "#d8d8e0",
          1,
          { scale: 0.55, reach: 12, rise: 46, seconds: 2.2, angle: 0, fan: 1 },
          46,
        )
      }
      if (actor.dead) continue
      if (statuses.has("poisoned")) fx.smoke(ground, COLORS.poison, 1, { scale: 0.6, scatter: 12, reach: 4 })
      if (statuses.has("blighted")) fx.smoke(ground, COLORS.blight, 1, { scale: 0.5, scatter: 12, rise: -14 })
      if (statuses.has("burning") || statuses.has("scorched"))
        fx.animate("ground-flames", ground, 0.3, { scale: 0.8 }, 4)
      if (statuses.has("dazed") || statuses.has("maddened"))
        fx.sparks(ground, COLORS.gold, 2, { reach: 22 }, 70)
    }
  }
}
