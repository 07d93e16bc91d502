import type { Saveable, SaveForm, Timer } from "@wickwork/core"
import { Experience } from "@wickwork/stats"
import { SHARD_HEALTH, TRACKS, type Track, type TrackName } from "../content/tuning.ts"
import type { Gear } from "./gear.ts"
import type { Hero, HeroStat } from "./hero.ts"

type Totals = Omit<Gear, "weapons">

/** How the hero himself grows: by kills, by time and by shards. */
export class Growth implements Saveable {
  /** Each has a `level` and a `progress` to show. */
  readonly tracks: Readonly<Record<TrackName, Experience<string, HeroStat>>>
  readonly #hero: Hero
  readonly #second: Timer
  #totals: Totals

  constructor(hero: Hero, { defeated, shards, worth, seconds }: Gear) {
    const trackOf = (track: TrackName) => {
      const row: Track = TRACKS[track]
      const experience = new Experience<string, HeroStat>({ ...row, stats: hero.stats, source: track })
      experience.on("level", (level) => hero.emit({ type: "level-up", track, level }))
      return experience
    }
    this.#hero = hero
    this.#totals = { defeated: [...defeated], shards: [...shards], worth: 0, seconds: 0 }
    this.tracks = {
      strength: trackOf("strength"),
      health: trackOf("health"),
      faith: trackOf("faith"),
      time: trackOf("time"),
    }
    this.#second = hero.arena.clock.every(1, () => this.#age(1))
    this.earn(worth)
    this.#age(seconds)
    this.#countShards()
  }

  get totals(): Readonly<Totals> {
    return this.#totals
  }

  earn(worth: number): void {
    const { strength, health, faith } = this.tracks
    this.#totals.worth += worth
    for (const track of [strength, health, faith]) track.gain(worth)
  }

  addShard(id: string): void {
    this.#totals.shards.push(id)
    this.#countShards()
  }

  /** Notes a boss's death, and takes what it gives. */
  defeat(kind: string): void {
    if (!this.#totals.defeated.includes(kind)) this.#totals.defeated.push(kind)
    for (const arm of Object.values(this.#hero.arsenal.arms)) arm.reward(kind)
  }

  saveForm(): SaveForm {
    return {
      kind: "Growth",
      state: this.#totals,
      parts: { ...this.tracks, second: this.#second },
      restore: (totals) => {
        this.#totals = totals
      },
    } satisfies SaveForm<Totals>
  }

  #age(seconds: number): void {
    this.#totals.seconds += seconds
    this.tracks.time.gain(seconds)
  }

  #countShards(): void {
    this.#hero.stats.setModifiers("shards", { maxHealth: SHARD_HEALTH }, this.#totals.shards.length)
  }
}
