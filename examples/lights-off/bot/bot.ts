import type { Platformer, Space, TilePosition } from "@wickwork/space"
import type { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import { IDLE, type PlayerInput } from "../rules/input.ts"
import { bodyIn, type Player } from "../rules/player.ts"
import { Chart, openedSpace } from "./chart.ts"
import { type Attempt, attempt, manoeuvresFrom, steer } from "./manoeuvres.ts"
import { spotOf } from "./spots.ts"

/** Gives one player's input for the next tick. It only looks at the game. */
export interface Bot {
  next(): PlayerInput
}

/** What a bot knows of the building, for one set of open golden doors. */
interface Bearings {
  readonly unlocked: number
  readonly space: Space
  /** Tries moves out, in that space. */
  readonly standIn: Platformer
  readonly ticksLeft: (spot: TilePosition) => number
}

/** Takes the shortest way to the exit, or to another goal, from wherever the player is. It uses no key. */
export class Runner implements Bot {
  readonly #game: Escape
  readonly #player: Player
  readonly #goal: TilePosition
  #bearings: Bearings | undefined
  #plan: Attempt["steps"][number][] = []

  constructor(game: Escape, index = 0, goal: TilePosition = game.map.exit) {
    const player = game.players[index]
    if (!player) throw new RangeError(`There is no player ${index}`)
    this.#game = game
    this.#player = player
    this.#goal = goal
  }

  next(): PlayerInput {
    const use = this.#game.doorInReach(this.#player)?.golden === false
    return { ...this.#movement(), use }
  }

  #movement(): PlayerInput {
    const { body } = this.#player
    const spot = spotOf(body)
    const [due] = this.#plan
    const onCourse = due !== undefined && Math.hypot(due.x - body.x, due.y - body.y) < 0.01
    // In mid-air there is nothing better to do than see the plan through.
    if (spot && !onCourse) this.#plan = [...(this.#bestFrom(spot)?.steps ?? [])]
    const step = this.#plan.shift()
    if (step) return step.input
    // With no way on, it waits in the middle of its tile for a floor to come back, or to fall.
    return spot ? { move: steer(body, spot.column) } : IDLE
  }

  #bestFrom(spot: TilePosition): Attempt | undefined {
    const { space, standIn, ticksLeft } = this.#takeBearings()
    const now = this.#player.body.snapshot()
    const total = ({ cost, to }: Attempt) => cost + ticksLeft(to)
    let best: Attempt | undefined
    for (const manoeuvre of manoeuvresFrom(space, spot)) {
      standIn.restore(now)
      const tried = attempt(standIn, spot, manoeuvre)
      if (tried && ticksLeft(tried.to) < ticksLeft(spot) && (!best || total(tried) < total(best)))
        best = tried
    }
    return best
  }

  #takeBearings(): Bearings {
    const { map, doors, floors } = this.#game
    const unlocked = doors.filter((door) => door.golden && door.isOpen).map(({ tile }) => tile)
    if (this.#bearings?.unlocked !== unlocked.length) {
      const space = openedSpace(map, unlocked)
      const ticksLeft = Chart.of(map, unlocked).ticksTo(this.#goal)
      this.#bearings = { unlocked: unlocked.length, space, standIn: bodyIn(space, map.start), ticksLeft }
    }
    for (const { tile, solid } of floors) this.#bearings.space.setTileOpen(tile.column, tile.row, !solid)
    return this.#bearings
  }
}

/** Too scared to open a door, it paces to and fro until the light goes out. */
export class Ditherer implements Bot {
  readonly #game: Escape

  constructor(game: Escape) {
    this.#game = game
  }

  next(): PlayerInput {
    return { move: Math.floor(this.#game.seconds * 2) % 2 === 0 ? 1 : -1 }
  }
}

/** Plays until the level is won or lost, with a bot for each player, and returns all that happened. */
export function playOut(game: Escape, bots: readonly Bot[]): EscapeEvent[] {
  const events: EscapeEvent[] = []
  while (game.outcome === "playing") events.push(...game.tick(bots.map((bot) => bot.next())))
  return events
}
