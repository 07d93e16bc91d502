// Beat the wraith with the three spells. The rules know nothing of React, and each component renders only
// when the number that it shows has changed.
import { Ability, Effects } from "@wickwork/abilities"
import { Clock, Emitter } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { useSyncExternalStore } from "react"
import { createRoot } from "react-dom/client"
import "./page/react-hud.css"

const clock = new Clock()
const life = new Meter(clock, { max: 100 })
const mana = new Meter(clock, { max: 60, rate: 6 })
const wraith = new Meter(clock, { max: 240 })
const burn = { duration: 5, period: 0.5, onTick: () => wraith.add(-4) }
const curses = new Effects(clock, { wraith }, { burn })
const spells = {
  Bolt: new Ability(clock, { cooldown: 1, cost: [[mana, 10]] }),
  Burn: new Ability(clock, { cooldown: 6, cost: [[mana, 15]] }),
  Mend: new Ability(clock, { cooldown: 8, cost: [[mana, 20]] }),
}
const claws = clock.timer(() => life.add(-14))
spells.Bolt.on("use", () => wraith.add(-14))
spells.Burn.on("use", () => curses.apply("burn"))
spells.Mend.on("use", () => life.add(35))
// The wraith sleeps until it is hurt, and the duel stops when either side falls.
wraith.on("adjust", () => claws.active || claws.repeat(2))
for (const side of [life, wraith]) side.on("empty", () => clock.setScale("over", 0))

// A meter changes without an event, so the store to subscribe to is the frame.
const frames = new Emitter<{ frame: [] }>()
let last: number | undefined
requestAnimationFrame(function frame(now) {
  clock.advance(Math.min((now - (last ?? now)) / 1000, 0.25))
  last = now
  frames.send("frame")
  requestAnimationFrame(frame)
})
function subscribe(notify: () => void) {
  const subscription = frames.on("frame", notify)
  return () => subscription.cancel()
}
function useGame<Value extends string | number | boolean | undefined>(read: () => Value): Value {
  return useSyncExternalStore(subscribe, read)
}

function Bar({ name, meter }: { name: string; meter: Meter }) {
  const value = useGame(() => Math.floor(meter.value))
  return (
    <label className={name}>
      {name} <progress value={value} max={meter.max} /> {value}
    </label>
  )
}

function Spell({ name, spell }: { name: string; spell: Ability }) {
  const blockedBy = useGame(() => spell.blockedBy)
  const wait = useGame(() => spell.remaining.toFixed(1))
  return (
    <button type="button" disabled={blockedBy !== undefined} onClick={() => spell.use()}>
      {name} <small>{blockedBy === "cooldown" ? `${wait} s` : blockedBy ? "no mana" : "ready"}</small>
    </button>
  )
}

function Duel() {
  const mood = useGame(() => (claws.active && claws.remaining < 0.3 ? "lunging" : "idle"))
  const burning = useGame(() => curses.has("burn"))
  const result = useGame(() => (wraith.value === 0 ? "You win" : life.value === 0 ? "You lose" : undefined))
  return (
    <div className="duel">
      <Bar name="Wraith" meter={wraith} />
      <figure data-mood={mood} data-burning={burning} />
      <Bar name="Life" meter={life} />
      <Bar name="Mana" meter={mana} />
      <menu>
        {result ? (
          <button type="button" onClick={() => location.reload()}>
            {result} <small>play again</small>
          </button>
        ) : (
          Object.entries(spells).map(([name, spell]) => <Spell key={name} name={name} spell={spell} />)
        )}
      </menu>
    </div>
  )
}

createRoot(document.getElementById("game") ?? document.body).render(<Duel />)
