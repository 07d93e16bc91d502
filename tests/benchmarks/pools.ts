import { Random } from "@wickwork/core"
import { type Circle, type Point, Pool, type PoolOptions } from "@wickwork/space"
import KDBush from "kdbush"
import { type Context, type EngineName, startEngine } from "../support/engines.ts"
import { besidePlain, ENGINE_TITLES, tallying } from "./beside-plain.ts"
import { refill } from "./crowds.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"
import { BATCH, cave, shareAmongTiles, shareToCircle, stepsFor } from "./scenery.ts"

// Exact in binary, so that an item expires in the same tick for both.
const TICK = 1 / 64
const LIFETIME = 1
const RADIUS = 2
const SPEED = 200
const TARGET_RADIUS = 8
/** The farthest from a shot that a target can be, and still be hit in this tick. */
const REACH = TARGET_RADIUS + RADIUS + SPEED * TICK

interface Shot extends Circle {
  velocityX: number
  velocityY: number
  lifetime: number
}

/** What is in the way. */
interface Range {
  tiles?: boolean
  targets?: number
}

/** Shots from the free places of the cave. Enough are fired to keep `size` flying, if none is stopped. */
function firing(size: number, fire: (shot: Shot) => void, tick: () => void, work: () => number): Runner {
  const { places } = cave()
  const shots = stepsFor(places, SPEED).map(({ x: velocityX, y: velocityY }, index) => {
    const { x, y } = places[index] as Point
    return { x, y, velocityX, velocityY, radius: RADIUS, lifetime: LIFETIME }
  })
  let fired = 0
  return {
    step() {
      for (let left = (size * TICK) / LIFETIME; left > 0; left--) fire(shots[fired++ % BATCH] as Shot)
      tick()
    },
    work,
  }
}

function targetsOf(size: number): Circle[] {
  const random = new Random(9)
  return Array.from({ length: size }, () => ({
    x: random.range(0, 1024),
    y: random.range(0, 1024),
    radius: TARGET_RADIUS,
  }))
}

/** The work counts hits, walls and expiries, each with a weight of its own. */
function pooled(size: number, { tiles, targets }: Range, { bounces = 0, hearsWalls = true } = {}): Runner {
  let work = 0
  const options: PoolOptions = {
    capacity: 2 * size,
    onHit: () => (work += 7),
    onExpire: () => work++,
  }
  if (hearsWalls) options.onWall = () => (work += 3)
  if (tiles) options.space = cave().space
  if (targets) options.targets = targetsOf(targets)
  const pool = new Pool(options)
  const fire = (shot: Shot) => {
    const item = pool.spawn(shot)
    if (item && bounces > 0) item.bounces = bounces
  }
  return firing(
    size,
    fire,
    () => pool.step(TICK),
    () => work,
  )
}

/** Objects that are used again, with swept tests. It does not order the hits of a tick, or keep the items' order. */
function plain(size: number, { tiles, targets = 0 }: Range, isIndexed = false): Runner {
  const { isSolid } = cave()
  const marks = targetsOf(targets)
  const index = new KDBush(targets, 8)
  const found = new Uint32Array(targets)
  const items: Shot[] = []
  let [flying, work] = [0, 0]
  const fire = ({ x, y, velocityX, velocityY, radius, lifetime }: Shot) => {
    const item = items[flying++]
    if (!item) return void items.push({ x, y, velocityX, velocityY, radius, lifetime })
    item.x = x
    item.y = y
    item.velocityX = velocityX
    item.velocityY = velocityY
    item.radius = radius
    item.lifetime = lifetime
  }
  const tick = () => {
    // Targets may move, so the index is built in each tick, as the pool's is.
    if (isIndexed) refill(index, marks)
    for (let at = flying - 1; at >= 0; at--) {
      const item = items[at] as Shot
      const stepX = item.velocityX * TICK
      const stepY = item.velocityY * TICK
      const toWall = tiles ? shareAmongTiles(isSolid, item, stepX, stepY) : 1
      let toMark = 1
      const near = isIndexed ? index.withinInto(item.x, item.y, REACH, found) : targets
      for (let each = 0; each < near; each++) {
        const { x, y, radius } = marks[isIndexed ? (found[each] as number) : each] as Circle
        const reach = radius + item.radius
        if (Math.abs(item.x - x) > reach + Math.abs(stepX)) continue
        toMark = Math.min(toMark, shareToCircle(item.x - x, item.y - y, stepX, stepY, reach))
      }
      item.x += stepX
      item.y += stepY
      item.lifetime -= TICK
      if (toMark === 1 && toWall === 1 && item.lifetime > 0) continue
      work += toMark < toWall ? 7 : toWall < 1 ? 3 : 1
      items[at] = items[--flying] as Shot
      items[flying] = item
    }
  }
  return firing(size, fire, tick, () => work)
}

