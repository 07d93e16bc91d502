import type { Saveable } from "@wickwork/core"
import type { Inspector, WatchOptions } from "@wickwork/kaboom/inspector"
import type { Engine } from "./game.ts"
import type { Notify } from "./ui/notices.ts"

const REWOUND = "This attempt is rewound, so it is not saved. Your saved game stays as it was."

/** What a scene gives the inspector. */
export interface Inspected {
  world: Saveable
  /** Whether play has ended, which leaves nothing to come back to. */
  isOver?(): boolean
  /** Builds the scene again round the same world, after a snapshot is restored into it. */
  showAgain(): void
  /** Why the world may only be looked at. */
  readOnly?: string | undefined
}

/** Fetches the inspector when its key is first pressed, and keeps it on the world of the present scene. */
export class Inspection {
  readonly rewound = new WeakSet<object>()
  readonly #k: Engine
  readonly #notify: Notify
  #inspector: Inspector | undefined
  #inspected: Inspected | undefined

  constructor(k: Engine, notify: Notify) {
    this.#k = k
    this.#notify = notify
    // From then on, the inspector listens for itself.
    const hearFirstPress = (event: KeyboardEvent): void => {
      if (event.code !== "Backquote" || event.ctrlKey || event.metaKey || event.altKey) return
      if (document.activeElement?.matches("[type=text]")) return
      window.removeEventListener("keydown", hearFirstPress)
      this.#open(event.shiftKey).catch(() => notify("The inspector could not be loaded."))
    }
    window.addEventListener("keydown", hearFirstPress)
  }

  show(inspected: Inspected): void {
    this.#inspected = inspected
  }

  /** Builds a scene, and then turns to whatever it has shown. */
  follow(build: () => void): void {
    this.#inspected = undefined
    build()
    this.#inspector?.watch(...this.#subject())
  }

  async #open(focus: boolean): Promise<void> {
    const { inspect } = await import("@wickwork/kaboom/inspector")
    this.#inspector = inspect(...this.#subject())
    this.#inspector.open({ focus })
  }

  /** A scene lasts until the end of the frame, and its view may not fit what has been restored. */
  #freezeScene(): void {
    this.#k.sceneClock().setScale("rewound", 0)
    for (const object of this.#k.get("*")) Object.assign(object, { paused: true, hidden: true })
  }

  #subject(): [Saveable | Engine, WatchOptions] {
    if (!this.#inspected) return [this.#k, { readOnly: "Start playing to pause, step or take a snapshot." }]
    const { world, isOver, showAgain, readOnly } = this.#inspected
    const onRestore = (): void => {
      this.rewound.add(world)
      this.#notify("Rewound: saving is off.")
      this.#freezeScene()
      showAgain()
    }
    const snapshotBlockedBy = () =>
      isOver?.() ? "Play has ended. Take a snapshot before it does." : undefined
    const note = this.rewound.has(world) ? REWOUND : undefined
    return [world, { time: this.#k, readOnly, note, snapshotBlockedBy, onRestore }]
  }
}
