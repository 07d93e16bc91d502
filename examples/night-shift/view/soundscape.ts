import type { Point, Sound } from "@wickwork/kaboom"
import type { Engine } from "../../shared/game.ts"
import { type Defence, PLACE_NAMES, PLACES, type PlaceName } from "../content/building.ts"
import type { Shift, ShiftEvent } from "../rules/shift.ts"
import { LOOPS } from "./assets.ts"

/** Metres within which a sound is at full volume. */
const NEAR = 4.5
/** Seconds between the sound of leaving and that of arriving, so that the ear can tell them apart. */
const STEP_GAP = 0.35

/** The building's y runs ahead, and the screen's runs down. */
export function positionOf(place: PlaceName): Point {
  const { x, y } = PLACES[place].at
  return { x, y: -y }
}

export function listenFromTheChair(k: Engine): void {
  k.listenFrom({ x: 0, y: 0 }, { near: NEAR })
}

function positionOfDefence(defence: Defence): Point {
  return positionOf(PLACE_NAMES.find((place) => PLACES[place].defence === defence) as PlaceName)
}

/** Turns the night's events into sound, each from its own place. */
export class Soundscape {
  readonly #k: Engine
  readonly #shift: Shift
  readonly #ambience: Sound
  readonly #hum: Sound
  readonly #heartbeat: Sound

  constructor(k: Engine, shift: Shift) {
    this.#k = k
    this.#shift = shift
    listenFromTheChair(k)
    this.#ambience = k.sound("ambience", { loop: LOOPS.ambience })
    this.#hum = k.sound("light-hum", { loop: LOOPS["light-hum"], volume: 0, at: positionOf("entrance") })
    this.#heartbeat = k.sound("heartbeat", { loop: LOOPS.heartbeat, volume: 0 })
  }

  /** Sets the loops to suit the moment. */
  mix(paused: boolean): void {
    const { power, monsters } = this.#shift
    const threat = Math.max(...monsters.names.map((monster) => monsters.windUpOf(monster)))
    this.#ambience.volume = paused || power.blackedOut ? 0.3 : 1
    this.#hum.volume = Number(!paused && power.isOn("light"))
    this.#heartbeat.volume = paused ? 0 : Math.max(threat, Number(power.blackedOut))
  }

  react(event: ShiftEvent): void {
    const k = this.#k
    switch (event.type) {
      case "leave":
      case "arrive":
        k.sound(`${event.monster}-${event.type}`, {
          at: positionOf(event.place),
          delay: event.type === "arrive" ? STEP_GAP : 0,
        })
        if (event.place === this.#shift.camera && !this.#shift.power.blackedOut)
          k.sound("static", { volume: 0.5 })
        break
      case "blocked":
        k.sound(PLACES[event.place].defence === "light" ? "blocked-light" : "blocked-door", {
          at: positionOf(event.place),
        })
        break
      case "switch": {
        const [on, off] = event.defence === "light" ? ["light-on", "light-off"] : ["door-close", "door-open"]
        k.sound(event.on ? on : off, { at: positionOfDefence(event.defence) })
        break
      }
      case "refused":
        k.sound("denied", { at: positionOfDefence(event.defence) })
        break
      case "lowPower":
        k.sound("low-power")
        break
      case "camera":
      case "hour":
      case "blackout":
        k.sound(event.type)
    }
  }
}
