import {
  Clock,
  load,
  Random,
  type Saveable,
  type SaveForm,
  type Snapshot,
  save,
  type Timer,
} from "@wickwork/core"
import type { Point } from "@wickwork/space"
import type { Pose } from "../../shared/combat/actor.ts"
import { Arena } from "../../shared/combat/arena.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { distance, spot } from "../../shared/combat/geometry.ts"
import { BESTIARY, bestiaryOf, isBlackBy } from "../content/bestiary.ts"
import type { Monster } from "../content/enemies.ts"
import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import { SHOT_LOOKS } from "../content/looks.ts"
import { powerOf, REACH, TICK_RATE } from "../content/tuning.ts"
import { creditHits } from "./credit.ts"
import type { Emit, MissionEvent } from "./events.ts"
import { Explored } from "./explored.ts"
import { Garrison } from "./garrison.ts"
import type { Gear } from "./gear.ts"
import { cellUnder, isInView, lairOf, mapOf, onOneTile, sufferGround, terrainOf } from "./ground.ts"
import { Hero } from "./hero.ts"
import type { MissionInput } from "./input.ts"
import { blocksWalking, type LevelMap } from "./map.ts"
import { Seals } from "./seals.ts"
import { Stairs } from "./stairs.ts"

export interface MissionSetup {
  /** From 1. */
  level: number
  seed: number
  gear: Gear
}

/** A level in play, as plain JSON data. */
export interface SavedMission {
  setup: MissionSetup
  snapshot: Snapshot
}

/** The hero breaks the "seals", goes through the open "gate", fights the "boss", and walks to the "exit". */
export const GOALS = ["seals", "gate", "boss", "exit", "won"] as const
export type Goal = (typeof GOALS)[number]

interface MissionState {
  goal: Goal
  checkpoint: Point
  /** The boss's present form, or "" with none left. One that has fallen stays dead if the hero dies. */
  form: string
  kills: number
  deaths: number
}

const BETWEEN_FORMS = 2

/** One level: the whole game, with one input a tick in and events out. Time stops while he is dead, or has won. */
export class Mission implements Saveable {
  readonly setup: MissionSetup
  readonly level: Level
  readonly map: LevelMap
  readonly clock = new Clock()
  readonly arena: Arena
  readonly hero: Hero
  readonly seals: Seals
  readonly explored: Explored
  readonly #garrison: Garrison
  readonly #nextForm: Timer = this.clock.timer(() => this.#raiseBoss())
  readonly #stairs: Stairs
  readonly #isInLair: (point: Point) => boolean
  #state: MissionState
  #events: MissionEvent[] = []

