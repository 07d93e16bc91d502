import "../../../../../examples/key-of-heaven/view/main.ts"
import { carefulBot } from "../../../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../../../examples/key-of-heaven/content/levels.ts"
import { TICK_RATE } from "../../../../../examples/key-of-heaven/content/tuning.ts"
import type { MissionInput } from "../../../../../examples/key-of-heaven/rules/input.ts"
import type { Mission } from "../../../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../../../examples/key-of-heaven/rules/progress.ts"
import type { KeyOfHeaven } from "../../../../../examples/key-of-heaven/view/key-of-heaven.ts"
import { ARROWS, DIGITS, type Scene, type Subject, WASD } from "../subject.ts"
import { prolongFight, stuckIn } from "./arena.ts"

const page = window as unknown as { app: KeyOfHeaven; mission?: Mission }
const places = LEVELS.map((_, index) => `level ${index + 1}`)

export const subject: Subject = {
  tickRate: TICK_RATE,
  places,
  busiest: "level 6",
  keys: [...WASD, ...WASD, ...ARROWS, "KeyI", "KeyJ", "KeyK", "KeyL", "Space", "Space", "KeyP", ...DIGITS],
  stage(place, isEndless): Scene<MissionInput> {
    const mission = practiceMission(places.indexOf(place) + 1)
    const bot = carefulBot(1)
    return {
      world: mission,
      think() {
        if (isEndless) prolongFight(mission.hero, mission.boss)
        return bot(mission)
      },
      isOver: () => mission.phase === "won",
      show() {
        // In a campaign, so that it is saved.
        const [campaign] = page.app.campaigns()
        campaign?.open()
        page.app.play(mission, campaign)
      },
    }
  },
  inWall() {
    const { mission } = page
    const stuck = mission && stuckIn(mission.arena)
    return (
      stuck &&
      `${stuck}, in level ${mission.setup.level}, ${mission.phase}, ${mission.goal}, at ${mission.seconds} s`
    )
  },
}
