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

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: LEVELS.map(({ id }) => id),
  busiest: "kitchens",
  keys: [...WASD, ...ARROWS, "KeyE", "ShiftRight", "Space"],
  stage(place): Scene<readonly PlayerInput[]> {
    const session = new LocalSession(page.app, LEVELS.find(({ id }) => id === place) as Level, 2)
    const { escape: attempt } = session
    const bots = attempt.players.map(({ index }) => new Runner(attempt, index))
    return {
      world: attempt,
      think: () => bots.map((bot) => bot.next()),
      isOver: () => attempt.outcome !== "playing",
      crowd: () => attempt.floors.filter((floor) => !floor.solid).length,
      show: () => page.app.play(session),
    }
  },
  inWall() {
    const attempt = page.session?.escape
    const stuck = attempt?.players.find(({ body }) => isStuck(attempt.space, body))
    return stuck && `player ${stuck.index} at ${stuck.body.x}, ${stuck.body.y} in ${attempt?.level.id}`
  },
}
