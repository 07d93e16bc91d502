import { Clock, plain, Random, type Saveable, type SaveForm } from "@wickwork/core"
import { PowerGrid } from "@wickwork/meters"
import { Night, type StalkerOptions, Stalkers } from "@wickwork/night"
import { type Defence, MAP, PLACES, type PlaceName } from "../content/building.ts"
import { MONSTER_NAMES, MONSTERS, type MonsterName } from "../content/monsters.ts"
import { DRAWS, HOURS, LOW_POWER, type NightPlan, RETREAT } from "../content/nights.ts"

export const TICK_RATE = 30

/** What the player does in one tick. */
export interface ShiftInput {
  /** The door's pad was pressed. */
  readonly leftDoor?: boolean
  readonly rightDoor?: boolean
  /** The light is being held on. */
  readonly light?: boolean
  readonly camera?: PlaceName | undefined
}

export type ShiftEvent =
  | { type: "leave" | "arrive" | "blocked" | "strike"; monster: MonsterName; place: PlaceName }
  | { type: "switch"; defence: Defence; on: boolean }
  | { type: "refused"; defence: Defence }
  | { type: "camera"; place: PlaceName }
  | { type: "hour"; hour: number }
  | { type: "lowPower" | "blackout" | "dawn" }

export type Outcome = "playing" | "won" | "lost"

/** One night in the office: the whole game, with no screen. */
export class Shift implements Saveable {
  readonly night: Night
  readonly power: PowerGrid<Defence, "low">
  readonly monsters: Stalkers<PlaceName, MonsterName>

  readonly #clock = new Clock()
  readonly #state = plain({ camera: "gallery" as PlaceName, outcome: "playing" as Outcome, lightHeld: false })
  #events: ShiftEvent[] = []

  constructor(plan: NightPlan, seed?: number) {
    this.night = new Night(this.#clock, HOURS)
    this.power = new PowerGrid(this.#clock, {
      consumers: DRAWS,
      blackout: plan.blackout,
      thresholds: { low: LOW_POWER },
    })
    this.monsters = new Stalkers(this.#clock, {
      map: MAP,
      stalkers: stalkersOf(plan),
      night: this.night,
      random: new Random(seed),
      isDefended: (place) => this.isDefended(place),
    })

    for (const type of ["leave", "arrive", "blocked", "strike"] as const) {
      this.monsters.on(type, (monster, place) => this.#events.push({ type, monster, place }))
    }
    this.monsters.on("strike", () => this.#end("lost"))
    this.power.on("switch", (defence, on) => this.#events.push({ type: "switch", defence, on }))
    this.power.on("below", () => this.#events.push({ type: "lowPower" }))
    this.power.on("blackout", () => this.#events.push({ type: "blackout" }))
    this.night.on("hour", (hour) => this.#events.push({ type: "hour", hour }))
    this.night.on("dawn", () => {
      this.#events.push({ type: "dawn" })
      this.#end("won")
    })
  }

  get outcome(): Outcome {
    return this.#state.outcome
  }

  /** The place that the monitor shows. */
  get camera(): PlaceName {
    return this.#state.camera
  }

  isDefended(place: PlaceName): boolean {
    const { defence } = PLACES[place]
    return defence !== undefined && this.power.isOn(defence)
  }

  /** Applies the input, plays one tick, and returns what happened. */
  tick(input: ShiftInput): ShiftEvent[] {
    if (this.outcome !== "playing") return []
    this.#events = []
    this.#apply(input)
    this.#clock.advance(1 / TICK_RATE)
    return this.#events
  }

  saveForm(): SaveForm {
    const { night, power, monsters } = this
    return { kind: "Shift", parts: { clock: this.#clock, state: this.#state, night, power, monsters } }
  }

  #apply({ leftDoor, rightDoor, light = false, camera }: ShiftInput): void {
    if (leftDoor) this.#toggle("leftDoor")
    if (rightDoor) this.#toggle("rightDoor")
    if (light !== this.#state.lightHeld) {
      this.#state.lightHeld = light
      if (light) this.#toggle("light")
      else this.power.switchOff("light")
    }
    if (camera && camera !== this.camera && !this.power.blackedOut) {
      this.#state.camera = camera
      this.#events.push({ type: "camera", place: camera })
    }
  }

  #toggle(defence: Defence): void {
    if (!this.power.toggle(defence)) this.#events.push({ type: "refused", defence })
  }

  #end(outcome: Outcome): void {
    this.#state.outcome = outcome
    this.#clock.setScale("over", 0)
  }
}

function stalkersOf({ levels, perHour }: NightPlan): Record<MonsterName, StalkerOptions<PlaceName>> {
  const rows = MONSTER_NAMES.map((name) => {
    const { start, places, attacksFrom, period, windUp } = MONSTERS[name]
    const aggression = levels[name]
    const rise = aggression > 0 ? perHour : 0
    return [name, { start, places, attacksFrom, period, windUp, aggression, perHour: rise, retreat: RETREAT }]
  })
  return Object.fromEntries(rows)
}
