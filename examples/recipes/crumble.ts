// Cross the gap with the arrow keys, and jump with Space. Each ledge holds for a second and a half.
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const controls = k.controls({ left: ["ArrowLeft"], right: ["ArrowRight"], jump: ["Space", "ArrowUp"] })
k.setGravity(1600)

k.add([k.circle(44), k.pos(130, 90), k.color(243, 234, 215)])
for (const x of [40, 310, 600]) k.add([k.circle(210), k.pos(x, 440 + x / 20), k.color(37, 44, 76)])

function block(x: number, y: number, width: number, height: number) {
  const shape = [k.rect(width, height, { radius: 5 }), k.pos(x, y), k.color(122, 134, 172)]
  return k.add([...shape, k.area(), k.body({ isStatic: true })])
}
block(-10, 310, 110, 100)
block(550, 190, 100, 220)
for (const step of [0, 1, 2, 3]) {
  const ledge = block(130 + step * 105, 300 - step * 30, 72, 22)
  ledge.use(k.crumble({ duration: 1.5, stages: ["green", "yellow", "red"], respawn: 2 }))
}

const goal = k.add([k.circle(10), k.pos(598, 164), k.color(242, 184, 75), k.area()])
const hero = k.add([k.rect(26, 30, { radius: 7 }), k.pos(36, 240), k.area(), k.body({ maxVelocity: 600 })])
for (const x of [11, 19]) hero.add([k.rect(3, 7), k.pos(x, 8), k.color(27, 32, 56)])

hero.onUpdate(() => {
  const { down, pressed } = controls.take()
  hero.move((Number(down.right) - Number(down.left)) * 200, 0)
  if (pressed.jump && hero.isGrounded()) hero.jump(520)
  if (hero.pos.y > 500 || hero.isColliding(goal)) hero.moveTo(36, 240)
})
