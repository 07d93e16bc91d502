import kaboom from "kaboom"
import { breathe, frame } from "./time.ts"

const [WIDTH, HEIGHT] = [1280, 720]
const COUNT = 1000
const SPEED = 180

/** What the games are held to: plain sprites that one loop moves, with no plugin and no collisions. */
export async function addSprites(): Promise<void> {
  const k = kaboom({ width: WIDTH, height: HEIGHT, background: [0, 0, 0], global: false, debug: false })
  k.loadBean()
  while (k.loadProgress() < 1) await breathe()
  const sprites = Array.from({ length: COUNT }, () => ({
    pos: k.add([k.sprite("bean"), k.pos(k.rand(WIDTH), k.rand(HEIGHT))]).pos,
    velocity: k.Vec2.fromAngle(k.rand(360)).scale(SPEED),
  }))
  k.onUpdate(() => {
    const dt = k.dt()
    for (const { pos, velocity } of sprites) {
      pos.x = (pos.x + velocity.x * dt + WIDTH) % WIDTH
      pos.y = (pos.y + velocity.y * dt + HEIGHT) % HEIGHT
    }
  })
  frame(1 / 60)
}
