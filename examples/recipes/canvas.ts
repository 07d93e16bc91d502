// Lead the lantern with the pointer, and catch fireflies to keep it lit. A click makes it flare and draw
// them in. There is no engine here: only a canvas, and a clock that each frame advances.
import { Ability } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Meter } from "@wickwork/meters"

const clock = new Clock()
const random = new Random("fireflies")
const oil = new Meter(clock, { max: 100, rate: -8 })
const flare = new Ability(clock, { cooldown: 4, cost: [[oil, 10]] })
const flaring = clock.timer(() => {})
const lantern = { x: 320, y: 200, caught: 0 }
const hatch = () => ({ x: random.range(30, 610), y: random.range(60, 370), phase: random.range(0, 7) })
const flies = Array.from({ length: 7 }, hatch)

// The night grows hungrier. Movement is a timer too, so it is the same at any frame rate.
clock.every(5, () => (oil.rate -= 1.5))
clock.every(1 / 120, () => {
  for (const fly of flies) {
    const pull = flaring.active ? 0.025 : 0
    fly.x += Math.cos(clock.now + fly.phase) * 0.3 + (lantern.x - fly.x) * pull
    fly.y += Math.sin(clock.now * 2 + fly.phase) * 0.3 + (lantern.y - fly.y) * pull
    if (Math.hypot(fly.x - lantern.x, fly.y - lantern.y) > 22) continue
    Object.assign(fly, hatch())
    lantern.caught++
    oil.add(7)
  }
})
oil.on("empty", () => clock.setScale("dark", 0))

const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 400 })
document.getElementById("game")?.append(canvas)
canvas.onpointermove = ({ offsetX, offsetY }) => {
  const zoom = canvas.width / canvas.clientWidth
  Object.assign(lantern, { x: offsetX * zoom, y: offsetY * zoom })
}
canvas.onclick = () => {
  if (oil.value === 0) location.reload()
  else if (flare.use()) flaring.start(0.7)
}

const pen = canvas.getContext("2d") as CanvasRenderingContext2D
function paint(style: string | CanvasGradient, x = 0, y = 0, width = 640, height = 400): void {
  pen.fillStyle = style
  pen.fillRect(x, y, width, height)
}
function glow({ x, y }: { x: number; y: number }, radius: number, color: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius)
  light.addColorStop(0.06, "#fffbe8")
  light.addColorStop(0.16, `${color}99`)
  light.addColorStop(1, `${color}00`)
  paint(light, x - radius, y - radius, 2 * radius, 2 * radius)
}
function draw(): void {
  paint("#0d1524")
  glow(lantern, 30 + oil.value * 1.3 + flaring.remaining * 300, "#ffb347")
  for (let x = 0; x < 640; x += 7) paint("#08100f", x, 362 + 22 * Math.sin(x * x), 4)
  for (const fly of flies) glow(fly, 26 + 8 * Math.sin(clock.now * 4 + fly.phase), "#b8f26b")
  paint("#363d50", 16, 16, 200, 14)
  paint("#f2b84b", 16, 16, 200 * oil.fraction, 14)
  const hint = flare.blockedBy ? "No flare yet" : "Click to flare"
  pen.font = "16px system-ui"
  pen.fillText(
    `${lantern.caught} caught · ${oil.value > 0 ? hint : "Out of oil: click to start again"}`,
    232,
    29,
  )
}

let last: number | undefined
requestAnimationFrame(function frame(now) {
  // The cap keeps the time spent in another tab from arriving all at once.
  clock.advance(Math.min((now - (last ?? now)) / 1000, 0.25))
  last = now
  draw()
  requestAnimationFrame(frame)
})
