import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import { only, playUntil } from "./helpers.ts"

test("a run that was stored in the middle of a fight and of a spell still opens, and plays on", () => {
  const run = Run.resume(
    JSON.parse(readFileSync(new URL("fixtures/mid-fight.json", import.meta.url), "utf8")),
  )
  const { hero, arena } = run
  expect({
    phase: run.phase,
    room: run.room.number,
    kills: run.kills,
    keys: hero.powers.loadout.equipped,
    buffs: hero.powers.buffs.active.map(({ name }) => name),
    parts: hero.parts.map(({ name }) => name),
    pose: hero.pose,
    enemies: arena.enemies.map(({ kind, pose }) => `${kind} ${pose}`),
    projectiles: arena.projectiles.map(({ look }) => look),
    zones: Array.from(arena.zones, ({ plan }) => plan.look),
  }).toEqual({
    phase: "fight",
    room: 8,
    kills: 168,
    keys: ["kuraokamis-domain", "kagutsuchis-fury", "ninigis-fist"],
    buffs: ["absorb-mana"],
    parts: ["Sunstone", "Sacred Shaft", "Fox Charm"],
    pose: "wind-up",
    enemies: ["hexer wind-up", "hexer attack", "skeleton wind-up"],
    projectiles: ["enemy-orb", "enemy-orb", "enemy-orb", "bolt"],
    zones: ["kuraokamis-domain", "lunge", "hex", "hex", "hex"],
  })

  const waited = Array.from({ length: 30 }).flatMap(() => run.tick())
  expect(only(waited, "ability")).toHaveLength(1)
  hero.fighter.protect(120)
  expect(
    only(
      playUntil(run, ({ phase }) => phase === "offer"),
      "cleared",
    ),
  ).toHaveLength(1)
})
