import type { Controls, Point } from "@wickwork/kaboom"
import type { Engine } from "../../shared/game.ts"
import { controlsTable } from "../../shared/ui/controls.ts"
import { NUMBER_KEYS, WEAPONS, type WeaponId } from "../content/weapons/index.ts"
import type { Hero } from "../rules/hero.ts"
import type { MissionInput } from "../rules/input.ts"

const weaponKeys = NUMBER_KEYS.map((id, index) => [id, [`Digit${index + 1}`, `Numpad${index + 1}`]])

const BINDINGS = {
  moveUp: ["KeyW"],
  moveLeft: ["KeyA"],
  moveDown: ["KeyS"],
  moveRight: ["KeyD"],
  strikeUp: ["KeyI"],
  strikeLeft: ["KeyJ"],
  strikeDown: ["KeyK"],
  strikeRight: ["KeyL"],
  shootUp: ["ArrowUp"],
  shootLeft: ["ArrowLeft"],
  shootDown: ["ArrowDown"],
  shootRight: ["ArrowRight"],
  shootAtPointer: ["MouseLeft"],
  strikeAtPointer: ["MouseRight"],
  strikeAhead: ["PadWest", "PadR2"],
  dash: ["Space", "PadSouth", "PadL2"],
  mine: ["KeyP", "PadNorth"],
  nextGun: ["PadR1"],
  lastGun: ["PadL1"],
  otherBlade: ["PadUp"],
  ...(Object.fromEntries(weaponKeys) as Record<WeaponId, string[]>),
}

type Action = keyof typeof BINDINGS

/** A touchpad sends a stream of small turns, so after one the wheel rests for this many milliseconds. */
const WHEEL_REST = 160

const isPushed = (way: Point | false): way is Point => way !== false && (way.x !== 0 || way.y !== 0)

/** Turns keys, the mouse and a gamepad into the rules' input. */
export class Hands {
  readonly #controls: Controls<Action>
  readonly #hero: Hero
  readonly #aimAt: (pointer: Point) => Point
  #wheel = 0

  /** `aimAt` gives the way from the hero to a point on screen. */
  constructor(k: Engine, hero: Hero, aimAt: (pointer: Point) => Point) {
    this.#controls = k.controls(BINDINGS)
    this.#hero = hero
    this.#aimAt = aimAt

    let turnedAt = -Infinity
    const turn = ({ deltaY, timeStamp, ctrlKey }: WheelEvent): void => {
      if (ctrlKey || deltaY === 0 || timeStamp - turnedAt < WHEEL_REST) return
      turnedAt = timeStamp
      this.#wheel = Math.sign(deltaY)
    }
    k.canvas.addEventListener("wheel", turn, { passive: true })
    k.onSceneLeave(() => k.canvas.removeEventListener("wheel", turn))
  }

  read(): MissionInput {
    const { down, pressed, pointer, leftStick, rightStick } = this.#controls.take()
    const { facing, arsenal } = this.#hero
    // A tap that is over before the tick still counts.
    const isOn = (action: Action): boolean => down[action] || pressed[action]
    const keys = (group: "move" | "strike" | "shoot"): Point => ({
      x: Number(isOn(`${group}Right`)) - Number(isOn(`${group}Left`)),
      y: Number(isOn(`${group}Down`)) - Number(isOn(`${group}Up`)),
    })
    const ahead = [rightStick, leftStick].find(isPushed) ?? { x: Math.cos(facing), y: Math.sin(facing) }
    const isOtherBlade = (id: WeaponId): boolean =>
      WEAPONS[id].hand === "blade" && id !== arsenal.inHand("blade").id
    const cycle = this.#wheel + Number(pressed.nextGun) - Number(pressed.lastGun)
    this.#wheel = 0
    return {
      move: [keys("move"), leftStick].find(isPushed),
      strike: [
        keys("strike"),
        isOn("strikeAtPointer") && this.#aimAt(pointer),
        isOn("strikeAhead") && ahead,
      ].find(isPushed),
      shoot: [keys("shoot"), isOn("shootAtPointer") && this.#aimAt(pointer), rightStick].find(isPushed),
      dash: pressed.dash,
      mine: pressed.mine,
      select: NUMBER_KEYS.find((id) => pressed[id] || (pressed.otherBlade && isOtherBlade(id))),
      cycle,
    }
  }
}

export function controlsHelp(): HTMLElement {
  return controlsTable([
    [["W", "A", "S", "D"], "Move"],
    [["Space"], "Dash"],
    [["I", "J", "K", "L"], "Strike with the sword"],
    [["Mouse", "Arrows"], "Shoot"],
    [[`1-${NUMBER_KEYS.length}`, "Wheel"], "Change weapon"],
    [["P"], "Lay a mine, or set it off"],
    [["Esc"], "Pause"],
    [["Gamepad"], "Sticks move and shoot; A dashes, X strikes, Y mines, LB and RB change"],
  ])
}
