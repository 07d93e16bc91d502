import { ahead, circle } from "../../../shared/combat/geometry.ts"
import type { RunEvent } from "../../rules/events.ts"
import type { Run } from "../../rules/run.ts"
import { effect } from "../assets.ts"
import type { Fx } from "../effects/fx.ts"
import type { UpgradeEffects } from "../effects/upgrade-effects.ts"
import { LAYERS, SQUASH, toScreen } from "../iso.ts"
import { COLORS } from "../palette.ts"
import { drawBackdrop } from "./backdrop.ts"
import { Night } from "./night.ts"
import { Scenery } from "./scenery.ts"
import { drawMarks, drawPickup, drawProjectile } from "./things.ts"

const FOOTFALL = 0.28
const CURTAIN = 0.45

/** Draws the room and all that is in it: the ground, then whatever stands from back to front, then the air. */
export class World {
  readonly #fx: Fx
  readonly #run: Run
  readonly #upgrades: UpgradeEffects
  readonly #night: Night | undefined
  #scenery: Scenery

  constructor(fx: Fx, run: Run, upgrades: UpgradeEffects) {
    const { sketch } = fx
    this.#fx = fx
    this.#run = run
    this.#upgrades = upgrades
    this.#night = run.setup.time === "night" ? new Night(fx, run) : undefined
    this.#scenery = this.#buildRoom()
    sketch.addLayer(LAYERS.world, () => this.#drawLit())
    sketch.addLayer(LAYERS.air, () => this.#drawAir())
    sketch.addLayer(LAYERS.bars + 0.5, () => fx.words.draw())
    fx.clock.every(FOOTFALL, () => this.#step())
  }

  react(event: RunEvent): void {
    if (event.type !== "room") return
    const { sketch, ground, air, words } = this.#fx
    for (const layer of [ground, air, words]) layer.clear()
    this.#scenery.dispose()
    this.#scenery = this.#buildRoom()
    air.add(CURTAIN, (progress) => sketch.cover(COLORS.ink, 1 - progress))
  }

  #buildRoom(): Scenery {
    const scenery = new Scenery(this.#fx.sheets, this.#run.room, this.#fx.clock)
    this.#night?.light(scenery)
    return scenery
  }

  /** All that the night darkens. */
  #drawLit(): void {
    const fx = this.#fx
    const { figures, shapes } = fx
    const { room, arena, hero, pickups, gateOpen, over } = this.#run
    this.#upgrades.draw()
    drawBackdrop(fx, room.theme)
    this.#scenery.drawBack(gateOpen)
    if (gateOpen) this.#drawWayOut()
    const cast = figures.actors.map((actor) => ({ actor, figure: figures.of(actor) }))
    for (const { actor } of cast) figures.drawShadow(actor)
    fx.ground.draw()
    for (const zone of over ? [] : arena.zones) {
      if (zone.plan.team === "enemy" && zone.warning)
        shapes.telegraph(zone.shape, zone.progress, COLORS.danger)
    }
    if (!hero.dead) this.#drawAim()

    const bodies = cast.map(({ figure }) => figure)
    const standing = [
      ...cast.map(({ actor, figure }) => ({ at: figure.ground, draw: () => figures.draw(actor, figure) })),
      ...room.obstacles.map((at) => ({ at, draw: () => this.#scenery.drawObstacle(at, bodies) })),
      ...pickups.map((at) => ({ at, draw: () => drawPickup(fx, at) })),
    ]
    for (const { draw } of standing.sort((a, b) => a.at.x + a.at.y - b.at.x - b.at.y)) draw()
    if (this.#run.boss) {
      // A boss is large enough to hide the hero, so he shows through.
      const { picture, feet } = figures.of(hero)
      fx.sheets.draw(picture, feet, { opacity: 0.4 })
    }
    this.#scenery.drawFront()
  }

  /** All that shines by itself. */
  #drawAir(): void {
    const fx = this.#fx
    const { arena, over } = this.#run
    if (!over) {
      // Neither the dark nor a crowd may hide a warning.
      for (const { plan, warning, shape, progress } of arena.zones) {
        if (plan.team !== "enemy" || !warning) continue
        if (fx.isDark) fx.shapes.fill(shape, COLORS.danger, 0.16, progress)
        fx.shapes.outline(shape, "#ff6850", fx.isDark ? 0.75 : 0.3, 1.5)
      }
      for (const enemy of arena.enemies) drawMarks(fx, enemy)
      for (const shot of arena.projectiles) drawProjectile(fx, shot, this.#upgrades.tintOf(shot))
    }
    fx.air.draw()
  }

  /** A ring that picks the hero out of a crowd, with a point towards his aim. */
  #drawAim(): void {
    const { shapes, figures } = this.#fx
    const { hero } = this.#run
    const at = figures.placeOf(hero)
    shapes.outline(circle(at, 0.48), COLORS.paper, 0.55, 1.5)
    const tip = ahead(at, hero.facing, 0.85)
    shapes.fill(
      { kind: "cone", ...tip, angle: hero.facing + Math.PI, radius: 0.3, arc: 1.2 },
      COLORS.paper,
      0.8,
    )
  }

  /** Light on the floor, and arrows that run into the gate. */
  #drawWayOut(): void {
    const { sheets, shapes, clock } = this.#fx
    const { gate } = this.#run.room
    const inward = gate.wall === "left" ? 0 : Math.PI / 2
    sheets.draw(effect("glow"), toScreen(gate), {
      color: COLORS.gold,
      scale: 2,
      squash: SQUASH,
      opacity: 0.7,
    })
    for (const offset of [0, 1 / 3, 2 / 3]) {
      const progress = (clock.now * 0.6 + offset) % 1
      const tip = ahead(gate, inward, 1.9 - 1.7 * progress)
      const points = [ahead(tip, inward - 0.8, 0.55), tip, ahead(tip, inward + 0.8, 0.55)]
      shapes.stroke(
        points.map((point) => toScreen(point)),
        "#fff0b0",
        Math.sin(progress * Math.PI),
        4,
      )
    }
  }

  #step(): void {
    const { hero, phase } = this.#run
    if (!hero.walking || !["fight", "cleared", "explore"].includes(phase)) return
    this.#fx.sounds.play("step", 0.6)
    this.#fx.dust(hero, 1, 0.45)
  }
}
