import { Random } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Eyes, type Reflexes } from "../../shared/combat/bot/eyes.ts"
import { Feet, STILL } from "../../shared/combat/bot/feet.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { angleTo, distance, stepOf } from "../../shared/combat/geometry.ts"
import { DASH, TICK_RATE } from "../content/tuning.ts"
import { cellUnder, onOneTile } from "../rules/ground.ts"
import type { MissionInput } from "../rules/input.ts"
import { isHazard } from "../rules/map.ts"
import type { Mission } from "../rules/mission.ts"
import { type Errand, nextStop } from "./route.ts"
import { chooseGun } from "./tastes.ts"

/** Looks at a mission, and gives the input for its next tick. It serves one mission. */
export type Bot = (mission: Mission) => MissionInput

/** It changes its mind ten times a second, and holds the same keys in between. */
const TICKS_A_THOUGHT = 6
/** How far its aim strays, in radians. */
const SHAKE = 0.15
/** It fights what it sees within `notice`, and shoots from between the other two. */
const KEEP = { notice: 8.5, least: 3, most: 6 }
/** It goes out of its way by this many steps for a shard, a dropped mine or a checkpoint. */
const DETOUR = 14
/** Under `least` faith it holds its fire, until it has `enough`. */
const FAITH = { least: DASH.cost, enough: 60 }
/** No level takes this long, unless a bot is stuck. */
const MOST_SECONDS = 20 * 60

/** A fair player: it dodges what it has had time to notice, and now and then is looking elsewhere. */
export function carefulBot(seed: number, reflexes: Reflexes = { reaction: [0.2, 0.32], lapses: 0.15 }): Bot {
  const player = new Player(new Random(`bot ${seed}`), reflexes)
  return (mission) => player.play(mission)
}

/** Plays until the level is won, going back to the checkpoint after each death. */
export function playMission(mission: Mission, bot: Bot): Mission {
  for (let tick = 0; tick < MOST_SECONDS * TICK_RATE && mission.phase !== "won"; tick++)
    mission.tick(bot(mission))
  return mission
}

class Player {
  readonly #random: Random
  readonly #eyes: Eyes
  /** The checkpoints that it has been to, by their x and y. */
  readonly #visited = new Set<string>()
  #feet: Feet | undefined
  #held: MissionInput = {}
  #ticks = 0
  #resting = false
  #plan: { stop: Point | undefined; madeAt: Point } | undefined

  constructor(random: Random, reflexes: Reflexes) {
    this.#random = random
    this.#eyes = new Eyes(random, reflexes)
  }

  play(mission: Mission): MissionInput {
    if (mission.phase === "dead") {
      this.#held = {}
      return { retry: true }
    }
    if (this.#ticks++ % TICKS_A_THOUGHT !== 0) return this.#held
    const { map } = mission.arena.terrain
    if (this.#feet?.map !== map) this.#feet = new Feet(mission.hero, map)
    const input = this.#think(mission, this.#feet)
    this.#held = { move: input.move, strike: input.strike, shoot: input.shoot }
    return input
  }

  #think(mission: Mission, feet: Feet): MissionInput {
    const { hero, arena } = mission
    const sees = (enemy: Enemy) => arena.terrain.sight.canSee(hero, enemy)
    const target = arena.nearestEnemy(hero, KEEP.notice, sees) ?? mission.boss
    const wish = target ? this.#stance(mission, feet, target) : this.#wander(mission, feet)
    const { way, dash } = feet.step(wish, this.#eyes.look(arena))
    const steps = { move: way, dash: dash && !hero.dash.blockedBy && isSafeToDash(mission, way) }
    if (!target || !sees(target)) return steps

    this.#resting = hero.faith.value < (this.#resting ? FAITH.enough : FAITH.least)
    if (this.#resting) return steps
    const gap = distance(hero, target) - target.radius
    const aim = stepOf(angleTo(hero, target) + this.#random.range(-SHAKE, SHAKE), 1)
    const select = chooseGun(hero, target)
    const mine = gap < 2 && target.strong && hero.mines.stock.value > 0
    const strikes = select === "holy" && gap < hero.arsenal.inHand("blade").weapon.stats.get("reach")
    return strikes ? { ...steps, mine, strike: aim } : { ...steps, mine, select, shoot: aim }
  }

  /** It closes with a lone grunt while it is healthy, and else keeps its distance. */
  #stance({ hero, arena }: Mission, feet: Feet, target: Enemy): Point {
    const gap = distance(hero, target) - target.radius
    const isOutnumbered = arena.enemies.filter((enemy) => distance(enemy, hero) < KEEP.most).length > 2
    const isBold = hero.health.fraction > 0.6 && !isOutnumbered && !target.row.boss && !this.#resting
    if (!arena.terrain.sight.canSee(hero, target) || gap > (isBold ? 1.6 : KEEP.most))
      return feet.toward(target)
    return !isBold && gap < KEEP.least ? feet.away() : STILL
  }

  #wander(mission: Mission, feet: Feet): Point {
    const { hero, map, checkpoint } = mission
    this.#visited.add(`${checkpoint.x} ${checkpoint.y}`)
    // The stairs that it came by are shut, until it steps off and turns back to them.
    if (map.stairs.some((stair) => onOneTile(stair, hero))) return { x: 0, y: 1 }
    const { stop, madeAt } = this.#plan ?? {}
    const isStale = !stop || !madeAt || distance(hero, stop) < 0.8 || distance(hero, madeAt) > 5
    if (isStale || this.#ticks % (TICK_RATE * 3) === 1) {
      this.#plan = {
        stop: nextStop(map, hero, this.#errands(mission), mission.gateOpen),
        madeAt: { x: hero.x, y: hero.y },
      }
    }
    return this.#plan?.stop ? feet.toward(this.#plan.stop) : STILL
  }

  #errands({ goal, map, seals, shards, hero, arena }: Mission): Errand[] {
    const guards = arena.enemies.filter((enemy) => !enemy.mind.post)
    const whole = seals.all.filter(({ state }) => state === "whole")
    const musts = guards.length > 0 ? guards : goal === "seals" ? whole : goal === "boss" ? [] : [map.exit]
    const checkpoints = map.checkpoints.filter(({ x, y }) => !this.#visited.has(`${x} ${y}`))
    const drops = hero.mines.stock.fraction < 1 ? hero.mines.drops : []
    return [
      ...musts.map(({ x, y }) => ({ x, y, within: Infinity })),
      ...[...shards, ...drops, ...checkpoints].map(({ x, y }) => ({ x, y, within: DETOUR })),
    ]
  }
}

function isSafeToDash({ hero, arena, map }: Mission, way: Point): boolean {
  const body = { x: hero.x, y: hero.y, radius: hero.radius }
  for (let gone = 0; gone < DASH.length + 0.6; gone += 0.4) {
    arena.space.move(body, { x: way.x * 0.4, y: way.y * 0.4 })
    if (isHazard(cellUnder(map, body))) return false
  }
  return way !== STILL
}
