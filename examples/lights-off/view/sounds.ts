import type { Engine } from "../../shared/game.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { Session } from "./session.ts"

const SOUNDS: Record<EscapeEvent["type"], { name: string; volume?: number; speed?: number }> = {
  jump: { name: "jump" },
  land: { name: "land" },
  step: { name: "step" },
  rung: { name: "rung" },
  coin: { name: "coin" },
  battery: { name: "battery" },
  key: { name: "key" },
  door: { name: "door" },
  goldenDoor: { name: "golden-door" },
  locked: { name: "locked" },
  lowBattery: { name: "low-battery" },
  spare: { name: "spare" },
  dark: { name: "dark" },
  out: { name: "exit" },
  backIn: { name: "step", speed: 0.8 },
  creak: { name: "creak" },
  crumble: { name: "crumble" },
  restored: { name: "creak", volume: 0.3, speed: 1.5 },
  won: { name: "win" },
  lost: { name: "lose" },
}

/** These come so often that each is pitched a little differently. */
const VARIED: readonly EscapeEvent["type"][] = ["step", "rung", "jump", "land", "creak", "crumble"]

/** Floors, and a player on another machine, are heard from where they are. */
export function playEvent(k: Engine, { localPlayers }: Session, event: EscapeEvent): void {
  const { name, volume = 1, speed = 1 } = SOUNDS[event.type]
  const isOwn = "player" in event && localPlayers.includes(event.player)
  k.sound(name, {
    volume,
    speed: VARIED.includes(event.type) ? k.rand(0.9, 1.1) : speed,
    ...("at" in event && !isOwn && { at: event.at }),
  })
}
