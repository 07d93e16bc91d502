import { develop, type Finish, once, type Print, ramp, Stage } from "../../../shared/bake/picture/index.ts"
import { PLACE_NAMES, PLACES, type PlaceName } from "../../content/building.ts"
import { MONSTER_NAMES, MONSTERS } from "../../content/monsters.ts"
import { eastDoor, entrance, westDoor } from "./scenes/approaches.ts"
import { gallery, theatre, workshop } from "./scenes/back-rooms.ts"
import { portrait, scare } from "./scenes/close-ups.ts"
import { desk } from "./scenes/desk.ts"
import { chapel, foyer, parlour } from "./scenes/front-rooms.ts"
import { inDoorway, inEntrance, type Lighting, office, shutter } from "./scenes/office.ts"
import { AREAS, CHAIR } from "./scenes/office-layout.ts"
import { dawn, title } from "./scenes/posters.ts"
import { DUSK, type Room, roomLayer, vignette } from "./scenes/room.ts"

/** One output file, by name, and how to make it. */
export type Job = readonly [name: string, make: () => Print]

const ROOMS: Readonly<Record<PlaceName, () => Room>> = {
  workshop,
  gallery,
  theatre,
  parlour,
  foyer,
  chapel,
  westDoor,
  entrance,
  eastDoor,
}

const DOORS = [
  ["left", "westDoor"],
  ["right", "eastDoor"],
] as const

const visitors = (where: PlaceName) =>
  MONSTER_NAMES.filter((monster) => MONSTERS[monster].places.includes(where))

function* officeJobs(): Generator<Job> {
  const stage = once((lighting: Lighting) => new Stage(office(lighting)))
  const whole = once((lighting: Lighting) => stage(lighting).picture())
  const finish: Finish = { exposure: vignette(0.55) }
  yield ["office", () => develop(whole("gas"), finish)]
  yield ["office-dark", () => develop(whole("blackout"), finish)]
  yield [
    "desk",
    () => {
      // Cut from the office itself, so that the two match exactly.
      const outline = new Stage({ camera: CHAIR, set: desk(true), lights: [], ambient: DUSK }).picture()
      return develop(whole("gas"), { ...finish, mask: (x, y) => outline.coverage(x, y) })
    },
  ]
  yield [
    "entrance-lit",
    () => {
      const { x: left, y: top, width, height } = AREAS.entrance
      const outside = (x: number, y: number) =>
        Math.max(left - x, x - left - width, top - y, y - top - height)
      return develop(whole("entrance"), { ...finish, mask: (x, y) => ramp(12, 2, outside(x, y)) })
    },
  ]
  yield ["office-blink-entrance", () => develop(inEntrance(stage("gas"), false), { aura: true })]
  yield ["office-blink-entrance-lit", () => develop(inEntrance(stage("entrance"), true), finish)]
  for (const [side, where] of DOORS) {
    yield [`door-${side}`, () => develop(stage("gas").layer(shutter(side)), finish)]
    for (const monster of visitors(where)) {
      yield [`office-${monster}-${where}`, () => develop(inDoorway(stage("gas"), monster, side))]
    }
  }
}

function* roomJobs(where: PlaceName): Generator<Job> {
  const room = once(ROOMS[where])
  const stage = once(() => new Stage(room()))
  const grey = PLACES[where].defence !== undefined
  yield [`room-${where}`, () => develop(stage().picture(), { grey, exposure: vignette(0.5) })]
  for (const monster of visitors(where)) {
    const layer = (lunge: boolean) => () => develop(roomLayer(stage(), room(), monster, lunge), { grey })
    yield [`room-${where}-${monster}`, layer(false)]
    if (grey) yield [`room-${where}-${monster}-attack`, layer(true)]
  }
}

/** Every picture. Jobs come one at a time so that each scene's memory is freed before the next. */
export function* catalogue(): Generator<Job> {
  yield* officeJobs()
  for (const where of PLACE_NAMES) yield* roomJobs(where)
  for (const monster of MONSTER_NAMES) {
    yield [`scare-${monster}-0`, () => scare(monster, false)]
    yield [`scare-${monster}-1`, () => scare(monster, true)]
    yield [`portrait-${monster}`, () => portrait(monster)]
  }
  yield ["title", title]
  yield ["dawn", dawn]
}
