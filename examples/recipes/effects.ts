// Walk through the pools with the arrow keys. Poison stacks, haste adds up its time, and a ward cleanses
// you and keeps you clean.
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const controls = k.controls({
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
})

const hero = k.add([
  k.pos(320, 200),
  k.z(1),
  k.circle(13),
  k.stats({ speed: 160 }),
  k.meter("life", { max: 100 }),
])
const { effects } = hero.add([
  k.effects(hero, {
    poison: { duration: 6, stacking: "count", limit: 5, tags: ["harm"], drains: { life: 1.5 } },
    chill: { duration: 4, tags: ["harm"], modifiers: { speed: { multiply: 0.5 } } },
    haste: { duration: 4, stacking: "extend", limit: 20, modifiers: { speed: { percent: 80 } } },
    mend: { duration: 5, period: 1, onTick: ({ life }) => life.add(8) },
    ward: { duration: 8, removes: ["harm"], immuneTo: ["harm"] },
  }),
])
const icons = {
  poison: { letter: "P", color: "#a3d63c" },
  chill: { letter: "C", color: "#6fd2f5" },
  haste: { letter: "H", color: "#f5c451" },
  mend: { letter: "M", color: "#f57fa8" },
  ward: { letter: "W", color: "#b596ff" },
}
k.add([k.pos(12, 12), k.z(2), k.meterBar(hero.life, { label: "Life" })])
k.add([k.pos(12, 44), k.z(2), k.effectsRow(effects, { icons })])
k.add([k.pos(628, 12), k.z(2), k.anchor("topright"), k.statTooltip(hero.stats, "speed", { width: 210 })])

for (const [index, name] of (["poison", "chill", "haste", "mend", "ward"] as const).entries()) {
  const place = k.pos(k.vec2(320, 200).add(k.Vec2.fromAngle(180 - index * 45).scale(190, 145)))
  const pool = k.add([place, k.circle(42), k.color(k.rgb(icons[name].color)), k.opacity(0.3)])
  pool.add([k.text(name, { size: 16 }), k.anchor("center")])
  k.sceneClock().every(0.4, () => pool.pos.dist(hero.pos) < 55 && effects.apply(name))
}
hero.life.on("empty", () => {
  effects.clear()
  hero.life.value = 100
  hero.moveTo(320, 200)
})

hero.onUpdate(() => {
  const { down } = controls.take()
  const way = k.vec2(Number(down.right) - Number(down.left), Number(down.down) - Number(down.up))
  hero.move(way.unit().scale(hero.stats.get("speed")))
  hero.moveTo(k.clamp(hero.pos.x, 13, 627), k.clamp(hero.pos.y, 13, 387))
})
