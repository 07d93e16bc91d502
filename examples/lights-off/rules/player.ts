import { type Clock, plain, type Saveable, type SaveForm } from "@wickwork/core"
import { Battery } from "@wickwork/meters"
import { type Beam, Platformer, type Point, type Space, type TilePosition } from "@wickwork/space"
import { BODY, TORCH } from "../content/tuning.ts"
import { standingIn } from "./building.ts"
import { moveBody, type PlayerInput } from "./input.ts"

export function bodyIn(space: Space, tile: TilePosition): Platformer {
  return new Platformer(space, { ...BODY, ...standingIn(tile, BODY) })
}

/** A child with a torch. */
export class Player implements Saveable {
  /** 0 for the boy, 1 for the girl. */
  readonly index: number
  /** Its `x` and `y` are the centre of its box. */
  readonly body: Platformer
  readonly battery: Battery<"low">
  readonly #state = plain({ aim: 0 })

  constructor(index: number, clock: Clock, body: Platformer, battery: { lasts: number; spares: number }) {
    this.index = index
    this.body = body
    this.battery = new Battery(clock, { ...battery, thresholds: { low: TORCH.low } })
  }

  get feet(): Point {
    return { x: this.body.x, y: this.body.y + BODY.height / 2 }
  }

  /** Where the light comes from. It is inside the body, so it never pokes through a wall. */
  get torch(): Point {
    return { x: this.body.x, y: this.feet.y - TORCH.height }
  }

  get dark(): boolean {
    return !this.battery.powered
  }

  /** Where the torch points, in radians. */
  get aim(): number {
    return this.#state.aim
  }

  /** The cone of light, which shrinks ever faster as the battery runs down. */
  get beam(): Required<Beam> {
    const { full, nearlyEmpty } = TORCH
    const strength = Math.sqrt(this.battery.fraction)
    return {
      aim: this.aim,
      spread: nearlyEmpty.spread + (full.spread - nearlyEmpty.spread) * strength,
      range: this.dark ? 0 : nearlyEmpty.range + (full.range - nearlyEmpty.range) * strength,
    }
  }

  /** How badly the beam should flicker: 0 until the battery is low, and 1 as it dies. */
  get flicker(): number {
    return Math.max(0, 1 - this.battery.value / TORCH.low)
  }

  /**
   * Moves and aims for one tick, and touches nothing else. To predict, go back to the server's word with
   * `body.restore` or `load`, then call this for each input that the server has yet to play.
   */
  move(input: PlayerInput): void {
    moveBody(this.body, input)
    this.#state.aim = input.aim ?? (this.body.facing > 0 ? 0 : Math.PI)
  }

  saveForm(): SaveForm {
    return { kind: "Player", parts: { body: this.body, battery: this.battery, state: this.#state } }
  }
}
