import type { Clock } from "@wickwork/core"
import type { Point, Ticker } from "@wickwork/kaboom"
import type { Actor } from "../../../shared/combat/actor.ts"
import { Enemy } from "../../../shared/combat/enemy.ts"
import type { Status } from "../../../shared/combat/statuses.ts"
import type { Game } from "../../../shared/game.ts"
import { liftOf, Motion } from "../../../shared/view/motion.ts"
import type { Picture, Sheets } from "../../../shared/view/sheets.ts"
import { BESTIARY } from "../../content/bestiary.ts"
import type { MissionEvent } from "../../rules/events.ts"
import { type Mission, poseOf } from "../../rules/mission.ts"
import { effect, sheetOf } from "../assets.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { toPixels } from "./camera.ts"

/** An actor as it is drawn in this frame. */
export interface Figure {
  actor: Actor
  picture: Picture
  /** In tiles. */
  ground: Point
  /** In pixels, where its anchor goes. */
  feet: Point
  height: number
  scale: number
  opacity: number
}

const BOSS_SCALE = 1.3
/** In seconds. */
const SHOWN = { attack: 0.3, lightingUp: 1.5, fall: 0.7 }
const BLINKS_A_SECOND = 8
const TINTS: readonly (readonly [Status, color: string, opacity: number])[] = [
  ["frozen", COLORS.ice, 0.55],
  ["hobbled", COLORS.slowed, 0.3],
  ["blighted", COLORS.blight, 0.2],
  ["poisoned", COLORS.poison, 0.25],
  ["burning", COLORS.fire, 0.3],
  ["maddened", COLORS.hex, 0.3],
  ["enraged", COLORS.danger, 0.1],
]

export const sizeOf = (kind: string): number => (BESTIARY[sheetOf(kind)]?.boss ? BOSS_SCALE : 1)

/** Animates the hero, his images and the enemies, between ticks. */
export class Figures {
  readonly #game: Game
  readonly #sheets: Sheets
  readonly #mission: Mission
  readonly #motion: Motion
  readonly #clock: Clock
  /** For the hero and his images: the last attack, as an animation. */
  readonly #attacks = new WeakMap<Actor, { action: string; at: number }>()
  #fell = false

  constructor({ game, assets }: KeyOfHeaven, mission: Mission, ticker: Ticker) {
    this.#game = game
    this.#sheets = assets.sheets
    this.#mission = mission
    this.#clock = game.k.sceneClock()
    this.#motion = new Motion(this.#clock, ticker)
  }

