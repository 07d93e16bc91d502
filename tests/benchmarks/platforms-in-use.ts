import { Clock } from "@wickwork/core"
import { DecayingPlatform, PlatformField } from "@wickwork/platforms"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { type Crowd, crowdRace, FRAME } from "./many.ts"
import { count, type Race, type Runner } from "./race.ts"

const STAGES = ["green", "yellow", "red"]
const DURATION = 3
const RESPAWN = 1
/** Frames from stepping on to stepping off, and back. */
const STEP = 16

/** The platform that a game writes for itself. Its stage is -1 while intact, and 3 while gone. */
class PlainPlatform {
  age = 0
  stage = -1

  constructor(readonly onChange: () => void) {}

  touch(): void {
    if (this.stage >= 0) return
    this.age = 0
    this.stage = 0
    this.onChange()
  }

  update(): void {
    if (this.stage < 0) return
    this.age += FRAME
    const stage = this.age >= DURATION + RESPAWN ? -1 : Math.floor((this.age / DURATION) * STAGES.length)
    if (stage === this.stage) return
    this.stage = stage
    this.onChange()
  }
}

/** Each is touched once in `cycle` frames. With `shaken`, a view reads the progress of each in every frame. */
function crumbling(cycle: number, shaken: boolean): Crowd {
  return {
    ours(size, clock) {
      let noted = 0
      const all = Array.from({ length: size }, () => {
        const platform = new DecayingPlatform(clock, { duration: DURATION, stages: STAGES, respawn: RESPAWN })
        for (const event of ["stage", "gone", "restored"] as const) platform.on(event, () => noted++)
        return platform
      })
      return {
        step(frame) {
          for (let index = frame % cycle; index < size; index += cycle) all[index]?.touch()
          if (shaken) for (const platform of all) if (platform.progress > 0.5) noted++
        },
        work: () => noted,
      }
    },
    plain(size) {
      let noted = 0
      const all = Array.from({ length: size }, () => new PlainPlatform(() => noted++))
      return {
        step(frame) {
          for (let index = frame % cycle; index < size; index += cycle) all[index]?.touch()
          for (const platform of all) {
            if (shaken && platform.stage >= 0 && platform.age / DURATION > 0.5) noted++
            platform.update()
          }
        },
        work: () => noted,
      }
    },
  }
}

/** Each decays only under a load, which comes or goes four times a second. One that is gone is reset. */
const loaded: Crowd = {
  ours(size, clock) {
    let gone = 0
    const all = Array.from({ length: size }, () => {
      const platform = new DecayingPlatform(clock, { duration: DURATION, decay: "standing" })
      platform.on("gone", () => {
        gone++
        platform.reset()
      })
      return platform
    })
    return {
      step(frame) {
        for (let index = frame % STEP; index < size; index += STEP) {
          if (frame % (2 * STEP) < STEP) all[index]?.stepOn()
          else all[index]?.stepOff()
        }
      },
      work: () => gone,
    }
  },
  plain(size) {
    let gone = 0
    const all = Array.from({ length: size }, () => ({ age: 0, loaded: false }))
    return {
      step(frame) {
        for (let index = frame % STEP; index < size; index += STEP) {
          const platform = all[index]
          if (platform) platform.loaded = frame % (2 * STEP) < STEP
        }
        for (const platform of all) {
          if (platform.loaded) platform.age += FRAME
          if (platform.age < DURATION) continue
          gone++
          platform.age = 0
          platform.loaded = false
        }
      },
      work: () => gone,
    }
  },
}

/** Platforms are placed at the pace that keeps `size` of them in being. */
const placedIn = (frame: number, size: number): number => {
  const pace = (size * FRAME) / DURATION
  return Math.floor((frame + 1) * pace) - Math.floor(frame * pace)
}

const field: Crowd = {
  ours(size, clock) {
    const platforms = new PlatformField(clock, { duration: DURATION, stages: STAGES, decay: "creation" })
    let noted = 0
    for (const event of ["stage", "removed"] as const) platforms.on(event, () => noted++)
    return {
      step(frame) {
        for (let left = placedIn(frame, size); left > 0; left--) platforms.place({ x: frame, y: left })
      },
      work: () => noted,
    }
  },
  plain(size) {
    const placed: { platform: PlainPlatform; x: number; y: number }[] = []
    let noted = 0
    return {
      step(frame) {
        for (let left = placedIn(frame, size); left > 0; left--) {
          const platform = new PlainPlatform(() => noted++)
          platform.touch()
          placed.push({ platform, x: frame, y: left })
        }
        for (const { platform } of placed) platform.update()
        while (placed[0]?.platform.stage === STAGES.length) placed.shift()
      },
      work: () => noted,
    }
  },
}

function replacing(capacity: number): Runner {
  const platforms = new PlatformField(new Clock(), { duration: DURATION, capacity })
  let removed = 0
  platforms.on("removed", () => removed++)
  while (platforms.size < capacity) platforms.place(0)
  return { step: () => platforms.place(0), work: () => removed }
}

const touched = (size: number, seconds: number) =>
  crowdRace(
    `A frame with ${count(size)} platforms, each touched every ${seconds} s`,
    crumbling(seconds / FRAME, false),
    size,
    1e6,
  )
const shaken = crowdRace(
  "A frame that reads the progress of 100 such platforms",
  crumbling(5 / FRAME, true),
  100,
  5e5,
)
const placing = (size: number) =>
  crowdRace(`A frame with a field of ${count(size)} placed platforms, each lasting 3 s`, field, size, 5e5)

export const platformsInUse: Race[] = [
  touched(10_000, 60),
  touched(10_000, 5),
  touched(10, 5),
  shaken,
  crowdRace("A frame with 100 platforms, each stepped on or off 4 times a second", loaded, 100, 5e5),
  placing(6),
  placing(1000),
]

export const platformGrowth: Growth[] = [
  // The first pair of sizes has the edge of the cache between them, and the second is all past it.
  ...[500, 5000].map((size) => ({
    job: "A frame with a field of placed platforms",
    size,
    steps: 1000,
    start: (size: number) => placing(size).ours(),
    needs: 10,
  })),
  { job: "Placing a platform in a full field", size: 100, steps: 100_000, start: replacing, needs: 1 },
]

export const platformGarbage: Garbage[] = [garbageOf(shaken, 100), garbageOf(touched(10_000, 5), 100)]
