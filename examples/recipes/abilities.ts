// Keep the slimes off. 1 zaps the nearest, 2 casts a meteor, and holding 3 charges a wave. A slime that
// gets through stuns you.
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })
const controls = k.controls({ zap: ["Digit1"], meteor: ["Digit2"], wave: ["Digit3"] })

const mage = k.add([
  k.pos(320, 160),
  k.circle(16),
  k.color(190, 150, 255),
  k.meter("mana", { max: 100, rate: 9 }),
])
const { effects } = mage.add([k.effects(mage, { stun: { duration: 1.2, stacking: "ignore" } })])
const { abilities } = mage.add([
  k.abilities(
    {
      zap: { cooldown: 1.5, charges: 3, cost: [[mage.mana, 5]] },
      meteor: { kind: "cast", duration: 1, cooldown: 6, cost: [[mage.mana, 55]] },
      wave: { kind: "hold", duration: 1.2, cooldown: 3, cost: [[mage.mana, 20]] },
    },
    { effects, blockedWhile: ["stun"] },
  ),
])
const names = ["zap", "meteor", "wave"] as const
const colors = { zap: "#5aa9f5", meteor: "#f08a4b", wave: "#4fd6c8" }
for (const [index, name] of names.entries()) {
  const style = { icon: name.charAt(0).toUpperCase(), color: colors[name], key: `${index + 1}` }
  k.add([k.pos(224 + index * 66, 298), k.z(1), k.cooldownIcon(abilities[name], style)])
}
k.add([k.pos(224, 364), k.z(1), k.meterBar(mage.mana, { width: 192, label: "Mana", color: "#5a8cf5" })])

let popped = 0
const score = k.add([k.pos(12, 12), k.z(1), k.text("", { size: 18 })])
function blast(at: typeof mage.pos, radius: number, color: string): void {
  const fade = k.meter("fade", { max: 0.5, rate: -1.5 })
  const glow = k.add([k.pos(at), k.circle(radius), k.color(k.rgb(color)), k.opacity(0.5), fade])
  glow.onUpdate(() => (glow.opacity = glow.fade.value))
  glow.fade.on("empty", () => glow.destroy())
  const caught = k.get("slime").filter(({ pos }) => pos.dist(at) < radius + 11)
  for (const slime of caught) slime.destroy()
  popped += caught.length
}
abilities.zap.on("use", () => {
  const [nearest] = k.get("slime").sort((a, b) => a.pos.dist(mage.pos) - b.pos.dist(mage.pos))
  blast(nearest?.pos ?? mage.pos, 24, colors.zap)
})
abilities.meteor.on("finish", () => blast(mage.pos, 400, colors.meteor))
abilities.wave.on("finish", (charge) => blast(mage.pos, 40 + 140 * charge, colors.wave))
mage.onDraw(() => k.drawCircle({ radius: 40 + 140 * abilities.wave.castProgress, opacity: 0.06 }))

k.sceneClock().every(0.7, () => {
  const from = mage.pos.add(k.Vec2.fromAngle(k.rand(360)).scale(340, 220))
  const slime = k.add([
    k.pos(from),
    k.circle(11),
    k.color(95, 211, 141),
    k.move(mage.pos.angle(from), 50),
    "slime",
  ])
  slime.onUpdate(() => {
    if (slime.pos.dist(mage.pos) > 26) return
    effects.apply("stun")
    blast(mage.pos, 70, "#f2555a")
    popped = 0
  })
})
mage.onUpdate(() => {
  const { down, pressed } = controls.take()
  for (const name of names) if (pressed[name]) abilities[name].use()
  if (!down.wave) abilities.wave.release()
  score.text = `Streak ${popped}`
})
