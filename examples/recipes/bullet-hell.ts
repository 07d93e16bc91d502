// Dodge with the arrow keys. Space switches between one batch and an ordinary Kaboom object for each bullet.
// The figures are the script time of a frame, each way.
import { wickwork } from "@wickwork/kaboom"
import { inputDirection, Pool } from "@wickwork/space"
import kaboom from "kaboom"

// The browser calls these in the order in which they were asked for, so two of them bracket the engine's frame.
function eachFrame(action: () => void): void {
  requestAnimationFrame(() => {
    eachFrame(action)
    action()
  })
}
let began = 0
eachFrame(() => (began = performance.now()))
const root = document.getElementById("game") ?? document.body
const screen = { root, width: 640, height: 560, background: [10, 8, 26], texFilter: "linear" as const }
const k = kaboom({ ...screen, hashGridSize: 16, plugins: [wickwork] })
const arrows = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] }
const controls = k.controls({ ...arrows, swap: ["Space"] })

// Two white frames, to be tinted: an orb, and a dart that points right.
const sheet = Object.assign(document.createElement("canvas"), { width: 64, height: 32 })
const pen = sheet.getContext("2d") as CanvasRenderingContext2D
Object.assign(pen, { fillStyle: "white", shadowColor: "white", shadowBlur: 7 })
pen.fill(new Path2D("M10 16a6 6 0 1 0 12 0a6 6 0 1 0-12 0 M61 16Q44 8 36 16Q44 24 61 16"))
k.loadSprite("bullet", sheet.toDataURL(), { sliceX: 2 })
const look = (frame: number, tint: number) => [k.sprite("bullet", { frame }), k.color(k.Color.fromHex(tint))]

const eye = k.add([...look(0, 0xffe9f4), k.anchor("center"), k.pos(320, 230), k.scale(3), k.z(2)])
const ship = k.add([...look(1, 0xffffff), k.anchor("center"), k.pos(320, 490), k.rotate(-90), k.z(2), "ship"])
ship.use(k.area({ scale: 0.1 }))
const hull = { x: 320, y: 490, radius: 2, hits: 0 }
const hurt = () => {
  hull.hits++
  k.shake(1.5)
}

const bullets = new Pool({ targets: [hull], onHit: hurt })
type Shot = Record<"x" | "y" | "rotation" | "speed" | "lifetime" | "frame" | "tint", number>
const ways = {
  Batch: (shot: Shot) => bullets.spawn({ ...shot, aim: shot.rotation, radius: 2, scale: 0.45 }),
  Objects(shot: Shot) {
    const angle = k.rad2deg(shot.rotation)
    const shape = [...look(shot.frame, shot.tint), k.anchor("center"), k.rotate(angle), k.scale(0.45)]
    const area = k.area({ scale: 0.3, collisionIgnore: ["bullet"] })
    k.add([...shape, k.pos(shot.x, shot.y), area, "bullet", { shot, velocity: k.Vec2.fromAngle(angle) }])
  },
}
k.onCollide("ship", "bullet", (_, bullet) => {
  bullet.destroy()
  hurt()
})
let way: keyof typeof ways = "Batch"

function swap(): void {
  way = way === "Batch" ? "Objects" : "Batch"
  for (const { shot, pos } of k.get("bullet")) ways.Batch({ ...shot, x: pos.x, y: pos.y })
  k.destroyAll("bullet")
  if (way === "Batch") return
  bullets.forEach(({ x, y, rotation, lifetime, frame, tint, velocityX, velocityY }) => {
    ways.Objects({ x, y, rotation, lifetime, frame, tint, speed: Math.hypot(velocityX, velocityY) })
  })
  bullets.clear()
}

const spirals = [
  { arms: 7, speed: 80, frame: 1, hue: 0.92, turn: (time: number) => 0.5 * time + 0.5 * Math.sin(2 * time) },
  { arms: 7, speed: 80, frame: 1, hue: 0.5, turn: (time: number) => -0.5 * time - 0.5 * Math.sin(2 * time) },
  { arms: 5, speed: 105, frame: 0, hue: 0.09, turn: (time: number) => 1.3 * time },
]
k.sceneClock().every(1 / 30, () => {
  const { now } = k.sceneClock()
  // Each pause leaves a ring to slip through.
  if (now % 1.2 > 0.95) return
  for (const { arms, speed, frame, hue, turn } of spirals) {
    const { r, g, b } = k.hsl2rgb(hue + 0.06 * Math.sin(1.5 * now), 1, 0.66)
    const shot = { ...eye.pos, speed, frame, tint: (r << 16) | (g << 8) | b, lifetime: 460 / speed }
    for (let arm = 0; arm < arms; arm++)
      ways[way]({ ...shot, rotation: turn(now) + (2 * Math.PI * arm) / arms })
  }
})

const ticker = k.onTick((dt) => {
  const { down, pressed } = controls.take()
  if (pressed.swap) swap()
  const { x, y } = inputDirection(+down.right - +down.left, +down.down - +down.up)
  hull.x = k.clamp(hull.x + 170 * x * dt, 8, 632)
  hull.y = k.clamp(hull.y + 170 * y * dt, 48, 552)
  ship.moveTo(hull.x, hull.y)
  bullets.step(dt)
})
k.add([k.batch(bullets, { sprite: "bullet", ticker }), k.z(1)])
k.onUpdate(() => {
  for (const bullet of k.get("bullet")) {
    bullet.move(bullet.velocity.scale(bullet.shot.speed))
    bullet.shot.lifetime -= k.dt()
    if (bullet.shot.lifetime <= 0) bullet.destroy()
  }
})

const times = { Batch: 0, Objects: 0 }
k.add([k.rect(640, 36), k.color(10, 8, 26), k.opacity(0.9), k.fixed(), k.z(3)])
const label = k.add([k.text("", { size: 16 }), k.pos(12, 10), k.fixed(), k.z(4), "label"])
eachFrame(() => (times[way] = k.lerp(times[way], performance.now() - began, times[way] ? 0.1 : 1)))
k.sceneClock().every(0.25, () => {
  const shown = Object.entries(times).map(
    ([name, time]) => `${name === way ? ">" : " "}${name} ${time ? time.toFixed(1) : "-"} ms`,
  )
  label.text = `${shown.join("  ")}   ${bullets.size + k.get("bullet").length} bullets   ${hull.hits} hits`
})
