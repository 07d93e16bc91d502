import { Random } from "@wickwork/core"
import { Space } from "@wickwork/space"
import type { GameObj, Vec2 } from "kaboom"
import { computeViewport, inPolygon, type Segments, type Vector2D } from "visibility-polygon"
import { type Context, type RunningEngine, startEngine } from "../support/engines.ts"
import { drawingOnly } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

const TILE = 48
const RANGE = 300
const SPREAD = 1.1
/** A pillar stands on every third tile, across and down. */
const PITCH = 3

interface Holder {
  pos: Vec2
  aim: number
}

/** Puts a flashlight on each holder, and gives a function that says whether holder `index` lights a point. */
type Lighting = (k: Context, pillars: number, holders: Holder[]) => (index: number, point: Vec2) => boolean

function hallOf(pillars: number): Space {
  const tiles = Array.from({ length: pillars * PITCH }, (_, row) =>
    (row % PITCH ? "..." : "#..").repeat(pillars),
  )
  return new Space({ tiles, tileSize: TILE })
}

const withComponent: Lighting = (k, pillars, holders) => {
  const space = hallOf(pillars)
  const lights = holders.map((holder) => {
    const object = k.add([k.flashlight({ space, range: RANGE, spread: SPREAD, at: () => holder.pos })])
    object.onUpdate(() => {
      object.flashlight.aim = holder.aim
    })
    return object.flashlight
  })
  k.add([k.darkness()])
  return (index, point) => lights[index]?.isLit(point) ?? false
}

/** It is turned with `aimAt`, and flickers. It shrinks too little to change what is lit. */
const withWeakBattery: Lighting = (k, pillars, holders) => {
  const space = hallOf(pillars)
  const battery = { fraction: 0.29 }
  const lights = holders.map((holder) => {
    const object = k.add([
      k.flashlight({ space, battery, range: RANGE, spread: SPREAD, at: () => holder.pos }),
    ])
    object.onUpdate(() => object.flashlight.aimAt(holder.pos.add(Math.cos(holder.aim), Math.sin(holder.aim))))
    return object.flashlight
  })
  k.add([k.darkness()])
  return (index, point) => lights[index]?.isLit(point) ?? false
}

/** It does less: a mask with hard edges, and no glow, colour or light on the walls. */
const withVisibilityPolygon: Lighting = (k, pillars, holders) => {
  const segments: Segments = []
  for (let index = 0; index < pillars * pillars; index++) {
    const [left, top] = [(index % pillars) * PITCH * TILE, Math.floor(index / pillars) * PITCH * TILE]
    const [right, bottom] = [left + TILE, top + TILE]
    const corners: Vector2D[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]
    for (const [side, from] of corners.entries()) segments.push([from, corners[(side + 1) % 4] as Vector2D])
  }
  let outlines: Vector2D[][] = []
  k.onDraw(() => {
    outlines = holders.map(({ pos: { x, y } }) =>
      computeViewport([x, y], segments, [x - RANGE, y - RANGE], [x + RANGE, y + RANGE]),
    )
    k.drawSubtracted(
      () => k.drawRect({ width: k.width(), height: k.height(), color: k.BLACK, fixed: true }),
      () => {
        for (const [index, outline] of outlines.entries()) {
          const rim = [...outline, ...outline.slice(0, 1)].map(([x, y]) => k.vec2(x, y))
          k.drawPolygon({ pts: [(holders[index] as Holder).pos, ...rim] })
        }
      },
    )
  })
  return (index, point) => {
    const { pos, aim } = holders[index] as Holder
    const offset = point.sub(pos)
    const inCone = offset.unit().dot(k.vec2(Math.cos(aim), Math.sin(aim))) >= Math.cos(SPREAD / 2)
    return inCone && offset.len() <= RANGE && inPolygon([point.x, point.y], outlines[index] ?? [])
  }
}

/** The work is how often a point near each holder was lit. */
async function inKaboom(
  lighting: Lighting,
  pillars: number,
  lights: number,
  engine?: RunningEngine,
): Promise<Runner> {
  const { k, frame } = engine ?? (await startEngine("kaboom", { debug: false }))
  const holders = Array.from({ length: lights }, () => ({ pos: k.vec2(), aim: 0 }))
  const isLit = lighting(k, pillars, holders)
  let frames = 0
  let lit = 0
  return {
    step() {
      frames++
      for (const [index, holder] of holders.entries()) {
        const aisle = ((index % 3) * PITCH + 2) * TILE
        holder.pos = k.vec2(320.3 + 200 * Math.sin(frames / 50 + index), aisle + 0.7)
        holder.aim = frames / 20 + index
      }
      frame()
      for (const [index, { pos, aim }] of holders.entries()) {
        if (isLit(index, pos.add(200 * Math.cos(aim + 0.2), 200 * Math.sin(aim + 0.2)))) lit++
      }
    },
    work: () => lit,
  }
}

