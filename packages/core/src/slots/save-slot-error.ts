/**
 * Why a save slot refused.
 *
 * - `"damaged"`: what is stored cannot be read, migrated or validated.
 * - `"newer"`: what is stored has a later version than this slot.
 * - `"conflict"`: something else, such as another tab, wrote since this slot last looked.
 * - `"invalid"`: the data given to `write` is not plain data, or fails the schema.
 * - `"unavailable"`: the storage is full or blocked.
 */
export type SaveSlotProblem = "damaged" | "newer" | "conflict" | "invalid" | "unavailable"

/**
 * Thrown by a `SaveSlot`. Whatever was stored is still there.
 *
 * @example
 * ```ts
 * try {
 *   slot.read()
 * } catch (error) {
 *   if (error instanceof SaveSlotError && error.problem === "damaged") slot.setAside()
 *   else throw error
 * }
 * ```
 */
export class SaveSlotError extends Error {
  /** `"SaveSlotError"`. */
  override readonly name = "SaveSlotError"

  constructor(
    /** The cause, for code to act on. */
    readonly problem: SaveSlotProblem,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
