import "../../../../../examples/lights-off/view/main.ts"
import { Runner } from "../../../../../examples/lights-off/bot/bot.ts"
import type { Level } from "../../../../../examples/lights-off/content/level.ts"
import { LEVELS } from "../../../../../examples/lights-off/content/levels.ts"
import { TICK_RATE } from "../../../../../examples/lights-off/content/tuning.ts"
import type { PlayerInput } from "../../../../../examples/lights-off/rules/input.ts"
import type { LightsOff } from "../../../../../examples/lights-off/view/lights-off.ts"
import { LocalSession } from "../../../../../examples/lights-off/view/local-session.ts"
import type { Session } from "../../../../../examples/lights-off/view/session.ts"
import { isStuck } from "../stuck.ts"
import { ARROWS, type Scene, type Subject, WASD } from "../subject.ts"

const page = window as unknown as { app: LightsOff; session?: Session }

/** Pixels from the exit. */
const NEARLY_OUT = 100

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: LEVELS.map(({ id }) => id),
  busiest: "theatres",
  keys: [...WASD, ...ARROWS, "KeyE", "ShiftRight", "Space"],
  stage(place, isEndless): Scene<readonly PlayerInput[]> {
    const session = new LocalSession(page.app, LEVELS.find(({ id }) => id === place) as Level, 2)
    const { escape: attempt } = session
    const start = { x: attempt.players[0]?.body.x ?? 0, y: attempt.players[0]?.body.y ?? 0 }
    const newBots = () => attempt.players.map(({ index }) => new Runner(attempt, index))
    let bots = newBots()
    /** Keeps the torches charged, and sends both back to the start when either is about to get out. */
    const prolong = (): void => {
      const { players, exit } = attempt
      for (const { battery } of players) if (battery.fraction < 0.1) battery.add(battery.max)
      if (players.every(({ body }) => Math.hypot(body.x - exit.x, body.y - exit.y) > NEARLY_OUT)) return
      for (const { body } of players) body.teleport(start)
      bots = newBots()
    }
    return {
      world: attempt,
      think() {
        if (isEndless) prolong()
        return bots.map((bot) => bot.next())
      },
      isOver: () => attempt.outcome !== "playing",
      show: () => page.app.play(session),
    }
  },
  inWall() {
    const attempt = page.session?.escape
    const stuck = attempt?.players.find(({ body }) => isStuck(attempt.space, body))
    return stuck && `player ${stuck.index} at ${stuck.body.x}, ${stuck.body.y} in ${attempt?.level.id}`
  },
}
