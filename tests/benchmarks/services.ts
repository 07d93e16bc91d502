/** The plugin's clocks, moving sounds and inspector. */
import { Clock } from "@wickwork/core"
import { inspect } from "@wickwork/kaboom/inspector"
import { Meter } from "@wickwork/meters"
import { startEngine } from "../support/engines.ts"
import { besidePlain, tallying } from "./beside-plain.ts"
import { sum } from "./keeping.ts"
import { FRAME } from "./many.ts"
import { count, type Race, type Runner } from "./race.ts"

/** Frames in which each object's timer is set once. It leaves room for `wait` to run late. */
const CYCLE = 64
const WAIT = 0.5

/** Each sets a timer once a second. Those still waiting at the end are let fire. */
async function waiting(size: number, ours: boolean): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  let [frames, fired] = [0, 0]
  const fire = () => void fired++
  return {
    step() {
      for (let index = frames++ % CYCLE; index < size; index += CYCLE) {
        if (ours) k.sceneClock().after(WAIT, fire)
        else k.wait(WAIT, fire)
      }
      frame(FRAME)
    },
    work() {
      for (let left = CYCLE; left > 0; left--) frame(FRAME)
      return fired
    },
  }
}

const NEAR = 200

/** The listener walks among looping sounds. The work is the frames in which each played, and how loud each ends. */
async function listening(size: number, ours: boolean): Promise<Runner> {
  const { k, frame, audio, loaded } = await startEngine("kaboom", { debug: false })
  k.loadSound("hum", new ArrayBuffer(8))
  await loaded()
  const hero = k.add([k.pos()])
  const machines = Array.from({ length: size }, (_, index) => k.add([k.pos(20 * index, 100)]))
  let volumes: () => number[]
  if (ours) {
    k.listenFrom(hero, { near: NEAR })
    for (const at of machines) k.sound("hum", { at, loop: true })
    const panners = [...audio.connected].filter((node) => "positionX" in node) as PannerNode[]
    volumes = () =>
      panners.map(({ positionX, positionZ }) => Math.min(1, 1 / Math.hypot(positionX.value, positionZ.value)))
  } else {
    const hums = machines.map(({ pos }) => ({ pos, hum: k.play("hum", { loop: true }) }))
    k.onUpdate(() => {
      for (const { pos, hum } of hums) hum.volume = Math.min(1, NEAR / pos.dist(hero.pos))
    })
    volumes = () => hums.map(({ hum }) => hum.volume)
  }
  const { step, work } = tallying((step) => {
    hero.pos.x = step % 640
    frame(FRAME)
    return audio.playing.size
  })
  return { step, work: () => volumes().reduce((sum, volume) => sum + Math.round(1000 * volume), work()) }
}

/** The plain list knows where its meters are. The work is the length of every name and summary. */
function inspecting(size: number, ours: boolean): Runner {
  const clock = new Clock()
  const meters = Object.fromEntries(
    Array.from({ length: size }, (_, n) => [
      `tank${n}`,
      new Meter(clock, { max: 100, value: n % 97, rate: 1 }),
    ]),
  )
  const inspector = inspect(meters, { key: false })
  const byHand = () =>
    Object.entries(meters).map(([name, { value, max }]) => ({ name, summary: `${value} / ${max}` }))
  return tallying(() => {
    const rows = ours ? inspector.read() : byHand()
    return rows.reduce((sum, { name, summary }) => sum + name.length + summary.length, 0)
  })
}

/** Back to a snapshot after a step, as when a moment is played over. The work is what the meters hold. */
function rewinding(size: number, ours: boolean): Runner {
  const values = Array.from({ length: size }, (_, n) => n % 97)
  if (ours) {
    const clock = new Clock()
    const meters = values.map((value) => new Meter(clock, { max: 100, value, rate: 1 }))
    const inspector = inspect({ clock, meters }, { key: false })
    return tallying(() => {
      inspector.takeSnapshot()
      inspector.step(FRAME)
      const reached = sum(meters, ({ value }) => value)
      inspector.restore()
      return reached
    })
  }
  let meters = values.map((value) => ({ max: 100, value, rate: 1 }))
  return tallying(() => {
    const kept = structuredClone(meters)
    for (const meter of meters) meter.value = Math.min(meter.max, meter.value + meter.rate * FRAME)
    const reached = sum(meters, ({ value }) => value)
    meters = kept
    return reached
  })
}

/** A hit freezes the scene for two frames in every eight. The work is the scene's time. */
async function freezing(ours: boolean): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  const byHand = { time: 0, frozenFor: 0 }
  if (!ours) {
    k.onUpdate(() => {
      if (byHand.frozenFor > 0) byHand.frozenFor--
      else byHand.time += FRAME
    })
  }
  const freeze = (): void => {
    k.sceneClock().setScale("impact", 0)
    k.gameClock().after(2 * FRAME, () => k.sceneClock().clearScale("impact"))
  }
  const { step } = tallying((step) => {
    if (step % 8 === 0 && ours) freeze()
    else if (step % 8 === 0) byHand.frozenFor = 2
    frame(FRAME)
    return 0
  })
  return { step, work: () => Math.round((ours ? k.sceneClock().now : byHand.time) / FRAME) }
}

export const services: Race[] = [
  ...[10, 1000].map((size) =>
    besidePlain(
      `A whole Kaboom frame with ${count(size)} timers of \`k.sceneClock\`, each set once a second`,
      size > 10 ? CYCLE / 2 : 8 * CYCLE,
      (ours) => waiting(size, ours),
      "`k.wait`",
    ),
  ),
  besidePlain(
    "A whole Kaboom frame of a scene that `k.gameClock` freezes and thaws",
    512,
    freezing,
    "a countdown in `k.onUpdate`",
  ),
  ...[2, 50].map((size) =>
    besidePlain(
      `A whole Kaboom frame with ${size} looping \`k.sound\`, and a moving \`k.listenFrom\``,
      size > 2 ? 100 : 500,
      (ours) => listening(size, ours),
      "volumes set in `k.onUpdate`",
    ),
  ),
  ...[10, 1000].map((size) =>
    besidePlain(
      `An inspector's \`read\` of ${count(size)} meters`,
      5000 / size,
      (ours) => inspecting(size, ours),
      "a list of labels",
    ),
  ),
  besidePlain(
    "An inspector's `takeSnapshot`, `step` and `restore`, of 100 meters",
    20,
    (ours) => rewinding(100, ours),
    "`structuredClone` of bare data",
  ),
]
