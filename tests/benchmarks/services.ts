/** The plugin's clocks, moving sounds and inspector. */
import { Clock } from "@wickwork/core"
import { inspect } from "@wickwork/kaboom/inspector"
import { Meter } from "@wickwork/meters"
import { startEngine } from "../support/engines.ts"
import { besidePlain, tallying } from "./beside-plain.ts"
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

/** The listener walks among looping sounds. The work is the frames in which each was still playing. */
async function listening(size: number, ours: boolean): Promise<Runner> {
  const { k, frame, audio, loaded } = await startEngine("kaboom", { debug: false })
  k.loadSound("hum", new ArrayBuffer(8))
  await loaded()
  const hero = k.add([k.pos()])
  const machines = Array.from({ length: size }, (_, index) => k.add([k.pos(20 * index, 100)]))
  if (ours) {
    k.listenFrom(hero, { near: NEAR })
    for (const at of machines) k.sound("hum", { at, loop: true })
  } else {
    const hums = machines.map(({ pos }) => ({ pos, hum: k.play("hum", { loop: true }) }))
    k.onUpdate(() => {
      for (const { pos, hum } of hums) hum.volume = Math.min(1, NEAR / pos.dist(hero.pos))
    })
  }
  return tallying((step) => {
    hero.pos.x = step % 640
    frame(FRAME)
    return audio.playing.size
  })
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

export const services: Race[] = [
  ...[10, 1000].map((size) =>
    besidePlain(
      `A whole Kaboom frame with ${count(size)} timers of \`k.sceneClock\`, each set once a second`,
      size > 10 ? CYCLE / 2 : 8 * CYCLE,
      (ours) => waiting(size, ours),
      "`k.wait`",
    ),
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
]
