// A stranger's program: half a night, a save, and the other half in a fresh world.
import { Clock, load, Mechanic, save } from "@wickwork/core"
import { PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"

function build() {
  const clock = new Clock()
  const night = new Night(clock, { from: 22, to: 6, duration: 480 })
  const power = new PowerGrid(clock, { max: 100, consumers: { door: 0.25, light: 0.5 } })
  return { clock, night, power }
}

const first = build()
first.power.switchOn("door")
first.clock.advance(240)

const second = build()
load(second, JSON.parse(JSON.stringify(save(first))))
const loaded = { hour: second.night.hour, power: second.power.value }

const events: string[] = []
second.power.on("blackout", () => events.push(`blackout at ${second.clock.now}`))
second.night.on("dawn", () => events.push(`dawn at ${second.clock.now}`))
second.clock.advance(240)

export const result = {
  loaded,
  events,
  oneCore: second.night instanceof Mechanic && second.power instanceof Mechanic,
}

export function mistakes(): void {
  // @ts-expect-error: the grid has no such consumer.
  first.power.switchOn("window")
  // @ts-expect-error: a night has no such event.
  first.night.on("dusk", () => {})
}
