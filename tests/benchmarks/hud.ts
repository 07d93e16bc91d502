import { Ability, Effects } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Meter, PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import { Stats } from "@wickwork/stats"
import { type Context, type EngineName, type RunningEngine, startEngine } from "../support/engines.ts"
import { watchText } from "../support/written.ts"
import { drawingOnly, ENGINE_TITLES, thenLeaving } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { ByHand } from "./hud-by-hand.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64

/** Makes a mechanic, and the two ways to show it. */
type Scene = (k: Context, clock: Clock) => { widget(): object; draw(hand: ByHand): void }

/** It loses 1% in two seconds. */
const draining = (clock: Clock) => new Meter(clock, { max: 200, value: 191.001, rate: -1 })

/** It jumps to a new value in every frame, so neither its fill nor its number can be kept. */
function jumping(clock: Clock): Meter {
  const meter = new Meter(clock, { max: 200 })
  const random = new Random(1)
  clock.every(FRAME, () => (meter.value = 2 * random.int(1, 100)))
  return meter
}

const labelledBar =
  (picture: "meterBar" | "bareBar", meterOn = draining): Scene =>
  (k, clock) => {
    const meter = meterOn(clock)
    return {
      widget: () => k.meterBar(meter, { label: "Mana" }),
      draw: (hand) => hand[picture](meter.fraction),
    }
  }

const smallBar =
  (picture: "bar" | "twoBoxes", meterOn = draining): Scene =>
  (k, clock) => {
    const meter = meterOn(clock)
    return {
      widget: () => k.meterBar(meter, { width: 40, height: 8 }),
      draw: (hand) => hand[picture](meter.fraction, 40, 8),
    }
  }

const battery: Scene = (k, clock) => {
  const meter = draining(clock)
  return { widget: () => k.batteryIcon(meter), draw: (hand) => hand.batteryIcon(meter.fraction) }
}

const usage: Scene = (k, clock) => {
  const grid = new PowerGrid(clock, { consumers: { door: 0, light: 0, fan: 0, camera: 0 } })
  clock.every(0.25, () => grid.toggle("door"))
  grid.switchOn("fan")
  return { widget: () => k.powerUsage(grid), draw: (hand) => hand.powerUsage(grid.usage) }
}

const nightTime: Scene = (k, clock) => {
  const night = new Night(clock, { from: 22, to: 6, duration: 120 })
  return { widget: () => k.nightClock(night), draw: (hand) => hand.nightClock(night.label, night.progress) }
}

const cooling: Scene = (k, clock) => {
  const bolt = new Ability(clock, { cooldown: 90 })
  bolt.use()
  return {
    widget: () => k.cooldownIcon(bolt, { icon: "B", key: "Q" }),
    draw: (hand) => hand.cooldownIcon(bolt.remaining, bolt.progress),
  }
}

const fiveEffects: Scene = (k, clock) => {
  const names = ["Po", "Ra", "Ha", "Bu", "Wa"]
  const effects = new Effects(clock, {}, Object.fromEntries(names.map((name) => [name, {}])))
  for (const [index, name] of names.entries()) effects.apply(name, { duration: 30 + 10 * index })
  effects.on("end", ({ name }) => effects.apply(name, { duration: 60 }))
  return {
    widget: () => k.effectsRow(effects),
    draw(hand) {
      for (const [place, { name, remaining, progress }] of effects.active.entries())
        hand.effect(place, name, remaining, progress)
    },
  }
}

/** With `changing`, three of its numbers are new in every frame, so no layout of them can be kept. */
const tooltip =
  (changing: boolean): Scene =>
  (k, clock) => {
    const stats = new Stats({ speed: 500 })
    const bonuses = { Boots: 100, Potion: 25, Wind: 60 }
    const wear = () => {
      for (const [source, speed] of Object.entries(bonuses)) stats.setModifiers(source, { speed })
    }
    wear()
    if (changing) {
      clock.every(FRAME, () => {
        bonuses.Boots++
        bonuses.Wind += 1000
        wear()
      })
    }
    return {
      widget: () => k.statTooltip(stats, "speed"),
      draw: (hand) =>
        hand.statTooltip([
          ["Speed", String(stats.get("speed"))],
          ["Base", "500"],
          ...Object.entries(bonuses).map(([name, bonus]): [string, string] => [name, `+${bonus}`]),
        ]),
    }
  }

/** A fade has the widget draw all of its picture again in every frame. */
const fading =
  (scene: Scene): Scene =>
  (k, clock) => {
    const { widget, draw } = scene(k, clock)
    return {
      widget: () => ({
        ...widget(),
        opacity: 1,
        add(this: { opacity: number }) {
          clock.every(FRAME, () => (this.opacity = 1 - (clock.now % 1) / 2))
        },
      }),
      draw,
    }
  }

async function stage(scene: Scene, size: number, byHand: boolean, name: EngineName): Promise<RunningEngine> {
  const engine = await startEngine(name, { debug: false, background: [0, 0, 0] })
  const { k } = engine
  const hand = new ByHand(k)
  for (let index = 0; index < size; index++) {
    const { widget, draw } = scene(k, k.sceneClock())
    k.add([k.pos(index, 16), k.fixed(), byHand ? { draw: () => draw(hand) } : widget()])
  }
  return engine
}

