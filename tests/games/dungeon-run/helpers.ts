import type { Point } from "@wickwork/space"
import { carefulBot } from "../../../examples/dungeon-run/bot/index.ts"
import type { ClassName } from "../../../examples/dungeon-run/content/classes.ts"
import type { EnemyKind } from "../../../examples/dungeon-run/content/enemies.ts"
import { TICK_RATE } from "../../../examples/dungeon-run/content/tuning.ts"
import type { UpgradeId } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import type { RunEvent } from "../../../examples/dungeon-run/rules/events.ts"
import type { Hero } from "../../../examples/dungeon-run/rules/hero.ts"
import { groundToScreen, type RunInput } from "../../../examples/dungeon-run/rules/input.ts"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { distance, spot } from "../../../examples/shared/combat/geometry.ts"

/** Where the hero starts in a yard. */
export const START: Point = { x: 4, y: 7.5 }
/** The keys that walk along the ground's x axis. */
export const EAST = groundToScreen({ x: 1, y: 0 })

/** The point that is `x` and `y` tiles from the start. */
export function at(x: number, y = 0): Point {
  return { x: START.x + x, y: START.y + y }
}

export function only<Type extends RunEvent["type"]>(
  events: RunEvent[],
  type: Type,
): (RunEvent & { type: Type })[] {
  return events.filter((event): event is RunEvent & { type: Type } => event.type === type)
}

/** The damage of each hit on one actor. */
export function hitsOn(events: RunEvent[], { id }: { id: number }): number[] {
  return only(events, "hit").flatMap(({ who, damage }) => (who.id === id ? [Number(damage.toFixed(6))] : []))
}

/** Lets the careful bot play until something holds, or the run is over. */
export function playUntil(run: Run, isDone: (run: Run) => boolean): RunEvent[] {
  const bot = carefulBot(run.setup.seed)
  const events: RunEvent[] = []
  while (!run.over && !isDone(run)) events.push(...run.tick(bot(run)))
  return events
}

/** A fight in a bare room to which no wave comes, with a hero who holds only the given upgrades. */
export class Yard {
  readonly run: Run
  readonly hero: Hero
  #blocks: Point[] = []

  constructor(className: ClassName, ...upgrades: UpgradeId[]) {
    this.run = new Run({ seed: 1, time: "day", className })
    this.hero = this.run.hero
    for (const { name } of this.hero.powers.held.active) this.hero.powers.lose(name)
    for (const id of upgrades) this.hero.powers.gain(id)
    this.reenter()
    this.run.tick({ aim: at(1) })
  }

  /** Begins a new fight, with a solid tile at each of the points. */
  reenter(...blocks: Point[]): this {
    this.#blocks = blocks
    const map = Array.from({ length: 15 }, (_, y) =>
      Array.from({ length: 15 }, (_, x) => this.#tile(x, y)).join(""),
    )
    this.run.enter({ ...this.run.room, map, obstacles: [], waves: [], entrance: START })
    return this
  }

  /** An enemy that fights. */
  enemy(kind: EnemyKind, place: Point, health = 100): Enemy {
    return this.run.arena.spawn(kind, place, { health, damage: 1 })
  }

  /** An enemy that only stands there. */
  dummy(place: Point, kind: EnemyKind = "skeleton", health = 100): Enemy {
    const enemy = this.enemy(kind, place, health)
    enemy.statuses.apply("recovering")
    return enemy
  }

  /** Holds one input for a time. */
  play(seconds: number, input: RunInput = {}): RunEvent[] {
    return Array.from({ length: Math.round(seconds * TICK_RATE) }).flatMap(() => this.run.tick(input))
  }

  /** Gives an input for one tick, and then waits. */
  tap(input: RunInput, wait = 0): RunEvent[] {
    return [...this.run.tick(input), ...this.play(wait)]
  }

  /** One attack at a target, and the time for it to land. */
  attack(target: Point): RunEvent[] {
    return this.tap({ aim: spot(target), attack: true }, 0.9)
  }

  /** The damage of one attack on a fresh dummy. */
  damage(): number {
    const dummy = this.dummy(at(1.5))
    return hitsOn(this.attack(dummy), dummy).reduce((sum, damage) => sum + damage, 0)
  }

  /** Tiles a second, measured there and back. */
  speed(): number {
    const from = spot(this.hero)
    this.play(0.25, { move: EAST })
    const speed = distance(from, this.hero) * 4
    this.play(0.25, { move: { x: -EAST.x, y: -EAST.y } })
    return speed
  }

  /** The health that an enemy's blow takes, after which the hero is left to recover. */
  suffer(damage: number, attacker?: Enemy): number {
    const { hero } = this
    const { dealt } = this.run.arena.strike(hero, { damage }, attacker, attacker ?? hero)
    this.play(0.7)
    return dealt
  }

  /** Ends the fight, which brings up the offer. */
  win(): RunEvent[] {
    this.dummy(at(6))
    for (const { health } of this.run.arena.enemies) health.add(-health.max)
    return this.play(1.1)
  }

  #tile(x: number, y: number): string {
    const isBlock = this.#blocks.some((block) => Math.floor(block.x) === x && Math.floor(block.y) === y)
    return isBlock || x % 14 === 0 || y % 14 === 0 ? "#" : "."
  }
}
