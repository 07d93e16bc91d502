/**
 * Stats with modifiers, bounds and derived values, and experience levels.
 *
 * @module @wickwork/stats
 */

export {}
