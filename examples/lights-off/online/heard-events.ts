import type { EscapeEvent } from "../rules/events.ts"

/** Told only as they are predicted. Hearing one late would be worse than missing it. */
const FLEETING: ReadonlySet<EscapeEvent["type"]> = new Set(["jump", "land", "step", "rung", "locked"])
/** These give the player's feet as their place, which a correction moves. */
const PLACELESS: ReadonlySet<EscapeEvent["type"]> = new Set(["lowBattery", "spare", "dark", "out", "backIn"])
/** Ticks past its own after which a prediction is taken to have been wrong. */
const PATIENCE = 30

export function isFleeting({ type }: EscapeEvent): boolean {
  return FLEETING.has(type)
}

/** Each event happens twice, as predicted and as confirmed. This lets it through once, as early as is safe. */
export class HeardEvents {
  readonly #seat: number
  /** Told but not yet confirmed, each with the number of the input that led to it. */
  readonly #awaited = new Map<string, number>()

  constructor(seat: number) {
    this.#seat = seat
  }

  /** Whether to tell an event that the input of this number is expected to bring. */
  predicted(event: EscapeEvent, input: number): boolean {
    if (!("at" in event) || ("player" in event && event.player !== this.#seat)) return false
    if (isFleeting(event)) return true
    const key = keyOf(event)
    if (this.#awaited.has(key)) return false
    this.#awaited.set(key, input)
    return true
  }

  /** Whether to tell an event that the server has played. */
  confirmed(event: EscapeEvent): boolean {
    const isOwn = "player" in event && event.player === this.#seat
    return isFleeting(event) ? !isOwn : !this.#awaited.delete(keyOf(event))
  }

  /** Forgets the predictions that never came true, now that the server has used this many inputs. */
  expire(used: number): void {
    for (const [key, input] of this.#awaited) if (input + PATIENCE < used) this.#awaited.delete(key)
  }
}

function keyOf(event: EscapeEvent): string {
  if (!("at" in event)) return event.type
  // A coin is one coin, whoever turns out to have taken it.
  return "player" in event && PLACELESS.has(event.type)
    ? `${event.type} ${event.player}`
    : `${event.type} ${event.at.x} ${event.at.y}`
}
