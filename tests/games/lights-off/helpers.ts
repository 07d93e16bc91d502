import type { Level } from "../../../examples/lights-off/content/level.ts"
import { TICK_RATE } from "../../../examples/lights-off/content/tuning.ts"
import { Escape, type EscapeOptions } from "../../../examples/lights-off/rules/escape.ts"
import type { EscapeEvent } from "../../../examples/lights-off/rules/events.ts"
import type { PlayerInput } from "../../../examples/lights-off/rules/input.ts"
import type { Player } from "../../../examples/lights-off/rules/player.ts"

export const RIGHT: PlayerInput = { move: 1 }
export const LEFT: PlayerInput = { move: -1 }
export const USE: PlayerInput = { use: true }
/** The W key as it goes down, and as it stays down. */
export const W_HELD: PlayerInput = { jumpHeld: true, climb: -1 }
export const W_PRESSED: PlayerInput = { ...W_HELD, jump: true }

export function levelOf(rows: readonly string[], lasts = 100): Level {
  const look = { theme: "hospital", props: ["bed"], hangings: ["window"] } as const
  return { id: "test", name: "Test", hint: "", par: 20, lasts, map: rows.join("\n"), ...look }
}

/** A game in a small map, with its players to hand. Alone, `girl` is the boy too. */
export function scene(
  rows: readonly string[],
  { lasts, ...options }: EscapeOptions & { lasts?: number } = {},
) {
  const game = new Escape(levelOf(rows, lasts), options)
  return { game, boy: game.players[0] as Player, girl: game.players.at(-1) as Player }
}

/** A corridor two tiles high. Doors are drawn up to the ceiling. */
export function corridor(floorLevel: string): string[] {
  const wall = "#".repeat(floorLevel.length + 2)
  return [wall, `#${floorLevel.replace(/[^DG#]/g, ".")}#`, `#${floorLevel}#`, wall]
}

export function hold(game: Escape, seconds: number, ...inputs: PlayerInput[]): EscapeEvent[] {
  return Array.from({ length: Math.round(seconds * TICK_RATE) }, () => game.tick(inputs)).flat()
}

export function until(game: Escape, done: () => boolean, ...inputs: PlayerInput[]): void {
  for (let ticks = 0; !done(); ticks++) {
    if (ticks > 20 * TICK_RATE) throw new Error(`It never came about: ${done}`)
    game.tick(inputs)
  }
}

/** The types of the events, without the sounds of getting about. */
export function typesOf(events: readonly EscapeEvent[]): string[] {
  return events.map(({ type }) => type).filter((type) => !["step", "rung", "land"].includes(type))
}
