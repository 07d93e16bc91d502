import { Clock, checkWhole, plain, type Saveable, type SaveForm } from "@wickwork/core"
import type { Box, Point, Space } from "@wickwork/space"
import type { Level } from "../content/level.ts"
import { CRUMBLE, EXIT_SIZE, TICK_RATE, TORCH } from "../content/tuning.ts"
import { buildSpace, centreOf, standingIn, touches } from "./building.ts"
import type { EscapeEvent, PlayerEvent } from "./events.ts"
import { CrumblingFloor, Door, type Pickup, pickupsOf } from "./fixtures.ts"
import { checkInput, IDLE, type PlayerInput } from "./input.ts"
import { type LevelMap, parseMap } from "./map.ts"
import { bodyIn, Player } from "./player.ts"
import { type Score, scoreOf } from "./score.ts"

/** Pixels between two footfalls, and between two rungs. */
const STRIDE = 72
const RUNG = 48

/** What is carried into a level. Two players share it. */
export interface Supplies {
  readonly spares: number
  readonly keys: number
  /** This level's key was taken on an earlier visit, and is not there again. */
  readonly keyTaken: boolean
}

export interface EscapeOptions extends Partial<Supplies> {
  readonly players?: 1 | 2
}

/** What a win comes to. It gives changes and not totals, since another tab may shop or win meanwhile. */
export interface Result {
  /** The level's id. */
  readonly level: string
  readonly seconds: number
  /** Coins picked up. The bonus is in the score. */
  readonly coins: number
  readonly score: Score
  readonly sparesUsed: number
  readonly keysUsed: number
  /** How many of the level's keys are gone from it, by this visit or an earlier one. */
  readonly keysTaken: number
}

export type Outcome = "playing" | "won" | "lost"

/** One try at one level, for one or two players: the whole game, with no screen. */
export class Escape implements Saveable {
  readonly level: Level
  readonly map: LevelMap
  readonly space: Space
  readonly players: readonly Player[]
  readonly doors: readonly Door[]
  readonly floors: readonly CrumblingFloor[]
  readonly exit: Box

