import {
  Clock,
  load,
  lookUp,
  Random,
  type Saveable,
  type SaveForm,
  type Snapshot,
  save,
  type Timer,
} from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Arena } from "../../shared/combat/arena.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { ahead, distance, spot } from "../../shared/combat/geometry.ts"
import { CLASSES, type ClassName } from "../content/classes.ts"
import { ENEMIES } from "../content/enemies.ts"
import { ROOMS, SPAWN_GAP, STRAGGLERS } from "../content/rooms.ts"
import { BREATHER, HEART, PICKUP_REACH, TICK_RATE, TIMES, type TimeOfDay } from "../content/tuning.ts"
import type { UpgradeId } from "../content/upgrades/index.ts"
import type { RunEvent } from "./events.ts"
import { Hero } from "./hero.ts"
import type { Choice, RunInput } from "./input.ts"
import { drawOffers, drawPart, drawSpells, type Loot, type Pickup } from "./loot.ts"
import { generateRoom, openTiles, type Room } from "./room.ts"
import { previewSwap, type Swap } from "./weapon.ts"

export interface RunSetup {
  seed: number
  time: TimeOfDay
  className: ClassName
}

/** A run as plain JSON data. */
export interface SavedRun {
  setup: RunSetup
  snapshot: Snapshot
}

/**
 * A room goes from "fight" through a short "cleared" and the "offer" of upgrades to "explore", in which the gate
 * is open and touching a part brings up "swap". Time stands still in "offer" and "swap", and once it is over.
 */
export const PHASES = ["fight", "cleared", "offer", "explore", "swap", "won", "lost"] as const
export type Phase = (typeof PHASES)[number]

interface RunState {
  phase: Phase
  room: Room
  wave: number
  kills: number
  offers: UpgradeId[]
  pickups: Pickup[]
}

const GATE_REACH = 0.9

/** One run through the dungeon: the whole game, with one input a tick in and events out. */
export class Run implements Saveable {
  readonly setup: RunSetup
  readonly clock = new Clock()
  /** Runs only in a fight. Cooldowns, buffs, mana and regeneration are on it. */
  readonly combat = this.clock.child()
  readonly random: Random
  readonly arena: Arena
  readonly hero: Hero
  readonly #breather: Timer = this.clock.timer(() => this.#reward())
  #state: RunState
  #events: RunEvent[] = []

  constructor({ seed, time, className }: RunSetup) {
    const role = lookUp("class", CLASSES, className)
    lookUp("time of day", TIMES, time)
    const emit = (event: RunEvent) => void this.#events.push(event)
    this.setup = { seed, time, className }
    this.random = new Random(seed)
    const room = this.#generate(1)
    this.arena = new Arena({ clock: this.clock, random: this.random, map: room.map, bestiary: ENEMIES, emit })
    this.hero = new Hero(this.arena, this.combat, role, emit)
    for (const spell of drawSpells(this.random, role.spells ?? 0)) this.hero.powers.gain(spell)
    this.#state = { phase: "fight", room, wave: 0, kills: 0, offers: [], pickups: [] }
    this.enter(this.room)
    this.#events = []
  }

  /** Goes on from what {@link toSaved} gave. It throws if the data is damaged. */
  static resume({ setup, snapshot }: SavedRun): Run {
    const run = new Run(setup)
    load(run, snapshot)
    return run
  }

  get phase(): Phase {
    return this.#state.phase
  }

  get over(): boolean {
    return this.phase === "won" || this.phase === "lost"
  }

  get room(): Room {
    return this.#state.room
  }

  /** How many of the room's waves have come. */
  get wave(): number {
    return this.#state.wave
  }

  get kills(): number {
    return this.#state.kills
  }

  /** Seconds played, without those spent choosing. */
  get seconds(): number {
    return this.clock.now
  }

  get gateOpen(): boolean {
    return this.phase === "explore" || this.phase === "swap"
  }

  get boss(): Enemy | undefined {
    return this.arena.enemies.find((enemy) => enemy.row.boss)
  }

  get pickups(): readonly Pickup[] {
    return this.#state.pickups
  }

  /** The upgrades to choose from, in the phase "offer". */
  get offers(): readonly UpgradeId[] {
    return this.#state.offers
  }

  /** What the swap screen shows, in the phase "swap". It is worked out at each read. */
  get swap(): Swap | undefined {
    const pickup = this.phase === "swap" ? this.#touchedPart() : undefined
    return pickup && previewSwap(this.hero, pickup.part)
  }

  /** Whether taking this offer means giving up the spell in one of `hero.powers.spellSlots`. */
  mustReplace(id: UpgradeId): boolean {
    return this.hero.powers.mustReplace(id)
  }

  /** Plays a sixtieth of a second, and returns what happened in it. */
  tick(input: RunInput = {}): RunEvent[] {
    if (this.phase === "offer" || this.phase === "swap") {
      if (input.choice) this.#choose(input.choice)
    } else if (!this.over) this.#play(input)
    const events = this.#events
    this.#events = []
    return events
  }

