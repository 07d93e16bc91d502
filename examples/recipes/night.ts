// Keep the house warm until dawn. Click a window, or press 1 to 3, to switch its heater. All three share one
// supply, and a frost comes at two.
import { wickwork } from "@wickwork/kaboom"
import { Meter, PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, plugins: [wickwork] })

k.scene("night", () => {
  const clock = k.sceneClock()
  const night = new Night(clock, { from: 22, to: 6, duration: 40, at: { frost: "02:00" } })
  const power = new PowerGrid(clock, { consumers: { hall: 2, study: 2, kitchen: 2 } })
  const warmth = new Meter(clock, { max: 100, rate: -4 })
  power.on("switch", (room, on) => warmth.setDrain(room, on ? -4 : 0))
  power.on("blackout", () => (news.text = "The power is out."))
  night.on("frost", () => {
    warmth.setDrain("frost", 4)
    news.text = "A hard frost sets in."
  })
  night.on("dawn", () => finish("Dawn, and still warm!"))
  warmth.on("empty", () => finish("The pipes have frozen."))

  function finish(message: string): void {
    news.text = message
    clock.setScale("over", 0)
    k.gameClock().after(3, () => k.go("night"))
  }

  k.onDraw(() => {
    const horizon = k.rgb(40, 48, 92).lerp(k.rgb(255, 176, 120), night.progress ** 4)
    k.drawRect({ width: 640, height: 320, gradient: [k.rgb(12, 14, 36), horizon] })
    const moon = k.vec2(320, 330).add(k.Vec2.fromAngle(200 + 150 * night.progress).scale(290, 220))
    k.drawCircle({ pos: moon, radius: 22, color: k.rgb(243, 234, 215) })
    k.drawEllipse({ pos: k.vec2(320, 400), radiusX: 520, radiusY: 110, color: k.rgb(150, 166, 206) })
    k.drawRect({ pos: k.vec2(195, 220), width: 250, height: 110, color: k.rgb(92, 58, 60) })
    const roof = [k.vec2(172, 222), k.vec2(320, 140), k.vec2(468, 222)]
    k.drawPolygon({ pts: roof, color: k.rgb(206, 216, 240) })
  })
  for (const [index, room] of power.consumers.entries()) {
    const pane = k.add([k.pos(217 + index * 76, 244), k.rect(54, 60, { radius: 4 }), k.color()])
    pane.add([k.pos(26, 0), k.rect(2, 60), k.color(92, 58, 60)])
    pane.add([k.pos(0, 26), k.rect(54, 2), k.color(92, 58, 60)])
    const controls = k.controls({ flip: [`Digit${index + 1}`] })
    pane.onUpdate(() => {
      const { pressed, taps } = controls.take()
      const glass = new k.Rect(pane.pos, pane.width, pane.height)
      if (pressed.flip || taps.some(({ x, y }) => k.testRectPoint(glass, k.vec2(x, y)))) power.toggle(room)
      pane.color = k.rgb(power.isOn(room) ? "#ffc35c" : "#1b2038")
    })
  }

  k.add([k.pos(16, 16), k.meterBar(power, { label: "Power" })])
  k.add([k.pos(16, 48), k.meterBar(warmth, { label: "Warmth", color: "#f08a4b" })])
  k.add([k.pos(252, 16), k.powerUsage(power)])
  k.add([k.pos(454, 16), k.nightClock(night, { hours: 12 })])
  const news = k.add([k.pos(320, 368), k.anchor("center"), k.text("", { size: 22 }), k.color(k.BLACK)])
})
k.go("night")
