import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { type Context, startEngine } from "../../support/engines.ts"
import { seeded } from "../../support/promises.ts"
import { watchCorners } from "../../support/written.ts"

/** Stands in for every mechanic that a widget can show. */
const startingState = () => ({
  value: 50,
  max: 100,
  fraction: 0.5,
  spares: 0,
  usage: 1,
  consumers: ["a", "b", "c"],
  label: "22:00",
  label12: "10 PM",
  progress: 0.5,
  blockedBy: "cooldown" as string | undefined,
  remaining: 2,
  charges: 0,
  maxCharges: 2,
  casting: false,
  castProgress: 0,
  active: [{ name: "rage", stacks: 1, remaining: 3, progress: 0.2 }],
  base: 10,
  clamped: 0,
  sources: [{ source: "boots", share: 5 }],
})

const share = fc.constantFrom(0, 0.1, 0.13, 0.5, 0.99, 1)
const small = fc.integer({ min: 0, max: 3 })
const word = fc.constantFrom("", "a", "rage", "poison")
const effect = fc.record({
  name: word,
  stacks: small,
  remaining: fc.constantFrom(1, 7, Infinity),
  progress: share,
})
const STATE = {
  value: small,
  max: small,
  fraction: share,
  spares: small,
  usage: small,
  consumers: fc.array(word, { maxLength: 4 }),
  label: word,
  label12: word,
  progress: share,
  blockedBy: fc.constantFrom(undefined, "cooldown", "cost", "stunned"),
  remaining: small,
  charges: small,
  maxCharges: small,
  casting: fc.boolean(),
  castProgress: share,
  active: fc.array(effect, { maxLength: 4 }),
  base: small,
  clamped: fc.constantFrom(0, -2),
  current: small,
  sources: fc.array(fc.record({ source: word, share: fc.constantFrom(-1, 2) }), { maxLength: 3 }),
}
const hex = fc.constantFrom("#ff0000", "#00ff00")
const STYLE = {
  width: fc.constantFrom(100, 200),
  height: fc.constantFrom(10, 40),
  radius: small,
  color: hex,
  textColor: hex,
  textSize: fc.constantFrom(12, 20),
  font: fc.constantFrom(undefined, "serif"),
  label: word,
  shows: fc.constantFrom("percent", "value", "nothing"),
  warnAt: share,
  cells: fc.constantFrom(2, 5),
  hours: fc.constantFrom(12, 24),
  key: word,
  icon: fc.oneof(word, fc.record({ letter: word, color: hex, tint: hex })),
  lowerIsBetter: fc.boolean(),
}
const OBJECT = { opacity: share, anchor: fc.constantFrom("topleft", "center", "botright") }

const changeOf = (target: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(
    ...Object.entries(fields).map(([field, values]) => values.map((value) => ({ target, field, value }))),
  )
const change = fc.oneof(
  { weight: 8, arbitrary: changeOf("state", STATE) },
  { weight: 2, arbitrary: changeOf("style", STYLE) },
  changeOf("object", OBJECT),
  changeOf("paint", { r: fc.nat(255), b: fc.nat(255) }),
  changeOf("icons", { rage: word }),
)

const WIDGETS = [
  "meterBar",
  "batteryIcon",
  "powerUsage",
  "nightClock",
  "cooldownIcon",
  "effectsRow",
  "statTooltip",
] as const

/** Returns a function that runs a frame, and returns all the corners that widgets sent to WebGL in it. */
function watchFrames(k: Context, frame: () => void): () => string {
  let sent: string[] = []
  watchCorners(k, ({ buffer, byteLength }) =>
    sent.push(Buffer.from(buffer, 0, byteLength).toString("base64")),
  )
  return () => {
    sent = []
    frame()
    return sent.join()
  }
}

describe("what a widget keeps between frames", () => {
  test.each(WIDGETS)("after any changes, %s draws what a new one would", async (widget) => {
    const { k, frame } = await startEngine("kaboom", { debug: false })
    const corners = watchFrames(k, frame)
    // A bar's trail, which a new bar would not have, closes within a frame.
    k.debug.timeScale = 200
    fc.assert(
      fc.property(fc.array(change, { minLength: 30, maxLength: 30 }), (changes) => {
        const [state, paint, icons] = [startingState(), k.rgb(10, 20, 30), {}]
        const add = (style: object) =>
          k.add([k.anchor("topleft"), k.opacity(1), k[widget](state as never, style)])
        const object = add({ flash: 0, frameColor: paint, icons })
        const targets = { state, style: object.style, object, paint, icons }
        expect(corners()).not.toBe("")
        for (const { target, field, value } of changes) {
          Object.assign(targets[target as keyof typeof targets], { [field]: value })
          const kept = corners()
          object.hidden = true
          const fresh = Object.assign(add(object.style), { anchor: object.anchor, opacity: object.opacity })
          const same = corners() === kept
          fresh.destroy()
          object.hidden = false
          expect(same, `after ${target}.${field}`).toBe(true)
        }
        object.destroy()
      }),
      seeded(20),
    )
  })

  test("a bar that barely drains is drawn afresh only as it passes a quarter of a pixel", async () => {
    const { k, frame } = await startEngine("kaboom")
    const corners = watchFrames(k, frame)
    const gauge = { value: 0, max: 0, fraction: 0.5 }
    k.add([k.meterBar(gauge, { width: 106, shows: "nothing" })])
    const half = corners()
    gauge.fraction = 0.501
    expect(corners()).toBe(half)
    gauge.fraction = 0.502
    expect(corners()).not.toBe(half)
  })

  test("a battery icon shows a fraction under 0 as empty", async () => {
    const { k, frame } = await startEngine("kaboom")
    const corners = watchFrames(k, frame)
    const gauge = { value: 0, max: 100, fraction: 0 }
    k.add([k.batteryIcon(gauge)])
    const empty = corners()
    gauge.fraction = -0.05
    expect(corners() === empty).toBe(true)
  })
})
