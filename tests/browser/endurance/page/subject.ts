/** A part of a game, set up from its start with a bot beside it, and not yet on screen. */
export interface Scene<Input = unknown, Events = unknown> {
  world: { tick(input: Input): Events }
  /** The bot's next input. `heard` is what the last tick returned. */
  think(heard: Events | undefined): Input
  isOver(): boolean
  show(): void
}

/** All that the driver knows of a game. */
export interface Subject {
  tickRate: number
  places: readonly string[]
  /** The place that `PLACES=all npm run bench -- games` finds to cost most. */
  busiest: string
  /** The codes of the keys that play it. */
  keys: readonly string[]
  /** In an endless scene, play goes on but nobody wins or loses. */
  stage(place: string, isEndless: boolean): Scene
  /** Names an actor of the world on screen that is in a wall, if there is one. */
  inWall(): string | undefined
}

export const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"]
export const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]
export const DIGITS = Array.from({ length: 9 }, (_, index) => `Digit${index + 1}`)
