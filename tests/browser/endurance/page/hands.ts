// Input as the browser would send it: events at the focused element, or at whatever is under the pointer.

export function key(type: "keydown" | "keyup", code: string): void {
  const event = new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true })
  ;(document.activeElement ?? document.body).dispatchEvent(event)
}

export function press(code: string): void {
  key("keydown", code)
  key("keyup", code)
}

export class Mouse {
  #at = { clientX: 0, clientY: 0 }
  #buttons = 0

  /** Each from 0 to 1, across the window. */
  moveTo(x: number, y: number): void {
    this.#at = { clientX: x * innerWidth, clientY: y * innerHeight }
    this.#send("pointermove")
  }

  /** Holds the buttons of a bit mask, and lets go of the rest. */
  hold(buttons: number): void {
    const before = this.#buttons
    if (buttons === before) return
    this.#buttons = buttons
    if (before === 0) this.#send("pointerdown")
    else this.#send(buttons === 0 ? "pointerup" : "pointermove")
    if (before === 1 && buttons === 0) this.#send("click")
  }

  turnWheel(deltaY: number): void {
    this.#target().dispatchEvent(new WheelEvent("wheel", { ...this.#at, deltaY, bubbles: true }))
  }

  #target(): Element {
    return document.elementFromPoint(this.#at.clientX, this.#at.clientY) ?? document.body
  }

  #send(type: string): void {
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: this.#buttons }
    this.#target().dispatchEvent(
      new PointerEvent(type, { ...this.#at, ...pointer, bubbles: true, cancelable: true }),
    )
  }
}
