import type { Timer } from "@wickwork/core"
import type { Controls, InputSnapshot } from "@wickwork/kaboom"
import type { Point } from "@wickwork/space"
import type { Engine } from "../../shared/game.ts"
import { controlsTable } from "../../shared/ui/controls.ts"
import type { PlayerInput } from "../rules/input.ts"

type Action = "left" | "right" | "up" | "down" | "jump" | "use"
type Keys = Readonly<Record<Action, readonly string[]>>

const LETTERS: Keys = {
  left: ["KeyA"],
  right: ["KeyD"],
  up: ["KeyW"],
  down: ["KeyS"],
  jump: ["KeyW", "Space"],
  use: ["KeyE"],
}
const ARROWS: Keys = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  jump: ["ArrowUp"],
  use: ["Enter", "NumpadEnter", "ShiftRight"],
}
const PAD: Keys = {
  left: ["PadLeft"],
  right: ["PadRight"],
  up: ["PadUp", "StickUp"],
  down: ["PadDown", "StickDown"],
  jump: ["PadSouth", "PadL1"],
  use: ["PadWest", "PadR1"],
}

/** What one player plays with. */
export interface Seat {
  readonly keys: readonly Keys[]
  /** With none given, any gamepad will do. */
  readonly pad: { readonly gamepad?: number }
  readonly mouse: boolean
  /** What a prompt calls the key that opens a door. */
  readonly useKey: string
}

const ALONE: Seat = { keys: [LETTERS, ARROWS, PAD], pad: {}, mouse: true, useKey: "E" }
// The first gamepad goes to the second player, so that with only one, nobody shares the keyboard.
const TOGETHER: readonly Seat[] = [
  { keys: [LETTERS, PAD], pad: { gamepad: 1 }, mouse: true, useKey: "E" },
  { keys: [ARROWS, PAD], pad: { gamepad: 0 }, mouse: false, useKey: "Enter" },
]

/** The seat of the nth of the players at this machine. */
export function seatOf(nth: number, players: number): Seat {
  return (players > 1 && TOGETHER[nth]) || ALONE
}

/** After the mouse has lain still for this many seconds, walking takes the aim back from it. */
const MOUSE_PATIENCE = 4

/** Turns one player's keys, mouse and gamepad into the rules' input. */
export class PlayerControls {
  readonly #controls: Controls<Action>
  readonly #seat: Seat
  readonly #mouseInUse: Timer
  #pointer: Point = { x: 0, y: 0 }
  #mouseAims = false
  #padInUse = false

  constructor(k: Engine, seat: Seat) {
    const actions = Object.keys(PAD) as Action[]
    const bindings = actions.map((action) => [action, seat.keys.flatMap((keys) => keys[action])])
    this.#controls = k.controls(Object.fromEntries(bindings) as Keys, seat.pad)
    this.#seat = seat
    this.#mouseInUse = k.sceneClock().timer(() => {})
  }

  /** What a prompt calls the key or button that opens a door. */
  get useKey(): string {
    return this.#padInUse ? "R1" : this.#seat.useKey
  }

  /** `torch` is where this player's torch is on the screen. */
  take(torch: Point): PlayerInput {
    const snapshot = this.#controls.take()
    const { down, pressed, leftStick } = snapshot
    const move = Number(down.right) - Number(down.left) || leftStick.x
    if (move !== 0) this.#padInUse = leftStick.x !== 0
    return {
      move,
      climb: Number(down.down) - Number(down.up),
      jump: pressed.jump,
      jumpHeld: down.jump,
      use: pressed.use,
      aim: this.#aim(snapshot, torch, move !== 0),
    }
  }

  #aim({ pointer, rightStick }: InputSnapshot<Action>, torch: Point, walks: boolean): number | undefined {
    if (this.#seat.mouse && Math.hypot(pointer.x - this.#pointer.x, pointer.y - this.#pointer.y) > 3) {
      this.#pointer = pointer
      this.#mouseAims = true
      this.#mouseInUse.start(MOUSE_PATIENCE)
    }
    const stickAims = rightStick.x !== 0 || rightStick.y !== 0
    if (stickAims || (walks && !this.#mouseInUse.active)) this.#mouseAims = false
    if (stickAims) return Math.atan2(rightStick.y, rightStick.x)
    return this.#mouseAims ? Math.atan2(pointer.y - torch.y, pointer.x - torch.x) : undefined
  }
}

export function controlsHelp(players = 1): HTMLElement {
  if (players > 1) {
    return controlsTable([
      [["W", "A", "S", "D", "E"], "The boy, who aims with the mouse"],
      [["Arrows", "Enter"], "The girl"],
      [["Gamepads"], "The first is hers, and the second his"],
    ])
  }
  return controlsTable([
    [["A", "D"], "Walk"],
    [["W", "S"], "Jump, and climb ladders"],
    [["Mouse"], "Aim the torch"],
    [["E"], "Open a door"],
    [["Esc"], "Pause"],
    [["Gamepad"], "Both sticks, L1 jumps, R1 opens"],
  ])
}
