import type { Clock } from "@wickwork/core"
import type { GameObject } from "./engine.ts"
import type { Stage } from "./stage.ts"

/**
 * The key of the running clocks of an object's own components. A `WeakMap` would keep each destroyed object
 * until the next full collection.
 */
const CLOCKS = Symbol("clocks")

type Watched = GameObject & { [CLOCKS]?: ObjectClock[] }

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
  /** The object, while it is in the scene. */
  #object: GameObject | undefined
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
    if (topOf(object) !== this.#stage.root) {
      this.#awaitAncestor(object)
      return
    }
    this.#object = object
    watch(object).push(this)
    for (let link = object.parent; link; link = link.parent) watch(link)
    this.followPause()
    this.clock.moveTo(this.#stage.sceneClock)
    this.#stage.objectClocks.add(this.clock)
    this.#owner.entered()
  }

  /** Called when `paused` is set on the object or an ancestor. */
  followPause(): void {
    if (isPaused(this.#object)) this.clock.setScale("paused", 0)
    else this.clock.clearScale("paused")
  }

  /** Call it when the object leaves the scene or loses the component. */
  leave(object: GameObject): void {
    this.#release()
    if (object.parent && this.#owner.isOn(object)) this.#awaitAncestor(object)
  }

  /** The engines tell an object when it is added, but not when one of its ancestors is. */
  #awaitAncestor(object: GameObject): void {
    const top = topOf(object)
    if (top !== object) this.#awaited = top.on("add", () => this.follow(object))
  }

  #release(): void {
    this.#awaited?.cancel()
    this.#awaited = undefined
    if (!this.#object) return
    const clocks = watch(this.#object)
    clocks.splice(clocks.indexOf(this), 1)
    this.#object = undefined
    this.#stage.objectClocks.delete(this.clock)
    this.clock.moveTo(undefined)
  }
}

/** The object's farthest ancestor, or the object itself if it has no parent. */
export function topOf(object: GameObject): GameObject {
  return object.parent ? topOf(object.parent) : object
}

/** Whether the object or an ancestor is paused. */
export function isPaused(object: GameObject | null | undefined): boolean {
  return !!object && (object.paused || isPaused(object.parent))
}

/**
 * Wraps the object's `paused` setter, and gives its clocks. Polling would cost time each frame, and notice a
 * pause a frame late.
 */
function watch(object: Watched): ObjectClock[] {
  const known = object[CLOCKS]
  if (known) return known
  const clocks: ObjectClock[] = []
  const engines = Object.getOwnPropertyDescriptor(object, "paused")?.set
  Object.defineProperty(object, "paused", {
    set(paused: boolean) {
      const wasPaused = object.paused
      engines?.call(object, paused)
      if (paused !== wasPaused) followPauses(object)
    },
  })
  Object.defineProperty(object, CLOCKS, { value: clocks })
  return clocks
}

/** An object that is not watched has no clock under it. */
function followPauses(object: Watched): void {
  const clocks = object[CLOCKS]
  if (!clocks) return
  for (const clock of clocks) clock.followPause()
  for (const child of object.children) followPauses(child)
}
