import type { Point, Ticker } from "@wickwork/kaboom"
import type { GameObj, PosComp } from "kaboom"
import type { Actor } from "../../../shared/combat/actor.ts"
import { Enemy } from "../../../shared/combat/enemy.ts"
import { liftOf, Motion } from "../../../shared/view/motion.ts"
import type { Picture } from "../../../shared/view/sheets.ts"
import { ENEMIES, type EnemyKind } from "../../content/enemies.ts"
import type { RunEvent } from "../../rules/events.ts"
import type { Run } from "../../rules/run.ts"
import { effect } from "../assets.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { headingOf, LAYERS, PIXELS_A_TILE, toScreen } from "../iso.ts"
import { COLORS, HUD_STYLE } from "../palette.ts"

/** An actor as it is drawn in this frame. */
export interface Figure {
  picture: Picture
  /** On the ground, in tiles. */
  ground: Point
  /** On screen, where its anchor goes. */
  feet: Point
  scale: number
  /** In pixels, from its feet to the top of its head. */
  height: number
}

const TINTS = {
  frozen: [COLORS.ice, 0.65],
  slowed: [COLORS.mana, 0.15],
  enraged: [COLORS.danger, 0.16],
} as const

/** Animates the hero and the enemies, between ticks, with a health bar over each that is hurt. */
export class Figures {
  readonly #app: DungeonRun
  readonly #run: Run
  readonly #motion: Motion
  readonly #bars = new Map<number, GameObj<PosComp>>()

  constructor(app: DungeonRun, run: Run, ticker: Ticker) {
    this.#app = app
    this.#run = run
    this.#motion = new Motion(app.game.k.sceneClock(), ticker)
    app.game.k.onUpdate(() => this.#placeBars())
  }

  get actors(): Actor[] {
    return [this.#run.hero, ...this.#run.arena.enemies]
  }

  /** Notes where everything is, before a tick moves it. */
  remember(): void {
    this.#motion.remember([...this.actors, ...this.#run.arena.projectiles])
  }

  /** Where on the ground to draw an actor or a projectile. */
  placeOf(thing: Point & { id: number }): Point {
    return this.#motion.placeOf(thing)
  }

  of(actor: Actor): Figure {
    const { sheets } = this.#app
    const { hero, setup } = this.#run
    const row = actor instanceof Enemy ? ENEMIES[actor.kind as EnemyKind] : undefined
    const { sprite = `hero-${setup.className}`, scale = 1 } = row ?? {}
    const { travel, heading } = actor
    const action =
      this.#run.over && !actor.dead
        ? "idle"
        : travel?.kind === "dash"
          ? "dash"
          : (actor instanceof Enemy ? actor : hero).pose

    const strolls = actor === hero && action === "walk" && !hero.attacking
    const way = action === "dash" ? travel?.angle : strolls ? Math.atan2(heading.y, heading.x) : actor.facing
    const seconds = this.#motion.play(actor, action)
    const loop = travel?.kind === "charge" || undefined
    const ground = this.placeOf(actor)
    return {
      picture: sheets.pose(sprite, action, headingOf(way ?? 0), seconds, loop),
      ground,
      feet: toScreen(ground, liftOf(actor)),
      scale,
      height: sheets.frameOf({ sheet: sprite, frame: "idle-s-0" }).anchorY * scale,
    }
  }

  /** The nearest enemy whose body is under a point on screen. */
  enemyAt({ x, y }: Point): Enemy | undefined {
    const under = this.#run.arena.enemies.filter((enemy) => {
      const { feet, height } = this.of(enemy)
      return (
        Math.abs(x - feet.x) <= enemy.radius * PIXELS_A_TILE + 8 && y <= feet.y + 10 && y >= feet.y - height
      )
    })
    return under.sort((a, b) => b.x + b.y - a.x - a.y)[0]
  }

  react(event: RunEvent): void {
    if (event.type === "hit") this.#motion.noteHit(event.who.id)
    if (event.type === "attack") this.#motion.restart(this.#run.hero.id)
  }

  drawShadow(actor: Actor): void {
    const at = toScreen(this.placeOf(actor))
    this.#app.sheets.draw(effect("shadow"), at, { scale: 0.25 + actor.radius * 2, opacity: 0.9 })
  }

  draw(actor: Actor, { picture, feet, scale }: Figure): void {
    const { sheets, game } = this.#app
    const { statuses } = actor
    const wash = (color: string, opacity: number): void =>
      sheets.draw(picture, feet, { scale, color, opacity, solid: true })

    const arrival = statuses.has("arriving") ? Math.min(1, this.#motion.secondsInAction(actor.id) * 2) : 1
    sheets.draw(picture, feet, { scale, opacity: arrival })
    if (arrival < 1) wash(COLORS.hex, Math.sin(arrival * Math.PI))
    for (const [status, [color, opacity]] of Object.entries(TINTS)) {
      if (statuses.has(status as keyof typeof TINTS)) wash(color, opacity)
    }
    const flash = this.#motion.flashOf(actor.id, actor.team === "hero" ? 3 : 1)
    const strength = game.allows("flashes") ? (actor.radius > 0.5 ? 0.55 : 1) : 0.25
    wash(actor.team === "hero" ? COLORS.danger : COLORS.white, flash * strength)
  }

  #placeBars(): void {
    const { k } = this.#app.game
    const { arena } = this.#run
    for (const [id, bar] of this.#bars) {
      if (arena.actor(id)) continue
      bar.destroy()
      this.#bars.delete(id)
    }
    for (const enemy of arena.enemies) {
      if (enemy.row.boss || enemy.health.fraction === 1) continue
      const style = {
        ...HUD_STYLE,
        width: 20 + enemy.radius * 70,
        height: 8,
        radius: 3,
        color: COLORS.health,
      }
      const bar =
        this.#bars.get(enemy.id) ??
        k.add([k.pos(), k.anchor("bot"), k.z(LAYERS.bars), k.meterBar(enemy.health, style)])
      this.#bars.set(enemy.id, bar)
      const { feet, height } = this.of(enemy)
      bar.pos = k.vec2(feet.x, feet.y - height - 2)
    }
  }
}
