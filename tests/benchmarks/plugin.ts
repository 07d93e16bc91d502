/** The plugin's smaller components and services, in Kaboom. */
import type { GameObj } from "kaboom"
import { type Context, type EngineName, startEngine } from "../support/engines.ts"
import { besidePlain, tallying, thenLeaving } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64
/** So slow that nothing runs out in a race. */
const RATE = 2 ** -12
const NIGHT = 2 ** 16

const startKaboom = () => startEngine("kaboom", { debug: false })

/** A component of ours, the same by hand, and a reading that both must agree on. */
interface Pair {
  ours(k: Context): object[]
  byHand(k: Context): object[]
  read(object: GameObj): number
}

function draining(k: Context, id: string, rateOf: (state: { on: boolean[] }) => number): object[] {
  const state = { value: 100, on: [true, false] }
  const update = (): void => {
    state.value = Math.max(0, Math.min(100, state.value - rateOf(state) * k.dt()))
  }
  return [{ id, [id]: state, update }]
}

const PAIRS: Record<string, Pair> = {
  meter: {
    ours: (k) => [k.meter("mana", { max: 100, rate: -RATE })],
    byHand: (k) => draining(k, "mana", () => RATE),
    read: ({ mana }) => mana.value,
  },
  power: {
    ours(k) {
      const component = k.power({ consumers: { door: RATE, light: 1 } })
      component.power.switchOn("door")
      return [component]
    },
    byHand: (k) => draining(k, "power", ({ on }) => (on[0] ? RATE : 0) + (on[1] ? 1 : 0)),
    read: ({ power }) => power.value,
  },
  night: {
    ours: (k) => [k.night({ from: 22, to: 6, duration: NIGHT })],
    byHand(k) {
      const night = { remaining: NIGHT, hour: 22 }
      function update(this: GameObj): void {
        night.remaining -= k.dt()
        const hour = Math.floor(30 - (8 * night.remaining) / NIGHT) % 24
        if (hour !== night.hour) this.trigger("hour", hour)
        night.hour = hour
      }
      return [{ id: "night", night, update }]
    },
    read: ({ night }) => night.remaining,
  },
  fighter: {
    ours: (k) => [k.fighter({ health: { max: 100, rate: -RATE }, invulnerability: 0.5 })],
    byHand: (k) => [k.health(100), ...draining(k, "life", () => RATE)],
    read: ({ life }) => life.value,
  },
}

const CRUMBLING: Pair = {
  ours: (k) => [k.rect(48, 16), k.pos(), k.area(), k.body({ isStatic: true }), k.crumble({ duration: 1 })],
  byHand(k) {
    function add(this: GameObj): void {
      this.onPhysicsResolve(() => k.wait(1, () => this.destroy()))
    }
    const crumble = { id: "crumble", platform: { solid: true }, add }
    return [k.rect(48, 16), k.pos(), k.area(), k.body({ isStatic: true }), crumble]
  },
  read: ({ platform }) => Number(platform.solid),
}

async function standing(
  pair: Pair,
  size: number,
  ours: boolean,
  engine: EngineName = "kaboom",
): Promise<Runner> {
  const { k, frame } = await startEngine(engine, { debug: false })
  const objects = Array.from({ length: size }, () => k.add(ours ? pair.ours(k) : pair.byHand(k)))
  return { step: () => frame(FRAME), work: () => Math.round(pair.read(objects.at(-1) as GameObj) * 1e4) }
}

/** `others` stay in the scene meanwhile. */
async function spawning(pair: Pair, ours: boolean, others = 0): Promise<Runner> {
  const { k } = await startKaboom()
  const add = () => k.add(ours ? pair.ours(k) : pair.byHand(k))
  for (let other = 0; other < others; other++) add()
  return tallying(() => {
    const object = add()
    const reading = pair.read(object)
    object.destroy()
    return reading
  })
}