  /** Puts the hero at the entrance of a room, whose first wave comes with the next tick. */
  enter(room: Room): void {
    Object.assign(this.#state, { phase: "fight", room, wave: 0, offers: [], pickups: [] })
    this.arena.clear()
    this.arena.terrain.lay(room.map)
    Object.assign(this.hero, room.entrance, { travel: undefined })
    this.#breather.cancel()
    this.combat.clearScale("peace")
    this.#events.push({ type: "room", number: room.number })
  }

  toSaved(): SavedRun {
    return { setup: { ...this.setup }, snapshot: save(this) }
  }

  saveForm(): SaveForm {
    const { clock, combat, random, arena, hero } = this
    return {
      kind: "DungeonRun",
      state: this.#state,
      parts: { clock, combat, random, arena, hero, breather: this.#breather },
      accepts: ({ phase, room }) =>
        PHASES.includes(phase) &&
        ROOMS[room.number - 1] !== undefined &&
        room.map.every((row) => /^[#.]+$/.test(row)),
      restore: (saved) => {
        this.#state = saved
        arena.terrain.lay(saved.room.map)
        this.#events = []
      },
    } satisfies SaveForm<RunState>
  }

  /** Each room has a generator of its own, so a seed gives the same dungeon however it is played. */
  #generate(number: number): Room {
    return generateRoom(new Random(`${this.setup.seed} room ${number}`), number, this.setup.time)
  }

  #play(input: RunInput): void {
    const { hero, arena } = this
    hero.control(input)
    this.clock.advance(1 / TICK_RATE)
    const fallen = arena.step(1 / TICK_RATE)
    for (const enemy of fallen) this.#plunder(enemy)
    if (hero.dead && this.phase === "fight") return void this.#end("lost")

    if (this.pickups.length > 0) this.#collect()
    if (this.phase === "fight") this.#direct(fallen.at(-1))
    else if (this.phase === "explore" && distance(hero, this.room.gate) < GATE_REACH) {
      this.enter(this.#generate(this.room.number + 1))
    }
  }

  /** Sends in each wave as the last thins out, and ends the fight. */
  #direct(lastFallen: Enemy | undefined): void {
    const { arena, hero, room } = this
    const kinds = room.waves[this.wave]
    if (kinds && arena.enemies.length <= STRAGGLERS) {
      this.#events.push({ type: "wave", number: ++this.#state.wave, of: room.waves.length })
      const tiles = this.random.shuffle(
        openTiles(room.map).filter((tile) => distance(tile, hero) >= SPAWN_GAP),
      )
      for (const [index, kind] of kinds.entries()) {
        arena.spawn(kind, room.boss ? arena.centre : (tiles[index] as Point), room.power)
      }
    } else if (lastFallen && arena.enemies.length === 0) this.#clear(lastFallen)
  }

  #plunder(enemy: Enemy): void {
    this.#state.kills++
    if (enemy.row.boss) {
      for (const { health } of this.arena.enemies) health.add(-health.max)
      for (let index = 0; index < HEART.fromBoss; index++) {
        const angle = (index * Math.PI * 2) / HEART.fromBoss
        this.#drop({ kind: "heart" }, this.arena.landing(enemy, ahead(enemy, angle, 1.3)))
      }
    } else if (this.random.chance(HEART.chance)) this.#drop({ kind: "heart" }, enemy)
  }

  #clear(last: Point): void {
    const { arena, hero, room } = this
    this.#state.phase = "cleared"
    this.combat.setScale("peace", 0)
    arena.disarm("enemy")
    this.#events.push({ type: "cleared" })
    for (const hooks of hero.powers.hooks) hooks.cleared?.()
    this.#breather.start(BREATHER)
    if (room.number === ROOMS.length) return

    const { rarities } = TIMES[this.setup.time]
    const part = drawPart(this.random, hero.role.slots, room.boss ? { ...rarities, common: 0 } : rarities)
    // At the gate, the hero would leave the room in reaching for it.
    this.#drop({ kind: "part", part }, distance(last, room.gate) < 2 ? arena.centre : last)
  }

  #reward(): void {
    if (this.room.number === ROOMS.length) return void this.#end("won")
    this.#state.offers = drawOffers(this.random, this.hero)
    this.#state.phase = "offer"
    this.#events.push({ type: "offer" })
  }

  #end(phase: "won" | "lost"): void {
    this.#state.phase = phase
    this.#events.push({ type: phase })
  }

  #drop(loot: Loot, at: Point): void {
    this.#state.pickups.push({ id: this.arena.nextId(), x: at.x, y: at.y, underfoot: false, ...loot })
    this.#events.push({ type: "drop", kind: loot.kind, at: spot(at) })
  }

  #collect(): void {
    const { hero } = this
    for (const pickup of this.pickups) {
      if (distance(hero, pickup) > PICKUP_REACH) pickup.underfoot = false
      else if (pickup.kind === "heart" && hero.health.fraction < 1) {
        this.#state.pickups = this.pickups.filter((other) => other !== pickup)
        this.#events.push({ type: "pickup", kind: "heart", at: spot(pickup) })
        hero.heal(HEART.heals)
      }
    }
    const touched = this.phase === "explore" && this.#touchedPart()
    if (!touched) return
    this.#state.phase = "swap"
    this.#events.push({ type: "pickup", kind: "part", at: spot(touched) })
  }

  #touchedPart(): (Pickup & { kind: "part" }) | undefined {
    return this.pickups.find(
      (pickup): pickup is Pickup & { kind: "part" } =>
        pickup.kind === "part" && !pickup.underfoot && distance(this.hero, pickup) <= PICKUP_REACH,
    )
  }

  #choose(choice: Choice): void {
    if (this.phase === "offer") {
      const id = choice.type === "upgrade" && this.offers[choice.index]
      if (id ? !this.hero.powers.gain(id, choice.replace) : choice.type !== "decline") return
      this.#state.offers = []
      this.#events.push({ type: "gate-open" })
    } else {
      const pickup = this.#touchedPart()
      if (choice.type === "upgrade") return
      if (pickup) pickup.underfoot = true
      if (pickup && choice.type === "swap") {
        this.#events.push({ type: "swap", part: pickup.part })
        pickup.part = this.hero.fit(pickup.part)
      }
    }
    this.#state.phase = "explore"
  }
}