  /** `level` puts a map of your own in the place of the numbered one. */
  constructor(setup: MissionSetup, level: Level | undefined = LEVELS[setup.level - 1]) {
    if (!level) throw new RangeError(`There is no level ${setup.level}`)
    const map = mapOf(level)
    const power = powerOf(setup.level)
    this.setup = structuredClone(setup)
    this.level = level
    this.map = map
    this.arena = new Arena({
      clock: this.clock,
      random: new Random(`${setup.seed} ${level.id}`),
      map: terrainOf(map, false),
      centre: { x: map.arena.column + map.arena.columns / 2, y: map.arena.row + map.arena.rows / 2 },
      bestiary: bestiaryOf(level),
      looks: SHOT_LOOKS,
      emit: this.#emit,
    })
    this.hero = new Hero(this.arena, map.start, setup.gear, this.#emit)
    this.seals = new Seals(this.hero, map.seals, level.ambushes, power)
    this.#stairs = new Stairs(this.hero, map.stairs)
    this.explored = new Explored(map)
    this.#garrison = new Garrison(this.arena, map, power)
    this.#isInLair = lairOf(map)
    this.#state = { goal: "seals", checkpoint: spot(map.start), form: level.boss ?? "", kills: 0, deaths: 0 }
    this.explored.lookRound(this.hero)
    this.#garrison.muster()
    this.#events = []
  }

  /** Goes on from what {@link toSaved} gave. It throws if the data is damaged, or the level has changed under it. */
  static resume({ setup, snapshot }: SavedMission): Mission {
    const mission = new Mission(setup)
    load(mission, snapshot)
    const cell = cellUnder(mission.map, mission.hero)
    if (cell !== "gate" && blocksWalking(cell)) throw new RangeError(`The saved hero's tile is now "${cell}"`)
    return mission
  }

  get goal(): Goal {
    return this.#state.goal
  }

  get phase(): "play" | "dead" | "won" {
    if (this.goal === "won") return "won"
    return this.hero.dead ? "dead" : "play"
  }

  get gateOpen(): boolean {
    return this.goal !== "seals" && this.goal !== "boss"
  }

  /** Whether the boss has turned the level black. */
  get blackened(): boolean {
    return isBlackBy(this.level, this.#state.form)
  }

  /** Where he comes back after a death: the start, or one of `map.checkpoints`. */
  get checkpoint(): Point {
    return this.#state.checkpoint
  }

  get kills(): number {
    return this.#state.kills
  }

  get deaths(): number {
    return this.#state.deaths
  }

  get seconds(): number {
    return this.clock.now
  }

  get boss(): Enemy | undefined {
    return this.arena.enemies.find((enemy) => enemy.row.boss)
  }

  /** Those that he has yet to find. */
  get shards(): (Point & { id: string })[] {
    const found = this.hero.growth.totals.shards
    return this.map.shards
      .map(({ x, y }, index) => ({ x, y, id: shardId(this.level, index) }))
      .filter(({ id }) => !found.includes(id))
  }

  /** For the minimap: those on screen that no wall hides from him. */
  get enemiesInView(): Enemy[] {
    const { hero, arena } = this
    return arena.enemies.filter((enemy) => isInView(hero, enemy) && arena.terrain.sight.canSee(hero, enemy))
  }

  /** Plays a sixtieth of a second, and returns what happened in it. */
  tick(input: MissionInput = {}): MissionEvent[] {
    if (this.phase === "play") this.#play(input)
    else if (this.phase === "dead" && input.retry) this.#respawn()
    const events = this.#events
    this.#events = []
    return events
  }

  toSaved(): SavedMission {
    return { setup: structuredClone(this.setup), snapshot: save(this) }
  }

  saveForm(): SaveForm {
    const { clock, arena, hero, seals, explored } = this
    const { random } = arena
    return {
      kind: "Mission",
      state: this.#state,
      parts: {
        clock,
        random,
        arena,
        hero,
        seals,
        explored,
        garrison: this.#garrison,
        nextForm: this.#nextForm,
        climb: this.#stairs,
      },
      accepts: ({ goal, form, checkpoint }) =>
        GOALS.includes(goal) &&
        (form === "" || form in BESTIARY) &&
        cellUnder(this.map, checkpoint) === "floor",
      restore: (saved) => {
        this.#state = saved
        this.#events = []
        arena.terrain.lay(terrainOf(this.map, this.gateOpen))
      },
    } satisfies SaveForm<MissionState>
  }

  readonly #emit: Emit = (event) => void this.#events.push(event)

  #play(input: MissionInput): void {
    const { hero, arena, map } = this
    const [from, lastHeading] = [spot(hero), hero.heading]
    hero.control(input)
    this.clock.advance(1 / TICK_RATE)
    const fallen = arena.step(1 / TICK_RATE)
    hero.mines.step()
    hero.images.step()
    sufferGround(map, hero)
    for (const enemy of arena.enemies) if (enemy.alert && !enemy.row.flies) sufferGround(map, enemy)

    const killer = creditHits(hero, this.#events)
    for (const enemy of fallen) this.#bury(enemy)
    if (hero.dead) {
      this.#state.deaths++
      return void this.#emit({ type: "died", by: killer, at: spot(hero) })
    }
    if (this.#stairs.step(lastHeading)) this.#garrison.muster()
    if (!onOneTile(from, hero)) this.#enterTile(from)
    this.seals.step()
    this.#pursueGoal()
  }

  #bury(enemy: Enemy): void {
    const { hero } = this
    const { worth, boss, becomes = "" } = enemy.row as Monster
    this.#state.kills++
    this.#garrison.bury(enemy)
    this.seals.bury(enemy)
    hero.growth.earn(worth)
    if (cellUnder(this.map, enemy) === "floor") hero.mines.plunder(enemy)
    if (!boss) return

    hero.growth.defeat(enemy.kind)
    hero.cleanse()
    this.arena.disarm("enemy")
    for (const { health } of this.arena.enemies) health.add(-health.max)
    this.#state.form = becomes
    this.#curse()
    if (BESTIARY[becomes]?.blackens) this.#emit({ type: "blacken" })
    if (becomes) this.#nextForm.start(BETWEEN_FORMS)
  }

  #enterTile(from: Point): void {
    const { hero, map } = this
    if (cellUnder(map, hero) === "secret" && cellUnder(map, from) !== "secret")
      this.#emit({ type: "secret", at: spot(hero) })
    this.explored.lookRound(hero)

    const checkpoint = map.checkpoints.find(
      (at) => distance(at, hero) < REACH.checkpoint && this.arena.terrain.sight.canSee(at, hero),
    )
    if (checkpoint && distance(checkpoint, this.checkpoint) > 0) {
      this.#state.checkpoint = spot(checkpoint)
      hero.health.value = hero.health.max
      this.#emit({ type: "checkpoint", at: spot(checkpoint) })
    }
    for (const shard of this.shards) {
      if (distance(shard, hero) > REACH.shard) continue
      hero.growth.addShard(shard.id)
      hero.health.value = hero.health.max
      this.#emit({ type: "shard", at: spot(shard) })
    }
  }

  #pursueGoal(): void {
    const { hero, map, goal } = this
    if (goal === "seals" && this.seals.left === 0) this.#setGoal("gate")
    else if ((goal === "gate" || goal === "boss") && this.#state.form === "") {
      this.#setGoal("exit")
      this.#emit({ type: "exit-open", at: spot(map.exit) })
    } else if (goal === "gate" && this.#isInLair(hero)) this.#shutIn()
    else if (goal === "exit" && distance(hero, map.exit) < REACH.touch) {
      this.#setGoal("won")
      this.#emit({ type: "won" })
    }
  }

  #setGoal(goal: Goal): void {
    const wasOpen = this.gateOpen
    this.#state.goal = goal
    if (this.gateOpen === wasOpen) return
    this.arena.terrain.lay(terrainOf(this.map, this.gateOpen))
    this.#emit({ type: "gate", open: this.gateOpen })
  }