async function ticking(size: number, ours: boolean): Promise<Runner> {
  const { k, frame } = await startKaboom()
  let ticks = 0
  for (let index = 0; index < size; index++) {
    let owed = 0
    if (ours) k.onTick(() => ticks++, { rate: 32 })
    else {
      k.onUpdate(() => {
        // The engine's frame times are differences of milliseconds, so they can fall a hair short.
        for (owed += k.dt(); owed > 1 / 32 - 1e-9; owed -= 1 / 32) ticks++
      })
    }
  }
  return { step: () => frame(FRAME), work: () => ticks }
}

const LETTERS = [..."abcdefghijklmnopqrstuvwx"]

/** Each action has two keys. One goes down or up in every eighth frame, and a snapshot is taken in each. */
async function steering(size: number, ours: boolean): Promise<Runner> {
  const { k, frame, window } = await startKaboom()
  const bound = Array.from({ length: size }, (_, index) => ({
    action: `action${index}`,
    keys: LETTERS.slice(2 * index, 2 * index + 2),
  }))
  const codeOf = (key: string) => `Key${key.toUpperCase()}`
  const controls =
    ours && k.controls(Object.fromEntries(bound.map(({ action, keys }) => [action, keys.map(codeOf)])))
  const byHand = () => {
    const down: Record<string, boolean> = {}
    const pressed: Record<string, boolean> = {}
    const released: Record<string, boolean> = {}
    for (const { action, keys } of bound as { action: string; keys: "a"[] }[]) {
      down[action] = keys.some((key) => k.isKeyDown(key))
      pressed[action] = keys.some((key) => k.isKeyPressed(key))
      released[action] = keys.some((key) => k.isKeyReleased(key))
    }
    return { down, pressed, released, pointer: k.mousePos(), leftStick: k.getGamepads()[0]?.getStick("left") }
  }
  let held = 0
  k.onUpdate(() => (held += Number((controls ? controls.take() : byHand()).down.action0)))
  let frames = 0
  return {
    step() {
      if (frames++ % 8 === 0) {
        const type = frames % 16 === 1 ? "keydown" : "keyup"
        for (const target of [window, k.canvas as unknown as typeof window])
          target.send(type, { key: "a", code: "KeyA" })
      }
      frame(FRAME)
    },
    work: () => held,
  }
}

/** A button goes down and up, and the stick moves in each frame. The work is the frames held, and pushed right. */
async function holdingGamepad(ours: boolean): Promise<Runner> {
  const { k, frame, window } = await startKaboom()
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }))
  const pad = { id: "standard", index: 0, buttons, axes: [0, 0, 0, 0] }
  // The engine and the plugin share this stand-in.
  Object.assign(navigator, { getGamepads: () => [pad] })
  window.send("gamepadconnected", { gamepad: pad })
  const controls = ours && k.controls({ jump: ["PadSouth"], fire: ["PadWest"] })
  const byHand = () => ({
    down: { jump: k.isGamepadButtonDown("south"), fire: k.isGamepadButtonDown("west") },
    leftStick: k.getGamepads()[0]?.getStick("left") ?? k.vec2(),
  })
  let work = 0
  k.onUpdate(() => {
    const { down, leftStick } = controls ? controls.take() : byHand()
    work += 3 * Number(down.jump) + Number(leftStick.x > 0)
  })
  const { step } = tallying((step) => {
    buttons[0] = { pressed: step % 16 < 8 }
    pad.axes[0] = (step % 4 < 2 ? 1 : -1) * (0.6 + (step % 7) / 20)
    frame(FRAME)
    return 0
  })
  return { step, work: () => work }
}

