import type { Page } from "playwright-core"
import { TILE } from "../../../examples/lights-off/content/tuning.ts"

/** The player who is steered from the page. */
export const OWN = "session.escape.players[session.localPlayers[0]]"

interface Sight {
  x: number
  y: number
  velocityX: number
  velocityY: number
  grounded: boolean
  climbing: boolean
  over: boolean
}

// Places in the first level, which runs right along the lower floor, up a ladder, and left over a hole.
const LADDER = 46.5 * TILE
const HOLE = 25 * TILE
const EXIT = 5.5 * TILE
const UPPER_FLOOR = 5 * TILE

/**
 * Plays the first level with real keys, in real time. It looks before each change of keys, so a jump that a busy
 * machine spoils only sends it round again.
 */
export async function findTheExit(page: Page): Promise<void> {
  let held: string[] = []
  for (;;) {
    const sight = await page.evaluate<Sight>(`new Promise(requestAnimationFrame).then(() =>
      ({ ...${OWN}.body.snapshot(), over: session.escape.outcome !== "playing" }))`)
    const wanted = sight.over ? [] : keysFor(sight, held)
    await Promise.all([
      ...held.filter((key) => !wanted.includes(key)).map((key) => page.keyboard.up(key)),
      ...wanted.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
    ])
    held = wanted
    if (sight.over) return
  }
}

function keysFor({ x, y, velocityX, velocityY, grounded, climbing }: Sight, held: string[]): string[] {
  const upstairs = y < UPPER_FLOOR && !climbing
  const toGo = (upstairs ? EXIT : LADDER) - x
  if (climbing || (!upstairs && Math.abs(toGo) < TILE / 2)) return ["KeyW"]
  if (upstairs && Math.abs(toGo) < TILE * 0.7) return []

  const walk = toGo > 0 ? "KeyD" : "KeyA"
  const blocked = velocityX === 0 && held.includes(walk)
  const atHole = upstairs && x > HOLE - TILE / 4 && x < HOLE + TILE
  const jump = grounded ? blocked || atHole : velocityY < 0
  return [walk, ...(jump ? ["Space"] : []), ...(held.includes("KeyE") ? [] : ["KeyE"])]
}
