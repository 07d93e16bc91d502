import { checkNumber, type Random } from "@wickwork/core"

/**
 * The angle of each projectile from the line of aim, in a cone `spread` wide, in the unit of `spread`.
 * They fan out evenly from edge to edge. With `random`, each falls anywhere in its own slice of the cone,
 * so a single one strays too. `projectiles` is rounded down, and is at most 1,000.
 *
 * @example
 * ```ts
 * spreadAngles(3, 30) // [-15, 0, 15]
 * spreadAngles(bow.stats.get("projectiles"), bow.stats.get("spread"), random)
 * ```
 */
export function spreadAngles(projectiles: number, spread: number, random?: Random): number[] {
  const length = Math.floor(checkNumber("projectiles", projectiles, 0, 1000))
  checkNumber("spread", spread, 0)
  const angles = new Array<number>(length)
  for (let index = 0; index < length; index++) {
    if (random) angles[index] = (spread * (index + random.next())) / length - spread / 2
    else angles[index] = length > 1 ? (spread * index) / (length - 1) - spread / 2 : 0
  }
  return angles
}
