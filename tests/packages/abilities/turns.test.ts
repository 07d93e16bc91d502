import { Ability, Cast, Effects } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { expect, it } from "vitest"

it("plays by turns on a clock that is advanced by 1", () => {
  const turns = new Clock()
  const health = new Meter(turns, { max: 30, value: 20 })
  const effects = new Effects(
    turns,
    { health },
    {
      poison: { duration: 3, period: 1, onTick: (target) => target.health.add(-2) },
      stun: { duration: 1 },
    },
  )
  const smite = new Ability(turns, { cooldown: 3, effects, blockedWhile: ["stun"] })
  const heal = new Cast(turns, { duration: 2 })
  heal.on("finish", () => health.add(3))
  effects.apply("poison")
  effects.apply("stun")
  heal.use()

  const played = [0, 1, 2, 3, 4].map(() => {
    const turn = [health.value, smite.blockedBy ?? smite.use(), smite.remaining]
    turns.advance(1)
    return turn
  })
  expect(played).toEqual([
    [20, "blockingTag", 0],
    [18, true, 3],
    [19, "cooldown", 2],
    [17, "cooldown", 1],
    [17, true, 3],
  ])
})

it("counts anything else that way: a ward for the first hit in every three rooms", () => {
  const rooms = new Clock()
  const ward = new Ability(rooms, { cooldown: 3 })
  const warded = [0, 1, 2, 3].map(() => {
    const hits = [ward.use(), ward.use()]
    rooms.advance(1)
    return hits.filter(Boolean).length
  })
  expect(warded).toEqual([1, 0, 0, 1])
})
