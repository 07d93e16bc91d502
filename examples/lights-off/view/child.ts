import type { Point } from "@wickwork/space"
import { Fade } from "../../shared/fade.ts"
import type { Engine } from "../../shared/game.ts"
import { BODY, TORCH } from "../content/tuning.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { Player } from "../rules/player.ts"
import type { Session } from "./session.ts"
import type { Look, Sheet } from "./sheet.ts"

export const CHILDREN = [
  { sprite: "boy", name: "Boy", color: "#7cc0ff", light: "#ffe9c4" },
  { sprite: "girl", name: "Girl", color: "#ffd84a", light: "#f4f2e4" },
] as const

export function castOf({ index }: Player): (typeof CHILDREN)[number] {
  return CHILDREN[index === 0 ? 0 : 1]
}

/** Pixels travelled for each frame of running and of climbing. */
const STRIDE = 18
const REACH = 16
/** From the shoulder to the torch's lens. */
const ARM = 27
/** The torch closes about two thirds of a turn in this many seconds. */
const SWING = 0.045

/** A player as drawn: between two ticks, with a torch that swings round instead of jumping. */
export class Child {
  readonly player: Player
  /** The centre of the body. */
  x: number
  y: number
  aim: number
  readonly #k: Engine
  readonly #session: Session
  readonly #sheet: Sheet
  readonly #squash: Fade
  #before: Point
  #after: Point

  constructor(k: Engine, session: Session, player: Player, sheet: Sheet) {
    this.player = player
    this.#k = k
    this.#session = session
    this.#sheet = sheet
    this.#squash = new Fade(k.sceneClock(), 0.16)
    this.#before = this.#after = { ...session.positionOf(player) }
    this.x = this.#after.x
    this.y = this.#after.y
    this.aim = player.aim
  }

  /** The shoulder, which the light comes from. */
  get torch(): Point {
    return { x: this.x, y: this.y + BODY.height / 2 - TORCH.height }
  }

  afterTick(): void {
    this.#before = this.#after
    this.#after = { ...this.#session.positionOf(this.player) }
  }

  react(event: EscapeEvent): void {
    if (event.type === "land" && event.player === this.player.index) this.#squash.pulse()
  }

  /** `alpha` is how far this frame is between two ticks, and `seconds` is its length. */
  update(alpha: number, seconds: number): void {
    if (this.#cheers) {
      this.#stepIntoDoorway(1 - Math.exp(-seconds / 0.1))
      return
    }
    this.x = this.#k.lerp(this.#before.x, this.#after.x, alpha)
    this.y = this.#k.lerp(this.#before.y, this.#after.y, alpha)
    const turn = this.player.aim - this.aim
    this.aim += Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-seconds / SWING))
  }

  /** Under the darkness: a child whose torch is out shows only by the other's light. */
  drawLit(): void {
    if (this.#isDark) this.#draw({})
  }

  /** Over the darkness: a child with a torch is always seen, and one with none is a pale shape. */
  drawShining(): void {
    const k = this.#k
    if (this.#cheers) this.#draw({})
    else if (this.#isDark) this.#draw({ color: k.rgb("#7088d8"), opacity: 0.45 })
    else {
      this.#draw({ color: k.rgb("#f0e6d8").lerp(k.rgb("#8c8490"), this.player.flicker) })
      this.#drawGlare()
    }
  }

  #draw(look: Look): void {
    const k = this.#k
    const { sprite } = castOf(this.player)
    const pose = this.#pose()
    const flipX = Math.cos(this.aim) < 0
    const squash = 0.14 * this.#squash.value
    const drawBody = () =>
      this.#sheet.draw(`${sprite}-${pose}`, this.x, this.y + BODY.height / 2 + 2, {
        ...look,
        anchor: "bot",
        flipX: flipX && !this.player.body.climbing,
        scale: k.vec2(1 + squash, 1 - squash),
      })
    // On a ladder we see the child's back, so the torch is behind it.
    if (!this.player.body.climbing) drawBody()
    if (!this.#cheers) {
      const { x, y } = this.torch
      this.#sheet.draw(`${sprite}-arm`, x + (flipX ? 2 : -2), y + 3 + squash * TORCH.height, {
        ...look,
        anchor: k.vec2(-0.75, 0),
        angle: k.rad2deg(this.aim),
        flipY: flipX,
      })
    }
    if (this.player.body.climbing) drawBody()
  }

  /** The rules stop at a win, perhaps in mid-air. Winners come down to the floor, side by side. */
  #stepIntoDoorway(share: number): void {
    const { exit, players } = this.#session.escape
    this.x += (exit.x + (this.player.index * 2 + 1 - players.length) * 20 - this.x) * share
    this.y += (exit.y + (exit.height - BODY.height) / 2 - this.y) * share
  }

  #drawGlare(): void {
    const k = this.#k
    const { x, y } = this.torch
    const pos = k.vec2(x + Math.cos(this.aim) * (ARM - 2), y + 3 + Math.sin(this.aim) * ARM)
    const color = k.rgb(castOf(this.player).light)
    const strength = 1 - 0.6 * this.player.flicker
    for (const radius of [3, 5, 8, 12])
      k.drawCircle({ pos, radius, color, opacity: (strength * 4) / radius ** 1.7 })
  }

  get #isDark(): boolean {
    return this.player.dark && !this.#cheers
  }

  get #cheers(): boolean {
    return this.#session.escape.outcome === "won"
  }

  #pose(): string {
    const { now } = this.#k.sceneClock()
    const { body } = this.player
    const frame = (progress: number, count: number) => ((Math.floor(progress) % count) + count) % count
    if (this.#cheers) return `cheer-${frame(now * 4 + this.player.index, 2)}`
    if (body.climbing) return `climb-${frame(this.y / REACH, 4)}`
    if (!body.grounded) return body.velocityY < 0 ? "jump" : "fall"
    // The legs follow the ground, so they run backwards when the torch points behind.
    const runs = Math.abs(this.#after.x - this.#before.x) > 0.3
    if (runs) return `run-${frame((Math.sign(Math.cos(this.aim)) * this.x) / STRIDE, 8)}`
    const blinks = (now + this.player.index) % 3.4 < 0.14
    return `idle-${blinks ? 3 : [0, 1, 2, 1][frame(now * 3, 4)]}`
  }
}
