// Walk with the arrow keys, and aim with the mouse. The battery lasts 40 seconds: Space puts in a fresh one.
import { wickwork } from "@wickwork/kaboom"
import { Space } from "@wickwork/space"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [150, 146, 140], plugins: [wickwork] })
const arrows = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] }
const controls = k.controls({ ...arrows, swap: ["Space"] })

const [wall, hall, pillars] = ["################", "#..............#", "#.....#...##...#"]
const tiles = [wall, hall, hall, pillars, hall, hall, "#...#....#.....#", "#........#.....#", hall, wall]
const space = new Space({ tiles, tileSize: 40 })
const brick = () => [k.rect(40, 40), k.color(176, 104, 84), k.outline(2, k.rgb(110, 62, 54))]
k.addLevel(tiles, { tileWidth: 40, tileHeight: 40, tiles: { "#": brick } })

k.add([k.darkness({ ambient: "#0c0f1c" }), k.z(1)])
k.add([k.circle(6), k.pos(540, 300), k.lamp({ space, range: 190, waver: 0.2 })])
const look = [k.circle(11), k.color(90, 150, 220)]
const hero = k.add([...look, k.pos(90, 190), k.battery({ lasts: 40 }), k.flashlight({ space, range: 520 })])
k.add([k.pos(12, 10), k.z(2), k.fixed(), k.meterBar(hero.battery)])

hero.onUpdate(() => {
  const { down, pressed, pointer } = controls.take()
  if (pointer.x || pointer.y) hero.flashlight.aimAt(pointer)
  const way = k.vec2(Number(down.right) - Number(down.left), Number(down.down) - Number(down.up))
  const body = { x: hero.pos.x, y: hero.pos.y, radius: 11 }
  space.move(body, way.unit().scale(150 * k.dt()))
  hero.moveTo(body.x, body.y)
  if (pressed.swap) hero.battery.value = 100
})
