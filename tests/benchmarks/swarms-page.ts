/** The browser's half of swarms.ts. It times whole frames of Kaboom, with rasterising left out. */
import { Random } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import { Pool, type PoolItem, sweepAgainst } from "@wickwork/space"
import kaboom from "kaboom"
import type { Context } from "../support/engines.ts"
import { printRow } from "./measure.ts"
import { count, type Runner, run } from "./race.ts"

const [WIDTH, HEIGHT] = [1280, 720]
const TICK = 1 / 60
const LIFE_IN_TICKS = 90
const SPEED = 180
const RADIUS = 4
const TARGET_RADIUS = 16
/** Kaboom's default is 64. The ratio is to whichever of these is faster. */
const HASH_GRID_SIZES = [8, 16]

const TARGETS = Array.from({ length: 20 }, (_, index) => ({
  x: 160 + (index % 5) * 240,
  y: 120 + Math.floor(index / 5) * 160,
  radius: TARGET_RADIUS,
}))

interface Shot {
  x: number
  y: number
  velocityX: number
  velocityY: number
}

/** Kaboom tests boxes once a frame, and the pool sweeps circles. A fair shot ends in the same tick for both. */
function isFair({ x, y, velocityX, velocityY }: Shot): boolean {
  const step = { x: velocityX * TICK, y: velocityY * TICK }
  const within = (reach: number, tick: number) =>
    TARGETS.find(
      (at) => Math.max(Math.abs(x + step.x * tick - at.x), Math.abs(y + step.y * tick - at.y)) <= reach,
    )
  for (let tick = 0; tick < LIFE_IN_TICKS; tick++) {
    const near = within(2 * TARGET_RADIUS, tick)
    if (!near) continue
    const circles = sweepAgainst({ x: x + step.x * tick, y: y + step.y * tick, radius: RADIUS }, step, near)
    const boxes = within(RADIUS + TARGET_RADIUS, tick + 1)
    if (circles || boxes) return !!circles && !!boxes
  }
  return true
}

function fairShots(length: number): Shot[] {
  const random = new Random(1)
  const shots: Shot[] = []
  while (shots.length < length) {
    const [x, y, angle] = [WIDTH * random.next(), HEIGHT * random.next(), 2 * Math.PI * random.next()]
    const shot = { x, y, velocityX: SPEED * Math.cos(angle), velocityY: SPEED * Math.sin(angle) }
    if (isFair(shot)) shots.push(shot)
  }
  return shots
}

/** Keeps `size` sprites flying: each that hits or expires is followed by a new one. Returns the count of hits. */
type Swarm = (k: Context, size: number, shots: Shot[]) => () => number

/** The first shots end early, in turn, so that they do not all expire at once. */
const firstLife = (index: number): number => 1 + (index % LIFE_IN_TICKS)

const withPool: Swarm = (k, size, shots) => {
  let hits = 0
  const fire = (shot: number, ticks: number): void => {
    const { x, y, velocityX, velocityY } = shots[shot % shots.length] as Shot
    pool.spawn({ x, y, velocityX, velocityY, radius: RADIUS, lifetime: ticks * TICK, shot })
  }
  const fireNext = ({ shot }: PoolItem<"shot">): void => fire(shot + size, LIFE_IN_TICKS)
  const pool = new Pool({
    targets: TARGETS,
    fields: { shot: 0 },
    onExpire: fireNext,
    onHit(bullet) {
      hits++
      fireNext(bullet)
    },
  })
  for (let index = 0; index < size; index++) fire(index, firstLife(index))
  for (const { x, y } of TARGETS) k.add([k.sprite("target"), k.anchor("center"), k.pos(x, y)])
  k.onUpdate(() => pool.step(TICK))
  k.add([k.batch(pool, { sprite: "bullet" })])
  return () => hits
}

/** As fast as objects get: they ignore each other, one loop moves them, and none is ever made or destroyed. */
const withObjects: Swarm = (k, size, shots) => {
  let hits = 0
  const solid = (name: string) => [
    k.sprite(name),
    k.anchor("center"),
    k.area({ collisionIgnore: [name] }),
    name,
  ]
  const bullets = Array.from({ length: size }, (_, shot) => {
    const { x, y } = shots[shot] as Shot
    return k.add([...solid("bullet"), k.pos(x, y), { shot, ticksLeft: firstLife(shot) }])
  })
  for (const { x, y } of TARGETS) {
    k.add([...solid("target"), k.pos(x, y)]).onCollideUpdate("bullet", (bullet) => {
      hits++
      bullet.ticksLeft = 0
    })
  }
  k.onUpdate(() => {
    for (const bullet of bullets) {
      const isNew = bullet.ticksLeft === 0
      if (isNew) bullet.shot += size
      const shot = shots[bullet.shot % shots.length] as Shot
      const from = isNew ? shot : bullet.pos
      bullet.pos.x = from.x + shot.velocityX * TICK
      bullet.pos.y = from.y + shot.velocityY * TICK
      bullet.ticksLeft = (isNew ? LIFE_IN_TICKS : bullet.ticksLeft) - 1
    }
  })
  return () => hits
}

const nothing = (): void => {}

function square(side: number): string {
  return Object.assign(document.createElement("canvas"), { width: side, height: side }).toDataURL()
}

async function inKaboom(swarm: Swarm, size: number, shots: Shot[], hashGridSize = 64): Promise<Runner> {
  const waiting: FrameRequestCallback[] = []
  const request = (frame: FrameRequestCallback): number => waiting.push(frame)
  let time = 0
  const step = (): void => {
    window.requestAnimationFrame = request
    time += 1000 * TICK
    for (const frame of waiting.splice(0)) frame(time)
  }
  window.requestAnimationFrame = request
  const screen = { width: WIDTH, height: HEIGHT, background: [0, 0, 0], global: false, debug: false }
  const k = kaboom({ ...screen, hashGridSize, plugins: [wickwork] }) as unknown as Context
  const gl = k.canvas.getContext("webgl") as WebGLRenderingContext
  Object.assign(gl, { drawElements: nothing, clear: nothing })
  Object.assign(gl.getExtension("ANGLE_instanced_arrays") ?? {}, { drawArraysInstancedANGLE: nothing })

  k.loadSprite("bullet", square(2 * RADIUS))
  k.loadSprite("target", square(2 * TARGET_RADIUS))
  while (k.loadProgress() < 1) await new Promise((done) => setTimeout(done, 5))
  step()
  return { step, work: swarm(k, size, shots) }
}

export async function runAll(): Promise<void> {
  const shots = fairShots(10_007)
  for (const { size, steps, goal } of [
    { size: 100, steps: 100, goal: 2 },
    { size: 5000, steps: 3, goal: 100 },
  ]) {
    const { cells } = await run({
      job: `A Kaboom frame in Chromium, with ${count(size)} moving sprites that hit ${TARGETS.length} targets`,
      steps,
      ours: () => inKaboom(withPool, size, shots),
      peers: Object.fromEntries(
        HASH_GRID_SIZES.map((cell) => [
          `tuned objects, grid of ${cell}`,
          () => inKaboom(withObjects, size, shots, cell),
        ]),
      ),
      goal,
    })
    printRow(...cells)
  }
}
