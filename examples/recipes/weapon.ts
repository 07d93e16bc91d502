// Move with the up and down arrows, and hold Space to fire. The panels show what the gem on offer would
// change: E takes it, and N passes.
import { Random } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import { rollPart, spreadAngles } from "@wickwork/weapons"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const controls = k.controls({
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  fire: ["Space"],
  take: ["KeyE"],
  pass: ["KeyN"],
})

const ship = k.add([
  k.pos(50, 190),
  k.rect(40, 22, { radius: 8 }),
  k.anchor("center"),
  k.meter("energy", { max: 60, rate: 30, regenDelay: 0.6 }),
])
const parts = { barrel: { damage: 10, rate: 4, cost: 4 }, stock: { rate: { percent: 25 } }, gem: {} }
const { weapon } = ship.add([k.weapon({ energy: ship.energy, parts })])
ship.add([k.pos(14, -4), k.rect(16, 8), k.color(245, 196, 81)])
k.add([k.pos(8, 8), k.z(1), k.cooldownIcon(weapon, { icon: "»", flash: 0, formatTime: () => "" })])
k.add([k.pos(76, 8), k.z(1), k.meterBar(ship.energy, { label: "Energy", color: "#f5c451" })])

const random = new Random(3)
const roll = () =>
  rollPart(
    random,
    { common: 2, rare: 1 },
    {
      ruby: { rarity: "common", modifiers: { damage: { percent: [40, 120] }, cost: 2 } },
      topaz: { rarity: "common", modifiers: { rate: [2, 5], damage: -3, cost: -2 } },
      prism: { rarity: "rare", modifiers: { projectiles: [2, 4], spread: 24, damage: -2, cost: 3 } },
    },
  )
let offer = roll()
const caption = k.add([k.pos(10, 272), k.z(1), k.text("", { size: 15 })])
for (const [index, stat] of (["damage", "rate", "cost"] as const).entries()) {
  const style = { label: stat.toUpperCase(), width: 204, height: 20, lowerIsBetter: stat === "cost" }
  k.add([
    k.pos(8 + index * 210, 292),
    k.z(1),
    k.statTooltip(() => weapon.preview("gem", offer.modifiers)[stat], style),
  ])
}

k.sceneClock().every(1.5, () => {
  const look = [k.circle(18), k.color(242, 85, 90), k.move(180, 45), k.offscreen({ destroy: true })]
  const drone = k.add([...look, k.pos(650, k.rand(90, 240)), k.fighter({ health: 50 }), "drone"])
  drone.add([k.pos(0, -28), k.anchor("center"), k.meterBar(drone.life, { width: 40, height: 8 })])
  drone.add([k.pos(-7, 0), k.circle(6), k.color(27, 32, 56)])
  drone.fighter.on("died", () => drone.destroy())
})
weapon.on("attack", () => {
  const damage = weapon.stats.get("damage")
  for (const angle of spreadAngles(weapon.stats.get("projectiles"), weapon.stats.get("spread"))) {
    const look = [k.circle(2 + damage / 5), k.color(245, 196, 81), k.offscreen({ destroy: true })]
    const shot = k.add([...look, k.pos(ship.pos.add(20, 0)), k.move(angle, 480)])
    shot.onUpdate(() => {
      const drone = k.get("drone").find(({ pos }) => pos.dist(shot.pos) < 24)
      if (drone?.fighter.takeHit({ damage })) shot.destroy()
    })
  }
})

ship.onUpdate(() => {
  const { down, pressed } = controls.take()
  weapon.held = down.fire || pressed.fire
  if (pressed.take) weapon.setPart("gem", offer.modifiers)
  if (pressed.take || pressed.pass) offer = roll()
  caption.text = `On offer: a ${offer.rarity} ${offer.kind}. E takes it, N passes.`
  ship.pos.y = k.clamp(ship.pos.y + (Number(down.down) - Number(down.up)) * 220 * k.dt(), 84, 250)
})
