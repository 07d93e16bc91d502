// Click to light a candle. S saves, and L puts every candle back as it was, even after you reload the page.
import { Collection, load, plain, Random, SaveSlot, save } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import { Meter } from "@wickwork/meters"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const controls = k.controls({ save: ["KeyS"], load: ["KeyL"] })

const clock = k.sceneClock()
const random = new Random()
// A collection remembers how each member was made, so that a load can make it again.
const candles = new Collection({
  candle(x: number, height: number) {
    const candle = { place: plain({ x }), wax: new Meter(clock, { max: height, rate: -7 }) }
    candle.wax.on("empty", () => candles.remove(candle))
    return candle
  },
})
const light = (x: number) => candles.spawn("candle", x, random.int(110, 230))
for (const x of [200, 320, 440]) light(x)

const world = { clock, random, candles }
const slot = new SaveSlot(() => localStorage, "wickwork-candles")
function store(): string {
  slot.update(() => save(world))
  return `Saved at ${clock.now.toFixed(2)} s`
}
function restore(): string {
  const saved = slot.read()
  if (!saved) return "Nothing is saved yet"
  load(world, saved)
  return `Back at ${clock.now.toFixed(2)} s`
}

const style = { size: 18, width: 600, align: "center" } as const
const note = k.add([k.pos(20, 356), k.z(1), k.text("S saves, and L loads", style), "note"])
k.onUpdate(() => {
  const { pressed, taps } = controls.take()
  for (const tap of taps) light(tap.x)
  try {
    if (pressed.save) note.text = store()
    if (pressed.load) note.text = restore()
  } catch (error) {
    // The storage may be blocked, or the save damaged. Either way, the world is as it was.
    note.text = k.safeText(error)
  }
})

k.onDraw(() => {
  k.drawRect({ pos: k.vec2(0, 330), width: 640, height: 70, color: k.rgb(74, 48, 40) })
  for (const { place, wax } of candles) {
    const [top, color] = [k.vec2(place.x, 334 - wax.value), k.rgb(255, 190, 84)]
    const flame = top.add(Math.sin(clock.now * 7 + place.x), -16)
    for (const radius of [20, 34, 52, 74]) k.drawCircle({ pos: flame, radius, color, opacity: 0.06 })
    k.drawRect({ pos: top, anchor: "top", width: 26, height: wax.value, gradient: [k.rgb("#fff3d6"), color] })
    k.drawEllipse({ pos: flame, radiusX: 6, radiusY: 14, gradient: [k.WHITE, color] })
  }
})
