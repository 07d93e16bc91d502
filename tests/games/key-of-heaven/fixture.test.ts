import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { afterMission, startMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { only, playUntil } from "./helpers.ts"

const stored = JSON.parse(readFileSync(new URL("fixtures/fighting-dracula.json", import.meta.url), "utf8"))

test("a campaign that was stored after level 7 starts level 8 with its gear", () => {
  const { level, hero } = startMission(stored.progress)
  expect([level.id, hero.arsenal.owned.length, hero.arsenal.arms.holy.upgrades]).toEqual(["undercroft", 7, 1])
  expect(hero.gear).toEqual(stored.progress.gear)
})

test("a level that was stored in the fight with Dracula still opens, and plays on into level 9", () => {
  const mission = Mission.resume(stored.mission)
  const { boss, arena, hero } = mission
  expect({
    boss: [boss?.kind, boss?.mind.move, Math.round(boss?.health.value ?? 0)],
    gateOpen: mission.gateOpen,
    kills: mission.kills,
    health: Math.round(hero.health.value),
    bats: arena.projectiles.filter(({ look }) => look === "bat").length,
  }).toEqual({ boss: ["dracula", "swarm", 2205], gateOpen: false, kills: 109, health: 30, bats: 4 })

  hero.fighter.protect(600)
  const events = playUntil(mission, ({ phase }) => phase === "won")
  expect(only(events, "reward")).toMatchObject([{ weapon: "prayer" }])

  const next = startMission(afterMission(stored.progress, mission))
  expect([next.setup.level, next.level.id, next.hero.gear]).toEqual([9, "sloth-kingdom", hero.gear])
  playUntil(next, ({ kills }) => kills > 0)
})