  #shutIn(): void {
    const { hero, map } = this
    const [nearest] = map.checkpoints.toSorted((a, b) => distance(a, hero) - distance(b, hero))
    this.#state.checkpoint = spot(nearest ?? this.checkpoint)
    hero.images.clear()
    this.arena.clear()
    this.#garrison.standDown()
    this.#setGoal("boss")
    this.#raiseBoss()
  }

  #raiseBoss(): void {
    const boss = this.arena.spawn(
      this.#state.form,
      this.map.boss ?? this.arena.centre,
      powerOf(this.setup.level),
    )
    this.#emit({ type: "boss", kind: boss.kind, name: boss.row.name, at: spot(boss) })
    this.#curse()
  }

  #curse(): void {
    const curse = BESTIARY[this.#state.form]?.curse
    if (curse) this.hero.statuses.apply(curse)
  }

  /** He keeps all that he has gained and killed. Whatever was fighting him starts afresh. */
  #respawn(): void {
    for (const enemy of this.arena.enemies) if (enemy.dead) this.#bury(enemy)
    this.arena.clear()
    this.#garrison.standDown()
    this.seals.mend()
    this.#nextForm.cancel()
    if (this.goal === "boss") this.#setGoal("gate")
    this.hero.revive(this.checkpoint)
    this.#garrison.muster()
    this.#emit({ type: "respawn", at: spot(this.hero) })
  }
}

export function shardId(level: Level, index: number): string {
  return `${level.id} ${index}`
}

/** The animation that suits what an enemy is doing. */
export function poseOf(enemy: Enemy): Pose | "spawn" {
  return enemy.statuses.has("arriving") && !enemy.dead ? "spawn" : enemy.pose
}
