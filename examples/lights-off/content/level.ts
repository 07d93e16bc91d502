import type { HangingName, PropName, Theme } from "./furniture.ts"

interface LevelIn<In extends Theme> {
  /** What saves call it. It never changes. */
  readonly id: string
  readonly name: string
  readonly hint: string
  readonly theme: In
  /** The time to beat, in seconds. */
  readonly par: number
  /** How many seconds a full battery lasts here. */
  readonly lasts: number
  /** What stands along the floors, in turn. */
  readonly props: readonly PropName<In>[]
  /** What hangs on the walls, in turn. */
  readonly hangings: readonly HangingName<In>[]
  /** See `SYMBOLS` in rules/map.ts. */
  readonly map: string
}

export type Level = { [In in Theme]: LevelIn<In> }[Theme]
