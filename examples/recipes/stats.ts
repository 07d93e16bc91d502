// Run with the arrow keys and catch the coins. Put gear on and take it off with 1 to 4, and see where each
// number comes from.
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const keys = { boots: ["Digit1"], wings: ["Digit2"], magnet: ["Digit3"], giant: ["Digit4"] }
const controls = k.controls({ ...keys, left: ["ArrowLeft"], right: ["ArrowRight"] })

const gear = {
  boots: { speed: 80 },
  wings: { speed: { multiply: 2 }, size: { percent: -25 } },
  magnet: { reach: 60, speed: -40 },
  giant: { size: { percent: 100 }, speed: { percent: -30 } },
}
const hero = k.add([
  k.pos(320, 350),
  k.circle(16),
  k.color(90, 169, 245),
  k.stats({ speed: { base: 180, max: 480 }, size: 16, reach: { from: ["size"], base: (size) => size + 10 } }),
])
hero.stats.on("change", () => (hero.radius = hero.stats.get("size")))
hero.onDraw(() => k.drawCircle({ radius: hero.stats.get("reach"), opacity: 0.08 }))
for (const [index, stat] of hero.stats.names.entries()) {
  k.add([k.pos(8 + index * 210, 8), k.z(1), k.statTooltip(hero.stats, stat, { width: 204, height: 20 })])
}

let coins = 0
const legend = k.add([k.pos(320, 386), k.anchor("center"), k.z(1), k.text("", { size: 15 })])
k.sceneClock().every(0.6, () => {
  const coin = k.add([
    k.pos(k.rand(20, 620), 0),
    k.circle(7),
    k.color(242, 184, 75),
    k.move(90, 110),
    k.offscreen({ destroy: true }),
  ])
  coin.onUpdate(() => {
    if (coin.pos.dist(hero.pos) > hero.stats.get("reach")) return
    coins++
    coin.destroy()
  })
})

hero.onUpdate(() => {
  const { down, pressed } = controls.take()
  const labels = (["boots", "wings", "magnet", "giant"] as const).map((item, index) => {
    const worn = hero.stats.sources.includes(item)
    if (pressed[item]) hero.stats.setModifiers(item, worn ? {} : gear[item])
    return `${index + 1} ${worn ? "●" : "○"} ${item}`
  })
  legend.text = `${labels.join("   ")}   Coins ${coins}`
  hero.move((Number(down.right) - Number(down.left)) * hero.stats.get("speed"), 0)
  hero.moveTo(k.clamp(hero.pos.x, 0, 640), 368 - hero.radius)
})