/** The work is the time run. */
async function showing(
  scene: Scene,
  size: number,
  byHand: boolean,
  engine: EngineName = "kaboom",
): Promise<Runner> {
  const { k, frame } = await stage(scene, size, byHand, engine)
  return { step: () => frame(FRAME), work: () => k.sceneClock().now }
}

/** How many corners a frame sends to WebGL. */
function cornersDrawn({ k, frame }: RunningEngine): number {
  let corners = 0
  Object.assign(k.canvas.getContext("webgl") as object, {
    drawArrays: (_mode: number, _first: number, count: number) => (corners += count),
    drawElements: (_mode: number, count: number) => (corners += count),
  })
  frame(FRAME)
  return corners
}

function drawsAnything(engine: RunningEngine): boolean {
  const shown = cornersDrawn(engine)
  for (const object of engine.k.get("*")) object.hidden = true
  return shown > cornersDrawn(engine)
}

/** Its work includes the text of a frame. A twin draws that once the timing is over, since watching takes time. */
async function showingText(scene: Scene, size: number, byHand: boolean, engine: EngineName): Promise<Runner> {
  const twin = await stage(scene, 1, byHand, engine)
  const { step, work } = await showing(scene, size, byHand, engine)
  return {
    step,
    work() {
      const text = watchText(twin.k, () => twin.frame(FRAME))().join()
      if (!drawsAnything(twin)) return 0
      return work() + Buffer.from(text).reduce((sum, byte) => sum + byte, 0)
    },
  }
}

function race(
  what: string,
  scene: Scene,
  size = 1,
  peer = "the same in draw calls",
  engine: EngineName = "kaboom",
): Race {
  return {
    job: `A whole ${ENGINE_TITLES[engine]} frame with ${count(size)} ${what}`,
    steps: Math.ceil(50 / size),
    ours: () => showingText(scene, size, false, engine),
    peers: { [peer]: () => showingText(scene, size, true, engine) },
    goal: 2,
  }
}

export const hud: Race[] = [
  race("`k.meterBar` with a label", labelledBar("meterBar")),
  race("`k.meterBar`, beside a far plainer bar", labelledBar("bareBar"), 1, "two boxes and bare text"),
  race("small `k.meterBar` with no text", smallBar("bar"), 50),
  ...[50, 500].map((size) =>
    race("small `k.meterBar`, beside far plainer bars", smallBar("twoBoxes"), size, "two boxes"),
  ),
  race("`k.meterBar` with a label, that jumps in every frame", labelledBar("meterBar", jumping)),
  race(
    "small `k.meterBar` that jump in every frame, beside far plainer bars",
    smallBar("twoBoxes", jumping),
    50,
    "two boxes",
  ),
  race("`k.batteryIcon`", battery),
  race("`k.powerUsage`", usage),
  race("`k.nightClock`", nightTime),
  race("`k.cooldownIcon`", cooling),
  race("`k.cooldownIcon`", cooling, 10),
  race("`k.cooldownIcon` that fades", fading(cooling)),
  race("`k.effectsRow` of 5 effects", fiveEffects),
  race("`k.statTooltip` of 3 sources", tooltip(false)),
  race("`k.statTooltip` whose numbers change in every frame", tooltip(true)),
  race("`k.meterBar` with a label", labelledBar("meterBar"), 1, undefined, "kaplay"),
]

export const hudGrowth: Growth[] = [
  {
    job: "A whole Kaboom frame with labelled `k.meterBar`",
    size: 10,
    steps: 300,
    start: (size) => thenLeaving(showing(labelledBar("meterBar"), size, false)),
    needs: 10,
  },
]

export const hudGarbage: Garbage[] = [
  {
    job: "A whole Kaboom frame with a labelled `k.meterBar`, the engine's share included",
    steps: 1000,
    start: () => showing(labelledBar("meterBar"), 1, false),
    goal: 20_000,
  },
  drawOf("a labelled `k.meterBar`", labelledBar("meterBar")),
  drawOf("a `k.batteryIcon`", battery),
  drawOf("a `k.powerUsage`", usage),
  drawOf("a `k.nightClock`", nightTime),
  drawOf("a `k.cooldownIcon`", cooling),
  drawOf("a `k.cooldownIcon` that fades", fading(cooling)),
  drawOf("a `k.effectsRow` of 5 effects", fiveEffects),
  drawOf("a `k.statTooltip` of 3 sources", tooltip(false)),
]

/** A frame's time passes before each draw. All the rounds together end before the cooldown does. */
function drawOf(what: string, scene: Scene): Garbage {
  return {
    job: `A draw of ${what}, without the engine's frame`,
    steps: 800,
    async start() {
      const { k, frame } = await startEngine("kaboom", { debug: false })
      const clock = new Clock()
      const widget = scene(k, clock).widget() as { id: string }
      const { step, work } = drawingOnly(k.add([widget]), widget.id, () => frame(FRAME))
      return {
        step() {
          clock.advance(FRAME)
          step()
        },
        work,
      }
    },
    goal: 5000,
  }
}
