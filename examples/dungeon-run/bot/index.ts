import { Random } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Eyes, type Reflexes } from "../../shared/combat/bot/eyes.ts"
import { Feet, STILL } from "../../shared/combat/bot/feet.ts"
import type { Enemy } from "../../shared/combat/enemy.ts"
import { ahead, angleTo, distance } from "../../shared/combat/geometry.ts"
import { TICK_RATE } from "../content/tuning.ts"
import { groundToScreen, type RunInput } from "../rules/input.ts"
import { Run, type RunSetup } from "../rules/run.ts"
import { chooseSwap, chooseUpgrade, keyFor } from "./tastes.ts"

/** Looks at a run, and gives the input for its next tick. It serves one run. */
export type Bot = (run: Run) => RunInput

/** It changes its mind ten times a second, and holds the same keys in between. */
const TICKS_A_THOUGHT = 6
/** How far its aim strays, in radians. */
const SHAKE = 0.09
/** With a bow or a staff, it stays between these distances. */
const KEEP = { least: 3.2, most: 6.5 }
/** Out of energy, it stops attacking until it has this share back. */
const RESTED = 0.6
/** No run takes this long, unless a bot is stuck. */
const MOST_TICKS = 40 * 60 * TICK_RATE

/** A fair player: it dodges what it has had time to notice, and now and then is looking elsewhere. */
export function carefulBot(seed: number): Bot {
  return botWith(seed, { reaction: [0.2, 0.32], lapses: 0.3 })
}

/** It fights just as well, but never notices a warning. */
export function recklessBot(seed: number): Bot {
  return botWith(seed, { reaction: [60, 60], lapses: 0 })
}

export function playRun(setup: RunSetup, bot: Bot = carefulBot(setup.seed)): Run {
  const run = new Run(setup)
  for (let tick = 0; tick < MOST_TICKS && !run.over; tick++) run.tick(bot(run))
  return run
}

function botWith(seed: number, reflexes: Reflexes): Bot {
  const player = new Player(new Random(`bot ${seed}`), reflexes)
  return (run) => player.play(run)
}

class Player {
  readonly #random: Random
  readonly #eyes: Eyes
  /** The parts that it has looked at. */
  readonly #seen = new Set<number>()
  #feet: Feet | undefined
  #held: RunInput = {}
  #ticks = 0
  #resting = false

  constructor(random: Random, reflexes: Reflexes) {
    this.#random = random
    this.#eyes = new Eyes(random, reflexes)
  }

  play(run: Run): RunInput {
    if (this.#ticks++ % TICKS_A_THOUGHT !== 0) return this.#held
    if (this.#feet?.map !== run.room.map) this.#feet = new Feet(run.hero, run.room.map)
    const input = this.#think(run, this.#feet)
    this.#held = { move: input.move, aim: input.aim, attack: input.attack }
    return input
  }

  #think(run: Run, feet: Feet): RunInput {
    if (run.phase === "offer") return { choice: chooseUpgrade(run, this.#random) }
    const { swap } = run
    if (swap) return { choice: chooseSwap(swap) }
    const target = run.arena.nearestEnemy(run.hero)
    if (target) return this.#fight(run, feet, target)
    if (!run.gateOpen) return {}
    return { move: groundToScreen(feet.toward(this.#errand(run) ?? run.room.gate)) }
  }

  /** A heart if it is hurt, or the room's part if it has yet to look at it. */
  #errand({ pickups, hero }: Run): Point | undefined {
    for (const { id, underfoot } of pickups) if (underfoot) this.#seen.add(id)
    return pickups.find(({ id, kind }) => (kind === "heart" ? hero.health.fraction < 1 : !this.#seen.has(id)))
  }

  #fight({ hero, arena }: Run, feet: Feet, target: Enemy): RunInput {
    const gap = distance(hero, target) - target.radius
    const inSight = arena.space.canSee(hero, target)
    const { stats } = hero.weapon
    this.#resting = this.#resting ? hero.energy.fraction < RESTED : hero.energy.value < stats.get("cost")

    const isMelee = hero.role.attack === "swing"
    const reach = stats.get("reach") || Infinity
    const keep = isMelee && !this.#resting ? { least: 0, most: reach - 0.4 } : KEEP
    const wish = !inSight || gap > keep.most ? feet.toward(target) : gap < keep.least ? feet.away() : STILL
    const dangers = this.#eyes.look(arena)
    const { way, dash } = feet.step(wish, dangers)

    // An arrow falls at the point of aim, so that is a little past the target.
    const past = hero.role.attack === "arrow" ? 1.2 : 0
    const angle = angleTo(hero, target) + this.#random.range(-SHAKE, SHAKE)
    const isCharging = hero.powers.held.has("cyclone-blade") && gap < KEEP.least
    const attack = !this.#resting && inSight && (gap < reach + 0.2 || isCharging)
    const lunge =
      attack && isMelee && dangers.length === 0 && hero.powers.held.has("blade-flurry") && way === wish
    return {
      move: groundToScreen(way),
      aim: ahead(hero, angle, gap + target.radius + past),
      attack,
      dash: (dash || lunge) && !hero.dash.blockedBy,
      ability: keyFor({ hero, gap, inSight, threatened: way !== wish && way !== STILL }),
    }
  }
}
