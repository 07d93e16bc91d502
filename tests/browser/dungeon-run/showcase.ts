import { UPGRADES, type UpgradeId } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import { groundToScreen, type RunInput } from "../../../examples/dungeon-run/rules/input.ts"
import { generateRoom } from "../../../examples/dungeon-run/rules/room.ts"
import type { Run } from "../../../examples/dungeon-run/rules/run.ts"
import type { Effect } from "../../../examples/dungeon-run/view/effects/cue.ts"
import type { Fx } from "../../../examples/dungeon-run/view/effects/fx.ts"
import { UPGRADE_LOOKS } from "../../../examples/dungeon-run/view/effects/upgrade-looks.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { angleTo, spot, stepOf } from "../../../examples/shared/combat/geometry.ts"

// This runs in the page.

const OPEN_ROOM = 7
/** The ticks at which the script's steps begin. */
const AT = { ability: 60, attack: 90, dash: 220, walk: 235, end: 320 }

/** Stands, uses the ability, is hit, holds attack, dashes into an enemy and walks off: enough for any upgrade. */
function scripted(run: Run, id: UpgradeId, target: Enemy, tick: number): RunInput {
  const { hero, arena } = run
  const { loadout } = hero.powers
  const aim = spot(target)
  if (tick === AT.ability) return { aim, ability: (id in loadout.abilities && loadout.slotOf(id)) || 1 }
  if (tick === AT.ability + 25 && id === "parrying-stance") arena.strike(hero, { damage: 1 }, target, target)
  if (tick < AT.attack) return { aim }
  if (tick < AT.dash) return { aim, attack: true }
  if (tick >= AT.walk) return { aim, move: { x: -1, y: 0 } }
  return { aim, attack: true, dash: tick === AT.dash, move: groundToScreen(stepOf(angleTo(hero, target), 1)) }
}

/**
 * Gives the hero one upgrade and sets it off among idle enemies. It stops the scene `linger` ticks after every
 * moment in the upgrade's look has shown, and returns those that never did.
 */
export function showcase(run: Run, fx: Fx, id: UpgradeId, speed: number, linger = 0): Promise<string[]> {
  const { hero, arena } = run
  const moments = Object.entries(UPGRADE_LOOKS[id]).filter(([, effects]) => Array.isArray(effects))
  if (moments.length === 0) return Promise.resolve(["any"])
  const unseen = new Set(moments.map(([moment]) => moment))
  for (const [moment, effects] of moments) (effects as Effect[]).push(() => unseen.delete(moment))

  for (const { name } of [...hero.powers.held.active]) hero.powers.lose(name)
  if (hero.role.spells && !UPGRADES[id].spell) hero.powers.gain("raijins-bolt")
  hero.powers.gain(id)
  run.enter({
    ...generateRoom(run.random, OPEN_ROOM, "day"),
    boss: undefined,
    waves: [],
    entrance: { x: 6, y: 9 },
  })
  for (const meter of [hero.health, hero.energy, hero.mana]) meter.value = meter.max
  const idle = (x: number, y: number, health: number): Enemy => {
    const enemy = arena.spawn("skeleton", { x, y }, { health, damage: 0 })
    enemy.statuses.apply("recovering", { duration: 60 })
    enemy.statuses.apply("steadfast")
    return enemy
  }
  idle(7.2, 8.6, 0.05)
  idle(8.6, 5.6, 100)
  const target = idle(7.7, 7.3, 100)

  return new Promise((resolve) => {
    const play = Object.getPrototypeOf(run).tick.bind(run) as Run["tick"]
    let tick = 0
    let left = linger
    run.tick = () => {
      const hasShown = unseen.size === 0 && tick > AT.ability
      if (tick === AT.end || (hasShown && left-- === 0)) {
        fx.clock.setScale("test", 0)
        resolve([...unseen])
      }
      return play(scripted(run, id, target, tick++))
    }
    // However slow the machine, a frame is drawn in every `speed` ticks.
    fx.k.setMaxFrameTime(1 / 60)
    fx.clock.setScale("test", speed)
  })
}
