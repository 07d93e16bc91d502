/** Calls that belong to no busy loop of another group. */
import { Cooldown } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Battery } from "@wickwork/meters"
import { Stalkers } from "@wickwork/night"
import { Pool } from "@wickwork/space"
import { startEngine } from "../support/engines.ts"
import { besidePlain, tallying } from "./beside-plain.ts"
import { FRAME } from "./many.ts"
import { count, type Race, type Runner } from "./race.ts"

/** An actor with a repeating timer steps in and out of a zone where time runs at half speed. */
function changingZone(ours: boolean): Runner {
  const PERIOD = 0.25
  let fired = 0
  if (ours) {
    const world = new Clock()
    const zone = world.child()
    zone.setScale("slow", 0.5)
    const actor = world.child()
    actor.every(PERIOD, () => fired++)
    return tallying((step) => {
      actor.moveTo(step % 2 ? zone : world)
      world.advance(2 * FRAME)
      return fired
    })
  }
  const [world, zone] = [{ scale: 1 }, { scale: 0.5 }]
  const actor = { parent: world, left: PERIOD }
  return tallying((step) => {
    actor.parent = step % 2 ? zone : world
    for (actor.left -= actor.parent.scale * 2 * FRAME; actor.left <= 0; actor.left += PERIOD) fired++
    return fired
  })
}

function swapping(ours: boolean): Runner {
  const SPARES = 1e9
  if (ours) {
    const clock = new Clock()
    const battery = new Battery(clock, { lasts: 100, spares: SPARES })
    return tallying(() => {
      clock.advance(FRAME)
      battery.swap()
      return SPARES - battery.spares
    })
  }
  const battery = { charge: 100, spares: SPARES }
  return tallying(() => {
    battery.charge = Math.max(0, battery.charge - FRAME)
    if (battery.spares > 0 && battery.charge < 100) {
      battery.spares--
      battery.charge = 100
    }
    return SPARES - battery.spares
  })
}

/** An ability is used whenever it is ready, and each frame takes a little off its wait. */
function shortening(ours: boolean): Runner {
  const [WAIT, CUT] = [1, 3 * FRAME]
  if (ours) {
    const clock = new Clock()
    const cooldown = new Cooldown(clock, { cooldown: WAIT })
    return tallying(() => {
      const used = cooldown.use()
      cooldown.shorten(CUT)
      clock.advance(FRAME)
      return Number(used)
    })
  }
  const cooldown = { left: 0 }
  return tallying(() => {
    const used = cooldown.left === 0
    if (used) cooldown.left = WAIT
    cooldown.left = Math.max(0, cooldown.left - CUT - FRAME)
    return Number(used)
  })
}

/** A camera asks who is in one room, and where one stalker is. */
function watching(size: number, ours: boolean): Runner {
  const rooms = ["stage", "hall", "kitchen", "door"]
  const all = Array.from({ length: size }, (_, n) => ({ name: `fox${n}`, place: rooms[n % 3] as string }))
  const roomAt = (step: number) => rooms[step % rooms.length] as string
  const nameAt = (step: number) => all[step % size]?.name as string
  if (ours) {
    const stalkers = new Stalkers(new Clock(), {
      map: { stage: ["hall"], hall: ["kitchen"], kitchen: ["door"], door: [] } as Record<string, string[]>,
      stalkers: Object.fromEntries(
        all.map(({ name, place }) => [name, { start: place, attacksFrom: ["door"], aggression: 1 }]),
      ),
      isDefended: () => true,
    })
    return tallying((step) => stalkers.at(roomAt(step)).length + stalkers.placeOf(nameAt(step)).length)
  }
  const byName = new Map(all.map((stalker) => [stalker.name, stalker]))
  return tallying((step) => {
    const room = roomAt(step)
    const seen: string[] = []
    for (const { name, place } of all) if (place === room) seen.push(name)
    return seen.length + (byName.get(nameAt(step))?.place.length ?? 0)
  })
}

/** Sparks that fall and slow down. The work is how fast they fall in the end. */
function falling(size: number, ours: boolean): Runner {
  const [gravity, drag] = [100, 2]
  const sparks = Array.from({ length: size }, (_, x) => ({ x, y: 0, velocityX: 0, velocityY: -x }))
  if (ours) {
    const pool = new Pool({ capacity: size, gravity, drag })
    for (const spark of sparks) pool.spawn({ ...spark, lifetime: Infinity })
    return {
      step: () => pool.step(FRAME),
      work() {
        let work = 0
        pool.forEach(({ y, velocityY }) => {
          work += Math.round(y + velocityY)
        })
        return work
      },
    }
  }
  return {
    step() {
      const kept = Math.exp(-drag * FRAME)
      for (const spark of sparks) {
        spark.velocityX *= kept
        spark.velocityY = spark.velocityY * kept + gravity * FRAME
        spark.x += spark.velocityX * FRAME
        spark.y += spark.velocityY * FRAME
      }
    },
    work: () => sparks.reduce((work, { y, velocityY }) => work + Math.round(y + velocityY), 0),
  }
}

/** Four frames to a tick, and in each a view blends where its sprites were and are. */
async function blending(size: number, ours: boolean): Promise<Runner> {
  const TICK = 4 * FRAME
  const sprites = Array.from({ length: size }, (_, n) => ({ before: n + 0.5, now: 2 * n + 1.5 }))
  if (ours) {
    const { k } = await startEngine("kaboom", { debug: false })
    const clock = new Clock()
    const ticker = k.onTick(() => {}, { clock, rate: 1 / TICK })
    return tallying(() => {
      clock.advance(FRAME)
      let sum = 0
      for (const { before, now } of sprites) sum += ticker.blend(before, now)
      return sum
    })
  }
  const loop = { owed: 0 }
  return tallying(() => {
    loop.owed += FRAME
    if (loop.owed >= TICK) loop.owed -= TICK
    const alpha = loop.owed / TICK
    let sum = 0
    for (const { before, now } of sprites) sum += before + (now - before) * alpha
    return sum
  })
}

export const sundries: Race[] = [
  besidePlain("A frame in which a child clock moves to another parent", 50_000, changingZone),
  besidePlain("A frame in which a battery is swapped", 30_000, swapping),
  besidePlain("A frame in which a cooldown is shortened", 50_000, shortening),
  ...[4, 1000].map((size) =>
    besidePlain(`\`at\` and \`placeOf\`, among ${count(size)} stalkers`, 4e5 / size, (ours) =>
      watching(size, ours),
    ),
  ),
  ...[64, 1000].map((size) =>
    besidePlain(`A tick of a \`Pool\` of ${count(size)}, with gravity and drag`, 64e4 / size, (ours) =>
      falling(size, ours),
    ),
  ),
  { ...besidePlain("A frame with 100 `Ticker.blend`", 5000, (ours) => blending(100, ours)), alone: true },
]
