import type { Clock } from "@wickwork/core"
import type { GameObject } from "./engine.ts"
import type { Stage } from "./stage.ts"

/** What is called when `paused` is set on an object. */
const pauseWatchers = new WeakMap<GameObject, Set<() => void>>()

/**
 * The clock of one component. It runs while the object is in the scene and neither it nor an ancestor is paused.
 * Out of the scene it hangs from no other clock, so nothing is left behind, and adding the object again resumes it.
 */
export class ObjectClock {
  readonly clock: Clock
  readonly #stage: Stage
  readonly #isOn: (object: GameObject) => boolean
  #undo: (() => void)[] = []

  /** `isOn` says whether an object still has the component. */
  constructor(stage: Stage, isOn: (object: GameObject) => boolean) {
    this.#stage = stage
    this.#isOn = isOn
    // Its one scale follows the object, so a save need not list the clock itself.
    this.clock = stage.sceneClock.child({ saved: "timers" })
    this.clock.moveTo(undefined)
  }

  /** Call it when the object gets the component or a parent. */
  follow(object: GameObject): void {
    this.#release()
    const line = lineOf(object)
    if (line.at(-1) !== this.#stage.root) {
      this.#awaitAncestor(object)
      return
    }
    const followPause = (): void => this.clock.setScale("paused", line.some((link) => link.paused) ? 0 : 1)
    for (const link of line) {
      const watchers = watchersOf(link).add(followPause)
      this.#undo.push(() => watchers.delete(followPause))
    }
    followPause()
    this.clock.moveTo(this.#stage.sceneClock)
    this.#stage.objectClocks.add(this.clock)
  }

  /** Call it when the object leaves the scene or loses the component. */
  leave(object: GameObject): void {
    this.#release()
    if (this.#isOn(object)) this.#awaitAncestor(object)
  }

  /** The engines tell an object when it is added, but not when one of its ancestors is. */
  #awaitAncestor(object: GameObject): void {
    const top = lineOf(object).at(-1)
    if (top && top !== object) this.#undo.push(top.on("add", () => this.follow(object)).cancel)
  }

  #release(): void {
    for (const undo of this.#undo) undo()
    this.#undo = []
    this.#stage.objectClocks.delete(this.clock)
    this.clock.moveTo(undefined)
  }
}

/** The object, and then each of its ancestors. */
export function lineOf(object: GameObject): GameObject[] {
  const line: GameObject[] = []
  for (let link: GameObject | null = object; link; link = link.parent) line.push(link)
  return line
}

/** Wraps the object's `paused` setter. Polling would cost time each frame, and notice a pause a frame late. */
function watchersOf(object: GameObject): Set<() => void> {
  const known = pauseWatchers.get(object)
  if (known) return known
  const watchers = new Set<() => void>()
  const engines = Object.getOwnPropertyDescriptor(object, "paused")
  Object.defineProperty(object, "paused", {
    ...engines,
    set(paused: boolean) {
      engines?.set?.call(object, paused)
      for (const watcher of watchers) watcher()
    },
  })
  pauseWatchers.set(object, watchers)
  return watchers
}