  get actors(): Actor[] {
    return [...this.#mission.arena.heroes, ...this.#mission.arena.enemies]
  }

  /** Notes where everyone is, before a tick moves them. */
  remember(): void {
    this.#motion.remember(this.actors)
  }

  placeOf(actor: Actor): Point {
    return this.#motion.placeOf(actor)
  }

  /** Whether a kind can be drawn yet. A sheet that the level did not load is fetched as it is first needed. */
  isReady(kind: string): boolean {
    return Boolean(this.#sheets.load(sheetOf(kind)).data)
  }

  /** In pixels, from its feet to the top of its head. */
  heightOf(actor: Actor): number {
    const kind = actor instanceof Enemy ? actor.kind : "hero"
    return this.#sheets.frameOf({ sheet: sheetOf(kind), frame: "idle-s-0" }).anchorY * sizeOf(kind)
  }

  of(actor: Actor): Figure {
    const sheets = this.#sheets
    const isEnemy = actor instanceof Enemy
    const sheet = isEnemy ? sheetOf(actor.kind) : "hero"
    const isCopy = isEnemy
      ? sheet !== actor.kind && Boolean(BESTIARY[sheet]?.boss)
      : actor !== this.#mission.hero
    const { travel } = actor
    const isOver = this.#mission.phase !== "play"
    const action = isEnemy ? (isOver ? "idle" : poseOf(actor)) : this.#actionOf(actor)

    const seconds = this.#motion.play(actor, action)
    const isLightingUp = action === "smoke" && seconds < SHOWN.lightingUp
    const way = action === "dash" ? (travel?.angle ?? actor.facing) : actor.facing
    const ground = this.placeOf(actor)
    const above = action === "death" && !isEnemy && this.#fell ? Math.max(0, 1 - seconds / SHOWN.fall) : 1
    const size = isEnemy ? sizeOf(actor.kind) : 1
    return {
      actor,
      picture: sheets.pose(sheet, isLightingUp ? "light-up" : action, way, seconds),
      ground,
      feet: toPixels(ground, liftOf(actor)),
      height: this.heightOf(actor),
      scale: above * size,
      opacity: isCopy ? 0.55 : this.#blinks(actor) ? 0.15 : above,
    }
  }

  react(event: MissionEvent): void {
    const { arena } = this.#mission
    const { now } = this.#clock
    if (event.type === "died") this.#fell = event.by === "pit"
    const actor = arena.actor(
      event.type === "hit" ? event.who.id : event.type === "attack" ? event.by : undefined,
    )
    if (!actor) return
    if (event.type === "hit" && !event.tags.includes("lingering")) this.#motion.noteHit(actor.id)
    if (event.type !== "attack" || event.hand === "dash") return
    const isGun = event.weapon === "holy" || event.weapon === "death-penalty"
    this.#attacks.set(actor, {
      action: event.hand === "blade" ? "strike" : isGun ? "shoot" : "cast",
      at: now,
    })
    // On the move, he shoots without breaking his stride.
    if (this.#motion.actionOf(actor.id) !== "walk") this.#motion.restart(actor.id)
  }

  drawShadow({ actor, ground, scale }: Figure): void {
    const size = actor instanceof Enemy ? 1 : scale
    // A flier's height is baked into its picture, so only a thinner shadow tells of it here.
    const opacity = actor instanceof Enemy && actor.row.flies ? 0.7 : 1
    this.#sheets.draw(effect("shadow"), toPixels(ground), {
      scale: size * (0.2 + actor.radius * 1.9),
      opacity,
    })
  }

  /** A pale edge, to go behind a dark figure on a black floor. */
  drawRim({ picture, feet, scale, opacity }: Figure): void {
    const style = { scale, opacity: opacity * 0.8, color: "#ffc0a8", solid: true }
    for (const aside of [-1.5, 1.5]) this.#sheets.draw(picture, { x: feet.x + aside, y: feet.y - 1 }, style)
  }

  /** With a `share`, a faint copy that keeps it in sight in the dark and behind props. */
  draw({ actor, picture, feet, scale, opacity }: Figure, share = 1): void {
    const sheets = this.#sheets
    const isHero = actor === this.#mission.hero
    const wash = (color: string, strength: number): void =>
      sheets.draw(picture, feet, { scale, color, opacity: strength * opacity * share, solid: true })

    sheets.draw(picture, feet, { scale, opacity: opacity * share })
    if (actor.dead) return
    if (actor.team === "hero" && !isHero) wash(WEAPON_COLORS.scapegoat, 0.6)
    if (actor.statuses.has("scorched")) wash(COLORS.fire, 0.6)
    for (const [status, color, strength] of TINTS) if (actor.statuses.has(status)) wash(color, strength)
    const flash = this.#motion.flashOf(actor.id, isHero ? 2.5 : 1)
    // A boss is hit many times a second, so its flash is faint.
    const strength = this.#game.allows("flashes") && !actor.steadfast ? 0.9 : 0.3
    wash(isHero ? COLORS.danger : COLORS.white, flash * strength)
  }

  #actionOf(actor: Actor): string {
    const attack = this.#attacks.get(actor)
    const { hero, phase } = this.#mission
    if (phase === "won") return "smoke"
    const pose = actor === hero ? hero.pose : "idle"
    if (pose === "death" || pose === "dash" || pose === "hurt" || pose === "strike") return pose
    const recent = attack && this.#clock.now - attack.at < SHOWN.attack ? attack.action : undefined
    if (recent && !(recent === "shoot" && actor.walking)) return recent
    if (actor.walking) return "walk"
    return pose === "smoke" ? pose : "idle"
  }

  #blinks(actor: Actor): boolean {
    if (actor.dead || !actor.statuses.has("scorched")) return false
    const rate = this.#game.allows("flashes") ? BLINKS_A_SECOND : 2.5
    return (this.#clock.now * rate) % 1 < 0.5
  }
}
