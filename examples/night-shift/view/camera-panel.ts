import type { Point } from "@wickwork/kaboom"
import { MAP, PLACE_NAMES, PLACES, type PlaceName } from "../content/building.ts"
import { MONSTER_NAMES, type MonsterName } from "../content/monsters.ts"
import { onCamera } from "../rules/senses.ts"
import type { Shift, ShiftEvent } from "../rules/shift.ts"
import { type Area, placementOf } from "./assets.ts"
import { COLORS, contains, grown, type Painter } from "./painter.ts"

const PLAN: Area = { x: 1030, y: 530, width: 236, height: 178 }
const OFFICE: Point = { x: PLAN.x + PLAN.width / 2, y: PLAN.y + PLAN.height - 18 }
const PORTRAIT_SIZE = 26

function buttonOf(place: PlaceName): Area {
  return { x: 264 + PLACE_NAMES.indexOf(place) * 84, y: 664, width: 80, height: 48 }
}

/** The plan is not to scale: the places beside the office are spread out to make room for it. */
function roomOf(place: PlaceName): Area {
  const { at, defence } = PLACES[place]
  const x = OFFICE.x + at.x * (defence ? 19 : 9.5)
  const y = OFFICE.y - (at.y > 2 ? 12 + at.y * 7.3 : 0)
  return { x: x - 15, y: y - 12, width: 30, height: 24 }
}

function middleOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

/** The camera that a click here chooses: a button under the monitor, or a room on the floor plan. */
export function cameraAt(point: Point): PlaceName | undefined {
  return PLACE_NAMES.find(
    (place) => contains(grown(buttonOf(place), 2), point) || contains(grown(roomOf(place), 4), point),
  )
}

/** The camera buttons, and a floor plan that marks each monster seen on camera until it is heard to leave. */
export class CameraPanel {
  readonly #shift: Shift
  readonly #paint: Painter
  readonly #lastSeen = new Map<MonsterName, PlaceName>()

  constructor(shift: Shift, paint: Painter) {
    this.#shift = shift
    this.#paint = paint
  }

  react(event: ShiftEvent): void {
    if (event.type === "leave") this.#lastSeen.delete(event.monster)
  }

  draw(pointer: Point): void {
    const paint = this.#paint
    const opacity = this.#shift.power.blackedOut ? 0.2 : 1
    const hovered = cameraAt(pointer)
    for (const { monster } of onCamera(this.#shift)) this.#lastSeen.set(monster, this.#shift.camera)

    paint.box(PLAN, COLORS.soot, 0.85, 6)
    for (const place of PLACE_NAMES) {
      const from = middleOf(roomOf(place))
      for (const next of MAP[place])
        paint.line(from, middleOf(roomOf(next)), COLORS.verdigris, 0.35 * opacity)
      if (PLACES[place].defence) paint.line(from, OFFICE, COLORS.grey, 0.35 * opacity)
    }
    paint.box({ x: OFFICE.x - 20, y: OFFICE.y - 11, width: 40, height: 22 }, COLORS.soot)
    paint.text("YOU", OFFICE, 22, COLORS.amber)

    PLACE_NAMES.forEach((place, index) => {
      const chosen = place === this.#shift.camera
      const [bright, deep] = PLACES[place].defence
        ? [COLORS.grey, COLORS.deepGrey]
        : [COLORS.verdigris, COLORS.deepGreen]
      const ink = chosen ? COLORS.soot : bright
      const button = buttonOf(place)
      const room = roomOf(place)
      for (const area of [button, room]) {
        paint.box(grown(area, 1), place === hovered ? COLORS.bone : COLORS.soot, opacity)
        paint.box(area, chosen ? bright : deep, opacity)
      }
      const { x, y } = middleOf(button)
      paint.text(`${index + 1}`, { x, y: y - 10 }, 26, ink, "center", opacity)
      paint.text(PLACES[place].name, { x, y: y + 12 }, 19, ink, "center", opacity)
      paint.text(`${index + 1}`, middleOf(room), 22, ink, "center", opacity)
      this.#drawPortraits(place, room)
    })
  }

  #drawPortraits(place: PlaceName, room: Area): void {
    const here = MONSTER_NAMES.filter((monster) => this.#lastSeen.get(monster) === place)
    here.forEach((monster, index) => {
      const picture = `portrait-${monster}`
      const step = (room.width - 2 + index * PORTRAIT_SIZE * 0.7) * (PLACES[place].at.x > 5 ? -1 : 1)
      const frame = { x: room.x + 2 + step, y: room.y - 8, scale: PORTRAIT_SIZE / placementOf(picture).width }
      this.#paint.picture(picture, { frame })
    })
  }
}