function race(size: number, range: Range, steps: number): Race {
  const obstacles = [range.tiles && "tiles", range.targets && `${range.targets} targets`].filter(Boolean)
  return {
    job: `A tick of a \`Pool\` of up to ${count(size)}, ${obstacles.length > 0 ? `among ${obstacles.join(" and ")}` : "that hits nothing"}`,
    steps,
    ours: () => pooled(size, range),
    peers: {
      "a list of reused objects": () => plain(size, range),
      ...(range.targets && { "the same with kdbush": () => plain(size, range, true) }),
    },
    goal: 2,
  }
}

/** The game's own code turns each item towards a point. The work is their speed towards it. */
function steering(visitAll: (visit: (item: Shot) => void) => void): Runner {
  const steer = (item: Shot) => {
    item.velocityX += (500 - item.x) / 1024
    item.velocityY += (500 - item.y) / 1024
  }
  return {
    step: () => visitAll(steer),
    work() {
      let sum = 0
      visitAll(({ x, y, velocityX, velocityY }) => (sum += velocityX * (500 - x) + velocityY * (500 - y)))
      return Math.round(sum)
    },
  }
}

const resting = (): Shot[] =>
  cave().places.map(({ x, y }) => ({ x, y, velocityX: 0, velocityY: 0, radius: RADIUS, lifetime: LIFETIME }))

const visiting: Race = {
  job: `\`forEach\` over a \`Pool\` of ${count(BATCH)}, to steer each`,
  steps: 300,
  ours() {
    const pool = poolOf(resting())
    return steering((visit) => pool.forEach(visit))
  },
  peers: {
    "a list of objects"() {
      const items = resting()
      return steering((visit) => items.forEach(visit))
    },
  },
  goal: 2,
}

/** More are fired than it holds, so each replaces the oldest. Half may not hit. The work is the hits. */
function overflowing(ours: boolean): Runner {
  const CAPACITY = 64
  const marks = targetsOf(10).map(({ x, y }) => ({ x, y, radius: 100 }))
  const canHit = (shot: Shot) => shot.velocityX > 0
  let hits = 0
  const work = () => hits
  if (ours) {
    const pool = new Pool({ capacity: CAPACITY, targets: marks, canHit, onHit: () => hits++ })
    return firing(
      4 * CAPACITY,
      (shot) => pool.spawn(shot),
      () => pool.step(TICK),
      work,
    )
  }
  const shots: Shot[] = []
  const fire = (shot: Shot) => {
    if (shots.length === CAPACITY) shots.shift()
    shots.push({ ...shot })
  }
  const tick = () => {
    let kept = 0
    for (const shot of shots) {
      const stepX = shot.velocityX * TICK
      const stepY = shot.velocityY * TICK
      const touches = ({ x, y, radius }: Circle) =>
        shareToCircle(shot.x - x, shot.y - y, stepX, stepY, radius + shot.radius) < 1
      if (canHit(shot) && marks.some(touches)) hits++
      else shots[kept++] = shot
      shot.x += stepX
      shot.y += stepY
    }
    shots.length = kept
  }
  return firing(4 * CAPACITY, fire, tick, work)
}

/** Counts the triangles that reach WebGL, from the engine or as instances. */
function watchTriangles(k: Context): { triangles: number } {
  const seen = { triangles: 0 }
  const gl = k.canvas.getContext("webgl") as WebGLRenderingContext
  const getExtension = gl.getExtension.bind(gl)
  const drawArraysInstancedANGLE = (_mode: number, _first: number, corners: number, instances: number) =>
    (seen.triangles += (corners - 2) * instances)
  Object.assign(gl, {
    drawElements: (_mode: number, corners: number) => (seen.triangles += corners / 3),
    getExtension: (name: string) => Object.assign(getExtension(name), { drawArraysInstancedANGLE }),
  })
  return seen
}