/** The plain way only breaks up tags, so it does less: a character with no width would still throw. */
async function escaping(texts: string[], ours: boolean): Promise<Runner> {
  const { k } = await startKaboom()
  const byHand = (text: string) => text.replace(/\[(?=\/)/g, "[[_][/_]")
  const escaped = ours ? k.safeText : byHand
  return tallying((step) => escaped(texts[step % texts.length] as string).length)
}

/** Plays a sound to its end. The engine's `play` has no direction, so that row sets a volume by distance. */
async function sounding(placed: boolean, ours: boolean): Promise<Runner> {
  const { k, audio, loaded } = await startKaboom()
  k.loadSound("step", new ArrayBuffer(8))
  await loaded()
  const at = k.vec2(500, 100)
  return tallying(() => {
    if (ours) k.sound("step", placed ? { at } : {})
    else k.play("step", placed ? { volume: Math.min(1, 300 / at.dist(k.camPos())) } : {})
    const started = audio.playing.size
    for (const source of audio.playing) source.onended()
    audio.playing.clear()
    audio.connected.clear()
    return started
  })
}

const BY_HAND = "a plain component"
const METER = PAIRS.meter as Pair

export const plugin: Race[] = [
  ...Object.entries(PAIRS).flatMap(([name, pair]) =>
    [10, 1000].map((size) =>
      besidePlain(
        `A whole Kaboom frame with ${count(size)} \`k.${name}\` objects`,
        3000 / size,
        (ours) => standing(pair, size, ours),
        BY_HAND,
      ),
    ),
  ),
  besidePlain(
    "A whole KAPLAY frame with 1,000 `k.meter` objects",
    3,
    (ours) => standing(METER, 1000, ours, "kaplay"),
    BY_HAND,
  ),
  ...Object.entries({ ...PAIRS, crumble: CRUMBLING }).map(([name, pair]) => ({
    ...besidePlain(
      `Adding and destroying a \`k.${name}\` object`,
      name === "crumble" ? 1000 : 3000,
      (ours) => spawning(pair, ours),
      BY_HAND,
    ),
    // Few and long, so that each round pays for collecting its own garbage.
    rounds: 5,
  })),
  ...[1, 1000].map((size) =>
    besidePlain(
      `A whole Kaboom frame with ${count(size)} \`k.onTick\``,
      size > 1 ? 4 : 500,
      (ours) => ticking(size, ours),
      "sums in `k.onUpdate`",
    ),
  ),
  ...[4, 12].map((size) =>
    besidePlain(
      `A whole Kaboom frame with a snapshot of \`k.controls\` for ${size} actions`,
      400,
      (ours) => steering(size, ours),
      "`k.isKeyDown` and its kin",
    ),
  ),
  besidePlain(
    "A whole Kaboom frame with a snapshot of `k.controls` for a gamepad",
    400,
    holdingGamepad,
    "`k.isGamepadButtonDown` and its kin",
  ),
  besidePlain(
    "`k.safeText` of a plain label",
    50_000,
    (ours) => escaping(["Mana", "Press [E] to open", "120/150"], ours),
    "one `replace`",
  ),
  besidePlain(
    "`k.safeText` of names with accents, emoji and tags",
    10_000,
    (ours) => escaping(["Zoë 🦊", "[b]Søren[/b]", "火の鳥"], ours),
    "one `replace`",
  ),
  besidePlain("Playing a `k.sound`, with audio left out", 1000, (ours) => sounding(false, ours), "`k.play`"),
  besidePlain(
    "Playing a `k.sound` from a place, with audio left out",
    1000,
    (ours) => sounding(true, ours),
    "`k.play`",
  ),
]

export const pluginGrowth: Growth[] = [
  {
    job: "A whole Kaboom frame of `k.meter` objects",
    size: 100,
    steps: 500,
    start: (size) => thenLeaving(standing(METER, size, true)),
    needs: 10,
  },
  {
    job: "Adding and destroying one, among others",
    size: 100,
    steps: 10_000,
    start: (size) => thenLeaving(spawning(METER, true, size)),
    needs: 1,
  },
]

export const pluginGarbage: Garbage[] = [
  {
    job: "A snapshot of `k.controls` for 4 actions",
    steps: 5000,
    async start() {
      const { k } = await startKaboom()
      const controls = k.controls({ left: ["KeyA"], right: ["KeyD"], jump: ["Space"], fire: ["MouseLeft"] })
      return tallying(() => Number(!controls.take().down.jump))
    },
    goal: 500,
  },
]
