/**
 * A panel that shows a running game's mechanics, and pauses, steps and rewinds them. It works with any engine.
 *
 * @module @wickwork/kaboom/inspector
 */

export { Inspector, inspect } from "./inspector.ts"
export type {
  Inspectable,
  InspectorOptions,
  Reading,
  ReadingDetail,
  ReadingGroup,
  TimeControl,
  WatchOptions,
} from "./types.ts"
