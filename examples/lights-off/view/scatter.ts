/** A number from 0 to 1 that is always the same for the same two whole numbers. */
export function scatter(first: number, second: number): number {
  const mixed = Math.imul(first + 71, 0x9e3779b1) ^ Math.imul(second + 13, 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32
}
