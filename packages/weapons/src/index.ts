/**
 * Modular weapons: parts, exact firing, mastery, and resolving hits.
 *
 * @module @wickwork/weapons
 */

export {}
