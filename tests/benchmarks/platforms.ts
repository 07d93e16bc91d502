import { Clock } from "@wickwork/core"
import { DecayingPlatform } from "@wickwork/platforms"
import type { GameObj } from "kaboom"
import { type Context, startEngine } from "../support/engines.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64
const COLORS = { green: "#5fd38d", yellow: "#f2cf4b", red: "#f2555a" }
const STAGES = ["green", "yellow", "red"] as const
const DURATION = 0.75
const RESPAWN = 0.25
/** Frames from one touch of a platform to the next. It leaves room for `wait` to run late. */
const CYCLE = 80

function untouched(size: number): Runner {
  const clock = new Clock()
  const all = Array.from({ length: size }, () => new DecayingPlatform(clock, { duration: 6, respawn: 2 }))
  return {
    step: () => clock.advance(FRAME),
    work: () => (all.every(({ progress }) => progress === 0) ? Math.round(clock.now / FRAME) : 0),
  }
}

/** Makes an object crumble, calls `note` at each stage, drop and return, and gives a function that touches it. */
type Behaviour = (object: GameObj, note: () => void) => () => void

function withCrumble(k: Context): Behaviour {
  return (object, note) => {
    const component = k.crumble({ duration: DURATION, stages: STAGES, respawn: RESPAWN }, { colors: COLORS })
    object.use(component)
    for (const event of ["stage", "gone", "restored"] as const) component.platform.on(event, note)
    return () => component.platform.touch()
  }
}

/** It too does nothing in a frame while intact, and is handed the hero, where `crumble` has to find it. */
function withWait(k: Context, hero: GameObj): Behaviour {
  const tints = STAGES.map((stage) => k.rgb(COLORS[stage]))
  return (object, note) => {
    const { pos: home, color } = object
    let intact = true
    const restore = (): void => {
      if (k.testRectRect(object.worldArea().bbox(), hero.worldArea().bbox())) {
        k.wait(FRAME, restore)
        return
      }
      object.collisionIgnore = []
      object.opacity = 1
      intact = true
      note()
    }
    const touch = (): void => {
      if (!intact) return
      intact = false
      let elapsed = 0
      const shaking = object.onUpdate(() => {
        elapsed += k.dt()
        const reach = (3 * elapsed) / DURATION
        object.pos = home.add(reach * Math.sin(elapsed * 55), reach * Math.sin(elapsed * 93.5) * 0.4)
      })
      const drop = (): void => {
        shaking.cancel()
        Object.assign(object, { pos: home, color, opacity: 0.2, collisionIgnore: ["*"] })
        k.wait(RESPAWN, restore)
      }
      const enter = (index: number): void => {
        note()
        if (index === STAGES.length) drop()
        else {
          object.color = tints[index]
          k.wait(DURATION / STAGES.length, () => enter(index + 1))
        }
      }
      enter(0)
    }
    object.onPhysicsResolve((collision: { isTop(): boolean }) => collision.isTop() && touch())
    return touch
  }
}

/** `alone` leaves out the engine's collision pass and its drawing, which are the same for both. */
async function inKaboom(size: number, choose: typeof withWait, alone: boolean): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  const hero = k.add([k.rect(20, 20), k.pos(-500, 0), k.area(), k.body()])
  const behaviour = choose(k, hero)
  let changes = 0
  const touches = Array.from({ length: size }, (_, index) => {
    const place = k.pos((index % 40) * 192, Math.floor(index / 40) * 192)
    const shape = [k.rect(48, 16), k.color(), k.opacity(1), k.area(), k.body({ isStatic: true })]
    const object = k.add([place, ...shape])
    if (alone) {
      object.clearEvents()
      object.draw = () => {}
    }
    return behaviour(object, () => changes++)
  })
  frame(FRAME)
  const root = hero.parent as GameObj
  const advance = (): void => {
    if (alone) {
      root.update()
      root.draw()
    } else frame(FRAME)
  }
  let frames = 0
  return {
    step() {
      for (let index = frames++ % CYCLE; index < size; index += CYCLE) touches[index]?.()
      advance()
    },
    work() {
      for (let left = CYCLE; left > 0; left--) advance()
      return changes
    },
  }
}

export const platforms: Race[] = [
  {
    job: "A frame with 10,000 untouched platforms",
    steps: 200_000,
    ours: () => untouched(10_000),
    peers: { "Wickwork with none:": () => untouched(0) },
    goal: 0.8,
  },
  ...[false, true].flatMap((isBare) =>
    [10, 1000].map((size) => ({
      job: `${isBare ? "A Kaboom frame, less collisions and drawing," : "A whole Kaboom frame"} with ${count(size)} \`k.crumble\` platforms`,
      steps: size === 10 ? CYCLE * (isBare ? 50 : 5) : CYCLE / (isBare ? 1 : 8),
      ours: () => inKaboom(size, withCrumble, isBare),
      peers: { "`k.wait`": () => inKaboom(size, withWait, isBare) },
      goal: 2,
      alone: true,
    })),
  ),
]
