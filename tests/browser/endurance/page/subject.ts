/** A part of a game, set up from its start with a bot beside it, and not yet on screen. */
export interface Scene<Input = unknown, Events = unknown> {
  world: { tick(input: Input): Events }
  /** The bot's next input. `heard` is what the last tick returned, and `given` is what the view would have sent. */
  think(heard: Events | undefined, given: Input | undefined): Input
  isOver(): boolean
  /** How many things are in play, which tells the busiest moment. */
  crowd(): number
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
  stage(place: string): Scene
  /** Names an actor of the world on screen that is in a wall, if there is one. */
  inWall(): string | undefined
}

export const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"]
export const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]
export const DIGITS = Array.from({ length: 9 }, (_, index) => `Digit${index + 1}`)
