// How hard is each aggression level? A guard plays 10,000 eight-minute nights, each in one step of its clock.
// Run it in Node with `npm run simulate`. Here, the same file runs in a worker.
import { Clock, Random } from "@wickwork/core"
import { PowerGrid } from "@wickwork/meters"
import { Night, Stalkers } from "@wickwork/night"

const LEVELS = 20
const NIGHTS_EACH = 500

function survives(aggression: number, random: Random): boolean {
  const clock = new Clock()
  const night = new Night(clock, { from: 22, to: 6, duration: 480 })
  const power = new PowerGrid(clock, { rate: -0.1, consumers: { door: 0.9 } })
  const stalkers = new Stalkers(clock, {
    night,
    random,
    map: { cellar: ["stairs", "kitchen"], kitchen: ["stairs"], stairs: ["hall"], hall: ["door"], door: [] },
    stalkers: { lodger: { start: "cellar", attacksFrom: ["door"], aggression } },
    isDefended: () => power.isOn("door"),
  })

  // The guard takes a moment to notice the lodger come or go, and now and then a moment too long.
  const glance = clock.timer(() => power.toggle("door", stalkers.placeOf("lodger") === "door"))
  stalkers.on("arrive", () => glance.active || glance.start(random.range(0.5, 5.1)))
  stalkers.on("strike", () => clock.setScale("caught", 0))

  clock.advance(night.remaining)
  return night.over
}

// With a seed, every run prints the same table.
const random = new Random(1)
console.log("Aggression  Win rate")
for (let aggression = 1; aggression <= LEVELS; aggression++) {
  let wins = 0
  for (let count = 0; count < NIGHTS_EACH; count++) if (survives(aggression, random.fork())) wins++
  const rate = wins / NIGHTS_EACH
  const percent = `${(rate * 100).toFixed(1)}%`
  console.log(
    `${String(aggression).padStart(10)}  ${percent.padStart(8)}  ${"■".repeat(Math.round(rate * 40))}`,
  )
}
console.log(`${(LEVELS * NIGHTS_EACH).toLocaleString("en")} nights played.`)
