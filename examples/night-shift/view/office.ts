import type { Point } from "@wickwork/kaboom"
import { Fade } from "../../shared/fade.ts"
import type { Game } from "../../shared/game.ts"
import type { Defence } from "../content/building.ts"
import type { Shift, ShiftEvent } from "../rules/shift.ts"
import { AREAS, type Area } from "./assets.ts"
import { COLORS, contains, type Painter } from "./painter.ts"

const DOORS = [
  { defence: "leftDoor", place: "westDoor", picture: "door-left", pad: AREAS.leftPad, key: "A" },
  { defence: "rightDoor", place: "eastDoor", picture: "door-right", pad: AREAS.rightPad, key: "D" },
] as const

/** The room itself: its doors and their pads, the entrance, and whatever stands in them. */
export class Office {
  readonly #game: Game
  readonly #shift: Shift
  readonly #paint: Painter
  readonly #shown: Record<Defence | "dark", Fade>
  readonly #blow: Record<Defence, Fade>

  constructor(game: Game, shift: Shift, paint: Painter) {
    const clock = game.k.sceneClock()
    const fade = (seconds: number, on = false) => new Fade(clock, seconds, on)
    const { power } = shift
    this.#game = game
    this.#shift = shift
    this.#paint = paint
    this.#shown = {
      leftDoor: fade(0.16, power.isOn("leftDoor")),
      rightDoor: fade(0.16, power.isOn("rightDoor")),
      light: fade(0.07, power.isOn("light")),
      dark: fade(1.2, power.blackedOut),
    }
    this.#blow = { leftDoor: fade(0.5), rightDoor: fade(0.5), light: fade(0.5) }
  }

  react(event: ShiftEvent): void {
    if (event.type === "switch") this.#shown[event.defence].set(event.on)
    if (event.type === "switch" && event.on && event.defence !== "light") this.#game.shake(2)
    if (event.type === "blackout") this.#shown.dark.set(true)
    if (event.type === "blocked") {
      const door = DOORS.find(({ place }) => place === event.place)
      this.#blow[door?.defence ?? "light"].pulse()
      this.#game.shake(door ? 9 : 4)
    }
  }

  draw(pointer: Point): void {
    const paint = this.#paint
    const dark = this.#shown.dark.value
    const brightness = this.#lampLight() * (1 - 0.6 * dark)

    if (dark < 1) paint.picture("office", { brightness })
    paint.picture("office-dark", { opacity: dark })
    this.#drawEntrance(brightness)
    for (const door of DOORS) {
      const lowered = this.#shown[door.defence].value
      for (const monster of lowered < 1 ? this.#shift.monsters.at(door.place) : []) {
        paint.picture(`office-${monster}-${door.place}`, { brightness })
      }
      const blow = this.#blow[door.defence].value
      const frame = { x: Math.sin(blow * 30) * blow * 5, y: 0, scale: 1 }
      paint.picture(door.picture, { lowered, brightness, frame })
      if (dark < 1)
        this.#drawPad(door.pad, door.key, this.#shift.power.isOn(door.defence), contains(door.pad, pointer))
    }
    paint.picture("desk", { brightness, opacity: 1 - dark })
  }

  #drawEntrance(brightness: number): void {
    const paint = this.#paint
    const light = this.#shown.light.value
    paint.picture("entrance-lit", { opacity: light })
    for (const monster of this.#shift.monsters.at("entrance")) {
      paint.picture(`office-${monster}-entrance`, { opacity: 1 - light, brightness })
      paint.picture(`office-${monster}-entrance-lit`, { opacity: light })
    }
    const { x, y, width, height } = AREAS.entrance
    if (!this.#shift.power.blackedOut) {
      paint.text(
        "HOLD FOR LIGHT [W]",
        { x: x + width / 2, y: y + height - 28 },
        22,
        COLORS.bone,
        "center",
        0.6 * (1 - light),
      )
    }
  }

  #drawPad({ x, y, width }: Area, key: string, shut: boolean, hovered: boolean): void {
    const paint = this.#paint
    const lamp = { x: x + width / 2, y: y + 44 }
    const color = shut ? COLORS.blood : COLORS.verdigris
    for (const radius of shut ? [40, 33, 27] : []) paint.disc(lamp, radius, color, 0.12)
    paint.disc(lamp, 21, shut ? color : COLORS.deepGreen, 0.9)
    if (hovered) paint.disc(lamp, 21, COLORS.bone, 0.2)
    paint.text(key, lamp, 30, shut ? COLORS.soot : color)
    paint.text(shut ? "SHUT" : "OPEN", { x: lamp.x, y: y + 97 }, 24, color)
  }

  /** The lamps breathe a little, and stutter when the power is nearly gone. */
  #lampLight(): number {
    if (!this.#game.allows("flashes")) return 1
    const time = this.#game.k.sceneClock().now
    const { value, blackedOut } = this.#shift.power
    const stutters = value > 0 && value < 10 && !blackedOut && Math.sin(time * 9) * Math.sin(time * 2.3) > 0.8
    return (stutters ? 0.7 : 0.97) + 0.03 * Math.sin(time * 7) * Math.sin(time * 1.7)
  }
}
