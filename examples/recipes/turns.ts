// A duel in turns, with keys 1 to 4. One clock advances by 1 each turn, so every cooldown and duration
// counts turns. Every third blow is a heavy one.
import { Ability, Effects } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import { Meter } from "@wickwork/meters"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [27, 32, 56], plugins: [wickwork] })

const icons = { burn: { letter: "B", color: "#f08a4b" }, stun: { letter: "S", color: "#f5c451" }, mend: "M" }

k.scene("duel", () => {
  const controls = k.controls({ hit: ["Digit1"], burn: ["Digit2"], stun: ["Digit3"], mend: ["Digit4"] })
  const turns = new Clock()
  function duellist(name: string, max: number, x: number, color: string) {
    const life = new Meter(turns, { max })
    const effects = new Effects(
      turns,
      { life },
      {
        burn: { duration: 4, period: 1, onTick: (target) => target.life.add(-5) },
        stun: { duration: 2 },
        mend: { duration: 3, period: 1, onTick: (target) => target.life.add(7) },
      },
    )
    k.add([k.pos(x, 20), k.meterBar(life, { label: name, shows: "value" })])
    k.add([k.pos(x, 52), k.effectsRow(effects, { icons, formatTime: String })])
    const body = k.add([
      k.pos(x + 110, 230),
      k.anchor("bot"),
      k.rect(max * 0.6, max * 0.8, { radius: 16 }),
      k.color(k.rgb(color)),
    ])
    for (const eye of [-10, 10])
      body.add([k.pos(eye - 3, 16 - body.height), k.rect(6, 12), k.color(27, 32, 56)])
    return { life, effects }
  }
  const hero = duellist("You", 70, 40, "#5aa9f5")
  const ogre = duellist("Ogre", 130, 380, "#9bb55a")
  const smash = new Ability(turns, { cooldown: 3, effects: ogre.effects, blockedWhile: ["stun"] })
  smash.use()
  k.add([
    k.pos(556, 180),
    k.cooldownIcon(smash, { icon: "!", color: "#f2555a", width: 48, formatTime: String }),
  ])

  const moves = [
    { name: "hit", ability: new Ability(turns), act: () => ogre.life.add(-10) },
    { name: "burn", ability: new Ability(turns, { cooldown: 4 }), act: () => ogre.effects.apply("burn") },
    { name: "stun", ability: new Ability(turns, { cooldown: 6 }), act: () => ogre.effects.apply("stun") },
    {
      name: "mend",
      ability: new Ability(turns, { cooldown: 8, charges: 2 }),
      act: () => hero.effects.apply("mend"),
    },
  ] as const
  for (const [index, { name, ability }] of moves.entries()) {
    const style = { icon: name.charAt(0).toUpperCase(), key: `${index + 1}`, formatTime: String }
    const icon = k.add([k.pos(191 + index * 66, 310), k.cooldownIcon(ability, style)])
    icon.add([k.pos(30, 72), k.anchor("center"), k.text(name, { size: 15 })])
  }

  const log = k.add([k.pos(320, 272), k.anchor("center"), k.text("Your move.", { size: 18 }), "log"])
  k.onUpdate(() => {
    const { pressed } = controls.take()
    const move = moves.find(({ name }) => pressed[name])
    if (move && (hero.life.value === 0 || ogre.life.value === 0)) return k.go("duel")
    if (!move?.ability.use()) return
    move.act()
    const blow = ogre.life.value === 0 || ogre.effects.has("stun") ? 0 : smash.use() ? 18 : 6
    hero.life.add(-blow)
    k.shake(blow / 3)
    if (hero.life.value > 0) turns.advance(1)
    log.text = `Turn ${turns.now}: the ogre ${blow ? `hits for ${blow}` : "reels"}.`
    if (ogre.life.value === 0) log.text = "You win. Press 1 to play again."
    if (hero.life.value === 0) log.text = "You lose. Press 1 to play again."
  })
})
k.go("duel")
