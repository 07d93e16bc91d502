import { Random } from "@wickwork/core"
import { Platformer, type PlatformerInput, type Point, Space } from "@wickwork/space"
import { count, type Race, type Runner } from "./race.ts"
import { asking, moveAndBackOut, TILE } from "./scenery.ts"

const TICK = 1 / 60
const ROOM = ["#".repeat(12), ...Array.from({ length: 6 }, () => `#${".".repeat(10)}#`), "#".repeat(12)]
const LEGS = {
  speed: 110,
  acceleration: 1100,
  gravity: 960,
  jumpHeight: 40,
  coyoteTime: 0.1,
  jumpBuffer: 0.1,
}

interface Walker extends Point {
  readonly jumped: boolean
  step(seconds: number, input: PlatformerInput): void
}

/** It has acceleration, coyote time and a jump buffer, but no slopes, ladders, one-way floors or short hops. */
class PlainWalker implements Walker {
  x: number
  y: number
  readonly width = 10
  readonly height = 22
  jumped = false
  readonly #velocity = { x: 0, y: 0 }
  readonly #step = { x: 0, y: 0 }
  #coyote = LEGS.coyoteTime
  #buffer = 0

  constructor({ x, y }: Point) {
    this.x = x
    this.y = y
  }

  step(seconds: number, { horizontal = 0, jumpPressed }: PlatformerInput): void {
    const velocity = this.#velocity
    this.#buffer = jumpPressed ? LEGS.jumpBuffer : this.#buffer - seconds
    this.jumped = this.#buffer > 0 && this.#coyote > 0
    if (this.jumped) {
      velocity.y = -Math.sqrt(2 * LEGS.gravity * LEGS.jumpHeight)
      this.#buffer = this.#coyote = 0
    }
    const most = LEGS.acceleration * seconds
    const change = Math.max(-most, Math.min(most, horizontal * LEGS.speed - velocity.x))
    velocity.x = this.#isStopped((velocity.x + change / 2) * seconds, 0) ? 0 : velocity.x + change
    velocity.y += LEGS.gravity * seconds
    const stopped = this.#isStopped(0, velocity.y * seconds)
    this.#coyote = stopped && velocity.y > 0 ? LEGS.coyoteTime : this.#coyote - seconds
    if (stopped) velocity.y = 0
  }

  #isStopped(x: number, y: number): boolean {
    this.#step.x = x
    this.#step.y = y
    return moveAndBackOut(isInRoomsWall, this, this.#step)
  }
}

function isInRoomsWall(column: number, row: number): boolean {
  return ROOM[row]?.[column] === "#"
}

/** They run from wall to wall, and jump once a second. The work is their jumps, and where they end. */
function running(size: number, make: (at: Point) => Walker): Runner {
  const random = new Random(7)
  const walkers = Array.from({ length: size }, () => make({ x: random.range(30, 160), y: 7 * TILE - 11 }))
  const input = { horizontal: 0, jumpPressed: false, jumpHeld: true }
  let [ticks, jumps] = [0, 0]
  return {
    step() {
      let phase = ticks++
      for (const walker of walkers) {
        phase += 7
        input.horizontal = phase % 200 < 100 ? 1 : -1
        input.jumpPressed = phase % 60 === 0
        walker.step(TICK, input)
        if (walker.jumped) jumps++
      }
    },
    work: () => jumps + Math.round(walkers.reduce((sum, { x }) => sum + x, 0)),
  }
}

export function ourWalkers(size: number): Runner {
  const space = new Space({ tiles: ROOM, tileSize: TILE })
  return running(size, (at) => new Platformer(space, { ...at, ...LEGS, width: 10, height: 22 }))
}

/** Keeps a state and goes back to it, as a client does when the server corrects it. */
export const rollback: Race = {
  job: "A `snapshot` and a `restore` of a `Platformer`",
  steps: 20_000,
  ours() {
    const walker = standing()
    const kept = walker.snapshot()
    return asking([walker], () => {
      walker.restore(walker.snapshot(kept))
      return walker.x
    })
  },
  peers: {
    "`Object.assign`"() {
      const state = standing().snapshot()
      const kept = { ...state }
      return asking([state], () => Object.assign(state, Object.assign(kept, state)).x)
    },
  },
  goal: 2,
}

function standing(): Platformer {
  return new Platformer(new Space({ tiles: ROOM, tileSize: TILE }), {
    x: 40.5,
    y: 101,
    width: 10,
    height: 22,
  })
}

export function platformers(size: number): Race {
  return {
    job: `A tick of ${count(size)} \`Platformer\``,
    steps: 30_000 / size,
    ours: () => ourWalkers(size),
    peers: { "a plain platformer": () => running(size, (at) => new PlainWalker(at)) },
    goal: 2,
  }
}