  readonly #clock = new Clock()
  readonly #pickups: readonly Pickup[]
  readonly #state = plain({
    outcome: "playing" as Outcome,
    keys: 0,
    coins: 0,
    sparesUsed: 0,
    taken: [] as number[],
  })
  #events: EscapeEvent[] = []

  constructor(level: Level, { players = 1, spares = 0, keys = 0, keyTaken = false }: EscapeOptions = {}) {
    if (players !== 1 && players !== 2) throw new RangeError(`players must be 1 or 2, got ${players}`)
    checkWhole("spares", spares, 0)
    this.#state.keys = checkWhole("keys", keys, 0)
    this.level = level
    this.map = parseMap(level.map)
    this.space = buildSpace(this.map)
    this.exit = standingIn(this.map.exit, EXIT_SIZE)
    this.doors = this.map.doors.map((door) => new Door(this.space, door))
    this.floors = this.map.crumbles.map((tile) => new CrumblingFloor(this.#clock, this.space, tile))
    this.#pickups = pickupsOf(this.map)
    if (keyTaken) this.#state.taken = this.#pickups.filter(({ kind }) => kind === "key").map(({ id }) => id)
    this.players = Array.from({ length: players }, (_, index) => {
      const battery = { lasts: level.lasts, spares: Math.floor((spares + index) / players) }
      return new Player(index, this.#clock, bodyIn(this.space, this.map.start), battery)
    })

    for (const player of this.players) {
      player.battery.on("below", () => this.#report("lowBattery", player))
      player.battery.on("empty", () => this.#runOut(player))
    }
    for (const floor of this.floors) {
      const at = centreOf(floor.tile)
      floor.on("stage", (stage) => {
        if (stage === CRUMBLE.stages[0]) this.#events.push({ type: "creak", at })
      })
      floor.on("gone", () => this.#events.push({ type: "crumble", at }))
      floor.on("restored", () => this.#events.push({ type: "restored", at }))
    }
  }

  get outcome(): Outcome {
    return this.#state.outcome
  }

  /** Seconds played. */
  get seconds(): number {
    return this.#clock.now
  }

  /** Coins picked up in this try. */
  get coins(): number {
    return this.#state.coins
  }

  get keys(): number {
    return this.#state.keys
  }

  get spares(): number {
    return this.players.reduce((sum, { battery }) => sum + battery.spares, 0)
  }

  /** What is still there to pick up. */
  get pickups(): Pickup[] {
    return this.#pickups.filter(({ id }) => !this.#state.taken.includes(id))
  }

  /** There is none until the level is won. */
  get result(): Result | undefined {
    if (this.outcome !== "won") return undefined
    const { level, seconds, coins, players } = this
    const { sparesUsed, taken } = this.#state
    // A spare's charge scores nothing, or waiting for it to go in would pay.
    const charges = players.reduce((sum, { battery }) => sum + battery.value, -100 * sparesUsed)
    const score = scoreOf(level.par, seconds, Math.max(0, charges / players.length))
    const keysUsed = this.doors.filter(({ golden, isOpen }) => golden && isOpen).length
    const keysTaken = this.#pickups.filter(({ id, kind }) => kind === "key" && taken.includes(id)).length
    return { level: level.id, seconds, coins, score, sparesUsed, keysUsed, keysTaken }
  }

  /** Whether any torch's light falls on a point. */
  isLit(point: Point): boolean {
    return this.players.some(({ torch, beam }) => this.space.canSee(torch, point, beam))
  }

  /** Whether a player stands in the exit. The first one there keeps their torch, and may go back to help. */
  isOut(player: Player): boolean {
    return touches(player.body, this.exit)
  }

  /** The shut door that E would try now. Between two, it is the nearer. */
  doorInReach({ body }: Player): Door | undefined {
    const gap = (door: Door) => Math.abs(door.box.x - body.x)
    const near = this.doors.filter((door) => door.isInReachOf(body) && !door.isOpen)
    return near.sort((one, other) => gap(one) - gap(other))[0]
  }

  /** Plays one tick, and returns what happened. A player with no input stands still. */
  tick(inputs: readonly (PlayerInput | undefined)[]): EscapeEvent[] {
    const inputOf = ({ index }: Player) => inputs[index] ?? IDLE
    for (const player of this.players) checkInput(inputOf(player))
    if (this.outcome !== "playing") return []
    this.#events = []
    for (const player of this.players) {
      this.#move(player, inputOf(player))
      this.#pickUp(player)
    }
    // Doors open after everyone has moved, so that `Player.move` alone predicts a tick's movement.
    for (const player of this.players) if (inputOf(player).use) this.#tryDoor(player)
    this.#wearFloors()
    this.#clock.advance(1 / TICK_RATE)
    if (this.players.every((player) => this.isOut(player))) this.#end("won")
    else if (this.players.every((player) => player.dark)) this.#end("lost")
    return this.#events
  }

  saveForm(): SaveForm {
    const { level, space, players, floors } = this
    return {
      kind: "Escape",
      state: { level: level.id },
      accepts: (saved) => saved.level === level.id,
      parts: { clock: this.#clock, tally: this.#state, space, players, floors },
    } satisfies SaveForm<{ level: string }>
  }

  #move(player: Player, input: PlayerInput): void {
    const { body } = player
    const { x, y } = body
    const wasOut = this.isOut(player)
    player.move(input)
    if (body.jumped) this.#report("jump", player)
    if (body.landed) this.#report("land", player)
    else if (body.grounded && passesMark(x, body.x, STRIDE)) this.#report("step", player)
    else if (body.climbing && passesMark(y, body.y, RUNG)) this.#report("rung", player)
    if (this.isOut(player) !== wasOut) this.#report(wasOut ? "backIn" : "out", player)
  }

  #pickUp(player: Player): void {
    for (const { id, kind, box } of this.#pickups) {
      if (!touches(player.body, box) || this.#state.taken.includes(id)) continue
      this.#state.taken.push(id)
      if (kind === "coin") this.#state.coins++
      else if (kind === "key") this.#state.keys++
      else player.battery.add(TORCH.refill)
      this.#report(kind, player, box)
    }
  }

  #tryDoor(player: Player): void {
    const door = this.doorInReach(player)
    if (!door) return
    if (door.golden && this.keys === 0) {
      this.#report("locked", player, door.box)
      return
    }
    if (door.golden) this.#state.keys--
    door.open()
    this.#report(door.golden ? "goldenDoor" : "door", player, door.box)
  }

  #wearFloors(): void {
    const bodies = this.players.map(({ body }) => body)
    for (const floor of this.floors) {
      for (const body of bodies) if (body.standsOn(floor.tile.column, floor.tile.row)) floor.touch()
      floor.keepClearOf(bodies)
    }
  }

  /** Puts in the player's own spare, or else one of the other's. */
  #runOut(player: Player): void {
    const holder = [player, ...this.players].find(({ battery }) => battery.spares > 0)
    if (holder) {
      holder.battery.spares--
      player.battery.spares++
      player.battery.swap()
      this.#state.sparesUsed++
    }
    this.#report(holder ? "spare" : "dark", player)
  }

  #report(type: PlayerEvent["type"], player: Player, { x, y }: Point = player.feet): void {
    this.#events.push({ type, player: player.index, at: { x, y } })
  }

  #end(outcome: "won" | "lost"): void {
    this.#state.outcome = outcome
    this.#events.push({ type: outcome })
  }
}

function passesMark(from: number, to: number, spacing: number): boolean {
  return Math.floor(from / spacing) !== Math.floor(to / spacing)
}
