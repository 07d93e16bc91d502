import type { Saveable, SaveForm } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import type { Enemy, Power } from "../../shared/combat/enemy.ts"
import { distance, spot } from "../../shared/combat/geometry.ts"
import type { Wave } from "../content/level.ts"
import { AMBUSH, REACH } from "../content/tuning.ts"
import type { Hero } from "./hero.ts"
import type { Seal } from "./map.ts"

export type SealState = "whole" | "ambush" | "broken"

/** `guards` are the ids of what is left of its ambush, and `rounds` the kinds that have yet to rise. */
interface Standing {
  state: SealState
  guards: number[]
  rounds?: string[][]
}

/** A level's seals. Touching one springs an ambush, and the death of all of that breaks it. */
export class Seals implements Saveable {
  readonly #hero: Hero
  readonly #seals: readonly Seal[]
  readonly #waves: readonly Wave[]
  readonly #power: Power
  #standings: Standing[]

  constructor(hero: Hero, seals: readonly Seal[], waves: readonly Wave[], power: Power) {
    this.#hero = hero
    this.#seals = seals
    this.#waves = waves
    this.#power = power
    this.#standings = seals.map(() => ({ state: "whole", guards: [] }))
  }

  get all(): (Point & { state: SealState })[] {
    return this.#standings.map(({ state }, index) => ({ ...spot(this.#seals[index] as Seal), state }))
  }

  /** How many are not yet broken. */
  get left(): number {
    return this.#standings.filter(({ state }) => state !== "broken").length
  }

  step(): void {
    this.#standings.forEach((standing, index) => {
      const seal = this.#seals[index] as Seal
      if (standing.state === "whole" && distance(seal, this.#hero) < REACH.touch) this.#spring(seal, standing)
      if (standing.guards.length <= AMBUSH.stragglers) this.#raiseRound(seal, standing)
      if (standing.state !== "ambush" || standing.guards.length > 0) return
      standing.state = "broken"
      this.#hero.emit({ type: "seal-broken", at: spot(seal), left: this.left })
    })
  }

  bury(enemy: Enemy): void {
    for (const standing of this.#standings) standing.guards = standing.guards.filter((id) => id !== enemy.id)
  }

  /** Makes whole those whose ambush has won. */
  mend(): void {
    this.#standings = this.#standings.map(({ state }) => ({
      state: state === "ambush" ? "whole" : state,
      guards: [],
    }))
  }

  saveForm(): SaveForm {
    return {
      kind: "Seals",
      state: { standings: this.#standings },
      accepts: ({ standings }) =>
        standings.length === this.#seals.length &&
        standings.every(
          ({ state, guards, rounds = [] }) =>
            ["whole", "ambush", "broken"].includes(state) && [guards, ...rounds].every(Array.isArray),
        ),
      restore: ({ standings }) => {
        this.#standings = standings
      },
    } satisfies SaveForm<{ standings: Standing[] }>
  }

  #spring(seal: Seal, standing: Standing): void {
    const sprung = this.#standings.filter(({ state }) => state !== "whole").length
    const kinds = Object.entries(this.#waves[sprung] ?? {}).flatMap(([kind, count]) =>
      Array<string>(count).fill(kind),
    )
    const count = Math.max(1, Math.ceil(kinds.length / AMBUSH.atOnce))
    standing.state = "ambush"
    standing.rounds = Array.from({ length: count }, (_, round) =>
      kinds.filter((_, index) => index % count === round),
    )
    this.#raiseRound(seal, standing)
  }

  #raiseRound(seal: Seal, standing: Standing): void {
    const kinds = standing.rounds?.shift()
    if (!kinds) return
    const { arena, emit } = this.#hero
    const spots = arena.random.shuffle(seal.ambushSpots)
    emit({ type: "ambush", at: spot(seal) })
    for (const [index, kind] of kinds.entries())
      standing.guards.push(arena.spawn(kind, spots[index % spots.length] as Point, this.#power).id)
  }
}
