import type { Subscription } from "@wickwork/core"
import type { EngineInternals } from "../engine.ts"

/** Told of the keys that are now held, and of the event if one went down. */
type KeyWatcher = (held: ReadonlySet<string>, down?: KeyboardEvent) => void

/** Follows the physical keys for the whole game, so that one held through a change of scene stays held. */
export class Keyboard {
  readonly #held = new Set<string>()
  readonly #watchers = new Set<KeyWatcher>()

  constructor(k: EngineInternals) {
    const listening = new AbortController()
    k.onCleanup(() => listening.abort())
    // On the window and in the capture phase, so that it works wherever the focus is.
    const options = { capture: true, signal: listening.signal }
    window.addEventListener("keydown", (event) => this.#press(event), options)
    window.addEventListener("keyup", (event) => this.#release(event), options)
    window.addEventListener("blur", (event) => this.#blur(event), options)
  }

  get held(): ReadonlySet<string> {
    return new Set(this.#held)
  }

  watch(watcher: KeyWatcher): Subscription {
    this.#watchers.add(watcher)
    return { cancel: () => this.#watchers.delete(watcher) }
  }

  #press(event: KeyboardEvent): void {
    if (isMeantForThePage(event)) return
    this.#held.add(event.code)
    this.#tell(event)
  }

  #release({ key, code }: KeyboardEvent): void {
    // macOS sends no keyup for other keys while Command is held.
    if (key === "Meta") this.#held.clear()
    this.#held.delete(code)
    this.#tell()
  }

  #blur({ target }: FocusEvent): void {
    if (target !== window) return
    this.#held.clear()
    this.#tell()
  }

  #tell(down?: KeyboardEvent): void {
    for (const watcher of this.#watchers) watcher(this.held, down)
  }
}

/** Whether the key went to a field for text. */
export function isTyping(event: KeyboardEvent): boolean {
  const element = targetOf(event)
  return Boolean(element?.isContentEditable || element?.matches?.(TYPED_IN))
}

/** Unlike `target`, this sees into web components. */
function targetOf(event: Event): Partial<HTMLElement> | undefined {
  return event.composedPath()[0] as Partial<HTMLElement> | undefined
}

/** Typing in a field, and working a focused control, are not play. */
function isMeantForThePage(event: KeyboardEvent): boolean {
  const { code } = event
  const element = targetOf(event)
  if (isTyping(event)) return true
  if (element?.matches?.("input, select") && code.startsWith("Arrow")) return true
  return (
    Boolean(element?.matches?.("input, select, button, a, summary")) &&
    /^(Enter|NumpadEnter|Space|Tab)$/.test(code)
  )
}

const TYPED_IN =
  "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=color])"
