/** Anything that `save` and `load` take as a part. Implement it to make a class of your own saveable. */
export interface Saveable {
  /** Describes the state as it is now, and how to replace it. */
  saveForm(): SaveForm
}

/**
 * How a {@link Saveable} is saved and loaded.
 *
 * @example
 * ```ts
 * class Door implements Saveable {
 *   open = false
 *   closer = clock.timer(() => (this.open = false))
 *
 *   saveForm(): SaveForm<{ open: boolean }> {
 *     return {
 *       kind: "Door",
 *       state: { open: this.open },
 *       parts: { closer: this.closer },
 *       restore: (saved) => (this.open = saved.open),
 *     }
 *   }
 * }
 * ```
 */
export interface SaveForm<State extends object = object> {
  /** A name for this sort of part. `load` refuses data of another kind. */
  kind: string
  /**
   * Plain data. `load` refuses data in which a field is missing or has another type than it has now,
   * so keep a value that may be null inside an object or a list.
   */
  state?: State
  /** The timers and mechanics that it owns, by name. The names must differ from the fields of `state`. */
  parts?: object
  /** Whether saved state makes sense, beyond its types. It runs before anything is changed. */
  accepts?(saved: State): boolean
  /** Replaces the state. It must not throw, send events or start timers: timers are restored as parts. */
  restore?(saved: State): void
}

/** A mechanic, a `plain` object, a `Collection`, or a list or group of these. Functions are passed over. */
export type Part = Saveable | Parts | readonly Part[] | ((...args: never[]) => unknown)

/** Parts by name. */
export interface Parts {
  readonly [name: string]: Part
}

/**
 * `World` if all that it holds is a {@link Part}, with `never` in place of anything that is not.
 * Unlike {@link Parts}, it takes a world whose type is an interface.
 */
export type OnlyParts<World> = World extends Saveable | ((...args: never[]) => unknown)
  ? World
  : World extends Parts
    ? World
    : World extends object
      ? { [Name in keyof World]: OnlyParts<World[Name]> }
      : never

/** What JSON can hold. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

/** A saved world: plain JSON data, with one entry for each part and the version of the format. */
export type Snapshot = { [name: string]: Json }
