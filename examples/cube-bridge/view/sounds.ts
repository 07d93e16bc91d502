import type { Sound } from "@wickwork/kaboom"
import type { Engine } from "../../shared/game.ts"
import { byName, type Loading } from "../../shared/ui/loading.ts"
import loops from "../assets/sounds/loops.json"
import { STAGES } from "../content/tuning.ts"
import { middleOf } from "../rules/boxes.ts"
import type { Bridge, BridgeEvent } from "../rules/bridge.ts"

const FILES = byName(
  import.meta.glob("../assets/sounds/*.mp3", { eager: true, query: "?url", import: "default" }),
)

export function loadSounds(k: Engine): Loading[] {
  return [...FILES].map(([name, url]) => k.loadSound(name, url))
}

export function playMusic(k: Engine): Sound {
  return k.sound("music", { loop: loops.music })
}

const SOUNDS: Partial<Record<BridgeEvent["type"], string>> = {
  jump: "jump",
  land: "land",
  fell: "splash",
  built: "build",
  crumbled: "crumble",
  restored: "restore",
  stage: "stage",
  refused: "denied",
  timeUp: "time-up",
  started: "go",
  stopped: "ui-select",
  spun: "spin",
  recoloured: "paint",
  won: "win",
}

/** How far off, in cube edges, a platform is heard at full volume, and at all. */
const HEARING = { near: 5, far: 16 }

export function playEvent(k: Engine, bridge: Bridge, event: BridgeEvent): void {
  const name = SOUNDS[event.type]
  // A reset removes every platform at once, which would be deafening.
  if (!name || (event.type === "crumbled" && !bridge.running)) return
  if (!("box" in event) || event.type === "built") {
    k.sound(name)
    return
  }
  const { x, z } = middleOf(event.box)
  const cube = bridge.run.cube.at
  if (Math.hypot(x - cube.x, z - cube.z) > HEARING.far) return
  k.listenFrom({ x: cube.x, y: -cube.z }, HEARING)
  k.sound(name, {
    at: { x, y: -z },
    speed: event.type === "stage" ? 1 + 0.25 * STAGES.indexOf(event.stage) : 1,
  })
}
