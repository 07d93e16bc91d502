import type { Inspector } from "../inspector.ts"
import { button, make, write } from "./dom.ts"

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8]
const FRAMES_A_SECOND = 60

/** Does something to the game, and then shows `done`, or what went wrong. */
export type Attempt = (action: () => unknown, done?: string) => void

/** The buttons for time and snapshots. */
export class Toolbar {
  readonly element: HTMLFieldSetElement
  readonly #inspector: Inspector
  readonly #pause: HTMLButtonElement
  readonly #restore: HTMLButtonElement
  readonly #speeds: HTMLButtonElement[]
  readonly #onError: (error: unknown) => void
  #nextStep = 0

  constructor(inspector: Inspector, attempt: Attempt, onError: (error: unknown) => void) {
    const command = (text: string, title: string, action: () => unknown, done?: string) =>
      button(text, title, () => {
        this.stop()
        attempt(action, done)
      })
    this.#inspector = inspector
    this.#onError = onError
    this.#pause = command("Pause", "Stop or start the game's time", () => {
      inspector.paused = !inspector.paused
    })
    this.#restore = command(
      "Restore",
      "Go back to the snapshot",
      () => inspector.restore(),
      "Snapshot restored.",
    )
    this.#speeds = SPEEDS.map((speed) =>
      command(`${speed}×`, `Run at ${speed} times the speed`, () => {
        inspector.speed = speed
      }),
    )
    const commands = make(
      "div",
      "commands",
      this.#pause,
      command("Step", "Move on by a sixtieth of a second", () => inspector.step()),
      command("+1 s", "Move on by a second", () => this.#stepThrough(FRAMES_A_SECOND)),
      command("Snapshot", "Keep the game as it is now", () => inspector.takeSnapshot(), "Snapshot taken."),
      this.#restore,
    )
    const speeds = Object.assign(make("div", "speeds", ...this.#speeds), {
      role: "group",
      ariaLabel: "Speed",
    })
    this.element = make("fieldset", "", commands, speeds)
  }

  update(): void {
    const { paused, speed, snapshot, readOnly } = this.#inspector
    this.element.disabled = readOnly !== undefined
    write(this.#pause, paused ? "Play" : "Pause")
    this.#pause.classList.toggle("on", paused)
    this.#restore.disabled = !snapshot
    for (const [index, choice] of this.#speeds.entries()) choice.ariaPressed = String(SPEEDS[index] === speed)
  }

  /** Ends a long step that is under way. */
  stop(): void {
    cancelAnimationFrame(this.#nextStep)
  }

  /** One step for each frame that is drawn, since only then does an engine check collisions. */
  #stepThrough(frames: number): void {
    try {
      this.#inspector.step()
      if (frames > 1) this.#nextStep = requestAnimationFrame(() => this.#stepThrough(frames - 1))
    } catch (error) {
      this.#onError(error)
    }
  }
}
