/** A platformer on more than flat ground. Each plain one knows only its own course. */
import { Platformer, type PlatformerInput, type Point, Space } from "@wickwork/space"
import { besidePlain, tallying } from "./beside-plain.ts"
import { FRAME } from "./many.ts"
import type { Race, Runner } from "./race.ts"
import { moveAndBackOut, TILE } from "./scenery.ts"

const WALKERS = 100
const SIZE = { width: 10, height: 22 }
const LEGS = { speed: 64, acceleration: Infinity, climbSpeed: 64, gravity: 1024, minJumpHeight: 8 }

const SHAFT = ["#H...#", "#H...#", "#H...#", "#H...#", "#H.--#", "#H...#", "######"]
const symbolAt = (x: number, y: number) => SHAFT[Math.floor(y / TILE)]?.[Math.floor(x / TILE)]
const isSolid = (column: number, row: number) => SHAFT[row]?.[column] === "#"
const shaft = () => new Space({ tiles: SHAFT, tileSize: TILE })

/** The corners of a hill, from left to right. */
const HILL = [100, 100, 84, 60, 68, 100, 100].map((y, index) => ({ x: 40 * index, y }))
const hill = () =>
  new Space({ walls: HILL.slice(1).map((to, index) => ({ from: HILL[index] as Point, to })) })

/** The top of the hill between two places. */
function groundBetween(left: number, right: number): number {
  let top = Infinity
  for (let index = 1; index < HILL.length; index++) {
    const from = HILL[index - 1] as Point
    const to = HILL[index] as Point
    if (to.x < left || from.x > right) continue
    const highest = to.y < from.y ? Math.min(right, to.x) : Math.max(left, from.x)
    top = Math.min(top, from.y + ((highest - from.x) * (to.y - from.y)) / (to.x - from.x))
  }
  return top
}

interface Walker extends Point {
  step(seconds: number, input: PlatformerInput): void
}

interface Course {
  space(): Space
  start: Point
  steer(input: PlatformerInput, tick: number): void
  plain(at: Point): Walker
  /** What counts as work, after each tick. */
  read(walker: Walker): number
}

const COURSES: Record<string, Course> = {
  "over a hill": {
    space: hill,
    start: { x: 20, y: 89 },
    steer: (input, tick) => (input.horizontal = tick % 400 < 200 ? 1 : -1),
    plain: ({ x, y }) => ({
      x,
      y,
      step(seconds, { horizontal = 0 }) {
        this.x += horizontal * LEGS.speed * seconds
        this.y = groundBetween(this.x - SIZE.width / 2, this.x + SIZE.width / 2) - SIZE.height / 2
      },
    }),
    read: ({ x, y }) => Math.round(x + y + 0.25),
  },

  "on a ladder": {
    space: shaft,
    start: { x: 24, y: 85 },
    steer: (input, tick) => (input.vertical = tick % 100 < 50 ? -1 : 1),
    plain({ x, y }) {
      const climb = { x: 0, y: 0 }
      const climber = {
        x,
        y,
        width: SIZE.width,
        height: SIZE.height,
        step(seconds: number, { vertical = 0 }: PlatformerInput) {
          if (symbolAt(climber.x, climber.y) !== "H") return
          climb.y = vertical * LEGS.climbSpeed * seconds
          moveAndBackOut(isSolid, climber, climb)
        },
      }
      return climber
    },
    read: ({ y }) => Math.round(y),
  },

  "in short hops on a one-way floor": {
    space: shaft,
    start: { x: 60, y: 53 },
    steer: (input, tick) => (input.jumpPressed = tick % 20 === 0),
    plain({ x, y }) {
      const state = { velocityY: 0, grounded: true }
      return {
        x,
        y,
        step(seconds, { jumpPressed, jumpHeld }) {
          if (jumpPressed && state.grounded) state.velocityY = -Math.sqrt(2 * LEGS.gravity * 40)
          if (!jumpHeld) state.velocityY = Math.max(state.velocityY, -Math.sqrt(2 * LEGS.gravity * 8))
          const feet = this.y + SIZE.height / 2
          const fall = (state.velocityY + (LEGS.gravity * seconds) / 2) * seconds
          const edge = Math.ceil(feet / TILE) * TILE
          state.grounded = fall > 0 && feet + fall >= edge && symbolAt(this.x, edge) === "-"
          this.y += state.grounded ? edge - feet : fall
          state.velocityY = state.grounded ? 0 : state.velocityY + LEGS.gravity * seconds
        },
      }
    },
    read: ({ y }) => Math.round(y + 0.1),
  },
}

function following(course: Course, ours: boolean): Runner {
  const space = course.space()
  const walkers = Array.from({ length: WALKERS }, () =>
    ours
      ? new Platformer(space, { ...course.start, ...SIZE, ...LEGS, jumpHeight: 40 })
      : course.plain(course.start),
  )
  const input = { horizontal: 0, vertical: 0, jumpPressed: false, jumpHeld: false }
  return tallying((tick) => {
    course.steer(input, tick)
    let sum = 0
    for (const walker of walkers) {
      walker.step(FRAME, input)
      sum += course.read(walker)
    }
    return sum
  })
}

/** It stands across two tiles, and a game asks what is under it and whether a third tile is. */
function footing(ours: boolean): Runner {
  const body = { x: 64, y: 53, ...SIZE }
  if (ours) {
    const walker = new Platformer(shaft(), body)
    return tallying((step) => walker.tilesUnder().length + Number(walker.standsOn(step % 6, 4)))
  }
  return tallying((step) => {
    const row = Math.floor((body.y + body.height / 2) / TILE)
    const first = Math.floor((body.x - body.width / 2) / TILE)
    const last = Math.floor((body.x + body.width / 2) / TILE)
    const tiles = []
    for (let column = first; column <= last; column++)
      if (SHAFT[row]?.[column] !== ".") tiles.push({ column, row })
    return tiles.length + Number(tiles.some((tile) => tile.column === step % 6 && tile.row === 4))
  })
}

export const terrain: Race[] = [
  ...Object.entries(COURSES).map(([name, course]) =>
    besidePlain(
      `A tick of ${WALKERS} \`Platformer\` ${name}`,
      400,
      (ours) => following(course, ours),
      "code for that alone",
    ),
  ),
  besidePlain("`tilesUnder` and `standsOn`", 50_000, footing),
]
