/**
 * Cooldowns, charges, costs, casts, status effects and loadouts.
 *
 * @module @wickwork/abilities
 */

export {}
