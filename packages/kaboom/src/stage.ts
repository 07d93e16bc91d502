import { Clock, checkNumber, type Subscription } from "@wickwork/core"
import type { EngineInternals, GameObject } from "./engine.ts"

/** Drives the clocks from the engine's frames, and ends what belongs to a scene when the scene ends. */
export class Stage {
  readonly root: GameObject
  /** Runs through every scene. */
  readonly gameClock: Clock
  sceneClock: Clock
  /** The clocks of the components that are in the scene. Those still here at its end are on `stay()` objects. */
  readonly objectClocks = new Set<Clock>()

  readonly #k: EngineInternals
  readonly #engineClock = new Clock()
  readonly #afterFrame = new Set<() => void>()
  readonly #atSceneEnd = new Set<() => void>()
  #maxFrameTime = 0.25
  #frames = 0
  #isInFrame = false

  constructor(k: EngineInternals) {
    this.#k = k
    // Its own parent is left out of saves, so the game clock alone, or the scene's alone, can be saved.
    this.gameClock = this.#engineClock.child({ saved: false }).child({ saved: "timers" })
    this.sceneClock = this.gameClock.child()

    const probe = k.add([])
    this.root = probe.parent as GameObject
    probe.destroy()
    this.#hookInto(this.root)
    k.onCleanup(() => {
      this.#endScene()
      this.#engineClock.dispose()
    })
  }

  /** Whether the scene's time stands still. */
  get paused(): boolean {
    const { paused, timeScale } = this.#k.debug
    return paused || this.root.paused || timeScale * this.sceneClock.scale * this.gameClock.scale === 0
  }

  /** The number of the frame that is running, from its update until it has been drawn. */
  get frame(): number | undefined {
    return this.#isInFrame ? this.#frames : undefined
  }

  set maxFrameTime(seconds: number) {
    this.#maxFrameTime = checkNumber("The longest frame", seconds, 0.001, Infinity)
  }

  /** Runs `action` after each frame is drawn, paused or not. */
  afterFrame(action: () => void): Subscription {
    return subscribe(this.#afterFrame, action)
  }

  /** Runs `action` once, when this scene ends. */
  atSceneEnd(action: () => void): Subscription {
    return subscribe(this.#atSceneEnd, action)
  }

  // The engines' own hooks will not do. `go()` clears them, and an `onUpdate` misses a frame whenever
  // the object before it destroys itself. Both call these methods of the root, on every frame and scene.
  #hookInto(root: GameObject): void {
    const { update, draw, clearEvents } = root
    root.update = () => {
      this.#frames++
      this.#isInFrame = true
      if (!root.paused) this.#advance()
      update.call(root)
    }
    root.draw = () => {
      draw.call(root)
      this.#afterFrame.forEach(call)
      this.#isInFrame = false
    }
    root.clearEvents = () => {
      clearEvents.call(root)
      this.#endScene()
    }
  }

  #advance(): void {
    const { timeScale } = this.#k.debug
    // The engine's dt is already scaled, so the cap is too.
    const step = Math.min(this.#k.dt(), this.#maxFrameTime * timeScale)
    if (step > 0) this.#engineClock.advance(step)
  }

  #endScene(): void {
    const ended = this.sceneClock
    this.sceneClock = this.gameClock.child()
    for (const clock of this.objectClocks) clock.moveTo(this.sceneClock)
    ended.dispose()
    for (const action of [...this.#atSceneEnd]) {
      this.#atSceneEnd.delete(action)
      action()
    }
  }
}

/** For `forEach`. A loop over a set would make an iterator in every frame. */
export function call(action: () => void): void {
  action()
}

function subscribe(actions: Set<() => void>, action: () => void): Subscription {
  actions.add(action)
  return { cancel: () => actions.delete(action) }
}
