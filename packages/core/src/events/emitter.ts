import { type EventOf, Mechanic } from "./mechanic.ts"

/**
 * Typed events for your own game code.
 *
 * @example
 * ```ts
 * const events = new Emitter<{ scored: [points: number] }>()
 * events.on("scored", (points) => console.log(points))
 * events.send("scored", 10)
 * ```
 */
export class Emitter<Events> extends Mechanic<Events> {
  /** Calls the event's listeners with the arguments that follow its name. */
  send(...event: EventOf<Events> & unknown[]): void {
    this.emit(event as EventOf<Events>)
  }
}