const LAMP_RANGE = 90

/** Lights a room with a lamp at each place, and gives a function that says whether any lights a point. */
type Lamps = (k: Context, places: Vec2[]) => (point: Vec2) => boolean

const withLamps: Lamps = (k, places) => {
  for (const place of places) k.add([k.pos(place), k.lamp({ range: LAMP_RANGE, waver: 0.2 })])
  const { darkness } = k.add([k.darkness({ ambient: 0.1 })])
  return (point) => darkness.isLit(point)
}

/** It does less: holes with hard edges, and no colour or wavering. */
const withHoles: Lamps = (k, places) => {
  const lamps = places.map((place) => k.add([k.pos(place)]))
  k.onDraw(() =>
    k.drawSubtracted(
      () => k.drawRect({ width: k.width(), height: k.height(), color: k.BLACK, opacity: 0.9, fixed: true }),
      () => {
        for (const { pos } of lamps) k.drawCircle({ pos, radius: LAMP_RANGE, resolution: 0.25 })
      },
    ),
  )
  return (point) =>
    lamps.some(({ pos }) => (pos.x - point.x) ** 2 + (pos.y - point.y) ** 2 <= LAMP_RANGE ** 2)
}

/** In each frame, some creatures ask whether they are lit. The work is how many were. */
async function lampLit(lamps: Lamps, size: number, creatures: number): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  const random = new Random(8)
  const places = Array.from({ length: size }, () => k.vec2(random.range(0, 640), random.range(0, 480)))
  const isLit = lamps(k, places)
  const points = Array.from({ length: creatures }, (_, index) =>
    (places[0] as Vec2).add(index * random.range(-9, 9), index * random.range(-9, 9)),
  )
  let lit = 0
  return {
    step() {
      frame()
      for (const point of points) if (isLit(point)) lit++
    },
    work: () => lit,
  }
}

const flashlights: Race[] = [
  { pillars: 5, lights: 1, steps: 300 },
  { pillars: 50, lights: 16, steps: 5 },
].map(({ pillars, lights, steps }) => ({
  job: `A Kaboom frame with ${lights} \`k.flashlight\` among ${count(pillars * pillars * 4)} wall faces`,
  steps,
  ours: () => inKaboom(withComponent, pillars, lights),
  peers: { "visibility-polygon and a mask": () => inKaboom(withVisibilityPolygon, pillars, lights) },
  goal: 2,
}))

const lamps: Race[] = [
  { size: 3, creatures: 1, steps: 200 },
  { size: 100, creatures: 1, steps: 20 },
  { size: 20, creatures: 100, steps: 40 },
].map(({ size, creatures, steps }) => ({
  job: `A Kaboom frame with ${size} \`k.lamp\`, and ${creatures} \`darkness.isLit\``,
  steps,
  ours: () => lampLit(withLamps, size, creatures),
  peers: { "round holes in a mask": () => lampLit(withHoles, size, creatures) },
  goal: 2,
}))

const flickering: Race = {
  job: "A Kaboom frame with 1 flickering `k.flashlight`, turned by `aimAt`",
  steps: 300,
  ours: () => inKaboom(withWeakBattery, 5, 1),
  peers: { "visibility-polygon and a mask": () => inKaboom(withVisibilityPolygon, 5, 1) },
  goal: 2,
}

export const flashlight = [...flashlights, flickering, ...lamps]

export const lampGrowth: Growth[] = [
  {
    job: "A Kaboom frame with `k.lamp`s",
    size: 100,
    steps: 300,
    start: (size) => lampLit(withLamps, size, 1),
    needs: 10,
  },
]

export const lampGarbage: Garbage[] = [
  {
    job: "A whole Kaboom frame with 16 `k.flashlight`",
    steps: 300,
    start: () => inKaboom(withComponent, 50, 16),
    goal: 100_000,
  },
  {
    job: "A draw of `k.darkness` with 16 `k.flashlight`, without the engine's frame",
    steps: 1000,
    async start() {
      const engine = await startEngine("kaboom", { debug: false })
      const { step } = await inKaboom(withComponent, 50, 16, engine)
      return drawingOnly(engine.k.get("darkness")[0] as GameObj, "darkness", step)
    },
    goal: 16 * 500,
  },
]
