import { abilities } from "./abilities.ts"
import { actionGarbage, actionGrowth, actions } from "./actions.ts"
import { bodies, bodyGarbage, bodyGrowth } from "./bodies.ts"
import { chaserGarbage, chaserGrowth, chasers } from "./chasers.ts"
import { combatComponents } from "./combat-components.ts"
import { conditions } from "./conditions.ts"
import { crowdGarbage, crowdGrowth, crowds } from "./crowds.ts"
import { eventGarbage, eventGrowth, events } from "./events.ts"
import { flashlight, lampGarbage, lampGrowth } from "./flashlight.ts"
import type { Garbage } from "./garbage.ts"
import { growing, growingGarbage, growingGrowth } from "./growing.ts"
import type { Growth } from "./growth.ts"
import { hud, hudGarbage, hudGrowth } from "./hud.ts"
import { meters } from "./meters.ts"
import { meterGarbage, meterGrowth, metersInUse } from "./meters-in-use.ts"
import { night, nightGarbage, nightGrowth } from "./night.ts"
import { platforms } from "./platforms.ts"
import { platformGarbage, platformGrowth, platformsInUse } from "./platforms-in-use.ts"
import { plugin, pluginGarbage, pluginGrowth } from "./plugin.ts"
import { poolGarbage, poolGrowth, pools } from "./pools.ts"
import { queries } from "./queries.ts"
import { eachAlone, type Race } from "./race.ts"
import { random, randomGarbage, randomGrowth } from "./random.ts"
import { saving, savingGarbage, savingGrowth } from "./saving.ts"
import { savingKinds } from "./saving-kinds.ts"
import { services } from "./services.ts"
import { space, spaceGarbage, spaceGrowth } from "./space.ts"
import { stats } from "./stats.ts"
import { sundries } from "./sundries.ts"
import { terrain } from "./terrain.ts"
import { timerGarbage, timerGrowth, timers } from "./timers.ts"
import { upkeep } from "./upkeep.ts"
import { weaponGarbage, weaponGrowth, weapons } from "./weapons.ts"

export const RACES: Record<string, Race[]> = {
  timers,
  events,
  random,
  meters: [...metersInUse, ...meters],
  night,
  platforms: [...platformsInUse, ...platforms],
  saving: [...saving, ...savingKinds],
  space,
  bodies,
  terrain,
  queries,
  crowds,
  chasers,
  pools,
  flashlight: eachAlone(flashlight),
  stats,
  abilities,
  weapons,
  components: eachAlone(combatComponents),
  growing,
  actions,
  upkeep,
  sundries,
  conditions,
  plugin: eachAlone(plugin),
  services: eachAlone(services),
  hud: eachAlone(hud),
}

export const GROWTH: Record<string, Growth[]> = {
  timers: timerGrowth,
  events: eventGrowth,
  random: randomGrowth,
  meters: meterGrowth,
  night: nightGrowth,
  platforms: platformGrowth,
  saving: savingGrowth,
  growing: growingGrowth,
  actions: actionGrowth,
  plugin: pluginGrowth,
  weapons: weaponGrowth,
  hud: hudGrowth,
  space: spaceGrowth,
  bodies: bodyGrowth,
  crowds: crowdGrowth,
  chasers: chaserGrowth,
  pools: poolGrowth,
  flashlight: lampGrowth,
}

export const GARBAGE: Record<string, Garbage[]> = {
  timers: timerGarbage,
  events: eventGarbage,
  random: randomGarbage,
  meters: meterGarbage,
  night: nightGarbage,
  platforms: platformGarbage,
  saving: savingGarbage,
  growing: growingGarbage,
  actions: actionGarbage,
  plugin: pluginGarbage,
  weapons: weaponGarbage,
  hud: hudGarbage,
  space: spaceGarbage,
  bodies: bodyGarbage,
  crowds: crowdGarbage,
  chasers: chaserGarbage,
  pools: poolGarbage,
  flashlight: lampGarbage,
}
