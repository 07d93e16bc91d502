import type { Clock } from "@wickwork/core"
import type { Point, Ticker } from "@wickwork/kaboom"
import type { GameObj, PosComp } from "kaboom"
import type { Actor } from "../../../shared/combat/actor.ts"
import { Enemy } from "../../../shared/combat/enemy.ts"
import { distance, spot } from "../../../shared/combat/geometry.ts"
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

/** What must be remembered about an actor between frames. */
interface Memory {
  action: string
  since: number
  hitAt: number
  bar?: GameObj<PosComp>
}

/** A move of more tiles than this in one tick is a teleport, and is not smoothed. */
const JUMP = 1.5
const FLASH = 0.14
const LEAP_HEIGHT = 110
const TINTS = {
  frozen: [COLORS.ice, 0.65],
  slowed: [COLORS.mana, 0.15],
  enraged: [COLORS.danger, 0.16],
} as const

/** Animates the hero and the enemies, between ticks, with a health bar over each that is hurt. */
export class Figures {
  readonly #app: DungeonRun
  readonly #run: Run
  readonly #ticker: Ticker
  readonly #clock: Clock
  readonly #before = new Map<number, Point>()
  readonly #memories = new Map<number, Memory>()

  constructor(app: DungeonRun, run: Run, ticker: Ticker) {
    this.#app = app
    this.#run = run
    this.#ticker = ticker
    this.#clock = app.game.k.sceneClock()
    app.game.k.onUpdate(() => this.#placeBars())
  }

  get actors(): Actor[] {
    return [this.#run.hero, ...this.#run.arena.enemies]
  }

  /** Notes where everything is, before a tick moves it. */
  remember(): void {
    this.#before.clear()
    for (const thing of [...this.actors, ...this.#run.arena.projectiles])
      this.#before.set(thing.id, spot(thing))
  }

  /** Where on the ground to draw an actor or a projectile. */
  placeOf(thing: Point & { id: number }): Point {
    const before = this.#before.get(thing.id) ?? thing
    if (distance(before, thing) > JUMP) return spot(thing)
    return { x: this.#ticker.blend(before.x, thing.x), y: this.#ticker.blend(before.y, thing.y) }
  }

  of(actor: Actor): Figure {
    const { sheets } = this.#app
    const { hero, setup } = this.#run
    const row = actor instanceof Enemy ? ENEMIES[actor.kind as EnemyKind] : undefined
    const { sprite = `hero-${setup.className}`, scale = 1 } = row ?? {}
    const { travel, heading } = actor
    const memory = this.#memoryOf(actor.id)
    const action =
      this.#run.over && !actor.dead
        ? "idle"
        : travel?.kind === "dash"
          ? "dash"
          : (actor instanceof Enemy ? actor : hero).pose
    if (action !== memory.action) Object.assign(memory, { action, since: this.#clock.now })

    const strolls = actor === hero && action === "walk" && !hero.attacking
    const way = action === "dash" ? travel?.angle : strolls ? Math.atan2(heading.y, heading.x) : actor.facing
    const seconds = actor.statuses.has("frozen") ? 0 : this.#clock.now - memory.since
    const loop = travel?.kind === "charge" || undefined
    const ground = this.placeOf(actor)
    const flight = travel?.kind === "leap" && travel.length > 0 ? travel.left / travel.length : 0
    return {
      picture: sheets.pose(sprite, action, headingOf(way ?? 0), seconds, loop),
      ground,
      feet: toScreen(ground, Math.sin(Math.PI * flight) * LEAP_HEIGHT * actor.radius),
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
    if (event.type === "hit") this.#memoryOf(event.who.id).hitAt = this.#clock.now
    if (event.type === "attack") this.#memoryOf(this.#run.hero.id).since = this.#clock.now
  }

  drawShadow(actor: Actor): void {
    const at = toScreen(this.placeOf(actor))
    this.#app.sheets.draw(effect("shadow"), at, { scale: 0.25 + actor.radius * 2, opacity: 0.9 })
  }

  draw(actor: Actor, { picture, feet, scale }: Figure): void {
    const { sheets, game } = this.#app
    const { statuses } = actor
    const { since, hitAt } = this.#memoryOf(actor.id)
    const { now } = this.#clock
    const wash = (color: string, opacity: number): void =>
      sheets.draw(picture, feet, { scale, color, opacity, solid: true })

    const arrival = statuses.has("arriving") ? Math.min(1, (now - since) * 2) : 1
    sheets.draw(picture, feet, { scale, opacity: arrival })
    if (arrival < 1) wash(COLORS.hex, Math.sin(arrival * Math.PI))
    for (const [status, [color, opacity]] of Object.entries(TINTS)) {
      if (statuses.has(status as keyof typeof TINTS)) wash(color, opacity)
    }
    const flash = Math.max(0, 1 - (now - hitAt) / (actor.team === "hero" ? 3 * FLASH : FLASH))
    const strength = game.allows("flashes") ? (actor.radius > 0.5 ? 0.55 : 1) : 0.25
    wash(actor.team === "hero" ? COLORS.danger : COLORS.white, flash * strength)
  }

  #memoryOf(id: number): Memory {
    const memory = this.#memories.get(id) ?? { action: "", since: 0, hitAt: -Infinity }
    this.#memories.set(id, memory)
    return memory
  }

  #placeBars(): void {
    const { k } = this.#app.game
    const { arena } = this.#run
    for (const [id, { bar }] of this.#memories) {
      if (arena.actor(id)) continue
      bar?.destroy()
      this.#memories.delete(id)
    }
    for (const enemy of arena.enemies) {
      if (enemy.row.boss || enemy.health.fraction === 1) continue
      const memory = this.#memoryOf(enemy.id)
      const style = {
        ...HUD_STYLE,
        width: 20 + enemy.radius * 70,
        height: 8,
        radius: 3,
        color: COLORS.health,
      }
      memory.bar ??= k.add([k.pos(), k.anchor("bot"), k.z(LAYERS.bars), k.meterBar(enemy.health, style)])
      const { feet, height } = this.of(enemy)
      memory.bar.pos = k.vec2(feet.x, feet.y - height - 2)
    }
  }
}
