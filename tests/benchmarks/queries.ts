/** The smaller questions that a game asks of space. */
import { type Circle, inputDirection, Neighbours, type Point, Pool } from "@wickwork/space"
import KDBush from "kdbush"
import { besidePlain, tallying } from "./beside-plain.ts"
import { count, type Race, type Runner } from "./race.ts"
import { asking, BATCH, cave, stepsFor, TILE } from "./scenery.ts"

const RADIUS = 8
const circlesAt = (places: Point[]): Circle[] => places.map(({ x, y }) => ({ x, y, radius: RADIUS }))

/** What is in the tile to the right of each place. */
function lookingUp(ours: boolean): Runner {
  const { space, isSolid, places } = cave()
  const points = places.map(({ x, y }) => ({ x: x + TILE, y }))
  if (ours) return asking(points, (point) => Number(space.tileAt(point) === "solid"))
  return asking(points, ({ x, y }) => Number(isSolid(Math.floor(x / TILE), Math.floor(y / TILE))))
}

/** Whether each circle would be caught by a door that closed to its right. */
function inDoorway(ours: boolean): Runner {
  const { space, places } = cave()
  const doors = circlesAt(places).map((body) => {
    return { body, column: Math.floor(body.x / TILE) + 1, row: Math.floor(body.y / TILE) }
  })
  if (ours) return asking(doors, ({ body, column, row }) => Number(space.overlapsTile(body, column, row)))
  return asking(doors, ({ body, column, row }) => {
    const gapX = Math.max(0, Math.abs(body.x - (column + 0.5) * TILE) - TILE / 2)
    const gapY = Math.max(0, Math.abs(body.y - (row + 0.5) * TILE) - TILE / 2)
    return Number(gapX * gapX + gapY * gapY < body.radius * body.radius)
  })
}

function steering(ours: boolean): Runner {
  const sticks = stepsFor(cave().places, 1).map(({ x, y }) => ({ x: 1.4 * x, y: 0.7 * y }))
  const byHand = (x: number, y: number): Point => {
    const length = Math.max(1, Math.sqrt(x * x + y * y))
    return { x: x / length, y: y / length }
  }
  const direction = ours ? inputDirection : byHand
  return asking(sticks, (stick) => {
    const { x, y } = direction(stick.x, stick.y)
    return Math.abs(x) + Math.abs(y)
  })
}

const BLAST = 40

/** The crowd stands still, so each index is built once. The work is the sum of the places of those caught. */
function blasting(ours: boolean): Runner {
  const { places } = cave()
  const crowd = circlesAt(places)
  const blasts = places.map(({ x, y }) => ({ x: x + 1, y, radius: BLAST }))
  const weigh = (caught: Circle[]) => caught.reduce((sum, { x }) => sum + x, 0)
  if (ours) {
    const neighbours = new Neighbours<Circle>()
    neighbours.update(crowd)
    return asking(blasts, (blast) => weigh(neighbours.overlapping(blast)))
  }
  const index = new KDBush(crowd.length, 16)
  for (const { x, y } of crowd) index.add(x, y)
  index.finish()
  return asking(blasts, ({ x, y }) =>
    weigh(index.within(x, y, BLAST + RADIUS).map((id) => crowd[id] as Circle)),
  )
}

const PACKED = 7
const FADE = 2

/** Each item faces forward and fades. The work is the sum of what was packed. */
function packing(ours: boolean): Runner {
  const { places } = cave()
  const items = stepsFor(places, 200).map(({ x: velocityX, y: velocityY }, index) => {
    const { x, y } = places[index] as Point
    return { x, y, velocityX, velocityY, lifetime: 1 + (index % 3) }
  })
  const into = new Float32Array(BATCH * PACKED)
  const work = () => Math.round(into.reduce((sum, number) => sum + number, 0))
  if (ours) {
    const pool = new Pool()
    for (const item of items) pool.spawn(item)
    return { step: () => pool.pack(into, { faceForward: true, fadeOut: FADE }), work }
  }
  const step = (): void => {
    let at = 0
    for (const { x, y, velocityX, velocityY, lifetime } of items) {
      const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY)
      into[at++] = x
      into[at++] = y
      into[at++] = velocityX / speed
      into[at++] = velocityY / speed
      into[at++] = 0xffffff
      into[at++] = Math.min(1, lifetime / FADE)
      into[at++] = 0
    }
  }
  return { step, work }
}

/** A solid tile opens or closes, and is then asked about. */
function digging(ours: boolean): Runner {
  const { space, side, isSolid } = cave()
  const solid = Uint8Array.from({ length: side * side }, (_, cell) =>
    Number(isSolid(cell % side, Math.floor(cell / side))),
  )
  const doors = [...solid.keys()].filter((cell) => solid[cell])
  return tallying((step) => {
    const cell = doors[step % doors.length] as number
    const open = Math.floor(step / doors.length) % 2 === 0
    if (!ours) {
      solid[cell] = Number(!open)
      return solid[cell]
    }
    const [column, row] = [cell % side, Math.floor(cell / side)]
    space.setTileOpen(column, row, open)
    return Number(space.tile(column, row) === "solid")
  })
}

export const queries: Race[] = [
  besidePlain(`${count(BATCH)} \`tileAt\``, 1000, lookingUp, "an array"),
  besidePlain("`setTileOpen`, and a read of that tile", 100_000, digging, "an array"),
  besidePlain(`${count(BATCH)} \`overlapsTile\` of a circle`, 500, inDoorway, "plain sums"),
  besidePlain(`${count(BATCH)} \`inputDirection\``, 500, steering, "plain sums"),
  besidePlain(`${count(BATCH)} \`overlapping\`, among ${count(BATCH)} still circles`, 30, blasting, "kdbush"),
  besidePlain(`\`pack\` of a \`Pool\` of ${count(BATCH)}`, 1000, packing, "a list of objects"),
]
