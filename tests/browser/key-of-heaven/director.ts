// Runs in the page, and stages scenes of the level in play. Time must have been taken over by `holdTime`.
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { covers } from "../../../examples/key-of-heaven/content/level.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import { cellAt, isHazard, spotAt } from "../../../examples/key-of-heaven/rules/map.ts"
import type { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { kindsIn, sheetOf } from "../../../examples/key-of-heaven/view/assets.ts"
import { toPixels } from "../../../examples/key-of-heaven/view/level/camera.ts"
import type { Fx } from "../../../examples/key-of-heaven/view/level/fx.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { ahead, distance, spot } from "../../../examples/shared/combat/geometry.ts"
import type { Zone } from "../../../examples/shared/combat/zone.ts"

declare const mission: Mission
declare const scene: { fx: Fx; play(input: MissionInput): void }
declare const drawFrame: (seconds: number) => void

/** In seconds. No warning is shorter than a frame, and no move outlasts `move`. */
const LONGEST = { frame: 0.2, move: 8, rising: 1.6, wait: 10 }

const { hero, map, arena } = mission
const bot = carefulBot(1)
const tick = mission.tick.bind(mission)
const met = new Set<string>()
let botPlays = false

// He is hit as usual, so that hits and ailments are drawn, but he never falls.
mission.tick = () => {
  hero.health.value = Math.max(hero.health.value, hero.health.max * 0.8)
  for (const { kind } of arena.enemies) met.add(sheetOf(kind))
  return tick(botPlays ? bot(mission) : {})
}

/** The sheets of enemies that have appeared, though the level did not ask for them as it loaded. */
export function unforeseen(): string[] {
  return [...met].filter((sheet) => !kindsIn(mission).includes(sheet))
}

export function handToBot(): void {
  botPlays = true
}

/** Plays and draws so many seconds of the game, as fast as it can. */
export function advance(seconds: number): void {
  const frames = Math.ceil(seconds / LONGEST.frame)
  const gl = scene.fx.k.canvas.getContext("webgl") as WebGLRenderingContext
  // Only the last frame can be seen, so the rest are cropped to nothing.
  gl.scissor(0, 0, 0, 0)
  gl.enable(gl.SCISSOR_TEST)
  for (let left = frames; left > 0; left--) {
    if (left === 1) gl.disable(gl.SCISSOR_TEST)
    drawFrame(seconds / frames)
  }
}

/** Ticks the rules alone. */
function skipUntil(isDone: () => unknown, eachTick = () => {}): void {
  const start = mission.seconds
  while (!isDone()) {
    if (mission.seconds > start + LONGEST.wait) throw new Error(`It never came to ${isDone}`)
    eachTick()
    mission.tick()
  }
}

function slayAll(): void {
  for (const { health } of arena.enemies) health.add(-health.max)
}

function moveHero(to: { x: number; y: number }): void {
  Object.assign(hero, spot(to))
  mission.explored.lookRound(hero)
  scene.fx.figures.remember()
  scene.fx.camera.snap()
}

/** Takes him to where most kinds of prop, ground and enemy are in view. */
export function goToBestView(): void {
  const tiles = map.cells.flatMap((line, row) =>
    line.map((cell, column) => ({ cell, ...spotAt({ column, row }) })),
  )
  const scoreOf = (at: { x: number; y: number }): number => {
    const near = <Thing extends { column: number; row: number }>(things: readonly Thing[]): Thing[] =>
      things.filter(({ column, row }) => Math.abs(column - at.x) < 11 && Math.abs(row - at.y) < 6)
    const ground = near(tiles)
    return (
      new Set(near(map.props).map(({ kind }) => kind)).size +
      ground.filter(({ cell }) => cell === "floor").length / 40 +
      Math.min(2, ground.filter(({ cell }) => isHazard(cell)).length / 8) +
      Math.min(4, near(map.enemies).length)
    )
  }
  const isClear = ({ column, row, x, y }: (typeof tiles)[number]): boolean =>
    [-1, 0, 1].every((right) =>
      [-1, 0, 1].every((down) => cellAt(map, column + right, row + down) === "floor"),
    ) &&
    !(map.boss && covers(map.arena, x, y)) &&
    [...map.enemies, ...map.seals].every((other) => distance(other, { x, y }) > 3)
  const views = tiles.filter(isClear).map((at) => ({ at, score: scoreOf(at) }))
  moveHero(views.reduce((best, view) => (view.score > best.score ? view : best)).at)
}

export function breakSeals(): void {
  for (const [index, seal] of map.seals.entries()) {
    moveHero(seal)
    skipUntil(() => mission.seals.all[index]?.state === "broken", slayAll)
  }
}

/** Waits in the boss's room for its next form. */
function nextForm(): Enemy {
  if (mission.goal !== "boss") moveHero(map.boss ?? arena.centre)
  skipUntil(() => mission.boss)
  return mission.boss as Enemy
}

export function meetBoss(): string {
  return nextForm().kind
}

/** Clears the room, and has a fresh copy of the boss begin a move from `gap` tiles away. */
export function beginMove(move: string, gap = 4.5): void {
  const { kind, power } = nextForm()
  arena.clear()
  for (const layer of [scene.fx.air, scene.fx.ground]) layer.clear()
  const boss = arena.spawn(
    kind,
    arena.landing({ ...arena.centre, radius: 1 }, ahead(arena.centre, -0.3, gap / 2)),
    power,
  )
  moveHero(arena.landing({ ...arena.centre, radius: hero.radius }, ahead(arena.centre, -0.3, -gap / 2)))
  boss.statuses.remove("arriving")
  if (!boss.perform(move)) throw new Error(`${kind} could not begin ${move}`)
}

/** Plays a move and its later links to their end, and gives every prompt that was shown. */
export function playMove(move: string): string[] {
  beginMove(move)
  const boss = nextForm()
  const start = mission.seconds
  const zones = new Set<Zone>()
  const prompts = new Set<string>()
  const isAtIt = (): boolean => boss.windUp !== undefined && boss.mind.move.startsWith(move)
  const watch = (): void => {
    if (isAtIt()) for (const zone of arena.zones) if (zone.plan.team === "enemy") zones.add(zone)
    advance(LONGEST.frame)
    prompts.add(document.querySelector(".prompt strong")?.textContent ?? "")
  }
  const isUnderWay = (): boolean => isAtIt() || [...arena.zones].some((zone) => zones.has(zone))
  while (mission.phase === "play" && mission.seconds < start + LONGEST.move && isUnderWay()) watch()
  // Whatever it has called up gets time to rise and to attack.
  const end = mission.seconds + (arena.enemies.length > 1 ? LONGEST.rising : LONGEST.frame)
  while (mission.seconds < end && mission.phase === "play") watch()
  return [...prompts]
}

/** The point on screen that is midway between the hero and the boss. */
export function focus(): { x: number; y: number } {
  const { k, figures } = scene.fx
  const boss = nextForm()
  const [low, high] = [toPixels(hero), toPixels(boss, figures.heightOf(boss) * 0.7)]
  return spot(k.toScreen(k.vec2(low.x + high.x, low.y + high.y).scale(0.5)))
}

export function slayBoss(): void {
  nextForm()
  slayAll()
  scene.play({})
}

export function leave(): void {
  botPlays = false
  skipUntil(() => mission.goal === "exit")
  moveHero(map.exit)
  advance(1.4)
}

/** Lets frames pass by themselves again. */
export function releaseTime(): void {
  Reflect.deleteProperty(window, "scene")
  drawFrame(0.01)
}
