import { Random } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { evade } from "../../shared/combat/bot/escape.ts"
import { Eyes, type Reflexes } from "../../shared/combat/bot/eyes.ts"
import { Feet, type Footwork, STILL } from "../../shared/combat/bot/feet.ts"
import { foresee } from "../../shared/combat/bot/foresight.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { angleTo, distance, stepOf } from "../../shared/combat/geometry.ts"
import { DASH, TICK_RATE } from "../content/tuning.ts"
import { cellUnder, onOneTile } from "../rules/ground.ts"
import type { Hero } from "../rules/hero.ts"
import type { MissionInput } from "../rules/input.ts"
import { isHazard } from "../rules/map.ts"
import type { Mission } from "../rules/mission.ts"
import { heed, isRemembered } from "./cues.ts"
import { type Errand, nextStop, wayAshore } from "./route.ts"
import { chooseBlade, chooseGun } from "./tastes.ts"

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
/** The seconds for which it goes after a sleeper that it no longer sees. */
const STALKS = 1
/** As far as he walks in one thought, and the turns that it tries where that would take him over an edge. */
const STRIDE = 0.6
const SWERVES = [0.8, -0.8, 1.6, -1.6]
const DASHING = { length: DASH.length, safety: DASH.length / DASH.speed + DASH.grace }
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
  #glimpse: { enemy: Enemy; at: number } | undefined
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
    const { hero, arena, boss } = mission
    if (hero.statuses.has("scorched")) return { move: wayAshore(mission.map, hero) }
    if (boss) return this.#duel(mission, feet, boss)
    const target = this.#quarry(mission)
    const wish = target ? this.#stance(mission, feet, target) : this.#wander(mission, feet)
    const steps = stepsOf(mission, feet.step(wish, this.#eyes.look(arena)))
    return target ? { ...steps, ...this.#attack(hero, target) } : steps
  }

  /** It keeps after a sleeper that slips out of sight, or it could dither for ever at a corner. */
  #quarry({ hero, arena, seconds }: Mission): Enemy | undefined {
    const enemy = arena.nearestEnemy(hero, KEEP.notice, (enemy) => sees(hero, enemy))
    if (enemy) this.#glimpse = { enemy, at: seconds }
    const last = this.#glimpse
    return enemy ?? (last && !last.enemy.alert && seconds - last.at < STALKS ? last.enemy : undefined)
  }

  /** Against a boss it looks further ahead, and heeds what the boss's signs ask of it. */
  #duel(mission: Mission, feet: Feet, boss: Enemy): MissionInput {
    const { hero, arena } = mission
    const { zones, shots } = this.#eyes.watch(arena, isRemembered)
    const cue = heed({ hero, boss, zones, feet })
    const target = cue.target ?? arena.nearestEnemy(hero, KEEP.notice, (enemy) => sees(hero, enemy)) ?? boss
    const wish = cue.wish ?? this.#stance(mission, feet, target)
    const dash = hero.dash.blockedBy || cue.keepsDash ? undefined : DASHING
    const steps = stepsOf(mission, evade(hero, wish, foresee(arena, zones, shots), dash))
    return { ...steps, ...(cue.hands ?? this.#attack(hero, target)), ...cue.keys }
  }

  #attack(hero: Hero, target: Enemy): MissionInput {
    if (!sees(hero, target)) return {}
    this.#resting = hero.faith.value < (this.#resting ? FAITH.enough : FAITH.least)
    if (this.#resting) return {}
    const gap = distance(hero, target) - target.radius
    const aim = stepOf(angleTo(hero, target) + this.#random.range(-SHAKE, SHAKE), 1)
    const [gun, blade] = [chooseGun(hero, target), chooseBlade(hero, target)]
    const mine = gap < 2 && target.strong && hero.mines.stock.value > 0
    const strikes = gun === "holy" && gap < hero.arsenal.arms[blade].weapon.stats.get("reach")
    return strikes ? { mine, select: blade, strike: aim } : { mine, select: gun, shoot: aim }
  }

  /** It closes with a lone grunt while it is healthy, and else keeps its distance. */
  #stance({ hero, arena }: Mission, feet: Feet, target: Enemy): Point {
    const gap = distance(hero, target) - target.radius
    const isOutnumbered = arena.enemies.filter((enemy) => distance(enemy, hero) < KEEP.most).length > 2
    const isBold = hero.health.fraction > 0.6 && !isOutnumbered && !target.row.boss && !this.#resting
    if (!sees(hero, target) || gap > (isBold ? 1.6 : KEEP.most)) return feet.toward(target)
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

const sees = (hero: Hero, enemy: Enemy): boolean => hero.arena.terrain.sight.canSee(hero, enemy)

/** Where its way leads over an edge, it turns along that. */
function stepsOf(mission: Mission, { way, dash }: Footwork): MissionInput {
  if (way.x === 0 && way.y === 0) return { move: STILL }
  const ways = [way, ...SWERVES.map((turn) => stepOf(Math.atan2(way.y, way.x) + turn, 1))]
  const move = ways.find((way) => isFirm(mission, way, STRIDE)) ?? STILL
  return { move, dash: dash && !mission.hero.dash.blockedBy && isFirm(mission, move, DASH.length + STRIDE) }
}

function isFirm({ hero, arena, map }: Mission, way: Point, length: number): boolean {
  const body = { x: hero.x, y: hero.y, radius: hero.radius }
  const step = STRIDE / 3
  for (let gone = 0; gone < length; gone += step) {
    arena.space.move(body, { x: way.x * step, y: way.y * step })
    if (isHazard(cellUnder(map, body))) return false
  }
  return way !== STILL
}