type Showing = (k: Context, shots: Shot[]) => void

function poolOf(shots: Shot[]): Pool {
  const pool = new Pool()
  for (const shot of shots) pool.spawn(shot)
  return pool
}

const BATCHES: Record<"drawBatch" | "batch" | "additive", Showing> = {
  drawBatch(k, shots) {
    const pool = poolOf(shots)
    k.onDraw(() => k.drawBatch(pool, { sprite: "spark" }))
  },
  batch: (k, shots) => k.add([k.batch(poolOf(shots), { sprite: "spark" })]),
  additive: (k, shots) =>
    k.add([k.batch(poolOf(shots), { sprite: "spark", additive: true, fadeOut: 2, faceForward: true })]),
}

const oneByOne: Showing = (k, shots) => {
  const sprites = shots.map(({ x, y }) => ({ sprite: "spark", pos: k.vec2(x, y) }))
  k.onDraw(() => {
    for (const sprite of sprites) k.drawSprite(sprite)
  })
}

/** Both draw the same sprites in the real engine, with nothing rasterised. The work is the quads that reach WebGL. */
function drawing(how: keyof typeof BATCHES, size: number, engine: EngineName = "kaboom"): Race {
  const runner = async (show: Showing): Promise<Runner> => {
    const { k, frame, loaded } = await startEngine(engine, { debug: false })
    k.loadSprite("spark", "data:image/png;base64,")
    await loaded()
    const seen = watchTriangles(k)
    show(k, resting().slice(0, size))
    return tallying(() => {
      seen.triangles = 0
      frame()
      // A batch also draws one unseen triangle, to flush the engine's queue.
      return Math.floor(seen.triangles / 2)
    })
  }
  return {
    job: `A ${ENGINE_TITLES[engine]} frame with \`k.${how}\` of ${count(size)} sprites`,
    steps: 5000 / size,
    alone: true,
    ours: () => runner(BATCHES[how]),
    peers: { "`k.drawSprite`": () => runner(oneByOne) },
    goal: 2,
  }
}

export const pools: Race[] = [
  race(64, {}, 3000),
  race(6400, {}, 50),
  race(6400, { tiles: true }, 30),
  race(64, { tiles: true, targets: 10 }, 2000),
  race(6400, { tiles: true, targets: 200 }, 24),
  besidePlain("A tick of a full `Pool` of 64, with `canHit`", 2000, overflowing, "a list of objects"),
  visiting,
  ...[10, 1000].flatMap((size) => [drawing("drawBatch", size), drawing("batch", size)]),
  {
    ...drawing("additive", 1000),
    job: "A Kaboom frame with an `additive`, fading `k.batch` of 1,000 sprites",
  },
  drawing("batch", 1000, "kaplay"),
]

export const poolGrowth: Growth[] = [
  {
    job: "A tick of a `Pool`, among tiles and 200 targets",
    size: 1280,
    // Enough for the larger to fill up too.
    steps: 300,
    start: (size) => pooled(size, { tiles: true, targets: 200 }),
    needs: 10,
  },
]

export const poolGarbage: Garbage[] = [
  {
    job: "A tick of a `Pool` of 640, among 200 targets",
    steps: 500,
    start: () => pooled(640, { targets: 200 }),
    goal: 100,
  },
  ...[false, true].map((hearsWalls) => ({
    job: `A tick of a \`Pool\` of 640, that bounce off tiles${hearsWalls ? ", with `onWall`" : ""}`,
    steps: 500,
    start: () => pooled(640, { tiles: true }, { bounces: 9, hearsWalls }),
    goal: 100,
  })),
  // Last, since V8 remembers the shapes that the pool has read.
  {
    job: "A tick of a `Pool`, among 200 targets that were each made by a spread",
    steps: 2000,
    start() {
      const pool = new Pool({ targets: targetsOf(200).map((target, id) => ({ ...target, id })) })
      pool.spawn({ x: -100, lifetime: Infinity })
      return tallying(() => {
        pool.step(TICK)
        return pool.size
      })
    },
    goal: 100,
  },
]
