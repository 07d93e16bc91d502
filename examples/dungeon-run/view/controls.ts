import type { Controls, InputSnapshot, Point } from "@wickwork/kaboom"
import { ahead, angleTo, distance, spot } from "../../shared/combat/geometry.ts"
import type { Engine } from "../../shared/game.ts"
import { controlsTable } from "../../shared/ui/controls.ts"
import { ABILITY_SLOTS, type AbilitySlot } from "../content/tuning.ts"
import { type RunInput, screenToGround } from "../rules/input.ts"
import type { Run } from "../rules/run.ts"
import type { AbilityBar } from "./ability-bar.ts"
import { SQUASH, toGround } from "./iso.ts"
import { TouchStick } from "./touch-stick.ts"
import type { Figures } from "./world/figures.ts"

/** The gamepad's button for each ability, and what the HUD calls it. */
export const PAD_BUTTONS = {
  1: ["PadWest", "X"],
  2: ["PadNorth", "Y"],
  3: ["PadEast", "B"],
  4: ["PadR1", "RB"],
  5: ["PadL1", "LB"],
  6: ["PadUp", "↑"],
  7: ["PadRight", "→"],
  8: ["PadDown", "↓"],
  9: ["PadLeft", "←"],
} as const

const slotKeys = ABILITY_SLOTS.map((slot) => [slot, [`Digit${slot}`, `Numpad${slot}`, PAD_BUTTONS[slot][0]]])

const BINDINGS = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  dash: ["Space", "MouseRight", "PadSouth", "PadL2"],
  trigger: ["PadR2"],
  ...(Object.fromEntries(slotKeys) as Record<`${AbilitySlot}`, string[]>),
}

type Snapshot = InputSnapshot<keyof typeof BINDINGS>

/** A stick aims this many tiles ahead, or at an enemy within this many radians of where it points. */
const STICK_AIM = { reach: 5, assist: 0.3 }

const isPushed = ({ x, y }: Point): boolean => x !== 0 || y !== 0

/** Turns keys and the mouse, a gamepad or fingers into the rules' input. */
export class Hands {
  readonly stick = new TouchStick()
  /** Whether a gamepad was used later than the pointer. */
  usesPad = false
  readonly #controls: Controls<keyof typeof BINDINGS>
  readonly #run: Run
  readonly #figures: Figures
  #pointer: Point = { x: 0, y: 0 }

  constructor(k: Engine, run: Run, figures: Figures) {
    this.#controls = k.controls(BINDINGS)
    this.#run = run
    this.#figures = figures
  }

  /** Drops the presses that worked a menu. */
  forget(): void {
    this.#controls.take()
  }

  read(bar: AbilityBar): RunInput {
    const snapshot = this.#controls.take()
    const { down, pressed, leftStick, rightStick, pointer, taps, holds } = snapshot
    if (taps.length > 0 || distance(pointer, this.#pointer) > 2) this.usesPad = false
    if (down.trigger || isPushed(leftStick) || isPushed(rightStick)) this.usesPad = true
    this.#pointer = pointer

    const isOnFloor = (point: Point): boolean => !bar.buttonAt(point) && !this.stick.covers(point)
    const attackAt = holds.findLast(({ from }) => isOnFloor(from)) ?? taps.findLast(isOnFloor)
    const tapped = taps.map((tap) => bar.buttonAt(tap))
    const keys = { x: Number(down.right) - Number(down.left), y: Number(down.down) - Number(down.up) }
    const move = [keys, leftStick, this.stick.read(holds)].find(isPushed)
    const hovers = !this.usesPad && !this.stick.shown && isOnFloor(pointer) && isPushed(pointer)
    const aimAt = attackAt ?? (hovers ? pointer : undefined)
    return {
      move,
      aim: aimAt ? this.#pointedAt(aimAt) : this.#aimWithoutPointer(snapshot, move),
      attack: attackAt !== undefined || down.trigger,
      dash: pressed.dash || tapped.includes("dash"),
      ability: ABILITY_SLOTS.find((slot) => pressed[`${slot}`] || tapped.includes(slot)),
    }
  }

  /** To point at an enemy's body is to point at the ground that it stands on. */
  #pointedAt(point: Point): Point {
    return spot(this.#figures.enemyAt(point) ?? toGround(point))
  }

  /** Along the right stick, or else at the nearest enemy, or else the way that he walks. */
  #aimWithoutPointer({ rightStick }: Snapshot, move: Point | undefined): Point {
    const { hero, arena } = this.#run
    const angleOf = (way: Point): number => angleTo({ x: 0, y: 0 }, screenToGround(way))
    if (!isPushed(rightStick)) {
      return spot(arena.nearestEnemy(hero) ?? ahead(hero, move ? angleOf(move) : hero.facing, 1))
    }
    const angle = angleOf({ x: rightStick.x * SQUASH, y: rightStick.y })
    const isInLine = (enemy: Point) => Math.cos(angleTo(hero, enemy) - angle) > Math.cos(STICK_AIM.assist)
    const target = arena.nearestEnemy(hero, Infinity, isInLine)
    if (target) return spot(target)
    return (
      arena.space.raycast(hero, ahead(hero, angle, STICK_AIM.reach))?.point ??
      ahead(hero, angle, STICK_AIM.reach)
    )
  }
}

export function controlsHelp(): HTMLElement {
  if (TouchStick.isWanted()) {
    return controlsTable([
      [["Left thumb"], "Move"],
      [["Touch"], "Attack there"],
      [["Icons"], "Dash, and use abilities"],
    ])
  }
  return controlsTable([
    [["W", "A", "S", "D"], "Move"],
    [["Click"], "Attack; hold to keep on"],
    [["Space"], "Dash through danger"],
    [["1-9"], "Abilities and spells"],
    [["Esc"], "Pause; see your build"],
    [["Pad"], "Sticks, RT and A"],
  ])
}
