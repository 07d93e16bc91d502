/**
 * 2D rays, sweeps, a platformer mover, light, neighbours and flow fields.
 *
 * @module @wickwork/space
 */

export {}
