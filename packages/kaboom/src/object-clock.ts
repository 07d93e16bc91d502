import type { Clock } from "@wickwork/core"
import type { GameObject } from "./engine.ts"
import type { Stage } from "./stage.ts"

/**
 * The key of what is told when `paused` is set on an object. A `WeakMap` would keep each destroyed object
 * until the next full collection.
 */
const PAUSE_WATCHERS = Symbol("pause watchers")
const NOWHERE: readonly GameObject[] = []

/** The component that a clock serves. */
export interface ClockOwner {
  /** Whether an object still has the component. */
  isOn(object: GameObject): boolean
  /** Called once the object is in the scene, by its own `add` or an ancestor's. */
  entered(): void
}

/**
 * The clock of one component. It runs while the object is in the scene and neither it nor an ancestor is paused.
 * Out of the scene it hangs from no other clock, so nothing is left behind, and adding the object again resumes it.
 */
export class ObjectClock {
  readonly clock: Clock
  readonly #stage: Stage
  readonly #owner: ClockOwner
  /** The object and its ancestors, while it is in the scene. */
  #line = NOWHERE
  #awaited: { cancel(): void } | undefined

  constructor(stage: Stage, owner: ClockOwner) {
    this.#stage = stage
    this.#owner = owner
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
    this.#line = line
    for (const link of line) watchersOf(link).add(this)
    this.followPause()
    this.clock.moveTo(this.#stage.sceneClock)
    this.#stage.objectClocks.add(this.clock)
    this.#owner.entered()
  }

  /** Called when `paused` is set on the object or an ancestor. */
  followPause(): void {
    if (this.#line.some((link) => link.paused)) this.clock.setScale("paused", 0)
    else this.clock.clearScale("paused")
  }

  /** Call it when the object leaves the scene or loses the component. */
  leave(object: GameObject): void {
    this.#release()
    if (object.parent && this.#owner.isOn(object)) this.#awaitAncestor(object)
  }

  /** The engines tell an object when it is added, but not when one of its ancestors is. */
  #awaitAncestor(object: GameObject): void {
    const top = lineOf(object).at(-1)
    if (top && top !== object) this.#awaited = top.on("add", () => this.follow(object))
  }

  #release(): void {
    this.#awaited?.cancel()
    this.#awaited = undefined
    for (const link of this.#line) watchersOf(link).delete(this)
    this.#line = NOWHERE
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
function watchersOf(object: GameObject): Set<ObjectClock> {
  const known = (object as { [PAUSE_WATCHERS]?: Set<ObjectClock> })[PAUSE_WATCHERS]
  if (known) return known
  const watchers = new Set<ObjectClock>()
  const engines = Object.getOwnPropertyDescriptor(object, "paused")
  Object.defineProperty(object, "paused", {
    ...engines,
    set(paused: boolean) {
      engines?.set?.call(object, paused)
      for (const watcher of watchers) watcher.followPause()
    },
  })
  Object.defineProperty(object, PAUSE_WATCHERS, { value: watchers })
  return watchers
}
