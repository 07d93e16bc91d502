import { isTyping } from "../../input/keyboard.ts"

/** Calls `action` when the key goes down, unless it is being typed or is part of a shortcut. */
export function listenForKey(code: string, signal: AbortSignal, action: (withShift: boolean) => void): void {
  const hear = (event: KeyboardEvent): void => {
    if (event.code !== code || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return
    event.preventDefault()
    if (!event.repeat) action(event.shiftKey)
  }
  globalThis.window?.addEventListener("keydown", hear, { capture: true, signal })
}

/** Shares the keyboard between the panel and the game. Returns the function that hands it back to the game. */
export function shareKeyboard(panel: HTMLElement): () => void {
  /** What had the focus before the panel. */
  let lender: HTMLElement | undefined
  const pressedHere = new Set<string>()

  const handBack = (): void => {
    const focused = panel.querySelector<HTMLElement>(":focus")
    if (!focused) return
    focused.blur()
    lender?.focus({ preventScroll: true })
  }

  panel.addEventListener("focusin", ({ relatedTarget }) => {
    if (!panel.contains(relatedTarget as Node | null))
      lender = (relatedTarget as HTMLElement | null) ?? undefined
  })
  // A click leaves the focus where it is, so that Space still jumps and does not press the button again.
  panel.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLInputElement) return
    event.preventDefault()
    handBack()
  })
  panel.addEventListener("keydown", (event) => {
    event.stopPropagation()
    if (!event.repeat) pressedHere.add(event.code)
    if (event.code !== "Escape") return
    event.preventDefault()
    handBack()
  })
  panel.addEventListener("focusout", ({ relatedTarget }) => {
    if (!panel.contains(relatedTarget as Node | null)) pressedHere.clear()
  })
  // The engines listen on their canvas, and would never hear the release of a key that was held as the focus left.
  panel.addEventListener("keyup", (event) => {
    const { code, key, keyCode, location } = event
    if (!pressedHere.delete(code))
      lender?.dispatchEvent(new KeyboardEvent("keyup", { code, key, keyCode, location }))
  })
  return handBack
}
